#pragma once

#include "model/weather/Ephemeris.h"
#include "preview/sky/Atmosphere.h"
#include "preview/sky/CloudShape.h"

#include <span>

namespace welkin {

/// Physics: those of sRGB's primaries.
inline constexpr glm::vec3 luminanceWeights{0.2126F, 0.7152F, 0.0722F};
/// Of the land without snow, chosen by eye.
inline constexpr glm::vec3 groundAlbedo{0.105F, 0.118F, 0.095F};

/// By eye: what is left of white after a long way through water, which takes a little of the red.
inline constexpr glm::vec3 deepTint{0.87F, 1, 1.16F};

/// The sun and the moon above the clouds. The sun's irradiance above the air is 1.
struct Lights {
    const Atmosphere& atmosphere;
    Haze haze;
    glm::vec3 sun; ///< Directions, as refraction shows them.
    glm::vec3 moon;
    glm::vec3 moonlight;

    Lights(const Atmosphere& air, const Haze& hazeNow, const Ephemeris& ephemeris);

    /// The key light casts the shadows: the sun, or the moon once the sun lights no cloud.
    bool sunIsKey() const { return sun.y > -0.1F; }
    glm::vec3 key() const { return sunIsKey() ? sun : moon; }
    glm::vec3 keyLight() const;
    glm::vec3 cleanBeam(Metres altitude) const { return keyLight() * atmosphere.beam().at(altitude, key().y); }
    glm::vec3 beam(Metres altitude) const { return cleanBeam(altitude) * haze.passes(altitude, key().y); }
    /// The radiance of a white, level surface under a unit beam.
    float levelShare() const;

    /// The mean radiance of the clear sky.
    glm::vec3 dome(Metres altitude) const;
    /// What the air scatters that does not come from the sun.
    glm::vec3 nightSkylight() const;
};

/// A cloud layer, or a part of its depth, as far as the light on average is concerned.
struct Slab {
    const CloudShape* cloud;
    Fraction share = 1; ///< Of the layer's depth.

    float opticalDepth() const { return cloud->opticalDepth() * share; }
};

/// Where the light goes on average as it passes the layers, which is how they light and shade one another.
struct LightBudget {
    struct Level {
        float beam = 1;    ///< The share of the key light that is left.
        float skySeen = 1; ///< Likewise of the sky's light.
        glm::vec3 down{0}; ///< The radiance that the clouds above add.
        glm::vec3 up{0};   ///< The radiance from below.
    };

    std::vector<Level> levels;      ///< Level i lies under layer i, and the last above them all.
    std::vector<float> meanShadows; ///< The share of the beam that passes each layer.
    std::vector<float> skySeen;     ///< Likewise of diffuse light.
    glm::vec3 hazeLight;            ///< The radiance that the haze has made of the beam, at the ground.
    glm::vec3 groundAmbient;

    LightBudget(const Lights& lights, std::span<const Slab> clouds, Fraction snowCover);

    const Level& ground() const { return levels.front(); }
};

} // namespace welkin
