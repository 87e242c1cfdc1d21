#pragma once

#include "preview/gl/Texture.h"

namespace welkin {

/// Noise that tiles in three dimensions, with a mean of about 0.33. The first channel is billows: 0 on a crown and
/// about 1 in a crease. The second is wisps.
Texture billowVolume(int billowsAcross);

} // namespace welkin
