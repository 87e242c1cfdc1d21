#pragma once

#include "model/weather/Conditions.h"
#include "model/weather/Ephemeris.h"

#include <glm/vec2.hpp>

namespace welkin {

/// Metres east and north that a steady wind carries the air.
inline glm::dvec2 driftOver(Wind wind, Seconds time) {
    const glm::dvec3 upwind = Bearing{wind.direction, 0}.direction();
    return glm::dvec2(upwind.x, upwind.z) * (-wind.speed * time.count());
}

/// Counted from the Unix epoch rather than from a day's start, so that nothing jumps at midnight.
inline glm::dvec2 driftAt(Wind wind, Instant time) {
    return driftOver(wind, time.time_since_epoch());
}

} // namespace welkin
