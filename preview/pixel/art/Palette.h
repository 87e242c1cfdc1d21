#pragma once

#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// The letters of one material's shades, from dark to light.
struct Ramp {
    std::string_view letters;

    /// Shades beyond the ends are those of the ends.
    Argb operator[](int shade) const;
};

namespace ramps {
inline constexpr Ramp leaf{"123456"};
inline constexpr Ramp needle{"k12234"};
inline constexpr Ramp autumn{"arstuy"};
inline constexpr Ramp blossom{"rRQPSw"};
inline constexpr Ramp stone{"kmnopq"};
inline constexpr Ramp tile{"arstu"};
inline constexpr Ramp slate{"kABBC"};
inline constexpr Ramp thatch{"bcxyz"};
} // namespace ramps

/// Cool, like the darker shades of every ramp. The light comes from the upper left.
inline constexpr Argb shadowInk = 0x4A1C2450;

Argb ink(char letter);
/// From a drawing in the palette's letters.
Bitmap painted(std::string_view drawing);
/// From a drawing whose digits are shades of a ramp.
Bitmap painted(std::string_view drawing, Ramp ramp, int lighter = 0);
/// The glass of a picture alone, with a lamp behind it.
Bitmap litGlassOf(const Bitmap& picture);

} // namespace welkin::village
