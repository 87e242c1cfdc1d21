#pragma once

#include "model/base/Units.h"
#include "model/weather/Camera.h"
#include "model/weather/Conditions.h"
#include "model/weather/Coordinates.h"

#include <glm/vec2.hpp>

namespace welkin {

struct ViewOptions {
    bool distanceMarkers = false;

    bool operator==(const ViewOptions&) const = default;
};

/// Everything that a picture depends on, as resolved numbers. Renderers read nothing else.
struct Moment {
    Instant time;
    Coordinates place;
    Conditions conditions;
    glm::dvec2 cloudDrift{0}; ///< Metres east and north that the cloud wind has carried the air.
    Camera camera;
    ViewOptions view;

    bool operator==(const Moment&) const = default;
};

} // namespace welkin
