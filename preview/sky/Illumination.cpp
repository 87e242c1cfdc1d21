// Turns the light budget into the shaders' inputs. The directions of the sun and the moon, and the light that the
// atmosphere's tables give, are physics. Exposure, lamps and discs imitate the eye and a camera, so their figures, like
// every other here that is not marked as physics, are chosen by eye.
#include "preview/sky/Illumination.h"

#include "preview/sky/FallingDrops.h"
#include "preview/sky/LightBudget.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace welkin {
namespace {

using Level = LightBudget::Level;

// Physics.
constexpr Degrees trueMoonRadius = 0.26F;

/// What the eye adapts to at a level. The beam at 9 km stands for the high cloud that burns after sunset.
float brightnessAt(const Level& level, const Lights& lights, float weightOfCloud = 1) {
    const glm::vec3 sky = 1.5F * lights.dome(0) + 0.02F * lights.cleanBeam(9000);
    const glm::vec3 beam = lights.cleanBeam(1500) * (0.55F * lights.levelShare() + 0.085F);
    constexpr float darkest = 2e-6F;
    // Where the sun finds any gap, what it lights must not burn out.
    const Fraction sunlit = std::pow(level.beam, 0.4F);
    return dot(sky * level.skySeen + weightOfCloud * level.down + beam * sunlit, luminanceWeights) + darkest;
}

/// 1 for a camera under the base of a storm.
Fraction stormGloomOf(const Moment& moment, std::span<const CloudShape> clouds) {
    const Precipitation& precipitation = moment.conditions.precipitation;
    const Fraction downpour = precipitation.falls() ? precipitation.intensity : 0;
    Fraction gloom = 0;
    for (const CloudShape& cloud : clouds) {
        if (cloud.look->form != CloudForm::Storm) continue;
        const CloudLayer& layer = cloud.layer;
        gloom = std::max(gloom, glm::smoothstep(0.35F, 0.85F, layer.coverage * (1 + 0.4F * downpour)) *
                                    glm::smoothstep(10.F, 60.F, cloud.opticalDepth()) *
                                    (1 - glm::smoothstep(0.F, 1000.F, Metres(moment.camera.position.y) - layer.base)));
    }
    return gloom;
}

/// Follows the light only part of the way, so that gloom looks gloomy and night dark.
float exposureOf(const Moment& moment, std::span<const CloudShape> clouds, const Lights& lights,
                 const LightBudget& budget) {
    constexpr float noonBrightness = 0.25F;
    constexpr float noonExposure = 5.6F;
    // Exponents: 1 would make every picture equally bright.
    constexpr float adaptationToHour = 0.83F;
    constexpr float adaptationToCloud = 0.56F;
    constexpr Fraction deepestGloom = 0.035F;
    // The clouds are what one looks at, and a thin overcast is brighter than a blue sky.
    const auto metered = [&](std::size_t level) { return brightnessAt(budget.levels[level], lights, 2); };
    const auto shareBelowEye = [&](const CloudShape& cloud) {
        return glm::smoothstep(cloud.layer.base, cloud.layer.top, Metres(moment.camera.position.y));
    };
    float atEye = metered(0);
    for (std::size_t index = 0; index < clouds.size(); ++index)
        atEye += (metered(index + 1) - metered(index)) * shareBelowEye(clouds[index]);
    const float clear = brightnessAt(budget.levels.back(), lights);
    // From above they fill half of the view, and must not burn out.
    Fraction cloudBelow = 0;
    for (const CloudShape& cloud : clouds)
        if (cloud.look->form != CloudForm::Sheet)
            cloudBelow = std::max(cloudBelow, cloud.layer.coverage * shareBelowEye(cloud));
    const float keepingSnowWhite = 1 + 0.3F * snowCoverOf(moment.conditions) * (1 - budget.ground().beam);
    return noonExposure * std::pow(noonBrightness / clear, adaptationToHour) *
           std::pow(std::clamp(atEye / clear, deepestGloom, 1.F), -adaptationToCloud) * keepingSnowWhite *
           (1 - 0.35F * cloudBelow);
}

/// Lamps come on with dusk and gloom, and sooner in fog.
Fraction lampShare(const Conditions& conditions, float brightness) {
    const GroundFog& fog = conditions.groundFog;
    const Fraction fogginess =
        glm::smoothstep(0.F, 10.F, fog.thickness) * (1 - glm::smoothstep(500.F, 1500.F, fog.visibility));
    return 1 - glm::smoothstep(0.018F, 0.03F, brightness * (1 - 0.75F * fogginess));
}

Uniforms lampLights(Fraction share, float exposure, const Precipitation& precipitation) {
    // A lamp keeps some strength on the screen at dusk, where its true one would be lost.
    const float power = share * 0.085F * std::pow(exposure, 0.22F);
    return {{"uLampLight", glm::vec3(1, 0.68F, 0.36F) * 170.F * power},
            {"uHeadlightLight", glm::vec3(1, 0.93F, 0.8F) * 7000.F * power},
            {"uWindowLight", glm::vec3(1, 0.62F, 0.26F) * 1.6F * power},
            {"uDropScattering", precipitation.falls() ? 0.002F * precipitation.intensity : 0.F}};
}

/// The discs are only as bright as the screen can show, or the thinnest edge of a cloud would burn out.
Uniforms discsOf(const Lights& lights, const Ephemeris& ephemeris, const Camera& camera, Fraction night) {
    // In a wide view the true moon is a few pixels, too few to show its phase.
    const float moonRadius = glm::radians(trueMoonRadius) * std::clamp(camera.fieldOfView / 20, 1.F, 2.5F);
    const glm::vec3 east = normalize(glm::vec3(lights.moon.z, 0, -lights.moon.x));
    const glm::mat3 frame(east, cross(lights.moon, east), lights.moon);
    const glm::vec3 throughHaze = lights.haze.passes(camera.position.y, lights.sun.y);
    const float upperLimb = lights.sun.y + 0.005F;
    return {{"uSunDisc", 300.F * lights.atmosphere.beam().at(camera.position.y, upperLimb) * throughHaze * throughHaze},
            {"uMoonDisc", glm::vec3(1, 0.97F, 0.9F) * glm::mix(0.6F, 2.F, night)},
            {"uMoonGlare", 0.16F * night * float(std::pow(ephemeris.moonIlluminatedFraction, 2))},
            {"uMoonRadius", moonRadius},
            {"uMoonFrame", frame},
            {"uSunOnMoon", transpose(frame) * lights.sun * glm::vec3(1, 1, -1)}};
}

/// A channel a layer. One that is not there passes all the light.
glm::vec4 channelsOf(const std::vector<float>& shares) {
    glm::vec4 channels(1);
    for (int index = 0; index < int(shares.size()); ++index) channels[index] = shares[index];
    return channels;
}

std::vector<Slab> wholeLayers(std::span<const CloudShape> clouds) {
    std::vector<Slab> slabs;
    for (const CloudShape& cloud : clouds) slabs.push_back({&cloud});
    return slabs;
}

/// The diffuse light on one layer. Layers can share their heights, so that none is simply above another. So the others
/// are parted at the height of the side that the camera sees.
Uniforms layerLightOf(const CloudShape& lit, const Moment& moment, std::span<const CloudShape> clouds,
                      const Lights& lights, float exposure) {
    const Metres seenAt =
        std::clamp(Metres(moment.camera.position.y), lit.layer.base, std::max(lit.layer.base, lit.layer.top));
    std::vector<Slab> slabs;
    std::vector<Slab> higher{{&lit}};
    for (const CloudShape& other : clouds) {
        if (&other == &lit) continue;
        const Metres depth = std::max(other.layer.top - other.layer.base, 1.F);
        const Fraction below = std::clamp((seenAt - other.layer.base) / depth, 0.F, 1.F);
        if (below > 0) slabs.push_back({&other, below});
        if (below < 1) higher.push_back({&other, 1 - below});
    }
    const std::size_t index = slabs.size();
    slabs.insert(slabs.end(), higher.begin(), higher.end());

    const LightBudget budget(lights, slabs, snowCoverOf(moment.conditions));
    const Level& above = budget.levels[index + 1];
    const glm::vec3 airBelow = 0.3F * (budget.groundAmbient - budget.ground().down);
    return {{"uLightFromAbove", (lights.dome(lit.middle()) * above.skySeen + above.down) * exposure},
            {"uDeepTint", deepTint},
            {"uLightFromBelow", (budget.levels[index].up + airBelow) * exposure}};
}

/// For light.glsl.
Uniforms keyLightOf(const Lights& lights, std::span<const CloudShape> clouds, const LightBudget& budget,
                    float exposure) {
    const glm::vec3 key = lights.key();
    const float sine = std::max(key.y, 0.05F);
    glm::vec4 tops(-1e6F);
    glm::vec4 inverseDepths(1);
    for (int index = 0; index < int(clouds.size()); ++index) {
        const CloudLayer& layer = clouds[index].layer;
        const Metres shadingDepth = 0.7F * (layer.top - layer.base);
        tops[index] = layer.base + shadingDepth;
        // The shadow is whole well above the base, and the sooner the lower the light, or hilltops in cloud would glow.
        inverseDepths[index] = (1 + 0.3F / sine) / shadingDepth;
    }
    return {{"uKeyDirection", key},
            {"uKeyLight", lights.keyLight() * exposure},
            {"uMeanShadows", channelsOf(budget.meanShadows)},
            {"uLayerTops", tops},
            {"uLayerInverseDepths", inverseDepths},
            {"uShadowSlant", glm::vec2(key.x, key.z) / sine}};
}

/// For air_light.frag.
Uniforms airLightOf(const Lights& lights, const LightBudget& budget, float exposure) {
    constexpr float fromBelow = 0.38F;
    const auto glowAt = [&](std::size_t index) {
        return glm::mix(budget.levels[index].down, budget.levels[index].up, fromBelow);
    };
    glm::mat4 cloudGlow(0);
    for (int index = 0; index + 1 < int(budget.levels.size()); ++index)
        cloudGlow[index] = glm::vec4(glowAt(index) - glowAt(index + 1), 0) * exposure;
    // The table of skylight already holds what a sunlit ground sends up.
    const glm::vec3 glowAbove = fromBelow * (budget.levels.back().up - budget.ground().up * budget.ground().skySeen);
    const glm::vec3 moonBeam =
        lights.moonlight * lights.atmosphere.beam().at(2000, lights.moon.y) * lights.haze.passes(500, lights.moon.y);
    return {{"uKeyIsSun", float(lights.sunIsKey())},
            {"uSunDirection", lights.sun},
            {"uSunLight", exposure},
            {"uMoonDirection", lights.moon},
            {"uMoonBeam", moonBeam * exposure},
            {"uNightSkylight", lights.nightSkylight() * exposure},
            {"uSkySeen", channelsOf(budget.skySeen)},
            {"uCloudGlow", cloudGlow},
            {"uGlowAbove", glowAbove * exposure},
            {"uHazeGlow", budget.hazeLight * 0.6F * exposure}};
}

} // namespace

Illumination::Illumination(const Moment& moment, std::span<const CloudShape> clouds, const Atmosphere& atmosphere)
    : ephemeris(ephemerisAt(moment.time, moment.place)) {
    const Lights lights(atmosphere, Haze::of(moment.conditions), ephemeris);
    const LightBudget budget(lights, wholeLayers(clouds), snowCoverOf(moment.conditions));
    const Fraction lamps = lampShare(moment.conditions, brightnessAt(budget.ground(), lights));
    keyDirection = lights.key();
    const Fraction gloom = stormGloomOf(moment, clouds);
    const Fraction gaps = glm::smoothstep(0.08F, 0.3F, budget.ground().beam);
    // The sun that finds the gaps elsewhere would leave a storm overhead looking like any grey day.
    exposure = exposureOf(moment, clouds, lights, budget) *
               (1 - (0.28F + 0.12F * gaps) * gloom * glm::smoothstep(0.F, 0.5F, lights.sun.y));
    lampsLit = lamps > 0;
    starsShow = lights.sun.y < -0.06F;
    groundAmbient = budget.groundAmbient * exposure;

    const Fraction night = glm::smoothstep(5.F, 9.F, std::log(exposure));
    uniforms = {{"uGroundBeam", lights.beam(50) * exposure},
                {"uLevelBeam", lights.beam(50) * lights.levelShare() * budget.ground().beam * exposure},
                {"uGroundAmbient", groundAmbient},
                {"uCurtainLight",
                 groundAmbient * glm::mix(glm::vec3(0.52F, 0.56F, 0.62F), glm::vec3(0.38F, 0.41F, 0.44F), gloom)},
                {"uStormGloom", glm::vec2(gloom, gloom * (1 - 0.4F * gaps))},
                {"uNightVision", night}};
    uniforms.merge(keyLightOf(lights, clouds, budget, exposure));
    uniforms.merge(airLightOf(lights, budget, exposure));
    uniforms.merge(discsOf(lights, ephemeris, moment.camera, night));
    uniforms.merge(lampLights(lamps, exposure, moment.conditions.precipitation));

    for (std::size_t index = 0; index < clouds.size(); ++index) {
        glm::vec4 others(1);
        others[int(index)] = 0;
        layers.push_back(layerLightOf(clouds[index], moment, clouds, lights, exposure));
        layers.back()["uOtherLayers"] = others;
    }
}

} // namespace welkin
