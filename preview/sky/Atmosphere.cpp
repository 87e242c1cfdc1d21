#include "preview/sky/Atmosphere.h"

#include <glm/common.hpp>
#include <glm/exponential.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

// The extent of the tables.
constexpr Metres topOfAir = 80000;
constexpr float tableSineRange = 1.4F;

// Physics, rounded.
constexpr float sunRadiusSine = 0.005F;
constexpr Metres ozonePeak = 25000;
constexpr Metres ozoneHalfDepth = 15000;

// By eye.
constexpr glm::vec3 ozoneAbsorption{3.15e-6F, 2.15e-6F, 0.12e-6F}; // keeps the zenith blue at dusk
constexpr glm::vec3 dustExtinction{0.5e-6F, 4.2e-6F, 8.5e-6F};     // turns a low sun from yellow to gold
constexpr Metres dustHeight = 4000;
constexpr glm::vec3 landAlbedo{0.12F, 0.14F, 0.1F};

/// A ray over an Earth taken as a parabola.
struct CurvedRay {
    Metres start;
    float sine;

    float bend() const { return std::max(1 - sine * sine, 1e-4F) / (2 * earthRadius); }
    Metres altitudeAt(Metres range) const { return start + range * (sine + range * bend()); }
    bool meetsGround() const { return sine < 0 && sine * sine > 4 * bend() * start; }
    Metres rangeToGround() const { return 2 * start / (std::sqrt(sine * sine - 4 * bend() * start) - sine); }
    Metres rangeToSpace() const {
        const Metres rise = topOfAir + 1 - start;
        return 2 * rise / (sine + std::sqrt(sine * sine + 4 * bend() * rise));
    }
};

/// Calls `step(range, stride)` for steps that grow along a length.
template <typename Step>
void marchOver(Metres length, int steps, const Step& step) {
    for (int index = 0; index < steps; ++index) {
        const float along = (index + 0.5F) / steps;
        step(length * along * along, length * 2 * along / steps);
    }
}

/// By eye: the optical depth of the haze, hills and clouds that lie far off along the horizon, for a light so far above
/// it. Without them the sun would light a cloud fully within minutes of rising on it.
glm::vec3 murkAt(float sineOverHorizon) {
    const Degrees over = glm::degrees(std::max(sineOverHorizon, 0.F));
    return (glm::vec3(1.15F, 1.3F, 1.2F) / (over + 0.25F) + glm::vec3(0, 0.36F, 0.36F)) * std::exp(-over / 5);
}

/// The share of a beam that clean air lets through, by the Beer-Lambert law. The horizon cuts it off.
glm::vec3 cleanBeam(LightTable::Entry at) {
    const CurvedRay ray{at.altitude, std::max(at.sine, horizonSine(at.altitude))};
    glm::vec3 depth = murkAt(at.sine - horizonSine(at.altitude));
    marchOver(ray.rangeToSpace(), 32, [&](Metres range, Metres stride) {
        const Metres altitude = std::max(ray.altitudeAt(range), 0.F);
        const float ozone = std::max(1 - std::abs(altitude - ozonePeak) / ozoneHalfDepth, 0.F);
        depth += stride * (airExtinction * std::exp(-altitude / airHeight) +
                           dustExtinction * std::exp(-altitude / dustHeight) + ozoneAbsorption * ozone);
    });
    return glm::exp(-depth) * glm::smoothstep(-sunRadiusSine, sunRadiusSine, at.sine - horizonSine(at.altitude));
}

} // namespace

float horizonSine(Metres altitude) {
    return -std::sqrt(2 * std::max(altitude, 0.F) / earthRadius);
}

Haze Haze::of(const Conditions& conditions) {
    // Fine particles scatter blue the most. Drops, which poor visibility comes from, scatter all colours alike.
    // The power of the wavelength is Angstrom's law. How the exponent follows the visibility is chosen by eye.
    const float drops = conditions.precipitation.falls() ? std::min(conditions.precipitation.intensity * 2, 0.8F) : 0;
    const float angstromExponent = 1.5F * glm::smoothstep(6.F, 9.5F, std::log(conditions.visibility)) * (1 - drops);
    const glm::vec3 tint = glm::pow(glm::vec3(550.F / 680, 1, 550.F / 440), glm::vec3(angstromExponent));
    const std::uint32_t rgb = conditions.hazeColour;
    // A gentler curve than sRGB's, since the light takes the colour on its way down and again on its way to the eye.
    const glm::vec3 colour =
        glm::pow(glm::vec3(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF) / 255.F, glm::vec3(1.7F));
    return {tint * hazeExtinctionOf(conditions), conditions.haze, colour};
}

glm::vec3 Haze::passes(Metres altitude, float sine) const {
    // Haze is local weather, so a low beam crosses only so much of it. Both figures are chosen by eye.
    const float slant = glm::inversesqrt(sine * sine + 0.008F);
    return glm::exp(-0.45F * (2.F - colour) * extinction * height * std::exp(-std::max(altitude, 0.F) / height) *
                    slant);
}

LightTable::LightTable(glm::ivec2 size, Floor floor)
    : m_size(size), m_floor(floor), m_texels(std::size_t(size.x) * size.y) {}

glm::vec3 LightTable::at(Metres altitude, float sine) const {
    const glm::vec2 unit((sine - lowestSine(altitude)) / tableSineRange, altitude / topOfAir);
    const glm::vec2 place = glm::sqrt(glm::clamp(unit, 0.F, 0.9999F)) * glm::vec2(m_size - 1);
    const glm::vec2 blend = glm::fract(place);
    const glm::vec4* texel = &m_texels[int(place.y) * m_size.x + int(place.x)];
    return glm::mix(glm::mix(texel[0], texel[1], blend.x), glm::mix(texel[m_size.x], texel[m_size.x + 1], blend.x),
                    blend.y);
}

LightTable::Entry LightTable::entry(std::size_t index) const {
    const glm::vec2 root = glm::vec2(index % m_size.x, index / m_size.x) / glm::vec2(m_size - 1);
    const Metres altitude = root.y * root.y * topOfAir;
    return {altitude, std::min(root.x * root.x * tableSineRange + lowestSine(altitude), 1.F)};
}

float LightTable::lowestSine(Metres altitude) const {
    return m_floor == Floor::Horizon ? horizonSine(altitude) - sunRadiusSine : -0.35F;
}

Atmosphere::Atmosphere() {
    m_beam.fill(cleanBeam);
    // Each round adds an order of scattering. The later ones are what lights the blue hour.
    for (int order = 0; order < 3; ++order) {
        LightTable next = m_skylight;
        m_dome.fill([&](LightTable::Entry at) { return meanRadiance(at, 0, 1); });
        next.fill(
            [&](LightTable::Entry at) { return (m_dome.at(at.altitude, at.sine) + meanRadiance(at, 0, -1)) / 2.F; });
        m_skylight = next;
    }
}

/// Sums what the air along a ray scatters towards its start, alike in all directions, and what the ground sends back.
glm::vec3 Atmosphere::radianceAlong(LightTable::Entry from, glm::vec3 ray) const {
    const CurvedRay path{from.altitude, ray.y};
    const float sunward = ray.x * std::sqrt(1 - from.sine * from.sine) / earthRadius;
    const Metres length = path.meetsGround() ? path.rangeToGround() : path.rangeToSpace();
    glm::vec3 clear(1);
    glm::vec3 radiance(0);
    marchOver(length, 8, [&](Metres range, Metres stride) {
        const Metres altitude = path.altitudeAt(range);
        const float sine = from.sine + sunward * range;
        const glm::vec3 hidden = clear * (1.F - glm::exp(-airExtinction * stride * std::exp(-altitude / airHeight)));
        radiance += hidden * (m_beam.at(altitude, sine) / (4 * glm::pi<float>()) + m_skylight.at(altitude, sine));
        clear -= hidden;
    });
    if (path.meetsGround())
        radiance += clear * landAlbedo * m_beam.at(0, from.sine) * std::max(from.sine, 0.F) / glm::pi<float>();
    return radiance;
}

/// The mean of nine rays: three altitudes between two sines, each towards the light, across it and away from it.
glm::vec3 Atmosphere::meanRadiance(LightTable::Entry at, float nearestSine, float farthestSine) const {
    glm::vec3 sum(0);
    marchOver(1, 3, [&](float along, float share) {
        const float sine = glm::mix(nearestSine, farthestSine, along);
        for (const float sunward : {-0.87F, 0.F, 0.87F})
            sum += radianceAlong(at, {sunward * std::sqrt(1 - sine * sine), sine, 0}) * share / 3.F;
    });
    return sum;
}

} // namespace welkin
