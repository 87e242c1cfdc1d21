#pragma once

#include "model/base/Units.h"
#include "model/weather/Camera.h"
#include "model/weather/Conditions.h"
#include "model/weather/Coordinates.h"

#include <glm/vec2.hpp>

namespace welkin {

/// A lit signal and a dark board, by which to judge how far a driver sees. Both turn to the camera.
struct SightTargets {
    glm::dvec3 signal{0}; ///< The middle of its lamp, in the camera's coordinates.
    glm::dvec3 board{0};  ///< Its middle.

    bool operator==(const SightTargets&) const = default;
};

struct ViewOptions {
    bool distanceMarkers = false;
    std::optional<SightTargets> targets;

    bool operator==(const ViewOptions&) const = default;
};

/// Everything that a picture depends on, as resolved numbers. Renderers read nothing else, but for the ground that
/// it names.
struct Moment {
    Instant time;
    Coordinates place;
    Conditions conditions;
    glm::dvec2 cloudDrift{0}; ///< Metres east and north that the cloud wind has carried the air.
    Camera camera;
    ViewOptions view;
    std::optional<std::uint64_t> ground; ///< The fingerprint of a scenery's own ground. Nothing means the sample.
    Metres reference = 0;                ///< The height from which clouds and fog count, in the camera's coordinates.

    bool operator==(const Moment&) const = default;
};

} // namespace welkin
