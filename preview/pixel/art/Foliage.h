#pragma once

#include "preview/pixel/art/Palette.h"

namespace welkin::village {

/// An oval of leaf clumps. Each `variety` arranges them differently.
Bitmap bush(int width, int height, Ramp leaves, int variety);
Bitmap broadleaf(int width, int crownHeight, Ramp leaves, int variety);
Bitmap pine(int tiers);

} // namespace welkin::village
