#pragma once

#include "preview/sky/AirLight.h"
#include "preview/sky/CloudCover.h"

namespace welkin {

/// Finds the clouds, then lights them. A layer is searched again only when it, a lower one or the view has changed.
class CloudStage {
public:
    /// Adds uCloudShadows to the scene.
    void drawShadows(Frame& frame);
    /// Adds uClouds: the radiance of all layers times their opacity. False if it was interrupted.
    bool draw(Frame& frame);
    /// Another ground may end the search elsewhere.
    void forgetFound();

private:
    struct Layer {
        CloudCover cover;
        Uniforms shape; ///< With the threshold.
        Target found{{TexelFormat::Rgba16F, TexelFormat::Depth}, Sampling::Nearest};
        std::vector<Uniforms> foundFor;
        AirLight air;
        const Texture* airLight = nullptr;
    };

    /// The inputs of cloud_others.glsl, from the first `count` layers.
    Uniforms othersThan(std::size_t index, std::size_t count) const;
    bool find(const Frame& frame, std::size_t index);
    bool light(const Frame& frame, std::size_t index);

    std::array<Layer, maxCloudLayers> m_layers;
    Target m_sharpShadow{{TexelFormat::R32F}};
    Target m_shadows{{TexelFormat::Rgba8}};
    std::vector<Uniforms> m_shadowsFor;
    Target m_lit{{TexelFormat::Rgba16F}};
    const std::array<float, 4> m_nothing{};
    Texture m_noCloud{TexelFormat::Rgba32F, glm::ivec2(1), Sampling::Nearest, m_nothing.data()};
};

} // namespace welkin
