#pragma once

#include "preview/sky/GroundStage.h"
#include "preview/sky/PieceChoice.h"

namespace welkin {

/// A scenery's own ground, with its rails and wire, and the targets of a driver's view.
class OwnGroundStage final : public GroundStage {
public:
    explicit OwnGroundStage(std::shared_ptr<const ground::Ground> ground) : m_ground(std::move(ground)) {}

protected:
    std::optional<Uniforms> prepare(Frame& frame) override;
    GroundBuffer drawSurfaces(const Frame& frame, const Uniforms& inputs, glm::ivec2 size) override;
    bool drawShadows(Frame& frame) override;
    void drawThinThings(const Frame& frame) const override;
    Target& scratch() override { return m_unpainted; }

private:
    void drawMeshes(const Frame& frame, const Uniforms& inputs, const std::optional<Mesh>& targets) const;

    std::shared_ptr<const ground::Ground> m_ground;
    PieceChoice m_seen;
    Target m_unpainted{{TexelFormat::Rgba32F, TexelFormat::Rgba16F, TexelFormat::Depth}, Sampling::Nearest};
    Target m_surfaces{{TexelFormat::Rgba32F, TexelFormat::Rgba8}, Sampling::Nearest};
    PieceChoice m_casters;
    Target m_shadows{{TexelFormat::Depth}, Sampling::Nearest};
    Uniforms m_shadowsFor;
};

} // namespace welkin
