#pragma once

#include "model/base/Units.h"

#include <glm/vec3.hpp>

namespace welkin {

struct Camera {
    glm::dvec3 position{0, 6, 0}; ///< Metres east, up and north, in the coordinates of the ground that is shown.
    Degrees azimuth = 256;        ///< Clockwise from north.
    Degrees altitude = 15;        ///< Above the horizon.
    Degrees fieldOfView = 50;     ///< Vertical.

    bool operator==(const Camera&) const = default;
};

} // namespace welkin
