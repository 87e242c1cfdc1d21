#pragma once

#include "preview/sky/CloudCover.h"
#include "preview/sky/Illumination.h"
#include "preview/sky/LightBudget.h"
#include "preview/sky/SkyAssets.h"
#include "preview/sky/ViewUniforms.h"

namespace welkin {

/// Runs cloud_trace.frag over the one layer of a Moment, which must have no haze and stand on the sample.
class PathTracer {
public:
    explicit PathTracer(SkyAssets& assets) : m_assets(assets) {}

    /// All that the layer's shape and light are drawn from.
    Uniforms inputsOf(const Moment& moment, QSize size) {
        const std::vector<CloudShape> clouds = cloudShapesOf(moment, {0, 0}, m_assets.patterns);
        Illumination light(moment, clouds, m_assets.atmosphere);
        Uniforms inputs{{"uThreshold", m_cover.thresholdOf(clouds.front(), m_assets.shaders, m_assets.screen)},
                        {"uBeamTable", &m_beamTable},
                        {"uGroundAlbedo", groundAlbedo},
                        {"exposure", light.exposure}};
        for (const Uniforms& part : {viewUniforms(moment.camera, {.size = size}, 0), clouds.front().uniforms,
                                     light.layers.front(), light.uniforms})
            inputs.insert(part.begin(), part.end());
        return inputs;
    }

    /// For each pixel, the cloud's radiance before exposure and its optical depth towards the light.
    std::vector<glm::vec4> trace(const Moment& moment, QSize size, int paths, int seed = 0) {
        const Uniforms inputs = inputsOf(moment, size);
        const Uniforms sampling{{"uPaths", paths}, {"uSeed", seed}};
        m_target.bind({size.width(), size.height()});
        m_assets.screen.fill(
            m_assets.shaders.program("cloud_trace", {"FINE", CloudShape(moment, {0, 0}, 0, m_assets.patterns).form()}),
            {sampling, inputs});
        std::vector<glm::vec4> texels = m_target.readTexels();
        for (glm::vec4& texel : texels) texel /= glm::vec4(glm::vec3(std::get<float>(inputs.at("exposure"))), 1);
        return texels;
    }

private:
    SkyAssets& m_assets;
    CloudCover m_cover;
    Texture m_beamTable{TexelFormat::Rgba32F, m_assets.atmosphere.beam().size(), Sampling::Smooth,
                        m_assets.atmosphere.beam().texels()};
    Target m_target{{TexelFormat::Rgba32F}};
};

} // namespace welkin
