#include "preview/noise/TiledNoise.h"

#include "preview/noise/SplitMix64.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

namespace welkin {

TiledNoise::TiledNoise(std::uint64_t seed, int cells, int octaves, float persistence) {
    SplitMix64 generator(seed);
    for (float height = 1.5F; octaves-- > 0; cells *= 2, height *= persistence) {
        Octave& octave = m_octaves.emplace_back(Octave{cells, height, {generator.roll(), generator.roll()}, {}});
        for (int cell = 0; cell < cells * cells; ++cell) {
            const float angle = generator.between(0, glm::two_pi<float>());
            octave.slopes.emplace_back(std::cos(angle), std::sin(angle));
        }
    }
}

float TiledNoise::operator()(glm::vec2 place) const {
    float sum = 0;
    for (const Octave& octave : m_octaves) {
        const int cells = octave.cells;
        const glm::vec2 lattice = glm::fract(place + octave.offset) * float(cells);
        const glm::ivec2 low = glm::min(glm::ivec2(lattice), cells - 1);
        const glm::ivec2 high(low.x + 1 == cells ? 0 : low.x + 1, low.y + 1 == cells ? 0 : low.y + 1);
        const glm::vec2 within = lattice - glm::vec2(low);
        const glm::vec2 blend = within * within * (3.F - 2.F * within);
        const auto corner = [&](int x, int y, glm::vec2 at) { return dot(octave.slopes[y * cells + x], within - at); };
        sum += octave.height *
               glm::mix(glm::mix(corner(low.x, low.y, {0, 0}), corner(high.x, low.y, {1, 0}), blend.x),
                        glm::mix(corner(low.x, high.y, {0, 1}), corner(high.x, high.y, {1, 1}), blend.x), blend.y);
    }
    return sum;
}

} // namespace welkin
