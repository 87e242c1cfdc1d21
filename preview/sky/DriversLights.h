#pragma once

#include "preview/sky/Frame.h"

namespace welkin {

/// The inputs of lamps.glsl and signal.glsl on an own ground. It has no lamps, but a camera that is no higher over it
/// than a cab carries headlights.
Uniforms driversLights(const Frame& frame, Metres heightOverGround);

} // namespace welkin
