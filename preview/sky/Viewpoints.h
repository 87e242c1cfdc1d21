#pragma once

#include "model/weather/Camera.h"
#include "model/weather/Conditions.h"

namespace welkin {

enum class Viewpoint { Trackside, Hilltop, Valley, AboveClouds };

/// Trackside is the default camera. AboveClouds clears the highest layer of water cloud.
Camera cameraAt(Viewpoint viewpoint, const Conditions& conditions);

/// The nearest camera that is over the landscape, above the terrain, and has sensible angles.
Camera withinBounds(Camera camera);

} // namespace welkin
