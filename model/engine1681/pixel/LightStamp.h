#pragma once

#include "model/engine1681/ambient/Colour.h"
#include "model/engine1681/pixel/Dither.h"
#include "model/engine1681/pixel/Geometry.h"

namespace welkin::ambient {

/// The radius that is drawn: in steps of 2 up to 24, and then of 8.
int bucket(double radius);
/// Keeps the `previous` bucket, 0 for none, while the radius stays near it.
int stickyBucket(int previous, double radius);

/// A hole erases the dark, and a wash lays the light's colour on what is left.
enum class Falloff { Hole, Wash };

Mask falloff(Falloff kind, int radius);

struct LightStamp {
    int radius = 0;
    double left = 0;
    double top = 0;
    Tint wash; ///< Its alpha is 0 if it is too faint to draw.

    bool operator==(const LightStamp&) const = default;
};

LightStamp stampAt(Point centre, int radius, Tint wash);
Point centreOf(const LightStamp& stamp);

} // namespace welkin::ambient
