#include "netsync/link/Frames.h"

#include "model/viewing/moment/ConditionsCodec.h"

#include <QCoreApplication>

#include <nlohmann/json.hpp>

namespace welkin::net {

using authority::memberOf;
using authority::textOf;

namespace {

constexpr int deepestJson = 16;

/// Empty unless that member is an array.
const Json& listOf(const Json& json, const char* name) {
    static const Json none = Json::array();
    return memberOf(json, name).is_array() ? memberOf(json, name) : none;
}

} // namespace

tl::expected<Json, QString> parseJson(std::string_view text, Comments comments) {
    const auto limitDepth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > deepestJson) throw std::length_error("depth");
        return true;
    };
    try {
        return Json::parse(text, limitDepth, true, comments == Comments::Allowed);
    } catch (const Json::exception& error) {
        const QString message = QString::fromUtf8(error.what());
        return tl::make_unexpected(message.section("] ", 1).left(300));
    } catch (const std::length_error&) {
        return tl::make_unexpected(QCoreApplication::translate("Frames", "nested over %1 deep").arg(deepestJson));
    }
}

QString frameText(const Json& json) {
    return QString::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

QString stringOf(const Json& json, const char* name) {
    return QString::fromStdString(textOf(json, name));
}

std::vector<std::string> textsOf(const Json& json, const char* name) {
    std::vector<std::string> texts;
    for (const Json& each : listOf(json, name))
        if (each.is_string()) texts.push_back(each.get<std::string>());
    return texts;
}

double numberIn(const Json& json, const char* name, double otherwise) {
    const Json& member = memberOf(json, name);
    return member.is_number() ? member.get<double>() : otherwise;
}

Json scopeJson(const authority::Snapshot& snapshot) {
    Json json;
    json["previousWeather"] = snapshot.previousWeather;
    if (snapshot.transitionProgress() < 1)
        for (const authority::MixStep& step : snapshot.blendFrom)
            json["blendFrom"].push_back({{"weather", step.weather}, {"share", step.share}});
    json["snapshot"] = authority::snapshotJson(snapshot);
    return json;
}

std::optional<authority::Snapshot> scopeFrom(const Json& json) {
    std::optional<authority::Snapshot> snapshot = authority::snapshotFrom(memberOf(json, "snapshot"));
    if (!snapshot) return std::nullopt;
    snapshot->previousWeather = textOf(json, "previousWeather");
    for (const Json& step : listOf(json, "blendFrom"))
        if (snapshot->blendFrom.size() < authority::maxMixSteps)
            snapshot->blendFrom.push_back(
                {textOf(step, "weather"), static_cast<Fraction>(std::clamp(numberIn(step, "share"), 0.0, 1.0))});
    return snapshot;
}

QString syncFrame(const authority::Snapshot& snapshot, std::optional<authority::RequestId> request) {
    Json json{{"event", events::sync}};
    if (request) json["requestId"] = *request;
    json.update(scopeJson(snapshot));
    return frameText(json);
}

Json answerJson(const authority::Answer& answer) {
    return answer ? Json{{"state", authority::stateJson(*answer)}} : Json{{"refusal", answer.error()}};
}

authority::Answer answerFrom(const Json& json) {
    if (const auto state = authority::stateFrom(memberOf(json, "state"))) return *state;
    return tl::make_unexpected(json.contains("refusal") ? textOf(json, "refusal") : "malformed_reply");
}

std::optional<authority::Call> callFrom(const Json& json) {
    const std::optional<authority::Verb> verb = authority::verbNamed(textOf(json, "call"));
    const Json& arguments = memberOf(json, "args");
    if (!verb || !(arguments.is_array() || arguments.is_null())) return std::nullopt;
    return authority::Call{*verb, authority::argumentsFrom(arguments)};
}

Json catalogueJson(const Catalogue& catalogue) {
    Json json{{"event", events::catalogue}, {"presets", Json::array()}, {"commands", Json::array()}};
    for (const authority::Preset& preset : catalogue.presets)
        json["presets"].push_back({{"name", preset.name},
                                   {"preset", preset.engineName},
                                   {"look", Json::parse(encodeConditions(catalogue.looks.at(preset.name)))}});
    for (const authority::CommandInfo& command : catalogue.commands)
        json["commands"].push_back(
            {{"name", command.name}, {"usage", command.usage}, {"restricted", command.restricted}});
    return json;
}

Catalogue catalogueFrom(const Json& json) {
    Catalogue catalogue{.commands = {}};
    for (const Json& each : listOf(json, "presets")) {
        const authority::Preset preset{.name = textOf(each, "name"), .engineName = textOf(each, "preset")};
        const Result<Conditions> look = decodeConditions(frameText(memberOf(each, "look")).toStdString());
        catalogue.looks[preset.name] = look ? *look : builtInLook(preset);
        catalogue.presets.push_back(preset);
    }
    for (const Json& each : listOf(json, "commands"))
        catalogue.commands.push_back(
            {textOf(each, "name"), textOf(each, "usage"), memberOf(each, "restricted") == true});
    return catalogue;
}

Json logJson(const LogEntry& entry, Instant now) {
    Json json{{"event", events::log},
              {"time", entry.time.toMSecsSinceEpoch()},
              {"who", entry.who.toStdString()},
              {"text", entry.text.toStdString()}};
    if (entry.isTrouble) json["trouble"] = true;
    if (!entry.change) return json;
    if (entry.isOwn) json["own"] = true;
    json["ageMs"] = std::llround((now - entry.change->time).count());
    if (entry.change->before) json["before"] = authority::snapshotJson(*entry.change->before);
    if (entry.change->after) json["after"] = authority::snapshotJson(*entry.change->after);
    return json;
}

LogEntry logFrom(const Json& json, Instant now) {
    const auto bounded = [&](const char* name) { return std::clamp(numberIn(json, name), 0.0, 1e14); };
    LogEntry entry{.time = QDateTime::fromMSecsSinceEpoch(static_cast<qint64>(bounded("time"))),
                   .who = stringOf(json, "who"),
                   .text = stringOf(json, "text"),
                   .isTrouble = memberOf(json, "trouble") == true,
                   .isOwn = memberOf(json, "own") == true};
    const ScopeChange change{authority::snapshotFrom(memberOf(json, "before")),
                             authority::snapshotFrom(memberOf(json, "after")), now - Milliseconds(bounded("ageMs"))};
    if (change.before || change.after) entry.change = change;
    return entry;
}

} // namespace welkin::net
