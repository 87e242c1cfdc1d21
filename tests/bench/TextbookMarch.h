#pragma once

#include "preview/gl/FullscreenPass.h"
#include "preview/gl/GlContext.h"
#include "preview/gl/Target.h"

namespace welkin {

/// The baseline of the sky's speed: a ray march as the textbooks give it, at full size, with 64 steps, 6 steps towards
/// the light at each, and an early exit. It is kept as cheap as that can be, with no sky, ground or haze.
class TextbookMarch {
public:
    TextbookMarch();

    void draw(glm::ivec2 size);

private:
    std::unique_ptr<GlContext> m_context = GlContext::create().value();
    FullscreenPass m_screen;
    ShaderProgram m_program;
    Texture m_noise;
    Target m_target{{TexelFormat::Rgba8}};
};

} // namespace welkin
