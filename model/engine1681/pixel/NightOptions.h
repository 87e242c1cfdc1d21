#pragma once

#include "model/engine1681/ambient/Colour.h"
#include "model/engine1681/pixel/Geometry.h"

#include <optional>

namespace welkin::ambient {

inline constexpr Rgb lampColour = 0xFFC27A;

struct Lamp {
    double x = 0;
    double y = 0;
    double glowSize = 0; ///< A diameter.
    Rgb color = lampColour;
    double flicker = 0; ///< A phase, not an amount. 0 burns steadily.

    bool operator==(const Lamp&) const = default;
};

struct NightShadeOptions {
    std::optional<Rgb> tint;
    double tintShare = 0.6;
    double lampScale = 1.6;
    double carriedLight = 64; ///< A radius.
    double carriedFrom = 0.55;

    bool operator==(const NightShadeOptions&) const = default;
};

struct DarknessOptions {
    Rgb color = 0;
    double alpha = 0;
    double carriedLight = 80; ///< A radius.

    bool operator==(const DarknessOptions&) const = default;
};

} // namespace welkin::ambient
