#include "preview/sky/LightBudget.h"

#include <glm/common.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace welkin {
namespace {

// By eye, like the unnamed figures below.
constexpr glm::vec3 fullMoonlight = glm::vec3(0.78F, 0.97F, 1.3F) * 1.4e-5F; // six times the truth, as films have it
constexpr glm::vec3 airglow = glm::vec3(0.6F, 0.85F, 1.3F) * 9e-8F;
constexpr glm::vec3 townGlow = glm::vec3(1.2F, 0.95F, 0.75F) * 9e-8F;
constexpr glm::vec3 snowAlbedo{0.72F};

/// Chosen by eye. The game allows clouds many times denser than nature's, and under those a noon stays a dusk.
/// cloud_light_volume.glsl has a like figure.
constexpr float leastPassing = 0.04F;

/// The share of diffuse light that passes a cloud. Physics: the two-stream approximation for drops that absorb nothing
/// and scatter mostly forwards.
float diffusePassing(float opticalDepth) {
    return std::max(1 / (1 + 0.13F * opticalDepth), leastPassing);
}

/// Physics: what a layer sends back up, those above send down again, and so on. This is the sum
/// of those rounds, as a multiple of the first. With it, two layers pass what one layer of their joint depth would.
float bounceGain(float passingAbove, float passing) {
    return std::max(1 / (1 - (1 - passingAbove) * (1 - passing)), leastPassing / (passingAbove * passing));
}

} // namespace

Lights::Lights(const Atmosphere& air, const Haze& hazeNow, const Ephemeris& ephemeris)
    : atmosphere(air), haze(hazeNow), sun(ephemeris.sun.refracted().direction()),
      moon(ephemeris.moon.refracted().direction()),
      moonlight(fullMoonlight * float(std::pow(ephemeris.moonIlluminatedFraction, 2.2))) {}

glm::vec3 Lights::keyLight() const {
    return sunIsKey() ? glm::vec3(1) : moonlight * glm::smoothstep(0.1F, 0.14F, -sun.y);
}

float Lights::levelShare() const {
    return std::max(key().y, 0.F) / glm::pi<float>();
}

glm::vec3 Lights::dome(Metres altitude) const {
    return atmosphere.dome().at(altitude, sun.y) + moonlight * atmosphere.dome().at(altitude, moon.y) + airglow;
}

glm::vec3 Lights::nightSkylight() const {
    return moonlight * atmosphere.skylight().at(0, moon.y) + 2.F * airglow;
}

/// Walks down through the layers. Each stops a share of the beam and makes diffuse light of it, some of which goes on
/// down and the rest back up. Then walks up again with what the ground and each layer have sent back.
LightBudget::LightBudget(const Lights& lights, std::span<const Slab> clouds, Fraction snowCover)
    : levels(clouds.size() + 1), meanShadows(clouds.size()), skySeen(clouds.size()) {
    const float sine = std::max(lights.key().y, 0.08F);
    std::vector<glm::vec3> reflected(clouds.size());
    for (int index = int(clouds.size()) - 1; index >= 0; --index) {
        const CloudShape& cloud = *clouds[index].cloud;
        const float opticalDepth = clouds[index].opticalDepth();
        Level& above = levels[index + 1];
        // Heaps hide more of the dome than of the zenith, and light leaks out of their sides.
        const Fraction cover = cloud.layer.coverage;
        const Fraction shaded = std::pow(cover, glm::mix(0.6F + sine, 1.F, cloud.look->flatness));
        const Fraction passing = glm::mix(diffusePassing(opticalDepth), 1.F, 0.36F * (1 - cover * cover));
        const Fraction shadow = 1 - shaded * (1 - std::exp(-opticalDepth * cloud.beamLoss() / sine));
        const Fraction seen = 1 - cover * (1 - passing);
        const float gain = bounceGain(above.skySeen, seen);
        meanShadows[index] = shadow;
        skySeen[index] = seen * gain;
        const glm::vec3 stopped = lights.beam(cloud.middle()) * above.beam * (1 - shadow) *
                                  (lights.levelShare() + 0.02F * (1.1F - cover * cover));
        const glm::vec3 diffuse = above.down + lights.dome(cloud.middle()) * above.skySeen;
        const glm::vec3 tint = glm::mix(deepTint, glm::vec3(1), glm::smoothstep(0.F, 0.25F, passing));
        levels[index] = {above.beam * shadow, above.skySeen * seen * gain,
                         (above.down * seen + stopped * passing * tint) * gain};
        reflected[index] = (stopped * (1 - passing) + diffuse * (1 - seen)) * gain;
        above.down += diffuse * (gain - 1) + stopped * (1 - passing) * gain * (1 - above.skySeen);
    }

    // Light goes to and fro between the ground and the clouds, which is why a snowy overcast is bright.
    Level& lowest = levels.front();
    const glm::vec3 albedo = glm::mix(groundAlbedo, snowAlbedo, snowCover);
    const glm::vec3 skylight = lights.dome(0) * lowest.skySeen;
    const Fraction returned = 0.85F * (1 - lowest.skySeen);
    const glm::vec3 arriving = lowest.down + skylight + lights.cleanBeam(0) * lowest.beam * lights.levelShare();
    lowest.up = (townGlow + albedo * arriving) / (1.F - albedo * returned);
    lowest.down += lowest.up * returned;
    for (std::size_t index = 0; index < clouds.size(); ++index)
        levels[index + 1].up = levels[index].up * skySeen[index] + reflected[index];

    const Fraction throughHaze =
        0.6F * glm::mix(diffusePassing(lights.haze.extinction.g * lights.haze.height), 1.F, 0.3F);
    hazeLight = (lights.cleanBeam(0) - lights.beam(0)) * lowest.beam * (lights.levelShare() + 0.01F) * throughHaze;
    const glm::vec3 dusty =
        glm::mix(lights.haze.colour, glm::vec3(1), std::exp(-lights.haze.extinction.g * lights.haze.height));
    groundAmbient = (skylight + lowest.down + hazeLight) * dusty;
}

} // namespace welkin
