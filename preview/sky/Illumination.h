#pragma once

#include "model/weather/Ephemeris.h"
#include "preview/gl/Uniforms.h"
#include "preview/sky/Atmosphere.h"
#include "preview/sky/CloudShape.h"

#include <span>

namespace welkin {

/// The light of a moment, and the exposure that suits it. The sun's irradiance above the air is 1.
struct Illumination {
    Ephemeris ephemeris;
    glm::vec3 keyDirection; ///< Towards the sun, or the moon once the sun lights no cloud.
    float exposure = 1;
    bool lampsLit = false;
    bool starsShow = false;
    glm::vec3 groundAmbient;      ///< Exposed.
    Uniforms uniforms;            ///< Exposed.
    std::vector<Uniforms> layers; ///< Likewise, for each cloud layer.

    Illumination(const Moment& moment, std::span<const CloudShape> clouds, const Atmosphere& atmosphere);
};

} // namespace welkin
