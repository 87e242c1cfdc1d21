#include "model/open77/authority/Saved.h"

namespace welkin::authority {
namespace {

/// A preset that was only renamed, or only given another engine name, is still the same one.
bool isSamePreset(const PresetName& one, const PresetName& other) {
    return one.name == other.name || one.engineName == other.engineName;
}

} // namespace

std::vector<std::string> namesOfChanged(const StartSettings& before, const StartSettings& after) {
    std::vector<std::string> names;
    if (before.startupTime != after.startupTime) names.emplace_back("startupTime");
    if (before.timeScale != after.timeScale) names.emplace_back("timeScale");
    if (before.timeFrozen != after.timeFrozen) names.emplace_back("timeFrozen");
    if (!isSamePreset(before.initialWeather, after.initialWeather)) names.emplace_back("initialWeather");
    if (before.randomWeather != after.randomWeather) names.emplace_back("randomWeather");
    return names;
}

std::vector<Call> callsForChanged(const StartSettings& before, const StartSettings& after, const Snapshot& scope) {
    const PresetName weather = scope.missingPreset.value_or(PresetName{scope.weather, scope.enginePreset});
    const bool holdsOwnWeather = !scope.randomWeather && !isSamePreset(weather, before.initialWeather);
    const bool holdsOwnTime = scope.frozen && scope.timeOfDay != before.startupTime;
    std::vector<Call> calls;
    if (before.timeFrozen != after.timeFrozen) calls.push_back({Verb::SetTimeFrozen, {after.timeFrozen}});
    if (before.timeScale != after.timeScale) calls.push_back({Verb::SetTimeRate, {after.timeScale}});
    if (before.startupTime != after.startupTime && !holdsOwnTime) calls.push_back(setTimeCall(after.startupTime));
    if (before.randomWeather != after.randomWeather) calls.push_back({Verb::SetWeatherFrozen, {!after.randomWeather}});
    if (!isSamePreset(before.initialWeather, after.initialWeather) && !holdsOwnWeather)
        calls.push_back({Verb::SetWeather, {after.initialWeather.name}});
    return calls;
}

} // namespace welkin::authority
