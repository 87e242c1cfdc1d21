#include "editor/panels/open77/live/Draft.h"

#include <QTime>

namespace welkin {

Draft Draft::realClock() {
    const Milliseconds time(QTime::currentTime().msecsSinceStartOfDay());
    return {.time = std::chrono::round<std::chrono::seconds>(time), .rate = 1, .frozen = false};
}

/// The clock is stopped before it is set, and the weather pinned before it is, so that neither moves in between.
std::vector<authority::Call> Draft::callsFor(authority::ScopeId scope) const {
    using authority::Verb;
    std::vector<authority::Call> calls;
    if (frozen) calls.push_back({Verb::SetTimeFrozen, {*frozen}});
    if (rate) calls.push_back({Verb::SetTimeRate, {*rate}});
    if (time) calls.push_back(authority::setTimeCall(*time));
    if (pinned) calls.push_back({Verb::SetWeatherFrozen, {*pinned}});
    if (weather) calls.push_back({Verb::SetWeather, {*weather, transition ? transition->count() : authority::Value()}});
    for (authority::Call& call : calls) call = call.on(scope);
    return calls;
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
