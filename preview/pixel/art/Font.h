#pragma once

#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// The font has the figures and the colon that the HUD needs. Any other character is a space.
Bitmap lettering(std::string_view text, Argb colour);

} // namespace welkin::village
