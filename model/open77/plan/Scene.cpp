#include "model/open77/plan/Scene.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"
#include "model/open77/authority/Authority.h"

#include <array>
#include <cmath>

namespace welkin::plan {
namespace {

constexpr std::array<std::string_view, 5> partNames{"frozen", "rate", "time", "pinned", "weather"};

constexpr std::array<std::pair<std::string_view, Part>, 19> partsOfReasons{{
    {"api_time_frozen", Part::Frozen},
    {"api_time_resumed", Part::Frozen},
    {"command_time_freeze", Part::Frozen},
    {"command_time_resume", Part::Frozen},
    {"server_resource_freeze", Part::Frozen},
    {"api_rate_changed", Part::Rate},
    {"command_rate", Part::Rate},
    {"server_resource_rate", Part::Rate},
    {"api_time_set", Part::Time},
    {"command_time_set", Part::Time},
    {"server_resource_time", Part::Time},
    {"api_weather_frozen", Part::Pinned},
    {"api_weather_resumed", Part::Pinned},
    {"command_random", Part::Pinned},
    {"server_resource_random", Part::Pinned},
    {"api_weather_changed", Part::Weather},
    {"command_weather", Part::Weather},
    {"command_next", Part::Weather},
    {"server_resource_weather", Part::Weather},
}};

} // namespace

std::string_view nameOf(Part part) {
    return partNames[static_cast<std::size_t>(part)];
}

std::optional<Part> partNamed(std::string_view name) {
    const auto found = std::ranges::find(partNames, name);
    return found == partNames.end() ? std::nullopt : std::optional(static_cast<Part>(found - partNames.begin()));
}

std::optional<Part> partChangedBy(std::string_view reason) {
    for (const auto& [each, part] : partsOfReasons)
        if (each == reason) return part;
    return std::nullopt;
}

Scene Scene::of(const authority::Snapshot& scope) {
    return {.time = Seconds(std::floor(scope.timeOfDay.count())),
            .rate = scope.rate,
            .frozen = scope.frozen,
            .weather = scope.weather,
            .pinned = !scope.randomWeather};
}

PartValues Scene::values() const {
    PartValues values;
    if (frozen) values[Part::Frozen] = *frozen;
    if (rate) values[Part::Rate] = *rate;
    if (time) values[Part::Time] = time->count();
    if (pinned) values[Part::Pinned] = *pinned;
    if (weather) values[Part::Weather] = *weather;
    return values;
}

authority::Call callFor(Part part, const authority::Value& value, ScopeId scope, std::optional<Seconds> transition) {
    using authority::Verb;
    if (part == Part::Time) return authority::setTimeCall(Seconds(authority::numberOf(value).value_or(0))).on(scope);
    constexpr std::array verbs{Verb::SetTimeFrozen, Verb::SetTimeRate, Verb::SetTime, Verb::SetWeatherFrozen,
                               Verb::SetWeather};
    authority::Call call{verbs[static_cast<std::size_t>(part)], {value}};
    if (part == Part::Weather && transition) call.arguments.emplace_back(transition->count());
    return call.on(scope);
}

std::vector<authority::Call> callsOf(const Scene& scene, ScopeId scope) {
    std::vector<authority::Call> calls;
    for (const auto& [part, value] : scene.values()) calls.push_back(callFor(part, value, scope, scene.transition));
    return calls;
}

// An authority of its own tries the calls, so that they are checked by the very rules of a server.
tl::expected<Scene, std::string> sceneOf(std::span<const authority::Call> calls, const authority::Config& config) {
    authority::Observer nobody;
    authority::Authority trial(
        config, [] { return Instant(); }, [] { return 0.0; }, nobody);
    Scene scene;
    for (const authority::Call& call : calls) {
        const authority::Answer state = trial.call(call);
        if (!state) return tl::make_unexpected(state.error());
        const std::optional<Part> part = partChangedBy(state->reason);
        if (part == Part::Frozen) scene.frozen = state->frozen;
        if (part == Part::Rate) scene.rate = state->rate;
        if (part == Part::Time) scene.time = state->timeOfDay;
        if (part == Part::Pinned) scene.pinned = !state->randomWeather;
        if (part == Part::Weather) scene.weather = state->weather;
        if (part == Part::Weather && call[1] != authority::Value()) scene.transition = state->transition;
    }
    return scene;
}

std::string settingsText(const Scene& scene) {
    const auto onOrOff = [](bool flag) { return std::string(flag ? "on" : "off"); };
    std::vector<std::string> words;
    if (scene.weather) words.push_back("weather=" + *scene.weather);
    if (scene.transition) words.push_back("transition=" + javaScriptText(scene.transition->count()));
    if (scene.pinned) words.push_back("pinned=" + onOrOff(*scene.pinned));
    if (scene.time) words.push_back("time=" + authority::ClockFace::of(*scene.time).text());
    if (scene.rate) words.push_back("rate=" + javaScriptText(*scene.rate));
    if (scene.frozen) words.push_back("frozen=" + onOrOff(*scene.frozen));
    return ascii::join(words, " ");
}

} // namespace welkin::plan
