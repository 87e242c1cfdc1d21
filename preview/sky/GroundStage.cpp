#include "preview/sky/GroundStage.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace welkin {

Uniforms GroundStage::meshInputs(const Frame& frame) {
    Uniforms inputs{{"markers", int(frame.moment.view.distanceMarkers)}, {"detail", int(frame.plan.detail)}};
    for (const std::string_view name : {"uEye", "uRayToScreen", "uNearPlane", "uPixelAngle", "uTargetPart"})
        inputs[name] = frame.view.at(name);
    return inputs;
}

void GroundStage::bindEmpty(Target& buffer, const Frame& frame) {
    constexpr float faraway = 1e7;
    buffer.bind(frame.plan.scenePart().size);
    Target::clear({0, 0, 0, faraway});
}

glm::mat4 GroundStage::toLightSpace(glm::vec3 light, glm::vec3 focus) {
    const glm::vec3 across = normalize(glm::vec3(-light.z, 0, light.x + 1e-5F));
    return glm::translate(glm::mat4(transpose(glm::mat3(across, cross(across, light), -light))), -focus);
}

int GroundStage::shadowMapSide(const FramePlan& plan) {
    return plan.choose(256, std::clamp(plan.size.height() * 5 / 2, 256, 3072));
}

} // namespace welkin
