#include "model/open77/authority/Snapshot.h"

#include "model/weather/Calendar.h"

#include <algorithm>

namespace welkin::authority {
namespace {

Milliseconds neverNegative(Milliseconds time) {
    return std::max(time, Milliseconds(0));
}

Seconds timeOfDayAfter(const Snapshot& snapshot, Milliseconds elapsed) {
    return wrappedToDay(snapshot.timeOfDay + neverNegative(elapsed) * snapshot.runningRate());
}

void dropFaintestStep(WeatherMix& mix) {
    std::vector<Fraction> weights(mix.size());
    Fraction uncovered = 1;
    for (std::size_t index = mix.size(); index-- > 0;) {
        weights[index] = uncovered * mix[index].share;
        uncovered -= weights[index];
    }
    mix.erase(mix.begin() + (std::ranges::min_element(weights) - weights.begin()));
    mix.front().share = 1;
}

} // namespace

std::string scopeName(ScopeId scope) {
    return scope ? "bucket:" + std::to_string(*scope) : "default";
}

Fraction Snapshot::transitionProgress() const {
    return transition > Seconds(0) ? static_cast<Fraction>(std::clamp(1 - transitionLeft / transition, 0.0, 1.0)) : 1;
}

WeatherMix Snapshot::transitionStart() const {
    return blendFrom.empty() && !previousWeather.empty() ? WeatherMix{{previousWeather}} : blendFrom;
}

WeatherMix Snapshot::unfinishedMix() const {
    WeatherMix mix = transitionStart();
    if (mix.empty() || transitionProgress() >= 1) return {};
    mix.push_back({weather, transitionProgress()});
    if (mix.size() > maxMixSteps) dropFaintestStep(mix);
    return mix;
}

Snapshot Snapshot::after(Milliseconds elapsed) const {
    Snapshot later = *this;
    later.timeOfDay = timeOfDayAfter(*this, elapsed);
    later.transitionLeft = neverNegative(transitionLeft - neverNegative(elapsed));
    if (nextWeatherIn) later.nextWeatherIn = neverNegative(*nextWeatherIn - neverNegative(elapsed));
    return later;
}

Seconds Anchored::timeOfDayAt(Instant now) const {
    return timeOfDayAfter(snapshot, now - time);
}

} // namespace welkin::authority
