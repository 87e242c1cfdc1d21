#include "netsync/server/PlanFile.h"

#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "model/open77/plan/PlanJson.h"
#include "netsync/link/Frames.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <nlohmann/json.hpp>

namespace welkin::net {
namespace {

tl::expected<plan::Plan, std::string> withKnownZones(plan::Plan plan) {
    if (const auto zone = plan::unknownZoneOf(plan))
        return tl::make_unexpected("this computer does not know the time zone `" + *zone + '`');
    return plan;
}

} // namespace

tl::expected<plan::Plan, QString> readPlanFile(const QString& path) {
    if (!QFileInfo::exists(path)) return {};
    const Result<QByteArray> text = readFile(path);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    return parseJson(viewOf(*text))
        .and_then([](const Json& json) {
            return plan::planFrom(json).and_then(withKnownZones).map_error(QString::fromStdString);
        })
        .map_error([&](const QString& why) {
            return QCoreApplication::translate(
                       "StateFile",
                       "cannot use the plan %1: %2. It is left as it is; move it away to start without one")
                .arg(path, why);
        });
}

tl::expected<void, QString> writePlanFile(const QString& path, const plan::Plan& plan) {
    const std::string text = plan::planJson(plan).dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    const Outcome written = writeFile(path, QByteArray::fromStdString(text));
    if (!written) return tl::make_unexpected(messageOf(written.error()));
    return {};
}

} // namespace welkin::net
