#pragma once

#include "model/weather/Camera.h"
#include "model/weather/Conditions.h"

namespace welkin {

namespace ground {
class Ground;
}

/// From the origin of an own ground, along each axis.
inline constexpr double farthestCamera = 1e6;

enum class Viewpoint { Trackside, Hilltop, Valley, AboveClouds };

/// On the sample. Trackside is the default camera. AboveClouds clears the highest layer of water cloud, whose heights
/// count from `reference`.
Camera cameraAt(Viewpoint viewpoint, const Conditions& conditions, Metres reference = 0);

Camera withSensibleAngles(Camera camera);

// A null ground means the sample.

/// The nearest camera that is over the landscape, above the terrain, and has sensible angles.
Camera withinBounds(Camera camera, const ground::Ground* ground = nullptr);
Metres heightOverGround(const Camera& camera, const ground::Ground* ground);

} // namespace welkin
