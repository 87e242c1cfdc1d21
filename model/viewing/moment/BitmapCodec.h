#pragma once

#include "model/engine1681/pixel/Bitmap.h"

namespace welkin {

class Codec;

/// For a texture or a sprite: its size, and its runs of equal pixels in Base64.
void walkBitmap(const Codec& codec, ambient::Bitmap& bitmap);

/// How many characters that takes, roughly.
std::size_t writtenSizeOf(const ambient::Bitmap& bitmap);

} // namespace welkin
