#include "preview/sky/CloudCover.h"

#include "preview/gl/GridPart.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin {

/// cloud_cover.frag gives each ray of the dome the threshold at which it clears. Sorted, the one at the rank of the
/// cover hides just that share. A nearly full layer goes lower still, so that it has no thin spots.
float CloudCover::thresholdOf(const CloudShape& shape, ShaderLibrary& shaders, const FullscreenPass& screen) {
    const Fraction cover = std::min(shape.layer.coverage, 1.F);
    if (shape.uniforms != m_measured) {
        constexpr glm::ivec2 rays(32, 32);
        // From just under a layer one sees too little of it to judge.
        const Uniforms observer{{"uEye", glm::vec3(0, std::min(0.F, shape.layer.base - 200), 0)},
                                {"uDomeSize", glm::vec2(rays)},
                                {"uThreshold", 0.F}};
        const Uniforms target = GridPart::whole(rays).asTarget();
        m_dome.bind(rays);
        screen.fill(shaders.program("cloud_cover", {shape.form()}), {target, observer, shape.uniforms});
        m_thresholds.clear();
        for (const glm::vec4& texel : m_dome.readTexels()) m_thresholds.push_back(texel.x);
        std::ranges::sort(m_thresholds, std::greater());
        m_measured = shape.uniforms;
    }
    const float rank = cover * (m_thresholds.size() - 1.001F);
    const float quantile =
        glm::mix(m_thresholds[std::size_t(rank)], m_thresholds[std::size_t(rank) + 1], glm::fract(rank));
    return quantile - shape.look->fill * glm::smoothstep(0.9F, 1.F, cover);
}

} // namespace welkin
