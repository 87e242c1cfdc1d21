#include "preview/sky/GroundStage.h"

#include "preview/gl/Bands.h"
#include "preview/gl/GlState.h"
#include "preview/ground/Terrain.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace welkin {
namespace {

/// Metres across the light and along it, from a point on the ground ahead of the camera.
glm::mat4 toLightSpace(const Camera& camera, glm::vec3 light) {
    glm::vec3 focus = camera.position + Bearing{camera.azimuth, 0}.direction() * 45.;
    focus.y = terrainHeight({focus.x, focus.z});
    const glm::vec3 across = normalize(glm::vec3(-light.z, 0, light.x + 1e-5F));
    return glm::translate(glm::mat4(transpose(glm::mat3(across, cross(across, light), -light))), -focus);
}

} // namespace

void GroundStage::draw(Frame& frame) {
    const bool markers = frame.moment.view.distanceMarkers;
    Uniforms inputs{{"markers", int(markers)}, {"detail", int(frame.plan.detail)}};
    for (const std::string_view name : {"uEye", "uRayToScreen", "uNearPlane", "uPixelAngle", "uTargetPart"})
        inputs[name] = frame.view.at(name);
    if (inputs != m_surfacesFor) {
        constexpr float faraway = 1e7;
        m_surfaces.bind(frame.plan.scenePart().size);
        Target::clear({0, 0, 0, faraway});
        const DepthWriting nearest;
        drawInBands(mostPixelsInAMeshDraw,
                    [&] { frame.assets.landscape.draw(frame.assets.shaders, inputs, frame.plan.detail, markers); });
        m_surfacesFor = inputs;
    }
    frame.scene["uGroundShape"] = m_surfaces.texture(0);
    frame.scene["uGroundColour"] = m_surfaces.texture(1);
    drawShadows(frame);
}

void GroundStage::drawShadows(Frame& frame) {
    const int side = frame.plan.choose(256, std::clamp(frame.plan.size.height() * 5 / 2, 256, 3072));
    Uniforms inputs{{"uToGroundShadow", toLightSpace(frame.moment.camera, frame.light.keyDirection)},
                    {"uGroundShadowSize", float(side)},
                    {"detail", int(frame.plan.detail)},
                    {"uKeyDirection", frame.light.keyDirection},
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
}

} // namespace welkin
