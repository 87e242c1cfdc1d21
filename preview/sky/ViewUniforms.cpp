#include "preview/sky/ViewUniforms.h"

#include "model/weather/Ephemeris.h"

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
    // The passes form a lattice: each coordinate takes all of `passes` even steps, in an order of its own.
    // That holds as long as `passes + 1` is prime.
    const int passes = pass ? plan.passes : 1;
    const auto stratum = [&](int stride) {
        return passes == 1 ? 0.5F : ((*pass + 1) * stride % (passes + 1) - 0.5F) / passes;
    };
    const glm::vec2 jitter = glm::vec2(stratum(1), stratum(passes / 2)) - 0.5F;
    // A draft's dither adds a half to the third.
    const glm::vec4 phase(stratum(2), stratum(3), passes == 1 ? plan.choose(0.25F, 0.5F) : stratum(passes / 2), 0.5F);

    glm::mat3 toRay = screenToRay(camera, plan.size);
    const glm::vec2 pixel = 2.F / glm::vec2(plan.sceneSize());
    const float halfHeight = length(toRay[1]);
    toRay[2] += toRay * glm::vec3(jitter * pixel, 0);
    Uniforms uniforms{{"uEye", glm::vec3(camera.position)},
                      {"uScreenToRay", toRay},
                      {"uRayToScreen", inverse(toRay)},
                      {"uPixelAngle", halfHeight * pixel.y},
                      {"uCloudPixelAngle", 2 * halfHeight / plan.cloudSize().y},
                      {"uPictureSize", glm::vec2(plan.scaled({1, 1}))},
                      {"uPassPhase", phase},
                      {"uGrain", float(passes > 1)},
                      {"uScenePart", plan.scenePart().fromScreen()},
                      {"uCloudPart", plan.cloudPart().fromScreen()}};
    const GridPart target = pass ? plan.scenePart() : plan.picturePart();
    uniforms.merge(target.asTarget());
    return uniforms;
}

} // namespace welkin
