#pragma once

#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// What the ground fog adds to the haze, per metre, so that together they give its visibility.
float fogExtinctionOf(const Conditions& conditions);

/// The inputs of fog.glsl.
Uniforms fogUniforms(const Conditions& conditions);

class GroundFogStage {
public:
    /// Adds uFog and uFogPart to the scene.
    void draw(Frame& frame);

private:
    Target m_target{{TexelFormat::Rgba32F}};
};

} // namespace welkin
