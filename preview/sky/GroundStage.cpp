#include "preview/sky/GroundStage.h"

#include "preview/sky/ViewUniforms.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace welkin {

namespace {

/// What decides where a mesh lands on the screen, and which of them are drawn.
Uniforms meshInputs(const Uniforms& view, Uniforms own) {
    for (const std::string_view name : {"uEye", "uRayToScreen", "uScreenToRay", "uPixelAngle", "uTargetPart"})
        own[name] = view.at(name);
    return own;
}

} // namespace

bool GroundStage::draw(Frame& frame) {
    const FramePlan& plan = frame.plan;
    std::optional<Uniforms> own = prepare(frame);
    if (!own) return false;
    own->insert({{"markers", int(frame.moment.view.distanceMarkers)},
                 {"samples", plan.isGuided() ? plan.groundSamples : 0},
                 {"sizes", glm::vec4(plan.sceneSize(), plan.scaled({1, 1}))},
                 {"tile", plan.picturePart().fromScreen()}});
    frame.view.insert(own->begin(), own->end());

    const Uniforms inputs = meshInputs(frame.view, *own);
    if (inputs != m_surfacesFor) {
        m_surfacesFor.clear();
        if (plan.isGuided())
            drawGuide(frame, *own);
        else
            m_inScene = drawSurfaces(frame, inputs, plan.scenePart().size);
        m_surfacesFor = inputs;
    }
    frame.scene["uGroundShape"] = m_inScene.shape;
    frame.scene["uGroundColour"] = m_inScene.colour;
    return drawShadows(frame);
}

void GroundStage::drawGuide(const Frame& frame, const Uniforms& own) {
    // The samples lie where those of the settled picture do.
    const FramePlan fine{.size = frame.plan.size, .passes = frame.plan.groundSamples};
    const GridPart part = frame.plan.finePart();
    for (int sample = 0; sample < fine.passes; ++sample) {
        Uniforms view = part.asTarget();
        view.merge(viewUniforms(frame.moment.camera, fine, sample));
        m_fine = drawSurfaces(frame, meshInputs(view, own), part.size);
        m_guide.add(frame, m_fine, sample);
        // Software GL keeps the memory of the longest queue of triangles that it has ever held.
        glFinish();
    }
    m_inScene = m_guide.picked();
}

void GroundStage::freeScratch() {
    if (m_inScene.shape == m_guide.picked().shape) scratch().bind({1, 1});
}

void GroundStage::drawOverPicture(Frame& frame) const {
    if (frame.plan.isGuided()) {
        frame.scene["uGroundShape"] = m_fine.shape;
        frame.scene["uScenePart"] = frame.plan.finePart().fromScreen();
    }
    drawThinThings(frame);
}

void GroundStage::bindEmpty(Target& buffer, glm::ivec2 size) {
    constexpr float faraway = 1e7;
    buffer.bind(size);
    Target::clear({0, 0, 0, faraway});
}

glm::mat4 GroundStage::toLightSpace(glm::vec3 light, glm::vec3 focus) {
    const glm::vec3 across = normalize(glm::vec3(-light.z, 0, light.x + 1e-5F));
    return glm::translate(glm::mat4(transpose(glm::mat3(across, cross(across, light), -light))), -focus);
}

int GroundStage::fineShadowMapSide(const FramePlan& plan) {
    return std::clamp(plan.size.height() * 5 / 2, 256, 3072);
}

} // namespace welkin
