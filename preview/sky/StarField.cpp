#include "preview/sky/StarField.h"

#include <QFile>

#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace welkin {
namespace {

glm::vec3 equatorialDirection(float hours, Degrees declination) {
    const float around = glm::radians(hours * 15);
    const float up = glm::radians(declination);
    return {std::cos(up) * std::cos(around), std::cos(up) * std::sin(around), std::sin(up)};
}

/// The direction and the magnitude of each, brightest first.
std::vector<glm::vec4> readCatalogue() {
    QFile file(":/stars/bright-stars.txt");
    if (!file.open(QIODevice::ReadOnly)) throw std::logic_error("The star catalogue is not built in");
    std::vector<glm::vec4> stars;
    while (!file.atEnd()) {
        const QByteArrayList words = file.readLine().split(' ');
        if (words[0] != "#")
            stars.emplace_back(equatorialDirection(words[0].toFloat(), words[1].toFloat()), words[2].toFloat());
    }
    return stars;
}

} // namespace

StarField::StarField() : m_stars(Mesh::ofQuads(readCatalogue())) {}

void StarField::draw(int count, glm::ivec2 size, const Illumination& light, const Uniforms& scene,
                     ShaderLibrary& shaders) const {
    // A star has one size in the picture, unless that is too few pixels to hold it. Its flux is the same either way.
    const float wanted = size.y / 330.F;
    const float radius = std::max(wanted, 1.6F);
    const Uniforms stars{{"uStarsToLocal", glm::mat3(light.ephemeris.starsToLocal)},
                         {"uStarRadius", 2 * radius / glm::vec2(size)},
                         {"uStarLight", 3.6e-4F * light.exposure * wanted * wanted / (radius * radius)}};
    shaders.program("stars").use({stars, scene});
    m_stars.drawQuads(count);
}

Uniforms StarField::milkyWay(const Illumination& light) {
    // Astronomy: the galaxy's centre and north pole, at the epoch J2000. Its brightness is chosen by eye.
    const glm::vec3 centre = equatorialDirection(17.7603F, -28.936F);
    const glm::vec3 pole = equatorialDirection(12.8573F, 27.128F);
    const glm::mat3 galaxyToLocal =
        glm::mat3(light.ephemeris.starsToLocal) * glm::mat3(centre, cross(pole, centre), pole);
    return {{"uRayToGalaxy", transpose(galaxyToLocal)},
            {"uMilkyWay", glm::vec3(1, 0.97F, 1) * 1.1e-7F * light.exposure}};
}

} // namespace welkin
