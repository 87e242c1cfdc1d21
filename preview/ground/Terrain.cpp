#include "preview/ground/Terrain.h"

#include "preview/noise/TiledNoise.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace welkin {
namespace {

float bell(float x) {
    return std::exp(-x * x);
}

/// The land without its lake: the sum of a valley, rolling hills, the lookout's hill and one mountain, levelled along
/// the railway. The place is invented, and every figure is chosen by eye.
Metres bedHeight(glm::vec2 place) {
    static const TiledNoise ranges(71, 16, 5, 0.46F);
    static const TiledNoise knolls(72, 16, 2);
    const float relief = ranges(place / 60000.F);
    const float knoll = knolls(place / 6000.F);
    const Metres fromOrigin = length(place);

    const Metres valleyNorth = -620 + 170 * std::sin(place.x / 900 + 2.2F) + 0.16F * std::min(place.x + 1500, 0.F);
    const Metres fromValley = place.y - valleyNorth;
    const Metres valley = -(58 + 9 * knoll) * bell(fromValley / (fromValley > 0 ? 400 : 520));

    // The west is left open, for the sunset and the distance markers.
    const Metres fromGap = std::abs(place.y + 300 - 0.12F * std::min(place.x, 0.F)) + 0.1F * std::min(place.x, 0.F);
    const float upland = glm::smoothstep(250.F, 2100.F, fromGap) * glm::smoothstep(120000.F, 30000.F, fromOrigin);
    const float westerly = glm::smoothstep(-0.2F, -0.75F, place.x / (fromOrigin + 1));
    const Metres hills = upland * (1 - (place.y > 0 ? 0.72F : 0.3F) * westerly) *
                         (190 + 190 * relief + 0.008F * std::min(fromOrigin, 25000.F) * (1 + relief));
    const Metres lookout = 150 * bell(distance(place, lookoutHill) / 430);

    const Metres mountain = (370 + 170 * relief + 50 * knoll) * bell(distance(place, {-3500, -3300}) / 1250);

    const Metres natural = valley + hills + lookout + mountain + knoll * (2 + 12 * upland);
    const Metres fromRailway = std::abs(place.y - trackNorths.x);
    return natural * glm::smoothstep(22.F, 130 + 0.05F * std::abs(place.x), fromRailway);
}

} // namespace

Metres terrainHeight(glm::vec2 place) {
    return std::max(bedHeight(place), lakeLevel);
}

float forestAt(glm::vec2 place) {
    static const TiledNoise woods(73, 12, 3);
    const Metres height = bedHeight(place);
    const float cleared = bell(length(place) / 420) + bell(distance(place, villageCentre) / 300) +
                          bell(distance(place, lookoutHill) / 260) + bell((place.y - trackNorths.x) / 45) +
                          glm::smoothstep(lakeLevel + 8, lakeLevel, height);
    return 0.33F + 0.4F * woods(place / 9000.F) + 0.25F * glm::smoothstep(20.F, 200.F, height) - 0.6F * cleared;
}

TerrainGrid::TerrainGrid(int sectors, Metres radius) {
    const float turn = glm::two_pi<float>() / sectors;
    for (Metres ring = 0; ring < radius;) {
        // Rings are closest where the hills make the skyline.
        const Metres spacing = std::max(20.F, ring * turn * (ring > 300 && ring < 12000 ? 1.7F : 5));
        const auto first = std::uint32_t(vertices.size());
        for (int sector = 0; sector < sectors; ++sector) {
            const glm::vec2 place = ring * glm::vec2(std::sin(sector * turn), std::cos(sector * turn));
            const Metres bed = bedHeight(place);
            const Metres reach = spacing / 2;
            const glm::vec3 normal(bed - bedHeight(place + glm::vec2(reach, 0)), reach,
                                   bed - bedHeight(place + glm::vec2(0, reach)));
            vertices.push_back(
                {{place.x, std::max(bed, lakeLevel), place.y, forestAt(place)}, {normalize(normal), bed - lakeLevel}});
            const std::uint32_t here = first + sector;
            const std::uint32_t next = first + (sector + 1) % sectors;
            if (first > 0)
                indices.insert(indices.end(), {here - sectors, here, next, here - sectors, next, next - sectors});
        }
        ring += spacing;
    }
}

} // namespace welkin
