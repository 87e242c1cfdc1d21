#include "model/open77/authority/SnapshotJson.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace welkin::authority {
namespace {

Json numberJson(double number) {
    return std::abs(number) < 0x1p53 && number == std::floor(number) ? Json(static_cast<std::int64_t>(number))
                                                                     : Json(number);
}

Json millisecondsJson(Milliseconds time) {
    return numberJson(std::round(time.count()));
}

void addClockFace(Json& json, Seconds timeOfDay) {
    const ClockFace face = ClockFace::of(timeOfDay);
    json["hour"] = face.hour;
    json["minute"] = face.minute;
    json["second"] = face.second;
}

/// Reads the numbers of an object, and remembers whether one was missing or of the wrong kind.
struct NumberReader {
    const Json& json;
    bool failed = false;

    double number(const char* name) {
        const Json& member = memberOf(json, name);
        failed = failed || !member.is_number();
        return member.is_number() ? member.get<double>() : 0;
    }

    template <typename Whole>
    Whole whole(const char* name) {
        const double most = std::min(0x1p53, static_cast<double>(std::numeric_limits<Whole>::max()));
        const auto value = wholeNumberOf(number(name), 0, most);
        failed = failed || !value;
        return static_cast<Whole>(value.value_or(0));
    }
};

} // namespace

Json snapshotJson(const Snapshot& snapshot) {
    Json json;
    json["protocol"] = snapshot.protocol;
    json["authorityEpoch"] = snapshot.epoch;
    json["revision"] = snapshot.revision;
    json["weatherRevision"] = snapshot.weatherRevision;
    json["scope"] = snapshot.scope;
    if (snapshot.bucket) json["bucket"] = *snapshot.bucket;
    json["secondsOfDay"] = numberJson(snapshot.timeOfDay.count());
    json["rate"] = numberJson(snapshot.rate);
    json["frozen"] = snapshot.frozen;
    json["weather"] = snapshot.weather;
    json["weatherPreset"] = snapshot.enginePreset;
    json["weatherPriority"] = snapshot.priority;
    json["transitionSeconds"] = numberJson(snapshot.transition.count());
    json["weatherTransitionRemainingMs"] = millisecondsJson(snapshot.transitionLeft);
    json["randomWeather"] = snapshot.randomWeather;
    if (snapshot.nextWeatherIn) json["nextWeatherInMs"] = millisecondsJson(*snapshot.nextWeatherIn);
    json["reason"] = snapshot.reason;
    return json;
}

Json stateJson(const State& state) {
    Json json = snapshotJson(state);
    addClockFace(json, state.timeOfDay);
    json["timeFrozen"] = state.frozen;
    json["weatherFrozen"] = !state.randomWeather;
    json["buckets"] = state.buckets;
    return json;
}

Json clientStateJson(const ClientState& state) {
    Json json = snapshotJson(state);
    for (const char* name : {"protocol", "weatherPriority", "transitionSeconds", "reason"}) json.erase(name);
    addClockFace(json, state.timeOfDay);
    json["latencyCompensationMs"] = numberJson(state.latencyCompensation.count());
    return json;
}

std::optional<Snapshot> snapshotFrom(const Json& json) {
    NumberReader read{json};
    Snapshot snapshot{.protocol = read.whole<int>("protocol"),
                      .epoch = read.whole<std::int64_t>("authorityEpoch"),
                      .revision = read.whole<std::int64_t>("revision"),
                      .weatherRevision = read.whole<std::int64_t>("weatherRevision"),
                      .scope = textOf(json, "scope"),
                      .bucket = bucketOf(valueFrom(memberOf(json, "bucket"))),
                      .timeOfDay = Seconds(read.number("secondsOfDay")),
                      .rate = read.number("rate"),
                      .frozen = memberOf(json, "frozen") == true,
                      .weather = textOf(json, "weather"),
                      .enginePreset = textOf(json, "weatherPreset"),
                      .priority = read.whole<int>("weatherPriority"),
                      .transition = Seconds(read.number("transitionSeconds")),
                      .transitionLeft = Milliseconds(read.number("weatherTransitionRemainingMs")),
                      .randomWeather = memberOf(json, "randomWeather") == true,
                      .reason = textOf(json, "reason")};
    if (memberOf(json, "nextWeatherInMs").is_number())
        snapshot.nextWeatherIn = Milliseconds(read.number("nextWeatherInMs"));
    const bool typed = memberOf(json, "frozen").is_boolean() && memberOf(json, "weatherPreset").is_string();
    if (read.failed || !typed || !isValid(snapshot)) return std::nullopt;
    snapshot.timeOfDay = Seconds(std::fmod(snapshot.timeOfDay.count(), 86400));
    return snapshot.after(Milliseconds(0));
}

std::optional<State> stateFrom(const Json& json) {
    std::optional<Snapshot> snapshot = snapshotFrom(json);
    if (!snapshot) return std::nullopt;
    State state{std::move(*snapshot), {}};
    for (const Value& each : argumentsFrom(memberOf(json, "buckets")))
        if (const std::optional<Bucket> bucket = bucketOf(each)) state.buckets.push_back(*bucket);
    return state;
}

Json valueJson(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    if (const auto* number = std::get_if<double>(&value); number && std::isfinite(*number)) return numberJson(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    return std::holds_alternative<std::monostate>(value) ? Json() : Json::object();
}

Value valueFrom(const Json& json) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return json.get<double>();
    if (json.is_string()) return json.get<std::string>();
    return json.is_null() ? Value() : Opaque();
}

Arguments argumentsFrom(const Json& json) {
    Arguments arguments;
    if (json.is_array()) std::ranges::transform(json, std::back_inserter(arguments), valueFrom);
    return arguments;
}

const Json& memberOf(const Json& json, const char* name) {
    static const Json null;
    const auto found = json.find(name);
    return found == json.end() ? null : *found;
}

std::string textOf(const Json& json, const char* name) {
    const Json& member = memberOf(json, name);
    return member.is_string() ? member.get<std::string>() : std::string();
}

} // namespace welkin::authority
