#include "preview/sky/SampleGroundStage.h"

#include "preview/gl/Bands.h"
#include "preview/gl/GlState.h"
#include "preview/ground/Structures.h"
#include "preview/ground/Terrain.h"

namespace welkin {

std::optional<Uniforms> SampleGroundStage::prepare(Frame& frame) {
    const glm::vec3 shift = -frame.origin;
    frame.scene.merge(lampUniforms(shift));
    return Uniforms{{"uShift", shift}, {"uNearPlane", std::max(0.5F, float(frame.eye().y - 600) / 4)}};
}

void SampleGroundStage::drawThinThings(const Frame& frame) const {
    if (frame.moment.view.distanceMarkers) frame.assets.landscape.drawMarkerLabels(frame.assets.shaders, frame.scene);
}

GroundBuffer SampleGroundStage::drawSurfaces(const Frame& frame, const Uniforms& inputs, glm::ivec2 size) {
    bindEmpty(m_surfaces, size);
    const DepthWriting nearest;
    drawInBands(mostPixelsInAMeshDraw, [&] {
        if (frame.moment.view.distanceMarkers) frame.assets.landscape.drawMarkers(frame.assets.shaders, inputs);
        frame.assets.landscape.draw(frame.assets.shaders, inputs);
    });
    return {m_surfaces.texture(0), m_surfaces.texture(1), m_surfaces.texture(2)};
}

bool SampleGroundStage::drawShadows(Frame& frame) {
    const int fineSide = fineShadowMapSide(frame.plan);
    const int side = frame.plan.choose(std::min(fineSide, 704), fineSide);
    glm::vec3 focus = glm::vec3(frame.eye()) + glm::vec3(Bearing{frame.moment.camera.azimuth, 0}.direction()) * 45.F;
    focus.y = terrainHeight({focus.x, focus.z});
    Uniforms inputs{{"uToGroundShadow", toLightSpace(frame.light.keyDirection, focus - glm::vec3(frame.origin))},
                    {"uGroundShadowSize", float(side)},
                    {"uGroundShadowWarp", 1.F},
                    {"uGroundShadowFocus", frame.plan.choose(50.F, 110.F)},
                    {"detail", int(frame.plan.detail)},
                    {"uKeyDirection", frame.light.keyDirection},
                    {"uShift", frame.view.at("uShift")},
                    {"uEye", frame.view.at("uEye")}};
    if (inputs != m_shadowsFor) {
        m_shadows.bind(glm::ivec2(side));
        Target::clear();
        const DepthWriting nearest;
        drawInBands(mostPixelsInAMeshDraw,
                    [&] { frame.assets.landscape.drawCasters(frame.assets.shaders, inputs, frame.plan.detail); });
        m_shadowsFor = inputs;
    }
    frame.scene.merge(inputs);
    frame.scene["uGroundShadow"] = m_shadows.texture();
    return true;
}

} // namespace welkin
