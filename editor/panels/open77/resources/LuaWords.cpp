#include "editor/panels/open77/resources/LuaWords.h"

#include <QRegularExpression>

#include <array>

namespace welkin::lua_words {
namespace {

struct Word {
    FileRole role;
    const char* name;
    const char* parameters = "";
};

using enum FileRole;

constexpr auto api = std::to_array<Word>({
    {Manifest, "resource", "name"},
    {Manifest, "version", "text"},
    {Manifest, "auto_start", "boolean"},
    {Manifest, "dependency", "name and versions"},
    {Manifest, "dependencies", "{ name and versions, … }"},
    {Manifest, "exports", "{ function name, … }"},
    {Manifest, "server_exports", "{ function name, … }"},
    {Manifest, "files", "{ path, … }"},
    {Manifest, "permission", "permission"},
    {Manifest, "open77_version", "range"},
    {Manifest, "reload_policy", "text"},
    {Manifest, "shared_script", "path"},
    {Manifest, "shared_scripts", "{ path, … }"},
    {Manifest, "server_script", "path"},
    {Manifest, "server_scripts", "{ path, … }"},
    {Manifest, "client_script", "path"},
    {Manifest, "client_scripts", "{ path, … }"},
    {Manifest, "permissions", "{ permission, … }"},
    {Shared, "AddEventHandler", "event, handler"},
    {Shared, "ClearTick", "tick"},
    {Shared, "ClearTimeout", "timer"},
    {Shared, "CreateThread", "function"},
    {Shared, "GetCurrentResourceName"},
    {Shared, "GetGameTimer"},
    {Shared, "GetInvokingResource"},
    {Shared, "GetResourceState", "resource"},
    {Shared, "IsDuplicityVersion"},
    {Shared, "RegisterCommand", "name, function(source, arguments, line), restricted"},
    {Shared, "RemoveEventHandler", "id"},
    {Shared, "SetTick", "function"},
    {Shared, "SetTimeout", "milliseconds, function"},
    {Shared, "TriggerEvent", "event, …"},
    {Shared, "Wait", "milliseconds"},
    {Shared, "exports", "name, function"},
    {Shared, "json.decode", "text"},
    {Shared, "json.encode", "value"},
    {Shared, "print", "…"},
    {Shared, "promise.new"},
    {Shared, "Open77.resource.generation", "resource?"},
    {Shared, "Open77.resource.name"},
    {Shared, "Open77.resource.state", "resource"},
    {Shared, "Open77.time.monotonic"},
    {Server, "Open77.time.unix"},
    {Server, "Open77.time.utc"},
    {Server, "Open77.state.clear"},
    {Server, "Open77.state.load"},
    {Server, "Open77.state.save", "value"},
    {Server, "Open77.kvp.delete", "key"},
    {Server, "Open77.kvp.get", "key, default?"},
    {Server, "Open77.kvp.has", "key"},
    {Server, "Open77.kvp.keys", "prefix?, limit?"},
    {Server, "Open77.kvp.set", "key, value"},
    {Shared, "RegisterNetEvent", "event, handler?"},
    {Server, "TriggerClientEvent", "event, player, …"},
    {Client, "TriggerServerEvent", "event, …"},
    {Server, "TriggerLocalEvent", "event, …"},
    {Shared, "Open77.exports.call", "resource, export, …"},
    {Shared, "Open77.exports.callSync", "resource, export, …"},
    {Server, "Open77.environment.clearBucket", "bucket"},
    {Server, "Open77.environment.getState", "bucket?"},
    {Server, "Open77.environment.setTime", "hour, minute, second?, bucket?"},
    {Server, "Open77.environment.setTimeFrozen", "frozen, bucket?"},
    {Server, "Open77.environment.setTimeRate", "rate, bucket?"},
    {Server, "Open77.environment.setWeather", "preset, transitionSeconds?, bucket?"},
    {Server, "Open77.environment.setWeatherFrozen", "pinned, bucket?"},
    {Client, "Open77.environment.getTime"},
    {Client, "Open77.environment.isWeatherFrozen"},
    {Client, "Open77.environment.setTime", "hour, minute, second?"},
    {Client, "Open77.environment.setTimeFrozen", "frozen"},
    {Client, "Open77.environment.setWeather", "enginePreset, seconds?, priority?"},
    {Client, "Open77.environment.setWeatherFrozen", "locked"},
});

/// Each is offered in quotes after what `name` matches; `parameters` holds the words.
constexpr auto quoted = std::to_array<Word>({
    {Manifest, R"(permission.*)", "world.environment"},
    {Manifest, R"(dependenc.*)", "open77_weather"},
    {Server, R"(AddEventHandler\(\s*)",
     "onEnvironmentChanged onResourceStart onResourceStop open77:weather:state open77:weather:timeChanged "
     "open77:weather:weatherChanged"},
    {Client, R"(AddEventHandler\(\s*)", "onClientResourceStart onClientResourceStop open77:weather:updated"},
    {Server, R"(TriggerEvent\(\s*)",
     "open77:weather:requestState open77:weather:setFrozen open77:weather:setRandomEnabled open77:weather:setRate "
     "open77:weather:setTime open77:weather:setWeather"},
    {Shared, R"(exports\.call(Sync)?\(\s*)", "open77_weather"},
    {Client, R"(open77_weather.\s*,\s*)", "getState isReady requestSync"},
    {Server, R"(open77_weather.\s*,\s*)",
     "environment.clearBucket environment.getState environment.setTime environment.setTimeFrozen "
     "environment.setTimeRate environment.setWeather environment.setWeatherFrozen"},
});

constexpr auto stateFields =
    "authorityEpoch bucket buckets frozen hour minute nextWeatherInMs randomWeather rate reason "
    "revision scope second secondsOfDay timeFrozen transitionSeconds weather weatherFrozen "
    "weatherPreset weatherRevision weatherTransitionRemainingMs";

bool fits(const Word& word, FileRole role) {
    if (word.role == Manifest || role == Manifest) return word.role == role;
    return word.role == role || word.role == Shared || role == Shared;
}

bool endsWith(const QString& text, const char* pattern) {
    return text.contains(QRegularExpression(QString(pattern) + '$'));
}

QString nameAtEnd(const QString& text) {
    static const QRegularExpression name(R"((?:\w+\.)*\w*$)");
    return name.match(text).captured();
}

/// A local name such as `environment` stands for the table of that name.
bool hasEnding(const QString& full, const QString& ending) {
    return full == ending || (!ending.isEmpty() && full.endsWith('.' + ending));
}

QStringList wordsInQuotes(const QString& before, FileRole role, const QStringList& presets) {
    if (role != Client && endsWith(before, R"(setWeather(\(|.\s*,)\s*)")) return presets;
    QStringList words;
    for (const Word& each : quoted)
        if (fits(each, role) && endsWith(before, each.name)) words += QString(each.parameters).split(' ');
    return words;
}

QStringList membersOf(const QString& table, FileRole role) {
    if (table != "Open77.state" && table.endsWith("state", Qt::CaseInsensitive)) return QString(stateFields).split(' ');
    QStringList words;
    for (const Word& each : api) {
        const QStringList parts = fits(each, role) ? QString(each.name).split('.') : QStringList();
        for (qsizetype depth = 0; depth < parts.size(); ++depth)
            if (hasEnding(parts.first(depth).join('.'), table)) words << parts[depth];
    }
    return words;
}

} // namespace

Completion complete(const QString& before, FileRole role, const QStringList& presets) {
    // Code and closed strings, and then perhaps an open string or a comment.
    static const QRegularExpression shape(R"(^((?:[^"'-]|-(?!-)|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')*+)(.?)(.*)$)");
    const QRegularExpressionMatch parts = shape.match(before);
    QString typed = parts.captured(3);
    QStringList words;
    if (parts.captured(2).isEmpty()) {
        const QString name = nameAtEnd(before);
        typed = name.section('.', -1);
        const QString lead = before.chopped(name.size());
        if (lead.endsWith(':'))
            words = QStringList{endsWith(lead, R"(\):|(?i:promise):)") ? "await" : ""};
        else if (!lead.endsWith('.') || lead.endsWith(".."))
            words = membersOf(name.left(std::max<qsizetype>(name.lastIndexOf('.'), 0)), role);
    } else if (parts.captured(2) != "-") {
        words = wordsInQuotes(parts.captured(1), role, presets);
    }
    // After a whole word, Enter is meant as a new line.
    if (words.contains(typed)) return {};
    words.removeIf([&](const QString& word) { return word.isEmpty() || !word.startsWith(typed, Qt::CaseInsensitive); });
    words.removeDuplicates();
    words.sort(Qt::CaseInsensitive);
    return {typed.size(), words};
}

QString signature(const QString& before, FileRole role) {
    static const QRegularExpression openCall(R"(([\w.]+)\((?:[^()]*,)?$)");
    const QString name = openCall.match(before).captured(1);
    for (const Word& each : api)
        if (fits(each, role) && (name == each.name || (name.contains('.') && hasEnding(each.name, name))))
            return QStringLiteral("%1(%2)").arg(name.section('.', -1), each.parameters);
    return {};
}

QStringList functions() {
    QStringList names;
    for (const Word& each : api)
        if (each.role != Manifest) names << each.name << QString(each.name).remove("Open77.");
    return names;
}

} // namespace welkin::lua_words
