#include "netsync/server/StateCodec.h"

#include "model/open77/plan/PlanJson.h"
#include "netsync/link/Frames.h"

#include <QCoreApplication>
#include <QSysInfo>

#include <nlohmann/json.hpp>

#include <set>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

constexpr int stateVersion = 1;

struct StateText {
    Q_DECLARE_TR_FUNCTIONS(StateFile)
};

Json presetNameJson(const authority::PresetName& preset) {
    return {{"name", preset.name}, {"preset", preset.engineName}};
}

authority::PresetName presetNameFrom(const Json& json) {
    return {textOf(json, "name"), textOf(json, "preset")};
}

Json keptScopeJson(const authority::Snapshot& scope) {
    Json json = scopeJson(scope);
    if (scope.missingPreset) json["missingPreset"] = presetNameJson(*scope.missingPreset);
    return json;
}

std::optional<authority::Snapshot> keptScopeFrom(const Json& json) {
    std::optional<authority::Snapshot> scope = scopeFrom(json);
    if (!scope || scope->scope != authority::scopeName(scope->bucket) ||
        scope->randomWeather != scope->nextWeatherIn.has_value())
        return std::nullopt;
    if (json.contains("missingPreset")) scope->missingPreset = presetNameFrom(memberOf(json, "missingPreset"));
    return scope;
}

Json startSettingsJson(const authority::StartSettings& settings) {
    return {{"file", settings.file},
            {"startupTime", settings.startupTime.count()},
            {"timeScale", settings.timeScale},
            {"timeFrozen", settings.timeFrozen},
            {"initialWeather", presetNameJson(settings.initialWeather)},
            {"randomWeather", settings.randomWeather}};
}

std::optional<authority::StartSettings> startSettingsFrom(const Json& json) {
    if (!json.is_object()) return std::nullopt;
    return authority::StartSettings{.file = textOf(json, "file"),
                                    .startupTime = Seconds(numberIn(json, "startupTime")),
                                    .timeScale = numberIn(json, "timeScale"),
                                    .timeFrozen = memberOf(json, "timeFrozen") == true,
                                    .initialWeather = presetNameFrom(memberOf(json, "initialWeather")),
                                    .randomWeather = memberOf(json, "randomWeather") == true};
}

std::optional<authority::FormerDefault> formerDefaultFrom(const Json& json) {
    const auto settings = startSettingsFrom(memberOf(json, "settings"));
    const auto scope = keptScopeFrom(json);
    if (!settings || !scope || scope->bucket) return std::nullopt;
    return authority::FormerDefault{*settings, *scope};
}

Milliseconds ageOfState(const Json& json, const ComputerTime& now) {
    const Instant savedAt{Milliseconds(numberIn(json, "savedAt"))};
    const Instant bootedAt{Milliseconds(numberIn(json, "bootedAt"))};
    const bool isSameBoot = !now.bootId.empty() && textOf(json, "bootId") == now.bootId;
    const Milliseconds age = isSameBoot ? now.uptime - (savedAt - bootedAt) : now.wall - savedAt;
    constexpr std::chrono::years oldest(100);
    return std::clamp<Milliseconds>(age, Milliseconds(0), oldest);
}

} // namespace

ComputerTime ComputerTime::now() {
    static const std::string bootId = QSysInfo::bootUniqueId().toStdString();
    return {std::chrono::system_clock::now(), std::chrono::steady_clock::now().time_since_epoch(), bootId};
}

QByteArray encodeState(const authority::Saved& saved, const ComputerTime& now, std::span<const plan::Hold> holds) {
    Json json{{"welkinState", stateVersion},
              {"savedAt", (now.wall - saved.age).time_since_epoch().count()},
              {"bootedAt", now.bootedAt().time_since_epoch().count()},
              {"bootId", now.bootId},
              {"scopes", Json::array()}};
    for (const authority::Snapshot& scope : saved.scopes) json["scopes"].push_back(keptScopeJson(scope));
    if (saved.settings) json["settings"] = startSettingsJson(*saved.settings);
    if (saved.former) {
        json["formerDefault"] = keptScopeJson(saved.former->scope);
        json["formerDefault"]["settings"] = startSettingsJson(saved.former->settings);
    }
    if (!holds.empty()) json["holds"] = plan::holdsJson(holds);
    return frameText(json).toUtf8() + '\n';
}

std::vector<plan::Hold> holdsInState(std::string_view text) {
    return plan::holdsFrom(memberOf(parseJson(text).value_or(Json()), "holds"));
}

tl::expected<authority::Saved, QString> decodeState(std::string_view text, const ComputerTime& now) {
    const auto damaged = [](const QString& how) {
        return tl::make_unexpected(StateText::tr("it is damaged (%1)").arg(how));
    };
    const tl::expected<Json, QString> json = parseJson(text);
    if (!json) return damaged(json.error());
    const double version = numberIn(*json, "welkinState");
    if (version > stateVersion)
        return tl::make_unexpected(StateText::tr("it is of version %1, from a newer Welkin").arg(version));
    const Json& scopes = memberOf(*json, "scopes");
    if (version != stateVersion || numberIn(*json, "savedAt", -1) < 0 || !scopes.is_array())
        return damaged(StateText::tr("`welkinState`, `savedAt` or `scopes` is missing"));
    authority::Saved saved{.age = ageOfState(*json, now),
                           .settings = startSettingsFrom(memberOf(*json, "settings")),
                           .former = formerDefaultFrom(memberOf(*json, "formerDefault"))};
    std::set<authority::ScopeId> seen;
    for (const Json& each : scopes) {
        const std::optional<authority::Snapshot> scope = keptScopeFrom(each);
        const bool fits = scope && seen.empty() == !scope->bucket && !seen.contains(scope->bucket) &&
                          seen.size() <= authority::maxOverrides;
        if (!fits) return damaged(StateText::tr("at scope %1").arg(saved.scopes.size() + 1));
        seen.insert(scope->bucket);
        saved.scopes.push_back(*scope);
    }
    return saved;
}

} // namespace welkin::net
