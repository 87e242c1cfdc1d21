#pragma once

#include "model/weather/WindDrift.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/mat4x4.hpp>

namespace welkin {

inline glm::dvec3 spatial(glm::dvec2 eastAndNorth) {
    return {eastAndNorth.x, 0, eastAndNorth.y};
}

/// The unit vector towards which the wind blows.
inline glm::vec3 downwind(const Wind& wind) {
    return spatial(driftOver({wind.direction, 1}, Seconds(1)));
}

/// From space to a texture that repeats every `period` and has been carried by `drift`. Whole repeats are taken out
/// in double precision, so a drift of any size moves the texture smoothly.
inline glm::mat4 driftingTexture(const glm::dmat3& toTexture, glm::dvec3 drift, glm::dvec3 start, double period = 1) {
    glm::mat4 transform(toTexture);
    transform[3] = glm::vec4(glm::mod(start * period - toTexture * drift, period), 1);
    return transform;
}

/// A turn that keeps a volume's lattice off the axes, where its rows would show.
inline glm::dmat3 askew(double angle) {
    return glm::rotate(glm::dmat4(1), angle, glm::dvec3(0.53, 0.71, 0.46));
}

} // namespace welkin
