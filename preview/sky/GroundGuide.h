#pragma once

#include "preview/gl/GlState.h"
#include "preview/gl/Target.h"
#include "preview/sky/Frame.h"

namespace welkin {

/// The textures of ground_buffer.glsl.
struct GroundBuffer {
    const Texture* shape = nullptr;
    const Texture* colour = nullptr;
    const Texture* depth = nullptr; ///< At its farthest where the sky shows.
};

/// Keeps a draft's ground sharp though it is lit small. It picks the pixels that are lit, and notes for every other
/// which of them it resembles. None of that depends on the light or the weather.
class GroundGuide {
public:
    /// Takes the samples of the ground in order, each drawn into `FramePlan::finePart`.
    void add(const Frame& frame, const GroundBuffer& fine, int sample);
    /// What is to be lit, in the scene's grid.
    GroundBuffer picked() const { return {m_picked.texture(0), m_picked.texture(1), m_picked.texture(2)}; }
    /// For a scope, keeps the picture, which is bound, to the pixels that `enlarge` leaves alone.
    DepthTest awayFromGround() const { return {m_marked.texture(), GL_LEQUAL}; }
    /// Draws the ground over the picture, which is bound. `target` names that, and holds uComposed.
    void enlarge(const Frame& frame, Uniforms target) const;

private:
    Target m_picked{{TexelFormat::Rgba32F, TexelFormat::Rgba8, TexelFormat::Depth}, Sampling::Nearest};
    Target m_marked{{TexelFormat::Depth}, Sampling::Nearest};
    Target m_weights{{TexelFormat::Rgba8, TexelFormat::Rgba8}, Sampling::Nearest};
};

} // namespace welkin
