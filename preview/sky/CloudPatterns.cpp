#include "preview/sky/CloudPatterns.h"

#include "preview/noise/SplitMix64.h"
#include "preview/noise/TiledNoise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr int patternSide = 512;
constexpr int billowSide = 96;

/// A square of values that wraps around. Places are 0..1 across it.
class Tile {
public:
    explicit Tile(float value, int side = patternSide) : m_side(side), m_values(std::size_t(side) * side, value) {}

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
    static Tile of(const Function& valueAt, int side = patternSide) {
        Tile tile(0, side);
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x) tile.at(x, y) = valueAt(glm::vec2(x, y) / float(side));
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

/// Raises a cone with a round tip. Its sides fall by `slope` for each unit of distance, all in cells.
void raiseCone(Tile& tile, int cells, glm::vec2 place, float peak, float tip, float reach, float slope = 1) {
    tile.around(place, reach / cells, [&](float& value, float apart) {
        value = std::max(value, peak + slope * (tip - std::sqrt(apart * apart * cells * cells + tip * tip)));
    });
}

/// Round lumps that meet in seams: 1 on top of the largest, about 0 in the seams.
Tile lumps(std::uint64_t seed, int cells, int side = patternSide) {
    SplitMix64 generator(seed);
    Tile tile(-0.3F, side);
    scatter(generator, cells, 0.8F, [&](glm::vec2 place) {
        const float peak = generator.between(0.6F, 1);
        tile.around(place, 1.F / cells, [&](float& value, float apart) {
            value = std::max(value, peak - 1.7F * apart * apart * cells * cells);
        });
    });
    return tile;
}

Texture heaps(int cells, float bluntness) {
    SplitMix64 generator(11);
    Tile cones(-0.3F);
    const auto raiseFamily = [&](glm::vec2 place, float peak) {
        raiseCone(cones, cells, place, peak, 0.16F * bluntness, peak + 0.4F + 0.16F * bluntness);
        for (int shoulder = 0; shoulder < 4; ++shoulder) {
            const glm::vec2 aside{generator.between(-1, 1), generator.between(-0.7F, 0.7F)};
            const float height = peak * (1 - length(aside) * generator.between(0.2F, 0.45F));
            raiseCone(cones, cells, place + aside * peak * 0.7F / float(cells), height, 0.1F * bluntness,
                      height + 0.35F + 0.1F * bluntness);
        }
    };
    scatter(generator, cells, 0.8F, [&](glm::vec2 place) { raiseFamily(place, generator.between(0.2F, 0.5F)); });
    scatter(generator, cells * 2, 1, [&](glm::vec2 place) {
        raiseCone(cones, cells, place, generator.between(0.05F, 0.27F), 0.07F * bluntness * bluntness, 0.8F);
    });
    const TiledNoise ragged(12, cells * 2, 3, 0.55F / bluntness);
    Tile heights = Tile::of([&](glm::vec2 place) { return cones.sample(place) + 0.06F / bluntness * ragged(place); });
    const auto levelness = [&](glm::vec2 place) {
        constexpr float reach = 0.11F;
        const auto rise = [&](glm::vec2 aside) {
            return heights.sample(place + aside) - heights.sample(place - aside);
        };
        const glm::vec2 slope = glm::vec2(rise({reach / cells, 0}), rise({0, reach / cells})) / (2 * reach);
        return 1 - std::min(std::sqrt(dot(slope, slope) + 0.06F), 1.F);
    };
    return heights.textureWith(Tile::of(levelness));
}

Texture storms(int cells) {
    SplitMix64 generator(21);
    Tile heaps(-0.07F);
    Tile towers(-0.4F);
    scatter(generator, cells * 7, 1,
            [&](glm::vec2 place) { raiseCone(heaps, cells, place, generator.between(-0.035F, 0.03F), 0.02F, 0.15F); });
    scatter(generator, cells, 0.5F, [&](glm::vec2 place) {
        const float peak = generator.between(0.135F, 0.19F);
        const float bearing = generator.between(0, glm::two_pi<float>());
        const glm::vec2 line = glm::vec2(std::cos(bearing), std::sin(bearing)) / float(cells);
        raiseCone(towers, cells, place, peak, 0.032F, 0.7F);
        raiseCone(towers, cells, place + 0.09F * line, peak - generator.between(0.015F, 0.05F), 0.032F, 0.7F);
        // Younger towers step down from the storm along a line.
        for (int flank = 0; flank < 12; ++flank) {
            const glm::vec2 aside{generator.between(-0.17F, 0.17F), generator.between(-0.17F, 0.17F)};
            const float along = generator.between(-0.2F, 0.36F);
            const float height = (0.135F - 0.2F * std::abs(along)) * generator.between(0.6F, 1);
            raiseCone(heaps, cells, place + along * line + aside / float(cells), height, 0.025F, 0.25F);
        }
    });
    const TiledNoise ragged(22, cells * 6, 3, 0.6F);
    return heaps.textureWith(Tile::of([&](glm::vec2 place) { return towers.sample(place) + 0.013F * ragged(place); }));
}

/// Lumps of two sizes, bent out of their lattice, in rows and in patches.
Texture lumpySheet(int cells, float rows) {
    Tile large = lumps(31, cells);
    Tile small = lumps(32, cells * 3 / 2);
    const TiledNoise bendX(33, cells / 4, 2);
    const TiledNoise bendY(34, cells / 4, 2);
    const TiledNoise swells(35, std::max(cells / 12, 3), 3);
    const TiledNoise ragged(36, cells * 3 / 2);
    Tile patches = Tile::of(swells);
    const Tile heights = Tile::of([&](glm::vec2 place) {
        const glm::vec2 bend(bendX(place), bendY(place));
        const glm::vec2 bent = place + bend * 0.4F / float(cells);
        const float patch = patches.sample(place);
        const float smallness = glm::smoothstep(0.F, -0.5F, patch + 0.5F * bend.x);
        const float wave = std::sin(glm::two_pi<float>() * (bent.y * std::floor(cells * 0.6F) + 1.2F * patch));
        return 0.5F * glm::mix(large.sample(bent), small.sample(bent), smallness) + rows * wave + 0.06F * ragged(place);
    });
    // Level on top, so that the seams stay open in the middle of a patch.
    return heights.textureWith(
        Tile::of([&](glm::vec2 place) { return -0.5F * std::exp(-1.6F * patches.sample(place)); }));
}

Texture veil(int cells) {
    const TiledNoise swells(41, cells, 5, 0.5F);
    return Tile::of([&](glm::vec2 place) { return 0.25F * swells(place); }).texture();
}

/// Mares' tails: each tuft is a bundle of hairs that leave a dense head, hook round and trail away.
Texture fibres() {
    constexpr int side = 1024;
    SplitMix64 generator(51);
    Tile ink(0, side);
    const TiledNoise sway(52, 4, 2);
    const TiledNoise flutter(53, 24, 2);
    const TiledNoise clumps(54, 40, 3, 0.7F);
    scatter(generator, 8, 1, [&](glm::vec2 head) {
        const float length = generator.between(0.14F, 0.55F);
        const float hook = generator.between(0.2F, 1.5F) * (generator.roll() < 0.8F ? 1 : -1);
        const float width = generator.between(0.006F, 0.028F);
        const float heading = generator.between(-0.15F, 0.15F);
        for (int hair = int(width * 4200); hair > 0; --hair) {
            const glm::vec4 random = generator.roll4();
            const float aside = random.x + random.y - 1;
            glm::vec2 place = head + glm::vec2(random.z - 0.5F - aside * hook, aside * 1.6F) * width;
            const int steps = int(length * side * (0.35F + 0.65F * random.w));
            const float weight = 0.04F + 0.2F * std::pow(generator.roll(), 3.F);
            float bend = 0;
            for (int step = 0; step < steps; ++step) {
                const float along = float(step) / steps;
                if (step % 8 == 0)
                    bend = 0.3F * sway(place) + 0.25F * flutter(place + 0.006F * random.z) + 0.12F * aside +
                           hook * (0.7F + 0.6F * random.z) * std::exp(-step / (length * 130));
                place += normalize(glm::vec2(1, heading + bend)) / float(side);
                const float amount = weight * std::min(along * 14, 1.F) * (1 - along);
                ink.around(place, 1.5F / side, [&](float& value, float apart) {
                    value += amount * std::max(0.6F - 0.4F * apart * side, 0.F);
                });
            }
        }
    });
    // A blurred copy is the haze of crystals around the hairs.
    constexpr int coarseSide = 64;
    Tile haze(0, coarseSide);
    for (int y = 0; y < side; y += 4)
        for (int x = 0; x < side; x += 4)
            haze.around(glm::vec2(x, y) / float(side), 2.F / coarseSide, [&](float& value, float apart) {
                value += ink.at(x, y) * std::max(1 - apart * coarseSide / 2, 0.F) / 67;
            });
    return Tile::of(
               [&](glm::vec2 place) {
                   return std::sqrt((0.52F * ink.sample(place) + 0.55F * haze.sample(place)) *
                                        std::exp(0.7F * clumps(place)) +
                                    0.01F) -
                          0.1F;
               },
               side)
        .texture();
}

Texture ripples(int cells) {
    Tile grains = lumps(61, cells);
    const TiledNoise bend(62, 6, 3);
    const TiledNoise strength(63, 5, 2);
    return Tile::of([&](glm::vec2 place) {
               const float bent = bend(place);
               const float wave = std::sin(glm::two_pi<float>() * (place.x * std::floor(cells / 2.F) + 1.3F * bent));
               const float waviness = glm::smoothstep(-0.5F, 0.6F, strength(place));
               return glm::mix(grains.sample(place + bent * 0.006F), 0.5F + 0.5F * wave, 0.38F * waviness);
           })
        .texture();
}

/// Adds the squared distance to the nearest of some points, one in each cell of a lattice.
void addBillowOctave(std::vector<float>& texels, int cells, float weight) {
    SplitMix64 generator(cells);
    std::vector<float> nearest(texels.size(), 1);
    const float cellSide = float(billowSide) / cells;
    const auto wrapped = [](int index) { return (index + billowSide) % billowSide; };
    for (int cell = 0; cell < cells * cells * cells; ++cell) {
        const glm::vec3 centre =
            (glm::vec3(glm::ivec3(cell, cell / cells, cell / cells / cells) % cells) + glm::vec3(generator.roll4())) *
            cellSide;
        const glm::ivec3 low(glm::ceil(centre - cellSide));
        const glm::ivec3 high(glm::floor(centre + cellSide));
        for (int z = low.z; z <= high.z; ++z)
            for (int y = low.y; y <= high.y; ++y) {
                float* row = &nearest[std::size_t(wrapped(z) * billowSide + wrapped(y)) * billowSide];
                for (int x = low.x; x <= high.x; ++x) {
                    const glm::vec3 apart = (glm::vec3(x, y, z) - centre) / cellSide;
                    row[wrapped(x)] = std::min(row[wrapped(x)], dot(apart, apart));
                }
            }
    }
    std::ranges::transform(texels, nearest, texels.begin(), [&](float sum, float add) { return sum + weight * add; });
}

Texture billowVolume() {
    std::vector<float> texels(std::size_t(billowSide) * billowSide * billowSide);
    addBillowOctave(texels, CloudPatterns::billowsAcross, 0.82F);
    addBillowOctave(texels, CloudPatterns::billowsAcross * 12 / 5, 0.28F);
    return {TexelFormat::R16F, glm::ivec3(billowSide), Sampling::Tiled, texels.data()};
}

Texture bakePattern(CloudPattern kind) {
    const int cells = CloudPatterns::cellsAcross(kind);
    switch (kind) {
    case CloudPattern::Heaps: return heaps(cells, 1);
    case CloudPattern::Towers: return heaps(cells, 1.7F);
    case CloudPattern::Storms: return storms(cells);
    case CloudPattern::Rolls: return lumpySheet(cells, 0.08F);
    case CloudPattern::Cloudlets: return lumpySheet(cells, 0.05F);
    case CloudPattern::Veil: return veil(cells);
    case CloudPattern::Fibres: return fibres();
    case CloudPattern::Ripples: break;
    }
    return ripples(cells);
}

} // namespace

CloudPatterns::CloudPatterns() : m_billows(billowVolume()) {}

const Texture* CloudPatterns::pattern(CloudPattern kind) {
    if (!m_patterns.contains(kind)) m_patterns.emplace(kind, bakePattern(kind));
    return &m_patterns.at(kind);
}

int CloudPatterns::cellsAcross(CloudPattern kind) {
    switch (kind) {
    case CloudPattern::Heaps:
    case CloudPattern::Towers: return 16;
    case CloudPattern::Storms: return 5;
    case CloudPattern::Rolls: return 40;
    case CloudPattern::Cloudlets: return 64;
    case CloudPattern::Veil: return 8;
    case CloudPattern::Fibres: return 1;
    case CloudPattern::Ripples: break;
    }
    return 96;
}

} // namespace welkin
