#include "editor/panels/open77/live/Draft.h"

#include <QTime>

namespace welkin {

Draft Draft::realClock() {
    const Milliseconds time(QTime::currentTime().msecsSinceStartOfDay());
    return {.time = std::chrono::round<std::chrono::seconds>(time), .rate = 1, .frozen = false};
}

plan::Scene Draft::scene() const {
    return {time, rate, frozen, weather, weather ? transition : std::nullopt, pinned};
}

std::vector<authority::Call> Draft::callsFor(authority::ScopeId scope) const {
    return plan::callsOf(scene(), scope);
}

authority::Snapshot Draft::over(authority::Snapshot scope) const {
    scope.timeOfDay = time.value_or(scope.timeOfDay);
    scope.rate = rate.value_or(scope.rate);
    scope.frozen = frozen.value_or(scope.frozen);
    scope.randomWeather = !pinned.value_or(!scope.randomWeather);
    if (weather) {
        scope.weather = *weather;
        scope.transitionLeft = {};
    }
    return scope;
}

} // namespace welkin
