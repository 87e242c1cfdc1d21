#pragma once

#include "model/Units.h"

#include <glm/vec3.hpp>

namespace welkin {

struct Camera {
    glm::vec3 position{0, 3, 0}; ///< Metres east, up and north of the origin, which lies on the ground reference.
    Degrees azimuth = 200;       ///< Clockwise from north.
    Degrees altitude = 16;       ///< Above the horizon.
    Degrees fieldOfView = 46;    ///< Vertical.

    bool operator==(const Camera&) const = default;
};

} // namespace welkin
