#include "preview/sky/View.h"

#include "model/sky/Ephemeris.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace welkin {

glm::mat3 screenToRay(const Camera& camera, QSize size) {
    const glm::vec3 forward = Bearing{camera.azimuth, camera.altitude}.direction();
    const glm::vec3 right = Bearing{camera.azimuth + 90, 0}.direction();
    const float halfHeight = std::tan(glm::radians(camera.fieldOfView) / 2);
    return {right * halfHeight * float(size.width()) / float(size.height()), cross(right, forward) * halfHeight,
            forward};
}

Uniforms viewUniforms(const Camera& camera, const FramePlan& plan, std::optional<int> pass) {
    // Each coordinate takes every one of `passes` evenly spaced values, in an order of its own.
    const int passes = pass ? plan.passes : 1;
    const auto spread = [&](int stride, int start) {
        return ((pass.value_or(0) * stride + start) % (passes + 1) + 0.5F) / passes;
    };
    const auto stratum = [&](int stride) { return spread(stride, stride) - 1.F / passes; };
    const glm::vec2 jitter = passes > 1 ? glm::vec2(stratum(1), stratum(passes > 4 ? 3 : 2)) - 0.5F : glm::vec2(0);
    const glm::vec4 phase =
        passes > 1 ? glm::vec4(stratum(2), stratum(3), stratum(passes / 2), stratum(passes)) : glm::vec4(0.5F);

    glm::mat3 toRay = screenToRay(camera, plan.size);
    const glm::vec2 pixel = 2.F / glm::vec2(plan.sceneSize());
    const float halfHeight = length(toRay[1]);
    toRay[2] += toRay * glm::vec3(jitter * pixel, 0);
    return {{"uEye", camera.position},
            {"uScreenToRay", toRay},
            {"uRayToScreen", inverse(toRay)},
            {"uNearPlane", std::max(0.5F, (camera.position.y - 600) / 4)},
            {"uPixelAngle", halfHeight * pixel.y},
            {"uCloudPixelAngle", 2 * halfHeight / plan.cloudSize().y},
            {"uPictureSize", glm::vec2(plan.scaled(1))},
            {"uPassPhase", phase},
            {"uGrain", float(passes > 1)}};
}

} // namespace welkin
