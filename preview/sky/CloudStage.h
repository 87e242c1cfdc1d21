#pragma once

#include "preview/gl/GlState.h"
#include "preview/sky/AirLight.h"
#include "preview/sky/CloudCover.h"
#include "preview/sky/CloudOutlines.h"

namespace welkin {

/// Finds the clouds, then lights them. A layer is searched again only when it, a lower one or the view has changed.
class CloudStage {
public:
    /// Adds uCloudShadows to the scene.
    void drawShadows(Frame& frame);
    /// Adds uClouds: the radiance of all layers times their opacity, and uCurtains. False if it was interrupted.
    bool draw(Frame& frame);
    /// For a plan that keeps them.
    const CloudOutlines& outlines() const { return m_outlines; }
    /// Before the second pass. From then on, clouds are drawn again only where the first shows edges or grain.
    void markRough(const Frame& frame, const Texture* firstPass);
    /// Another ground may end the search elsewhere.
    void forgetFound();

private:
    struct Layer {
        CloudCover cover;
        Uniforms shape; ///< With the threshold.
        Target found{{TexelFormat::Rgba16F}, Sampling::Nearest};
        std::vector<Uniforms> foundFor;
        AirLight air;
        const Texture* airLight = nullptr;
    };

    /// The inputs of cloud_others.glsl, from the first `count` layers.
    Uniforms othersThan(std::size_t index, std::size_t count) const;
    /// For a scope, keeps the bound target to the pixels that this pass draws.
    std::optional<DepthTest> pixelsOfPass(const Frame& frame) const;
    bool find(const Frame& frame, std::size_t index);
    bool light(const Frame& frame, std::size_t index);
    bool keepOutlines(const Frame& frame);

    std::array<Layer, maxCloudLayers> m_layers;
    Target m_sharpShadow{{TexelFormat::R32F}};
    Target m_shadows{{TexelFormat::Rgba8}};
    std::vector<Uniforms> m_shadowsFor;
    Target m_toLight{{TexelFormat::Depth}, Sampling::Nearest};
    Target m_rough{{TexelFormat::Depth}, Sampling::Nearest};
    Target m_lit{{TexelFormat::Rgba16F}};
    Target m_smoothed{{TexelFormat::Rgba16F}};
    CloudOutlines m_outlines;
    std::vector<Uniforms> m_outlinesFor;
    const std::array<float, 4> m_nothing{};
    Texture m_noCloud{TexelFormat::Rgba32F, glm::ivec2(1), Sampling::Nearest, m_nothing.data()};
};

} // namespace welkin
