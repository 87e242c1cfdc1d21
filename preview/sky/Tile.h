#pragma once

#include "preview/gl/Texture.h"
#include "preview/noise/SplitMix64.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <vector>

namespace welkin {

/// A square of values that wraps around. Places are 0..1 across it.
class Tile {
public:
    static constexpr int usualSide = 512;

    explicit Tile(float value, int side = usualSide) : m_side(side), m_values(std::size_t(side) * side, value) {}

    float& at(int x, int y) { return m_values[(y & (m_side - 1)) * m_side + (x & (m_side - 1))]; }

    float sample(glm::vec2 place) {
        const glm::vec2 texel = glm::fract(place) * float(m_side);
        const glm::ivec2 low(texel);
        const glm::vec2 blend = texel - glm::vec2(low);
        return glm::mix(glm::mix(at(low.x, low.y), at(low.x + 1, low.y), blend.x),
                        glm::mix(at(low.x, low.y + 1), at(low.x + 1, low.y + 1), blend.x), blend.y);
    }

    /// Calls `change(value, distance)` for the texels of a square around a place.
    template <typename Change>
    void around(glm::vec2 place, float radius, const Change& change) {
        const glm::ivec2 low(glm::ceil((place - radius) * float(m_side)));
        const glm::ivec2 high(glm::floor((place + radius) * float(m_side)));
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x) change(at(x, y), distance(glm::vec2(x, y) / float(m_side), place));
    }

    template <typename Function>
    static Tile of(const Function& valueAt, int side = usualSide) {
        Tile tile(0, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) tile.at(x, y) = valueAt(glm::vec2(x, y) / float(side));
        return tile;
    }

    /// Each value spreads about twice as far as `reach`.
    Tile blurred(float reach) const {
        Tile tile = *this;
        for (const glm::vec2 step : {glm::vec2(reach, 0), {0, reach}, {reach / 2, 0}, {0, reach / 2}})
            tile = of(
                [&](glm::vec2 place) {
                    return (tile.sample(place - step) + tile.sample(place) + tile.sample(place + step)) / 3;
                },
                m_side);
        return tile;
    }

    Texture textureWith(const Tile& second) const {
        std::vector<float> texels;
        for (std::size_t index = 0; index < m_values.size(); ++index)
            texels.insert(texels.end(), {m_values[index], second.m_values[index]});
        return {TexelFormat::Rg16F, glm::ivec2(m_side), Sampling::Tiled, texels.data()};
    }
    Texture texture() const { return {TexelFormat::R16F, glm::ivec2(m_side), Sampling::Tiled, m_values.data()}; }

private:
    int m_side;
    std::vector<float> m_values;
};

/// Calls `visit(place)` for a random place in each cell of a lattice.
template <typename Visit>
void scatter(SplitMix64& generator, int cells, float disorder, const Visit& visit) {
    for (int y = 0; y < cells; ++y)
        for (int x = 0; x < cells; ++x) {
            const glm::vec2 nudge{generator.roll(), generator.roll()};
            visit((glm::vec2(x + 0.5F * (y % 2), y) + disorder * nudge) / float(cells));
        }
}

} // namespace welkin
