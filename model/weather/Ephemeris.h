#pragma once

#include "model/base/Units.h"
#include "model/weather/Coordinates.h"

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace welkin {

/// A direction in the sky, in degrees.
struct Bearing {
    double azimuth = 0; ///< Clockwise from north.
    double altitude = 0;

    /// The unit vector east, up and north.
    glm::dvec3 direction() const;
    /// Where the standard atmosphere makes it appear.
    Bearing refracted() const;
};

struct Ephemeris {
    Bearing sun;  ///< Seen from the place, without refraction.
    Bearing moon; ///< Likewise.
    double moonIlluminatedFraction = 0;
    double localSiderealHours = 0;
    glm::dmat3 starsToLocal{1}; ///< Turns a J2000 equatorial unit vector into east, up and north.
};

Ephemeris ephemerisAt(Instant time, Coordinates place);

} // namespace welkin
