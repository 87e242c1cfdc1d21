#pragma once

#include "preview/gl/Uniforms.h"
#include "preview/ground/Solids.h"

namespace welkin {

/// The station, its lamps and the train.
Solids buildStation();
/// The rails, the masts and the village: too thin or too far to cast shadows worth drawing in a draft.
Solids buildSurroundings();
/// The overhead line, which is thinner than a pixel.
Solids buildWires();

/// Where the lamps and the headlights of lamps.glsl are, with the sample moved by `shift`.
Uniforms lampUniforms(glm::vec3 shift);

} // namespace welkin
