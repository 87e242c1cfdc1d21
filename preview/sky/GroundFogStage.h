#pragma once

#include "model/weather/Extinction.h"
#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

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
