#include "preview/sky/CloudPatterns.h"

#include "preview/noise/TiledNoise.h"
#include "preview/sky/BillowVolume.h"
#include "preview/sky/StormPattern.h"
#include "preview/sky/Tile.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

/// Raises a cone with a round tip. Its sides fall by `slope` for each unit of distance, all in cells.
void raiseCone(Tile& tile, int cells, glm::vec2 place, float peak, float tip, float reach, float slope) {
    tile.around(place, reach / cells, [&](float& value, float apart) {
        value = std::max(value, peak + slope * (tip - std::sqrt(apart * apart * cells * cells + tip * tip)));
    });
}

/// Round lumps that meet in seams: 1 on top of the largest, about 0 in the seams.
Tile lumps(std::uint64_t seed, int cells, int side = Tile::usualSide) {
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

/// All in widths of a cell.
struct HeapRecipe {
    float tallest;   ///< The peak of the largest cloud.
    int shoulders;   ///< The lesser cones around each,
    float sprawl;    ///< and how far they stray, in heights of its peak.
    float tip;       ///< The radius of a cone's tip.
    float roughness; ///< Of the outline at the base,
    float rounding;  ///< and how far that is blurred for the tops.
};

constexpr HeapRecipe fairHeaps{
    .tallest = 0.38F, .shoulders = 4, .sprawl = 1.7F, .tip = 0.12F, .roughness = 0.17F, .rounding = 0.12F};
constexpr HeapRecipe toweringHeaps{
    .tallest = 0.38F, .shoulders = 4, .sprawl = 1.2F, .tip = 0.2F, .roughness = 0.05F, .rounding = 0.07F};

/// Cones give each cloud its body. Noise that is rough at every scale gives it bays, shoulders and outliers.
Texture heaps(int cells, const HeapRecipe& recipe) {
    constexpr float slope = 0.7F;
    SplitMix64 generator(11);
    Tile cones(-0.2F);
    const auto raise = [&](glm::vec2 place, float peak, float tip) {
        raiseCone(cones, cells, place, peak, tip, (peak + 0.2F) / slope + tip, slope);
    };
    scatter(generator, cells, 1, [&](glm::vec2 place) {
        const float peak = glm::mix(0.1F, recipe.tallest, std::pow(generator.roll(), 1.5F));
        raise(place, peak, recipe.tip);
        for (int shoulder = 0; shoulder < recipe.shoulders; ++shoulder) {
            const glm::vec2 aside{generator.between(-1, 1), generator.between(-0.6F, 0.6F)};
            const float height = peak * (1 - length(aside) * generator.between(0.2F, 0.55F));
            raise(place + aside * peak * recipe.sprawl / float(cells), height, 0.67F * recipe.tip);
        }
    });
    scatter(generator, cells * 3, 1,
            [&](glm::vec2 place) { raise(place, generator.between(-0.05F, 0.2F), 0.6F * recipe.tip); });
    const TiledNoise ragged(12, cells * 4, 3, 0.62F);
    Tile heights = Tile::of([&](glm::vec2 place) { return cones.sample(place) + recipe.roughness * ragged(place); });
    Tile domes = heights.blurred(recipe.rounding / float(cells));
    return heights.textureWith(Tile::of([&](glm::vec2 place) { return domes.sample(place) - heights.sample(place); }));
}

/// Masses that break into lumps, and those into smaller ones, more in some parts than in others.
Texture lumpySheet(int cells, Fraction merging) {
    Tile masses = lumps(37, cells * 2 / 5);
    Tile large = lumps(31, cells);
    Tile small = lumps(32, cells * 2);
    const TiledNoise bendX(33, cells / 4, 3, 0.6F);
    const TiledNoise bendY(34, cells / 4, 3, 0.6F);
    const TiledNoise ragged(36, cells, 3, 0.6F);
    Tile patches = Tile::of(TiledNoise(35, 4, 3));
    const Tile heights = Tile::of([&](glm::vec2 place) {
        const glm::vec2 bend(bendX(place), bendY(place));
        const glm::vec2 bent = place + bend * 0.55F / float(cells);
        const float patch = patches.sample(place);
        const float broken = glm::smoothstep(0.45F, -0.45F, patch + 0.7F * bend.x);
        const float wave = std::sin(glm::two_pi<float>() * (bent.y * std::floor(cells * 0.45F) + 1.2F * patch));
        return merging * glm::mix(0.5F, 0.15F, broken) * (masses.sample(bent) - 0.5F) +
               (0.48F - 0.22F * merging) * (1 - 0.3F * broken) * (large.sample(bent) - 0.5F) +
               0.24F * broken * (small.sample(bent) - 0.5F) + 0.07F * wave + 0.08F * ragged(place);
    });
    // Level on top, so that the seams stay open in the middle of a patch.
    return heights.textureWith(
        Tile::of([&](glm::vec2 place) { return -0.6F * std::exp(-1.4F * patches.sample(place)); }));
}

Texture veil(int cells) {
    const TiledNoise swells(41, cells, 5, 0.5F);
    return Tile::of([&](glm::vec2 place) { return 0.25F * swells(place); }).texture();
}

/// Draws a trail of crystals that widens and fades as it goes. `bend` gives its slope at a place and a length.
template <typename Bend>
void drawTrail(Tile& ink, glm::vec2 place, float length, float width, float weight, const Bend& bend) {
    for (float gone = 0; gone < length;) {
        const float along = gone / length;
        const float radius = width * (1 + 1.5F * along);
        const float amount = weight * std::min(along * 9, 1.F) * (1 - along);
        ink.around(place, radius,
                   [&](float& value, float apart) { value += amount * glm::smoothstep(radius, 0.F, apart); });
        place += 0.7F * radius * normalize(glm::vec2(1, bend(place, gone)));
        gone += 0.7F * radius;
    }
}

/// Mares' tails: each tuft is a bundle of trails of all widths, that leave a dense head, hook round and fan out.
Texture fibres() {
    constexpr int side = 1024;
    SplitMix64 generator(51);
    Tile ink(0, side);
    Tile sway = Tile::of(TiledNoise(52, 3, 4, 0.55F), 128);
    scatter(generator, 6, 1, [&](glm::vec2 head) {
        const float length = generator.between(0.12F, 0.6F);
        const float hook = generator.between(-0.7F, 1.5F);
        const float width = generator.between(0.008F, 0.045F);
        const float heading = generator.between(-0.15F, 0.15F);
        for (int trail = int(width * 1100); trail > 0; --trail) {
            const glm::vec4 random = generator.roll4();
            const float aside = random.x + random.y - 1;
            const float breadth = 0.0014F * std::pow(16.F, std::pow(generator.roll(), 1.8F));
            const glm::vec2 start = head + glm::vec2(3 * random.z - aside * hook, aside * 1.4F) * width;
            drawTrail(ink, start, length * (0.25F + 0.75F * random.w), breadth, generator.between(0.04F, 0.2F),
                      [&](glm::vec2 place, float gone) {
                          return heading + 0.45F * sway.sample(place + 0.03F * random.z) + 0.3F * aside +
                                 hook * std::exp(-7 * gone / length);
                      });
        }
    });
    // Eddies fray the trails and gather them in clumps.
    Tile eddies = Tile::of(TiledNoise(53, 20, 4, 0.55F));
    Tile clumps = Tile::of(TiledNoise(54, 14, 5, 0.68F));
    Tile haze = Tile::of([&](glm::vec2 place) { return ink.sample(place); }, 128).blurred(0.016F);
    return Tile::of(
               [&](glm::vec2 place) {
                   const glm::vec2 eddy(eddies.sample(place + 0.5F), eddies.sample(place));
                   const float thickness =
                       0.68F * ink.sample(place + glm::vec2(0.006F, 0.002F) * eddy) + 0.5F * haze.sample(place);
                   return std::sqrt(thickness * std::exp(0.65F * clumps.sample(place)) + 0.01F) - 0.1F;
               },
               side)
        .texture();
}

/// Grains of two sizes, each in its own parts, with a few weak waves among them.
Texture ripples(int cells) {
    Tile small = lumps(61, cells * 5 / 4);
    Tile large = lumps(64, cells * 3 / 4);
    const TiledNoise bend(62, 5, 4, 0.6F);
    const TiledNoise parts(63, 6, 2);
    const TiledNoise flecks(65, cells / 4, 3, 0.8F);
    return Tile::of([&](glm::vec2 place) {
               const float bent = bend(place);
               const float part = parts(place);
               const float wave = std::sin(glm::two_pi<float>() * (place.x * std::floor(cells / 2.F) + 0.8F * bent));
               const glm::vec2 moved = place + bent * 0.006F;
               return glm::mix(small.sample(moved), large.sample(moved), glm::smoothstep(-0.3F, 0.4F, part)) * 0.8F +
                      0.2F * wave * glm::smoothstep(0.1F, -0.5F, part) + 0.2F * flecks(place) + 0.08F;
           })
        .texture();
}

Texture bakePattern(CloudPattern kind) {
    const int cells = CloudPatterns::cellsAcross(kind);
    switch (kind) {
    case CloudPattern::Heaps: return heaps(cells, fairHeaps);
    case CloudPattern::Towers: return heaps(cells, toweringHeaps);
    case CloudPattern::Storms: return stormTowers();
    case CloudPattern::Anvils: return stormAnvils();
    case CloudPattern::Rolls: return lumpySheet(cells, 1);
    case CloudPattern::Cloudlets: return lumpySheet(cells, 0.25F);
    case CloudPattern::Veil: return veil(cells);
    case CloudPattern::Fibres: return fibres();
    case CloudPattern::Ripples: break;
    }
    return ripples(cells);
}

} // namespace

CloudPatterns::CloudPatterns() : m_billows(billowVolume(billowsAcross)) {}

const Texture* CloudPatterns::pattern(CloudPattern kind) {
    if (!m_patterns.contains(kind)) m_patterns.emplace(kind, bakePattern(kind));
    return &m_patterns.at(kind);
}

int CloudPatterns::cellsAcross(CloudPattern kind) {
    switch (kind) {
    case CloudPattern::Heaps:
    case CloudPattern::Towers: return 16;
    case CloudPattern::Storms:
    case CloudPattern::Anvils: return 1;
    case CloudPattern::Rolls: return 40;
    case CloudPattern::Cloudlets: return 64;
    case CloudPattern::Veil: return 8;
    case CloudPattern::Fibres: return 1;
    case CloudPattern::Ripples: break;
    }
    return 96;
}

} // namespace welkin
