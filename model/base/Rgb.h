#pragma once

#include <cstdint>

namespace welkin {

/// 0xRRGGBB. Signed, because the engine's mix is when it is pushed past its ends.
using Rgb = std::int32_t;

Rgb mixRgb(Rgb from, Rgb to, double share);

/// The colour that, multiplied over a picture, tints it by `share`.
Rgb mixToWhite(Rgb colour, double share);

} // namespace welkin
