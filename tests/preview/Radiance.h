#pragma once

#include "preview/sky/SkyRenderer.h"
#include "preview/sky/ViewUniforms.h"
#include "tests/preview/RenderTest.h"

#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

namespace welkin {

/// A square picture of radiance that knows where its pixels look.
struct RadianceShot {
    RadianceImage image;
    glm::mat3 toRay;

    glm::vec3 rayOf(glm::ivec2 pixel) const {
        return normalize(toRay * glm::vec3((glm::vec2(pixel) + 0.5F) / glm::vec2(image.size) * 2.F - 1.F, 1));
    }
    const glm::vec4& towards(glm::vec3 ray) const {
        const glm::vec3 screen = inverse(toRay) * ray;
        const glm::ivec2 pixel((glm::vec2(screen) / screen.z + 1.F) / 2.F * glm::vec2(image.size));
        return image.at(glm::clamp(pixel, {0, 0}, image.size - 1));
    }
    const glm::vec4& middle() const { return image.at(image.size / 2); }

    /// Calls `visit(ray, texel)` for each pixel.
    template <typename Visit>
    void forEach(const Visit& visit) const {
        for (int y = 0; y < image.size.y; ++y)
            for (int x = 0; x < image.size.x; ++x) visit(rayOf({x, y}), image.at({x, y}));
    }
    glm::vec4 mean() const {
        glm::vec4 sum(0);
        for (const glm::vec4& texel : image.texels) sum += texel;
        return sum / float(image.texels.size());
    }
};

inline constexpr Bearing zenith{0, 90};
inline constexpr Bearing nadir{0, -90};

class RadianceTest : public RenderTest {
protected:
    RadianceShot shoot(Moment moment, Bearing look, Degrees fieldOfView, int side = 33) {
        moment.camera = {moment.camera.position, Degrees(look.azimuth), Degrees(look.altitude), fieldOfView};
        return {sky->radiance(moment, {side, side}), screenToRay(moment.camera, {side, side})};
    }

    /// The share of the sky dome that is hidden, from the five upper faces of a cube.
    float oktasSeen(const Moment& moment, float hidingOpacity, float lowestSine = 0, int side = 256) {
        double hidden = 0;
        double dome = 0;
        for (const Bearing face : {zenith, Bearing{0, 0}, Bearing{90, 0}, Bearing{180, 0}, Bearing{270, 0}})
            shoot(moment, face, 90, side).forEach([&](glm::vec3 ray, glm::vec4 texel) {
                const double solidAngle = ray.y > lowestSine ? std::pow(dot(glm::dvec3(ray), face.direction()), 3) : 0;
                dome += solidAngle;
                hidden += texel.a > hidingOpacity ? solidAngle : 0;
            });
        return float(8 * hidden / dome);
    }

    /// The mean difference in opacity overhead.
    float changeOverhead(const Moment& before, const Moment& after) {
        const RadianceShot first = shoot(before, zenith, 110, 96);
        const RadianceShot second = shoot(after, zenith, 110, 96);
        float sum = 0;
        first.forEach([&](glm::vec3 ray, glm::vec4 texel) { sum += std::abs(texel.a - second.towards(ray).a); });
        return sum / first.image.texels.size();
    }
};

inline Bearing bearingOf(glm::dvec3 direction) {
    return {glm::degrees(std::atan2(direction.x, direction.z)), glm::degrees(std::asin(normalize(direction).y))};
}

inline double degreesBetween(glm::dvec3 first, glm::dvec3 second) {
    return glm::degrees(distance(normalize(first), normalize(second)));
}

} // namespace welkin
