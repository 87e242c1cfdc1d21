#include "model/open77/authority/IdleRedrawPolicy.h"

#include "model/open77/authority/Time.h"

namespace welkin::authority {

bool IdleRedrawPolicy::isDue(const Snapshot& scope, Instant now) const {
    if (!m_drawn || m_drawn->snapshot.weather != scope.weather || m_drawn->snapshot.transitionProgress() < 1)
        return true;
    const auto differsFrom = [&](Seconds time, Seconds slack) {
        return std::chrono::abs(shortWay(time, scope.timeOfDay)) > slack;
    };
    // More than the network's delay explains, at any rate.
    const Seconds jump = Seconds(60) + Seconds(2) * scope.runningRate();
    return differsFrom(m_drawn->timeOfDayAt(now), jump) ||
           (now - m_drawn->time >= m_interval && differsFrom(m_drawn->snapshot.timeOfDay, Seconds(1)));
}

} // namespace welkin::authority
