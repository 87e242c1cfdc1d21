#pragma once

#include "preview/sky/GroundStage.h"

namespace welkin {

/// The sample landscape.
class SampleGroundStage final : public GroundStage {
public:
    bool draw(Frame& frame) override;
    void drawOverPicture(const Frame& frame) const override;
    const Texture* depth() const override { return m_surfaces.texture(2); }

private:
    void drawSurfaces(Frame& frame);
    void drawShadows(Frame& frame);

    Target m_surfaces{{TexelFormat::Rgba32F, TexelFormat::Rgba8, TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_surfacesFor;
    Target m_shadows{{TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_shadowsFor;
};

} // namespace welkin
