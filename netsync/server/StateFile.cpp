#include "netsync/server/StateFile.h"

#include "model/checks/Messages.h"
#include "model/document/Disk.h"
#include "model/text/Encoding.h"
#include "netsync/wire/Frames.h"

#include <QFileInfo>

#include <nlohmann/json.hpp>

#include <set>

namespace welkin::net {
namespace {

constexpr int stateVersion = 1;

} // namespace

QByteArray encodeState(const authority::Saved& saved) {
    Json json{{"welkinState", stateVersion}, {"savedAt", saved.time.time_since_epoch().count()}};
    std::ranges::transform(saved.scopes, std::back_inserter(json["scopes"] = Json::array()), scopeJson);
    return frameText(json).toUtf8() + '\n';
}

tl::expected<authority::Saved, QString> decodeState(std::string_view text) {
    const auto damaged = [](const QString& how) {
        return tl::make_unexpected(StateFile::tr("it is damaged (%1)").arg(how));
    };
    const tl::expected<Json, QString> json = parseJson(text);
    if (!json) return damaged(json.error());
    if (const double version = numberIn(*json, "welkinState"); version > stateVersion)
        return tl::make_unexpected(StateFile::tr("it is of version %1, from a newer Welkin").arg(version));
    const Json& scopes = authority::memberOf(*json, "scopes");
    if (numberIn(*json, "welkinState") != stateVersion || numberIn(*json, "savedAt", -1) < 0 || !scopes.is_array())
        return damaged(StateFile::tr("`welkinState`, `savedAt` or `scopes` is missing"));
    authority::Saved saved{Instant(Milliseconds(numberIn(*json, "savedAt"))), {}};
    std::set<authority::ScopeId> seen;
    for (const Json& each : scopes) {
        const std::optional<authority::Snapshot> scope = scopeFrom(each);
        const bool fits = scope && scope->scope == authority::scopeName(scope->bucket) &&
                          scope->randomWeather == scope->nextWeatherIn.has_value() && seen.empty() == !scope->bucket &&
                          seen.size() <= authority::maxOverrides;
        if (!fits || !seen.insert(scope->bucket).second)
            return damaged(StateFile::tr("at scope %1").arg(saved.scopes.size() + 1));
        saved.scopes.push_back(*scope);
    }
    return saved;
}

StateFile::StateFile(Hub& hub, const QString& path) : m_hub(hub), m_path(path), m_lock(path + ".lock") {
    // Whatever its age, Qt takes over a lock only from a process that is gone.
    m_lock.setStaleLockTime(1);
}

StateFile::~StateFile() {
    m_hub.keepWith({});
}

tl::expected<std::unique_ptr<StateFile>, QString> StateFile::open(Hub& hub, const QString& path) {
    std::unique_ptr<StateFile> file(new StateFile(hub, path));
    if (!file->m_lock.tryLock(200) && file->m_lock.error() == QLockFile::LockFailedError)
        return tl::make_unexpected(tr("another server is using the state file %1").arg(path));
    if (const auto resumed = file->resume(); !resumed) return tl::make_unexpected(resumed.error());
    // At once, so that the next start finds this one's epoch.
    if (const Outcome written = writeFile(path, encodeState(hub.authority().save())); !written)
        return tl::make_unexpected(messageOf(written.error()));
    hub.keepWith(std::bind_front(&StateFile::keep, file.get()));
    return file;
}

tl::expected<void, QString> StateFile::resume() {
    if (!QFileInfo::exists(m_path)) return {};
    const Result<QByteArray> text = readFile(m_path);
    if (!text) return tl::make_unexpected(messageOf(text.error()));
    if (text->isEmpty()) {
        m_hub.complain(tr("The state file %1 is empty: starting from the defaults").arg(m_path));
        return {};
    }
    const auto saved = decodeState(viewOf(*text));
    if (!saved)
        return tl::make_unexpected(
            tr("cannot use the state file %1: %2. It is left as it is; move it away to start from the defaults")
                .arg(m_path, saved.error()));
    if (!saved->scopes.empty() && saved->scopes[0].protocol != m_hub.authority().config().protocol)
        m_hub.complain(tr("The state file %1 is of another `protocol`: starting from the defaults").arg(m_path));
    m_hub.resume(*saved);
    return {};
}

bool StateFile::keep(const authority::Saved& saved) {
    const Outcome written = writeFile(m_path, encodeState(saved));
    if (!std::exchange(m_isFailing, !written) && !written) m_hub.complain(messageOf(written.error()));
    return written.has_value();
}

} // namespace welkin::net
