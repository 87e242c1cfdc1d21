#pragma once

#include "preview/sky/GroundStage.h"

namespace welkin {

/// The sample landscape.
class SampleGroundStage final : public GroundStage {
protected:
    std::optional<Uniforms> prepare(Frame& frame) override;
    GroundBuffer drawSurfaces(const Frame& frame, const Uniforms& inputs, glm::ivec2 size) override;
    bool drawShadows(Frame& frame) override;
    void drawThinThings(const Frame& frame) const override;
    Target& scratch() override { return m_surfaces; }

private:
    Target m_surfaces{{TexelFormat::Rgba32F, TexelFormat::Rgba8, TexelFormat::Depth}, Sampling::Nearest};
    Target m_shadows{{TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_shadowsFor;
};

} // namespace welkin
