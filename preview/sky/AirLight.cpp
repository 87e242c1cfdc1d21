#include "preview/sky/AirLight.h"

#include <glm/common.hpp>

#include <algorithm>

namespace welkin {
namespace {

constexpr Metres anyRange = 2e6;

} // namespace

Uniforms airUniforms(const Conditions& conditions, const FramePlan& plan) {
    const Haze haze = Haze::of(conditions);
    const GridPart part = plan.airLightPart();
    return {{"uAirExtinction", airExtinction},
            {"uAirHeight", airHeight},
            {"uHazeExtinction", haze.extinction},
            {"uHazeHeight", haze.height},
            {"uHazeColour", haze.colour},
            {"uHazeAlbedo", glm::vec3(0.8F, 0.89F, 1) * haze.colour},
            {"uAirLightSize", glm::vec2(part.grid)},
            {"uAirLightTexels", glm::vec4(part.first, part.size)}};
}

const Texture* AirLight::drawToSpace(const Frame& frame) {
    const float horizon = horizonSine(frame.moment.camera.position.y);
    return draw(frame, {{"uStopBetween", glm::vec2(70000)}, {"uStopRange", anyRange}, {"uLowestSine", horizon}},
                frame.plan.choose(16, 36));
}

const Texture* AirLight::drawToGround(const Frame& frame) {
    const Metres eye = frame.moment.camera.position.y;
    const Metres range = 4 * frame.moment.conditions.visibility + 100 * std::max(eye, 0.F);
    const Metres floor = std::min(eye - 60, 0.F);
    // A hill under a deck must not take its haze from the sunlit air above.
    const Metres ceiling = frame.clouds.empty() ? eye : frame.clouds.front().layer.base;
    return draw(frame,
                {{"uStopBetween", glm::vec2(floor)},
                 {"uCurtained", 1.F},
                 {"uStopRange", range},
                 {"uCeiling", ceiling},
                 {"uLowestSine", -1.F}},
                frame.plan.choose(7, 20));
}

const Texture* AirLight::drawToLayer(const Frame& frame, const CloudLayer& layer) {
    const Metres eye = frame.moment.camera.position.y;
    const Metres depth = layer.top - layer.base;
    // From within a layer, its clouds are a few kilometres off whichever way one looks.
    const bool within = eye > layer.base - 50 && eye < layer.top + 50;
    const glm::vec2 stop =
        within ? glm::vec2(eye + 0.3F * depth + 50, eye - 0.3F * depth - 50) : glm::vec2(layer.base, layer.top);
    return draw(frame,
                {{"uStopBetween", stop},
                 {"uStopRange", within ? 15000 : anyRange},
                 {"uLowestSine", eye < layer.base ? 0.F : -1.F}},
                frame.plan.choose(7, 20));
}

const Texture* AirLight::draw(const Frame& frame, Uniforms stop, int steps) {
    // It changes so slowly across the picture that the first pass serves them all.
    if (frame.pass > 0) return m_target.texture();
    const Conditions& conditions = frame.moment.conditions;
    const Metres eye = frame.moment.camera.position.y;
    const float thinning = std::exp(std::min(eye / conditions.haze, 9.F));
    stop["uFirstStretch"] = std::clamp(conditions.visibility * thinning / 8, 10.F, 6000.F);
    stop.try_emplace("uCeiling", eye);
    stop.try_emplace("uCurtained", 0.F);
    stop["uAirSteps"] = steps;
    stop["uPassPhase"] = glm::vec4(0.5F);
    frame.fill(m_target, frame.plan.airLightPart(), "air_light", std::move(stop));
    return m_target.texture();
}

} // namespace welkin
