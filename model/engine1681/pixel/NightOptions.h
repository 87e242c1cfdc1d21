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

/// For an effect that goes by radii: about as wide as the hole that a NightShade makes for that lamp.
inline double holeRadiusOf(const Lamp& lamp) {
    return lamp.glowSize * 0.75;
}

/// A lamp of a bare Darkness.
struct Light {
    Point at;
    double radius = 0;
    Rgb color = lampColour;
    double flicker = 0;

    bool operator==(const Light&) const = default;
};

/// A light of a LightLayer.
struct SoftLight {
    double x = 0;
    double y = 0;
    double radius = 0;
    Rgb color = 0xFFF0DC;
    double intensity = 1;
    double flicker = 0; ///< Unlike a lamp's, the share by which its radius wobbles.
    bool on = true;

    bool operator==(const SoftLight&) const = default;
};

struct LightLayerOptions {
    Rgb ambient = 0x0A0C24;
    double darkness = 0.85;
    double tint = 0.35; ///< How much of their colour the lights add.
    double squash = 1;  ///< A light's height over its width.

    bool operator==(const LightLayerOptions&) const = default;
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
