#pragma once

#include "model/base/Units.h"
#include "model/engine1681/pixel/NightOptions.h"

/// Smooth darkness. Each light erases a soft hole in it, and then adds its own colour to what shows through.
namespace welkin::ambient {

/// With its flicker. 0 for a light that is off.
double radiusAt(const SoftLight& light, Milliseconds now);

/// How much of a light there is at `distance`, which is 1 at its edge.
double softFalloff(double distance);

} // namespace welkin::ambient
