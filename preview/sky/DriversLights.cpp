#include "preview/sky/DriversLights.h"

#include "model/ground/Sighting.h"
#include "preview/ground/Structures.h"

#include <algorithm>

namespace welkin {
namespace {

Uniforms signalUniforms(const Frame& frame, glm::dvec3 lamp) {
    const Camera& camera = frame.moment.camera;
    const double strength = ground::signalStrength(frame.moment.conditions, Degrees(frame.light.ephemeris.sun.altitude),
                                                   camera.position, lamp);
    constexpr Fraction shareOfView = 1.F / 300;
    const float pixel = std::get<float>(frame.view.at("uPixelAngle"));
    return {{"uSignal", glm::vec3(lamp)},
            {"uSignalStrength", float(strength)},
            {"uSignalRadius", std::max(glm::radians(camera.fieldOfView) * shareOfView, pixel)}};
}

} // namespace

Uniforms driversLights(const Frame& frame, Metres heightOverGround) {
    const Camera& camera = frame.moment.camera;
    const glm::vec3 ahead = Bearing{camera.azimuth, 0}.direction();
    const Fraction inCab = 1 - glm::smoothstep(6.F, 12.F, heightOverGround);
    Uniforms lights = lampUniforms(glm::vec3(0));
    lights["uLampLight"] = glm::vec3(0);
    lights["uHeadlight"] = glm::vec3(camera.position) - ahead * 6.F - glm::vec3(0, 1.2F, 0);
    lights["uHeadlightAim"] = normalize(ahead - glm::vec3(0, 0.04F, 0));
    lights["uHeadlightLight"] = std::get<glm::vec3>(frame.scene.at("uHeadlightLight")) * inCab;
    // Seen along their beam, the sample's would light up a fog until nothing else showed.
    lights["uHeadlightGlow"] = 0.02F;
    if (frame.moment.view.targets) lights.merge(signalUniforms(frame, frame.moment.view.targets->signal));
    return lights;
}

} // namespace welkin
