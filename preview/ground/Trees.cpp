#include "preview/ground/Trees.h"

#include "preview/ground/DistanceMarkers.h"
#include "preview/ground/Terrain.h"
#include "preview/noise/SplitMix64.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr int spriteSide = 384;

class Plantation {
public:
    void plant(glm::vec2 place, Metres height, Species species, float sunk = 0.03F) {
        const Metres ground = terrainHeight(place);
        if (ground <= lakeLevel || std::abs(place.y - 11) < 8 + 0.3F * height) return;
        if (hidesAMarker({place.x, ground + height, place.y}, height / 2)) return;
        const glm::vec3 leaves =
            species == Species::Spruce
                ? glm::vec3(0.025F, 0.055F, 0.028F)
                : glm::mix(glm::vec3(0.04F, 0.085F, 0.022F), glm::vec3(0.1F, 0.135F, 0.03F), m_generator.roll());
        trees.push_back({{place.x, ground - sunk * height, place.y, height},
                         {leaves * m_generator.between(0.8F, 1.2F), float(species)}});
    }

    void plantRow(glm::vec2 from, glm::vec2 to, int count, Metres height, Species species, float sunk = 0.03F) {
        for (int index = 0; index < count; ++index) {
            const glm::vec2 stray{m_generator.between(-1, 1), m_generator.between(-1, 1)};
            plant(glm::mix(from, to, (index + 0.5F) / count) + stray * distance(from, to) * 0.3F / float(count),
                  height * m_generator.between(0.65F, 1.2F), species, sunk);
        }
    }

    void plantWoods() {
        for (int attempt = 0; attempt < 42000; ++attempt) {
            const Metres range = 200 + 4300 * std::pow(m_generator.roll(), 1.25F);
            const glm::vec2 place = range * heading();
            if (forestAt(place) < 0.51F) continue;
            // Far off, one card stands for several trees.
            const Metres height = m_generator.between(16, 25) * (1 + range / 4000);
            plant(place, height, terrainHeight(place) > m_generator.between(20, 260) ? Species::Spruce : broadleaf(),
                  0.2F + range / 16000);
        }
    }

    void plantHedgerows() {
        for (int row = 0; row < 260; ++row) {
            // One roll a statement, since compilers evaluate operands and arguments in different orders.
            const glm::vec2 bearing = heading();
            const glm::vec2 start = m_generator.between(230, 2600) * bearing;
            const glm::vec2 along = row % 2 == 0 ? glm::vec2(0.94F, -0.34F) : glm::vec2(0.34F, 0.94F);
            const int count = int(m_generator.between(1, 11));
            if (distance(start, lookoutHill) > 300)
                plantRow(start, start + along * (count * 13.F), count, 13, broadleaf(), 0.12F);
        }
    }

    std::vector<Tree> trees;

private:
    glm::vec2 heading() {
        const float angle = m_generator.between(0, glm::two_pi<float>());
        return {std::sin(angle), std::cos(angle)};
    }
    Species broadleaf() { return m_generator.roll() < 0.5F ? Species::Oak : Species::Lime; }

    SplitMix64 m_generator{81};
};

/// Paints in a square from -1 to 1, the nearest dab winning.
class TreePainter {
public:
    TreePainter(std::vector<glm::vec4>& atlas, Species species)
        : m_atlas(atlas), m_left(int(species) * spriteSide), m_generator(90 + int(species)) {}

    void trunk(float top) {
        for (int step = 0; step < 200; ++step) {
            const float along = step / 200.F;
            dab({0, glm::mix(-1.F, top, along), -0.3F}, 0.035F - 0.02F * along, {0, 0, 1}, 0.22F);
        }
    }

    void crown(glm::vec3 middle, glm::vec3 radii, int boughs) {
        for (int bough = 0; bough < boughs; ++bough) {
            const glm::vec3 outwards = direction();
            const float reach = std::sqrt(m_generator.between(0.25F, 1));
            const float size = m_generator.between(0.09F, 0.17F);
            for (int leaf = 0; leaf < 260; ++leaf) {
                const glm::vec3 side = direction();
                const glm::vec3 place = middle + outwards * reach * radii +
                                        side * size * m_generator.between(0.6F, 1.15F) * glm::vec3(1, 0.75F, 1);
                const float openness = reach * (0.62F + 0.22F * side.y + 0.2F * outwards.y);
                const float brightness = openness * m_generator.between(0.8F, 1.25F);
                const glm::vec3 normal = outwards + 0.8F * side + 0.3F * direction();
                dab(place, m_generator.between(0.004F, 0.011F), normal, brightness);
            }
        }
    }

    void spire() {
        for (int bough = 0; bough < 260; ++bough) {
            const float down = std::sqrt(m_generator.roll());
            const glm::vec3 outwards = normalize(direction() * glm::vec3(1, 0, 1));
            const float length = (0.02F + 0.42F * down) * m_generator.between(0.7F, 1);
            for (int needle = 0; needle < 70; ++needle) {
                const float along = m_generator.roll();
                const glm::vec3 place =
                    outwards * length * along + glm::vec3(0, 0.96F - 1.65F * down - 0.4F * length * along, 0);
                dab(place + direction() * 0.03F * down, 0.007F, outwards + glm::vec3(0, 0.6F, 0),
                    0.25F + 0.65F * along);
            }
        }
    }

private:
    glm::vec3 direction() { return normalize(glm::vec3(m_generator.roll4()) - 0.5F); }

    void dab(glm::vec3 place, float radius, glm::vec3 normal, float brightness) {
        const auto texel = [](glm::vec2 at) {
            return glm::clamp(glm::ivec2((at + 1.F) * (spriteSide / 2.F)), 0, spriteSide - 1);
        };
        const glm::ivec2 low = texel(glm::vec2(place) - radius);
        const glm::ivec2 high = texel(glm::vec2(place) + radius);
        for (int y = low.y; y <= high.y; ++y)
            for (int x = low.x; x <= high.x; ++x) {
                float& nearest = m_nearest[y * spriteSide + x];
                if (place.z < nearest) continue;
                nearest = place.z;
                m_atlas[y * spriteSide * speciesCount + m_left + x] = {glm::vec2(normalize(normal)) * 0.5F + 0.5F,
                                                                       brightness, 1};
            }
    }

    std::vector<glm::vec4>& m_atlas;
    int m_left;
    SplitMix64 m_generator;
    std::vector<float> m_nearest = std::vector<float>(std::size_t(spriteSide) * spriteSide, -9);
};

} // namespace

std::vector<Tree> plantTrees() {
    Plantation plantation;
    plantation.plantWoods();
    plantation.plantHedgerows();
    plantation.plant({-92, -66}, 17, Species::Oak);
    plantation.plant({-112, -71}, 12, Species::Lime);
    plantation.plantRow({-150, 44}, {-50, 52}, 7, 15, Species::Lime);
    plantation.plantRow({-170, 62}, {-80, 70}, 6, 19, Species::Spruce);
    plantation.plantRow({-520, 27}, {-190, 29}, 16, 20, Species::Poplar);
    plantation.plantRow({30, 34}, {330, 40}, 14, 15, Species::Oak);
    plantation.plantRow({60, -24}, {260, -40}, 6, 14, Species::Lime);
    plantation.plantRow({-420, -6}, {-110, -4}, 34, 4.5F, Species::Oak, 0.35F);
    plantation.plantRow({-75, -16}, {-48, -42}, 12, 3.4F, Species::Oak, 0.35F);
    plantation.plantRow(villageCentre - glm::vec2(170, 40), villageCentre + glm::vec2(190, 70), 16, 14, Species::Lime);
    std::ranges::stable_sort(plantation.trees, {},
                             [](const Tree& tree) { return std::hypot(tree.footAndHeight.x, tree.footAndHeight.z); });
    return plantation.trees;
}

Texture paintTreeAtlas() {
    std::vector<glm::vec4> atlas(std::size_t(spriteSide) * spriteSide * speciesCount);
    const auto broadleaf = [&](Species species, glm::vec3 radii, int boughs) {
        TreePainter painter(atlas, species);
        painter.trunk(0.3F);
        painter.crown({0, 0.84F - radii.y, 0}, radii, boughs);
    };
    broadleaf(Species::Oak, {0.76F, 0.62F, 0.76F}, 110);
    broadleaf(Species::Lime, {0.52F, 0.72F, 0.52F}, 90);
    broadleaf(Species::Poplar, {0.13F, 0.8F, 0.13F}, 50);
    TreePainter spruce(atlas, Species::Spruce);
    spruce.trunk(0.5F);
    spruce.spire();
    return {TexelFormat::Rgba8, glm::ivec2(spriteSide * speciesCount, spriteSide), Sampling::Nearest, &atlas.front().x};
}

} // namespace welkin
