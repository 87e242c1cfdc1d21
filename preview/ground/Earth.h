#pragma once

#include "model/base/Units.h"

namespace welkin {

/// The mean radius. common.glsl has the same figure.
inline constexpr Metres earthRadius = 6371000;

} // namespace welkin
