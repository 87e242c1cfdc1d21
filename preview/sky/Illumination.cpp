#include "preview/sky/Illumination.h"

#include "preview/sky/FallingDrops.h"

#include <glm/gtc/constants.hpp>
#include <glm/matrix.hpp>

#include <algorithm>

namespace welkin {
namespace {

constexpr float pi = glm::pi<float>();
constexpr glm::vec3 fullMoonlight = glm::vec3(0.78F, 0.97F, 1.3F) * 1.4e-5F; // six times the truth, as films have it
constexpr glm::vec3 airglow = glm::vec3(0.6F, 0.85F, 1.3F) * 9e-8F;
constexpr glm::vec3 townGlow = glm::vec3(1.2F, 0.95F, 0.75F) * 9e-8F;
constexpr glm::vec3 groundAlbedo{0.105F, 0.118F, 0.095F};
constexpr float moonRadius = glm::radians(0.26F);

float luminanceOf(glm::vec3 colour) {
    return dot(colour, glm::vec3(0.2126F, 0.7152F, 0.0722F));
}

/// The share of diffuse light that passes a cloud.
float diffusePassing(float opticalDepth) {
    return 1 / (1 + 0.13F * opticalDepth);
}

float beamLossOf(const CloudShape& cloud) {
    return cloud.look->form == CloudForm::Sheet ? 0.3F : 0.7F;
}

/// The sun and the moon.
struct Lights {
    const Atmosphere& atmosphere;
    Haze haze;
    glm::vec3 sun;
    glm::vec3 moon;
    glm::vec3 moonlight;

    bool sunIsKey() const { return sun.y > -0.1F; }
    glm::vec3 key() const { return sunIsKey() ? sun : moon; }
    glm::vec3 keyLight() const { return sunIsKey() ? glm::vec3(1) : moonlight * glm::smoothstep(0.1F, 0.14F, -sun.y); }
    glm::vec3 cleanBeam(Metres altitude) const { return keyLight() * atmosphere.beam().at(altitude, key().y); }
    glm::vec3 beam(Metres altitude) const { return cleanBeam(altitude) * haze.passes(altitude, key().y); }
    glm::vec3 dome(Metres altitude) const {
        return atmosphere.dome().at(altitude, sun.y) + moonlight * atmosphere.dome().at(altitude, moon.y) + airglow;
    }
    /// The radiance of a white, level surface under a beam.
    float levelShare() const { return std::max(key().y, 0.F) / pi; }
};

/// The mean light between two layers.
struct Level {
    float beam = 1;    ///< The share of the key light that is left.
    float skySeen = 1; ///< Likewise of the sky's light.
    glm::vec3 down{0}; ///< The radiance that clouds above have made of the beam.
    glm::vec3 up{0};   ///< The radiance from below.
};

/// Level i lies under layer i, and the last above them all.
struct LayerStack {
    std::vector<Level> levels;
    glm::vec4 meanShadows{1};
    glm::vec4 skySeen{1};

    LayerStack(std::span<const CloudShape> clouds, const Lights& lights, glm::vec3 albedo) : levels(clouds.size() + 1) {
        std::vector<glm::vec3> reflected(clouds.size());
        for (int index = int(clouds.size()) - 1; index >= 0; --index) {
            const CloudShape& cloud = clouds[index];
            const Level& above = levels[index + 1];
            const Metres middle = (cloud.layer.base + cloud.layer.top) / 2;
            const float sine = std::max(lights.key().y, 0.08F);
            // Heaps hide more of the dome than of the zenith, and light leaks out of their sides.
            const float cover = cloud.layer.coverage;
            const float shaded = std::pow(cover, glm::mix(0.6F + sine, 1.F, cloud.look->flatness));
            const float passing = diffusePassing(cloud.opticalDepth());
            const float leaking = glm::mix(passing, 1.F, 0.36F * (1 - cover * cover));
            meanShadows[index] = 1 - shaded * (1 - std::exp(-cloud.opticalDepth() * beamLossOf(cloud) / sine));
            skySeen[index] = 1 - cover * (1 - leaking);
            const glm::vec3 stopped =
                lights.beam(middle) * above.beam * (1 - meanShadows[index]) * (lights.levelShare() + 0.02F);
            levels[index] = {above.beam * meanShadows[index], above.skySeen * skySeen[index],
                             above.down * skySeen[index] + stopped * leaking};
            reflected[index] =
                stopped * (1 - leaking) + (above.down + lights.dome(middle) * above.skySeen) * (1 - skySeen[index]);
        }
        Level& ground = levels.front();
        const glm::vec3 arriving =
            ground.down + lights.dome(0) * ground.skySeen + lights.cleanBeam(0) * ground.beam * lights.levelShare();
        // Light goes to and fro between the ground and the clouds, which is why a snowy overcast is bright.
        const float returned = 0.85F * (1 - ground.skySeen);
        ground.up = (townGlow + albedo * arriving) / (1.F - albedo * returned);
        ground.down += ground.up * returned;
        for (std::size_t index = 0; index < clouds.size(); ++index)
            levels[index + 1].up = levels[index].up * skySeen[int(index)] + reflected[index];
    }
};

/// Follows the light only part of the way, so that gloom looks gloomy and night dark.
float exposureFor(float clearBrightness, float brightness) {
    constexpr float noon = 0.25F;
    const float clear = clearBrightness + 2e-6F;
    const float gloom = std::clamp((brightness + 2e-6F) / clear, 0.02F, 1.F);
    return 5.6F * std::pow(noon / clear, 0.83F) * std::pow(gloom, -0.47F);
}

Uniforms moonUniforms(const Lights& lights, Degrees fieldOfView) {
    // In a wide view the true moon is a few pixels, too few to show its phase.
    const float enlargement = std::clamp(fieldOfView / 20, 1.F, 2.5F);
    const glm::vec3 east = normalize(glm::vec3(lights.moon.z, 0, -lights.moon.x));
    const glm::mat3 frame = transpose(glm::mat3(east, cross(lights.moon, east), lights.moon));
    return {{"uMoonFrame", frame / (moonRadius * enlargement)},
            {"uSunOnMoon", frame * lights.sun * glm::vec3(1, 1, -1)}};
}

Uniforms layerHeights(std::span<const CloudShape> clouds, glm::vec3 key) {
    glm::vec4 tops(-1e6F);
    glm::vec4 inverseDepths(1);
    for (int index = 0; index < int(clouds.size()); ++index) {
        const CloudLayer& layer = clouds[index].layer;
        const Metres depth = 0.7F * (layer.top - layer.base);
        tops[index] = layer.base + depth;
        inverseDepths[index] = 1 / depth;
    }
    glm::vec3 slant = key / std::max(key.y, 0.05F);
    slant.y = 0;
    return {{"uLayerTops", tops}, {"uLayerInverseDepths", inverseDepths}, {"uShadowSlant", slant}};
}

} // namespace

Illumination::Illumination(const Moment& moment, std::span<const CloudShape> clouds, const Atmosphere& atmosphere)
    : ephemeris(ephemerisAt(moment.time, moment.place)) {
    const Conditions& conditions = moment.conditions;
    const Lights lights{atmosphere, Haze::of(conditions), ephemeris.sun.refracted().direction(),
                        ephemeris.moon.refracted().direction(),
                        fullMoonlight * float(std::pow(ephemeris.moonIlluminatedFraction, 2.2))};
    const LayerStack stack(clouds, lights, glm::mix(groundAlbedo, glm::vec3(0.72F), snowCoverOf(conditions)));
    const Level& ground = stack.levels.front();
    keyDirection = lights.key();

    const float hazeDepth = lights.haze.extinction.g * lights.haze.height;
    const glm::vec3 hazeLight = (lights.cleanBeam(0) - lights.beam(0)) * ground.beam * (lights.levelShare() + 0.01F) *
                                0.6F * glm::mix(diffusePassing(hazeDepth), 1.F, 0.3F);
    const glm::vec3 ambient = lights.dome(0) * ground.skySeen + ground.down + hazeLight;

    const auto brightnessAt = [&](const Level& level) {
        return luminanceOf((1.5F * lights.dome(0) + 0.02F * lights.cleanBeam(9000)) * level.skySeen + level.down +
                           lights.cleanBeam(1500) * level.beam * (0.55F * lights.levelShare() + 0.085F));
    };
    float brightness = brightnessAt(ground);
    for (std::size_t index = 0; index < clouds.size(); ++index)
        brightness += (brightnessAt(stack.levels[index + 1]) - brightnessAt(stack.levels[index])) *
                      glm::smoothstep(clouds[index].layer.base, clouds[index].layer.top, moment.camera.position.y);
    exposure = exposureFor(brightnessAt(stack.levels.back()), brightness) *
               (1 + 0.3F * snowCoverOf(conditions) * (1 - ground.beam));
    groundAmbient = ambient * exposure;

    const float fogGloom = conditions.groundFog.thickness > 0 && conditions.groundFog.visibility < 1000 ? 0.25F : 1;
    const float lamps = glm::smoothstep(0.03F, 0.018F, brightnessAt(ground) * fogGloom);
    lampsLit = lamps > 0;
    // A lamp keeps some strength on the screen at dusk, where its true one would be lost.
    const float lampPower = lamps * 0.085F * std::pow(exposure, 0.22F);
    const float night = glm::smoothstep(5.F, 9.F, std::log(exposure));
    starsShow = lights.sun.y < -0.06F;

    glm::mat4 cloudGlow(0);
    const auto glowAt = [](const Level& level) { return 0.62F * level.down + 0.38F * level.up; };
    const glm::vec3 glowAbove = 0.38F * (stack.levels.back().up - ground.up * ground.skySeen);
    for (std::size_t index = 0; index < clouds.size(); ++index) {
        const Level& above = stack.levels[index + 1];
        cloudGlow[int(index)] = glm::vec4(glowAt(stack.levels[index]) - glowAt(above), 0) * exposure;
        const Metres middle = (clouds[index].layer.base + clouds[index].layer.top) / 2;
        glm::vec4 others(1);
        others[int(index)] = 0;
        layers.push_back({{"uLightFromAbove", (lights.dome(middle) * above.skySeen + above.down) * exposure},
                          {"uLightFromBelow", (stack.levels[index].up + 0.3F * (ambient - ground.down)) * exposure},
                          {"uOtherLayers", others},
                          {"uBeamLoss", beamLossOf(clouds[index])}});
    }

    const Metres eye = moment.camera.position.y;
    const glm::vec3 sunBeam = atmosphere.beam().at(eye, lights.sun.y + 0.005F) * lights.haze.passes(eye, lights.sun.y);
    const glm::vec3 moonBeam =
        lights.moonlight * atmosphere.beam().at(2000, lights.moon.y) * lights.haze.passes(500, lights.moon.y);
    uniforms = {
        {"uKeyDirection", keyDirection},
        {"uKeyLight", lights.keyLight() * exposure},
        {"uKeyIsSun", float(lights.sunIsKey())},
        {"uSunDirection", lights.sun},
        {"uSunLight", exposure},
        {"uSunDisc", sunBeam * lights.haze.passes(eye, lights.sun.y) * 300.F},
        {"uMoonDirection", lights.moon},
        {"uMoonGlare", 0.16F * night * float(std::pow(ephemeris.moonIlluminatedFraction, 2))},
        {"uMoonBeam", moonBeam * exposure},
        {"uMoonDisc", glm::vec3(1, 0.97F, 0.9F) * glm::mix(0.5F, 2.F, glm::smoothstep(2.F, 8.F, std::log(exposure)))},
        {"uNightSkylight", (lights.moonlight * atmosphere.skylight().at(0, lights.moon.y) + 2.F * airglow) * exposure},
        {"uMeanShadows", stack.meanShadows},
        {"uSkySeen", stack.skySeen},
        {"uCloudGlow", cloudGlow},
        {"uGlowAbove", glowAbove * exposure},
        {"uHazeGlow", hazeLight * 0.6F * exposure},
        {"uGroundBeam", lights.beam(50) * exposure},
        {"uGroundAmbient", groundAmbient},
        {"uLampLight", glm::vec3(1, 0.68F, 0.36F) * 170.F * lampPower},
        {"uHeadlightLight", glm::vec3(1, 0.93F, 0.8F) * 7000.F * lampPower},
        {"uWindowLight", glm::vec3(1, 0.62F, 0.26F) * 1.6F * lampPower},
        {"uNightVision", night}};
    uniforms.merge(moonUniforms(lights, moment.camera.fieldOfView));
    uniforms.merge(layerHeights(clouds, keyDirection));
}

} // namespace welkin
