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

} // namespace

std::string scopeName(ScopeId scope) {
    return scope ? "bucket:" + std::to_string(*scope) : "default";
}

Fraction Snapshot::transitionProgress() const {
    return transition > Seconds(0) ? static_cast<Fraction>(std::clamp(1 - transitionLeft / transition, 0.0, 1.0)) : 1;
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
