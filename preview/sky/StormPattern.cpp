// Storms as heaps of thermals. Every figure is chosen by eye.
#include "preview/sky/StormPattern.h"

#include "model/weather/Genus.h"
#include "preview/noise/TiledNoise.h"
#include "preview/sky/Tile.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

constexpr Metres stormDepth = traits(Genus::Cumulonimbus).depth;

struct Storm {
    glm::vec2 place; ///< 0..1 across the tile.
    Metres radius;
    Fraction height;
    Metres anvil;    ///< Its thickness over the tower. A young storm has none.
    glm::vec2 flank; ///< The direction in which younger towers step down from it.
};

glm::vec2 headingOf(SplitMix64& generator) {
    const float angle = generator.between(0, glm::two_pi<float>());
    return {std::cos(angle), std::sin(angle)};
}

std::vector<Storm> stormsOfTile() {
    SplitMix64 generator(21);
    std::vector<Storm> storms;
    scatter(generator, 4, 0.65F, [&](glm::vec2 place) {
        // Neighbours differ in age.
        const Fraction age = glm::fract(0.618F * float(storms.size() + 1));
        const bool hasAnvil = age > 0.42F;
        storms.push_back({place, glm::mix(3800.F, 7800.F, age), std::min(0.5F + 0.7F * age, 0.8F + 0.2F * age),
                          hasAnvil ? glm::mix(1400.F, 3700.F, age) : 0, headingOf(generator)});
    });
    return storms;
}

/// The distance to the surface of a union of balls, positive inside.
class Thermals {
public:
    static constexpr glm::ivec3 size{256, 256, 16}; // cloud_storm.glsl knows the last

    /// East, north and up, in metres. The distance is right as far as `reach` outside the ball.
    void add(glm::vec3 centre, Metres radius, Metres reach) {
        const glm::ivec3 low(glm::ceil((centre - radius - reach) / spacing));
        const glm::ivec3 high(glm::floor((centre + radius + reach) / spacing));
        for (int z = std::max(low.z, 0); z <= std::min(high.z, size.z - 1); ++z)
            for (int y = low.y; y <= high.y; ++y)
                for (int x = low.x; x <= high.x; ++x) {
                    float& inside = at(x, y, z).x;
                    inside = std::max(inside, radius - distance(glm::vec3(x, y, z) * spacing, centre));
                }
    }

    Texture texture() {
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x) {
                // A core reaches down to the base, so that a storm which shrinks leaves no ball in the air.
                for (int z = size.z - 1; z > 0; --z) {
                    const Metres above = at(x, y, z).x;
                    at(x, y, z - 1).x = std::max(at(x, y, z - 1).x, std::min(above + 100, 1.2F * above - 220));
                }
                Metres summit = -stormDepth;
                for (int z = 0; z < size.z; ++z)
                    summit = std::max(summit, float(z) * spacing.z + std::min(at(x, y, z).x, 3 * at(x, y, z).x));
                for (int z = 0; z < size.z; ++z) at(x, y, z).y = std::max(summit / stormDepth, 0.F);
            }
        return {TexelFormat::Rg16F, size, Sampling::Tiled, &m_texels.front().x};
    }

private:
    static constexpr glm::vec3 spacing{stormTile / size.x, stormTile / size.y, stormDepth / (size.z - 1)};

    glm::vec2& at(int x, int y, int z) {
        return m_texels[(z * size.y + (y & (size.y - 1))) * size.x + (x & (size.x - 1))];
    }

    /// Where no ball is near, cloud begins as a deck at the base.
    static std::vector<glm::vec2> farFromAll() {
        std::vector<glm::vec2> texels;
        for (int z = 0; z < size.z; ++z)
            texels.insert(texels.end(), std::size_t(size.x) * size.y, {-2200 - 0.55F * float(z) * spacing.z, 0});
        return texels;
    }

    std::vector<glm::vec2> m_texels = farFromAll();
};

/// A column of thermals that wanders as it rises, with smaller ones swelling out of its sides and its top.
void raiseTower(Thermals& thermals, SplitMix64& generator, glm::vec2 foot, Metres radius, Metres height) {
    const Metres reach = 2200 + 0.55F * height;
    const glm::vec2 lean = 0.15F * headingOf(generator);
    for (Metres up = height - 0.9F * radius; up > -0.7F * radius; up -= 0.7F * radius) {
        const glm::vec3 centre(foot + lean * up + 0.2F * radius * headingOf(generator), up);
        const Metres own = radius * generator.between(0.8F, 0.95F) * (1.1F - 0.08F * up / height);
        thermals.add(centre, own, reach);
        for (int bulge = 0; bulge < 7 && radius > 1500; ++bulge) {
            const float rise = generator.between(-0.1F, 0.9F);
            const glm::vec3 outwards(headingOf(generator) * std::sqrt(1 - rise * rise), rise);
            thermals.add(centre + 0.8F * own * outwards, own * generator.between(0.3F, 0.5F), 2400);
        }
    }
}

void raiseStorm(Thermals& thermals, SplitMix64& generator, const Storm& storm) {
    const glm::vec2 middle = storm.place * stormTile;
    const Metres height = storm.height * stormDepth;
    raiseTower(thermals, generator, middle, 0.72F * storm.radius, height + 0.15F * storm.anvil);
    for (int tower = 0; tower < 6; ++tower) {
        const float out = generator.between(0.5F, 1.1F);
        const glm::vec2 foot = middle + out * storm.radius * headingOf(generator);
        raiseTower(thermals, generator, foot, storm.radius * (0.6F - 0.22F * out), height * (1.42F - 0.75F * out));
    }
    for (int tower = 0; tower < 9; ++tower) {
        const float along = generator.roll();
        const glm::vec2 foot =
            middle + storm.radius * ((0.9F + 1.7F * along) * storm.flank + 0.5F * headingOf(generator));
        const Metres tall = height * glm::mix(0.65F, 0.2F, along) * generator.between(0.7F, 1.1F);
        raiseTower(thermals, generator, foot, 700 + 0.25F * tall, tall);
    }
}

} // namespace

Texture stormTowers() {
    SplitMix64 generator(22);
    Thermals thermals;
    for (const Storm& storm : stormsOfTile()) raiseStorm(thermals, generator, storm);
    // Lesser clouds gather in patches. Most show only as the sky fills.
    const TiledNoise patches(23, 9, 2);
    scatter(generator, 44, 1, [&](glm::vec2 place) {
        const Metres radius = 1200 * patches(place) + generator.between(-900, 900);
        thermals.add({place * stormTile, 100}, radius, 2600);
    });
    return thermals.texture();
}

Texture stormAnvils() {
    constexpr float thinning = 0.22F; // metres for each metre outwards
    constexpr Metres none = -3500;
    const TiledNoise lobes(24, 8, 3, 0.4F);
    const TiledNoise streaks(25, 8, 5, 0.72F);
    Tile bulges = Tile::of(lobes);
    Tile fibres = Tile::of(streaks);
    Tile thickness(none);
    Tile rims(0.85F);
    for (const Storm& storm : stormsOfTile()) {
        if (storm.anvil == 0) continue;
        const int reach = int((storm.anvil - none) / thinning / stormTile * Tile::usualSide);
        const glm::ivec2 middle(storm.place * float(Tile::usualSide));
        for (int y = middle.y - reach; y <= middle.y + reach; ++y)
            for (int x = middle.x - reach; x <= middle.x + reach; ++x) {
                const glm::vec2 place = glm::vec2(x, y) / float(Tile::usualSide);
                const Metres out = distance(place, storm.place) * stormTile + 1;
                const Metres smooth = storm.anvil - thinning * out + 800 * bulges.sample(place);
                // Noise that changes little along a radius draws the outflow.
                const float fibre = fibres.sample(storm.place + (place - storm.place) * (0.15F + 26000 / out));
                const Metres own = smooth + 0.042F * std::min(out, 14000.F) * fibre;
                float& thickest = thickness.at(x, y);
                const float share = glm::smoothstep(-1000.F, 1000.F, own - thickest);
                rims.at(x, y) = glm::mix(rims.at(x, y), storm.height - 0.14F, share);
                thickest = std::max(thickest, own);
            }
    }
    return thickness.textureWith(rims);
}

} // namespace welkin
