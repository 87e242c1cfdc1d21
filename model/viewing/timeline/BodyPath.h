#pragma once

#include "model/weather/Ephemeris.h"

#include <unordered_map>

namespace welkin {

/// The altitude of the sun or the moon, far faster than the ephemeris gives it: that is asked only every
/// few days, and the Earth is turned in between. The sun is right to 0.03 degrees, and the moon to 3.
class BodyPath {
public:
    enum class Body { Sun, Moon };

    BodyPath(Body body, Coordinates place);

    double altitudeAt(Instant time) const;

private:
    /// In a frame that turns with the mean sun.
    glm::dvec3 directionAtKnot(std::int64_t knot) const;

    Body m_body;
    Coordinates m_place;
    double m_daysApart;
    mutable std::unordered_map<std::int64_t, glm::dvec3> m_knots;
};

} // namespace welkin
