#include "preview/sky/GroundFogStage.h"

#include "preview/noise/SplitMix64.h"
#include "preview/sky/DriftingTexture.h"

#include <algorithm>

namespace welkin {

Uniforms fogUniforms(const Conditions& conditions) {
    const Metres softness = fogSoftnessOf(conditions.groundFog);
    return {{"uFogTop", conditions.groundFog.thickness + softness / 2},
            {"uFogSoftness", softness},
            {"uFogExtinction", fogExtinctionOf(conditions)}};
}

void GroundFogStage::draw(Frame& frame) {
    const Moment& moment = frame.moment;
    constexpr double windShare = 0.1;
    const glm::dmat3 toPatches = askew(2) * glm::dmat3(glm::scale(glm::dmat4(1), 1. / glm::dvec3(1100, 330, 1100)));
    const glm::dmat3 toSwells = askew(3) / 3600.;
    const glm::dvec3 drift = spatial(moment.cloudDrift) * windShare - frame.origin * glm::dvec3(1, 0, 1);
    const GridPart part = frame.plan.fogPart();
    frame.fill(m_target, part, "fog_light",
               {{"uBillows", frame.assets.patterns.billows()},
                {"uToFogPatches", driftingTexture(toPatches, drift, SplitMix64(moment.conditions.seed).roll4())},
                {"uToFogSwells", driftingTexture(toSwells, drift, SplitMix64(moment.conditions.seed + 1).roll4())},
                {"uFogNoise", moment.conditions.fogNoise},
                {"uFogSteps", frame.plan.choose(8, 16)}});
    frame.scene["uFog"] = m_target.texture();
    frame.scene["uFogPart"] = part.fromScreen();
}

} // namespace welkin
