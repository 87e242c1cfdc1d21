#pragma once

#include "model/base/Units.h"
#include "preview/gl/Texture.h"

namespace welkin {

/// The width after which the storms repeat.
inline constexpr Metres stormTile = 128000;

/// A volume over east, north and height, for a layer of the usual depth. It holds the metres inside the nearest
/// thermal, and the height at which the cloud ends above that place, as a share of the depth.
Texture stormTowers();

/// Over east and north, in calm air: the thickness of the anvils in metres, and the height of their rims as a share of
/// the depth.
Texture stormAnvils();

} // namespace welkin
