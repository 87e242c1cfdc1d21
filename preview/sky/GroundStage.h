#pragma once

#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// Draws the landscape's shape and colour, which are kept until the view changes, and its shadows.
class GroundStage {
public:
    /// Adds the inputs of ground_buffer.glsl and ground_shadow.glsl to the scene.
    void draw(Frame& frame);

    /// Is at its farthest where the sky shows.
    const Texture* depth() const { return m_surfaces.texture(2); }

private:
    void drawShadows(Frame& frame);

    Target m_surfaces{{TexelFormat::Rgba32F, TexelFormat::Rgba8, TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_surfacesFor;
    Target m_shadows{{TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_shadowsFor;
};

} // namespace welkin
