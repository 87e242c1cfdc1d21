#pragma once

#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// The inputs of air.glsl.
Uniforms airUniforms(const Conditions& conditions, const FramePlan& plan);

/// The colour of the air in front of one kind of thing.
class AirLight {
public:
    const Texture* drawToSpace(const Frame& frame);
    const Texture* drawToGround(const Frame& frame);
    const Texture* drawToLayer(const Frame& frame, const CloudLayer& layer);

private:
    const Texture* draw(const Frame& frame, Uniforms stop, int steps);

    Target m_target{{TexelFormat::Rgba32F}};
};

} // namespace welkin
