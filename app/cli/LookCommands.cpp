#include "app/cli/LookCommands.h"

#include "app/cli/Output.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/document/WelkinJson.h"
#include "model/looks/Library.h"

#include <QDir>

#include <nlohmann/json.hpp>

namespace welkin::cli {
namespace {

void printLookAsJson(const Look& look) {
    nlohmann::ordered_json json{{"name", look.name.toStdString()},
                                {"builtIn", look.path.isEmpty()},
                                {"description", look.description.toStdString()},
                                {"sky", looks::skyTextOf(look)}};
    if (look.weather().hazeColour != plainHaze) json["hazeColour"] = look.weather().hazeColour;
    if (!look.path.isEmpty()) json["file"] = QDir::toNativeSeparators(look.path).toStdString();
    printJson(json);
}

void printLookList(const std::vector<Look>& all) {
    constexpr int nameWidth = 20;
    std::optional<LookFamily> family;
    for (const Look& look : all) {
        if (family != look.family) printResult(looks::titleOf(look.family).toStdString());
        family = look.family;
        QString about = look.path.isEmpty() ? look.description : printable(QDir::toNativeSeparators(look.path));
        if (look.title != look.name) about.prepend(look.title + ". ");
        printResult(QString("  " + look.name.leftJustified(nameWidth) + u' ' + about).toStdString());
    }
}

} // namespace

ExitStatus listLooks(const LooksOptions& options) {
    const looks::Library library = looks::readLibrary(looks::standardFolder());
    for (const looks::BrokenLook& each : library.broken)
        printDiagnostic(placeText(each.path, each.position), each.warning());
    if (options.json)
        std::ranges::for_each(library.looks, printLookAsJson);
    else
        printLookList(library.looks);
    return ExitStatus::Done;
}

std::optional<Look> findLookOrExplain(const QStringList& words) {
    const QString typed = words.join(u' ');
    if (typed.endsWith(fromUtf8(welkin_json::suffix), Qt::CaseInsensitive)) {
        const auto look = looks::readLook(typed);
        if (look) return *look;
        printDiagnostic(placeText(typed, look.error().position), look.error().reason);
        return std::nullopt;
    }
    const Result<Look> look = looks::find(looks::readLibrary(looks::standardFolder()), typed);
    if (!look) {
        printDiagnostic(QStringLiteral("welkin"), look.error());
        return std::nullopt;
    }
    if (!looks::isWholeName(typed, *look))
        printDiagnostic(QStringLiteral("welkin"), {LookCode::LookCompleted, {}, {printable(typed), look->name}});
    return *look;
}

} // namespace welkin::cli
