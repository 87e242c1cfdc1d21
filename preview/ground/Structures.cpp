#include "preview/ground/Structures.h"

#include "preview/ground/Terrain.h"
#include "preview/noise/SplitMix64.h"

#include <glm/geometric.hpp>

namespace welkin {
namespace {

constexpr Paint plaster{{0.56F, 0.47F, 0.33F}};
constexpr Paint whitewash{{0.7F, 0.68F, 0.62F}};
constexpr Paint brick{{0.24F, 0.1F, 0.065F}};
constexpr Paint tiles{{0.19F, 0.07F, 0.045F}};
constexpr Paint slate{{0.09F, 0.095F, 0.11F}};
constexpr Paint concrete{{0.24F, 0.23F, 0.21F}};
constexpr Paint steel{{0.13F, 0.15F, 0.15F}};
constexpr Paint railHead{{0.09F, 0.07F, 0.06F}};
constexpr Paint soot{{0.025F, 0.025F, 0.028F}};
constexpr Paint timber{{0.16F, 0.1F, 0.06F}};
constexpr Paint engineGreen{{0.025F, 0.11F, 0.055F}};
constexpr Paint warningYellow{{0.6F, 0.42F, 0.05F}};
constexpr Paint coachBlue{{0.035F, 0.08F, 0.19F}};
constexpr Paint darkGlass{{0.03F, 0.04F, 0.055F}};
constexpr Paint litGlass{darkGlass.albedo, Surface::Window};
constexpr Paint lampGlass{{0.9F, 0.72F, 0.45F}, Surface::Lantern};
constexpr Paint headlightGlass{{1, 0.96F, 0.85F}, Surface::Lantern};

constexpr Metres platformEdge = trackNorths.y + 1.7F;
constexpr glm::vec3 trainFront{-58, 0, trackNorths.x};
constexpr int lampCount = 6;
constexpr Metres span = 62;
constexpr Metres firstMast = -48;

glm::vec3 lampAt(int index) {
    return index < 4 ? glm::vec3(-36 - 21 * index, 5.4F, platformEdge + 2.2F)
                     : glm::vec3(-32 - 42 * (index - 4), 5, -3 - 7 * (index - 4));
}

/// A row of panes on both long walls of a body that lies along x.
void addWindows(Solids& solids, glm::vec3 low, glm::vec3 high, int count, SplitMix64& generator, Fraction lit) {
    const Metres pitch = (high.x - low.x) / count;
    for (int index = 0; index < count; ++index)
        for (const Metres z : {low.z - 0.04F, high.z + 0.04F}) {
            const Metres left = low.x + pitch * (index + 0.28F);
            const Metres right = low.x + pitch * (index + 0.72F);
            solids.quad({{{left, low.y, z}, {right, low.y, z}, {right, high.y, z}, {left, high.y, z}}},
                        generator.roll() < lit ? litGlass : darkGlass);
        }
}

void addHouse(Solids& solids, glm::vec3 origin, float angle, glm::vec3 size, Paint walls, Paint roof,
              SplitMix64& generator) {
    const glm::vec3 half = size / 2.F;
    const Metres ridge = size.y + 0.42F * size.z;
    solids.moveTo(origin, angle);
    solids.box({-half.x, -3, -half.z}, {half.x, size.y, half.z}, walls);
    solids.box({-half.x - 0.5F, size.y, -half.z - 0.5F}, {half.x + 0.5F, ridge, half.z + 0.5F}, roof,
               {half.z * 0.55F, half.z + 0.5F});
    solids.box({1, size.y, -0.4F}, {1.8F, ridge + 0.9F, 0.4F}, brick);
    for (int storey = 0; storey < int(size.y / 2.8F); ++storey) {
        const Metres sill = 1.3F + 3 * storey;
        solids.moveTo(origin, angle);
        addWindows(solids, {-half.x, sill, -half.z}, {half.x, sill + 1.4F, half.z}, int(size.x / 2.6F), generator,
                   0.55F);
        solids.moveTo(origin, angle + 1.5708F);
        addWindows(solids, {-half.z, sill, -half.x}, {half.z, sill + 1.4F, half.x}, int(size.z / 2.6F), generator,
                   0.55F);
    }
}

/// The station house, which is seen from close by: it gets trim, glazing bars and a canopy over the platform.
void addStationHouse(Solids& solids, SplitMix64& generator) {
    constexpr glm::vec3 origin(-72, 0.4F, platformEdge + 10);
    constexpr glm::vec3 size(17, 6.4F, 9);
    constexpr glm::vec3 half = size / 2.F;
    addHouse(solids, origin + glm::vec3(-14, 0, 0), 0, {12, 3.4F, 7}, brick, slate, generator);
    addHouse(solids, origin, 0, size, plaster, tiles, generator);
    solids.moveTo(origin);
    const auto band = [&](Metres from, Metres to, Paint paint) {
        solids.box({-half.x - 0.08F, from, -half.z - 0.08F}, {half.x + 0.08F, to, half.z + 0.08F}, paint);
    };
    band(-1, 0.8F, brick);
    band(3.4F, 3.65F, whitewash);
    band(6.1F, 6.4F, whitewash);
    for (const Metres sill : {1.3F, 4.3F}) {
        band(sill + 0.92F, sill + 1, plaster);
        for (const Metres z : {-3.F, 0.F, 3.F}) {
            solids.box({-half.x - 0.07F, sill, z - 0.05F}, {half.x + 0.07F, sill + 1.4F, z + 0.05F}, whitewash);
            solids.box({-half.x - 0.02F, sill - 0.14F, z - 0.8F}, {half.x + 0.02F, sill + 1.54F, z + 0.8F}, whitewash);
        }
    }
    solids.box({-half.x, 3.3F, -8.3F}, {half.x, 3.7F, -half.z}, slate, {0.3F, 1.2F});
    for (const Metres east : {-8.F, -2.7F, 2.7F, 8.F})
        solids.rod({east, 0, -7.2F}, {east, 3.3F, -7.2F}, 0.14F, engineGreen);
}

void addPlatform(Solids& solids) {
    solids.moveTo({0, 0, platformEdge});
    for (int slab = 0; slab < 10; ++slab) {
        const Metres west = -34 - 10 * slab;
        solids.box({west, 0, 0}, {west + 10, 0.6F, 5.5F}, concrete);
        solids.box({west, 0.6F, 0.5F}, {west + 10, 0.62F, 0.7F}, warningYellow);
    }
    for (const Metres bench : {-43.F, -86.F}) {
        solids.box({bench, 0.95F, 3}, {bench + 2, 1.05F, 3.5F}, timber);
        solids.box({bench, 0.6F, 3.45F}, {bench + 2, 1.5F, 3.55F}, timber);
    }
    for (int index = 0; index < lampCount; ++index) {
        solids.moveTo(lampAt(index));
        solids.rod({0, -6, 0.7F}, {0, 0.4F, 0.7F}, 0.12F, steel);
        solids.rod({0, 0.4F, 0.7F}, {0, 0.3F, 0}, 0.08F, steel);
        solids.box({-0.3F, 0.1F, -0.3F}, {0.3F, 0.3F, 0.3F}, steel, {0.2F, 0.2F});
        solids.box({-0.16F, -0.12F, -0.16F}, {0.16F, 0.1F, 0.16F}, lampGlass);
    }
}

/// Its front end is at x = 0.
void addVehicle(Solids& solids, Metres length, Paint livery) {
    solids.box({-length, 1.1F, -1.45F}, {0, 3.5F, 1.45F}, livery);
    solids.box({-length, 3.5F, -1.45F}, {0, 4, 1.45F}, concrete, {0.4F, 0.6F});
    solids.box({-length - 0.8F, 0.85F, -1.3F}, {0.3F, 1.1F, 1.3F}, soot);
    for (const Metres bogie : {-4.6F, 1.2F - length})
        solids.box({bogie, 0.2F, -1.15F}, {bogie + 3.4F, 0.9F, 1.15F}, soot);
    solids.box({-length, 1.7F, -1.47F}, {-0.01F, 1.95F, 1.47F}, whitewash);
}

void addTrain(Solids& solids, SplitMix64& generator) {
    solids.moveTo(trainFront);
    addVehicle(solids, 16, engineGreen);
    addWindows(solids, {-15, 2.5F, -1.45F}, {-1, 3.1F, 1.45F}, 6, generator, 0);
    solids.box({0, 1.1F, -1.42F}, {0.1F, 2.35F, 1.42F}, warningYellow);
    for (const Metres side : {-1.F, 1.F}) {
        solids.box({0, 2.5F, 0.68F * side - 0.56F}, {0.06F, 3.25F, 0.68F * side + 0.56F}, darkGlass);
        solids.box({0, 1.5F, 0.9F * side - 0.17F}, {0.22F, 1.84F, 0.9F * side + 0.17F}, headlightGlass);
        solids.rod({-4, 4, 0}, {-4 + side, 4.8F, 0}, 0.07F, soot);
        solids.rod({-4 + side, 4.8F, 0}, {-4, 5.6F, 0}, 0.07F, soot);
    }
    solids.box({-0.4F, 3.5F, -0.17F}, {0.1F, 3.84F, 0.17F}, headlightGlass);
    for (int coach = 0; coach < 4; ++coach) {
        solids.moveTo(trainFront - glm::vec3(17 + 25 * coach, 0, 0));
        addVehicle(solids, 24, coachBlue);
        addWindows(solids, {-23, 2.2F, -1.45F}, {-1, 3.1F, 1.45F}, 11, generator, 0.9F);
    }
}

void addLine(Solids& solids) {
    for (int mast = -24; mast < 16; ++mast) {
        const bool isNear = std::abs(mast + 1) < 7;
        solids.moveTo({firstMast + span * mast, 0, 0});
        solids.rod({0, 0, trackNorths.x - 3}, {0, 7.6F, trackNorths.x - 3}, 0.24F, steel);
        solids.rod({0, 6.9F, trackNorths.x - 3}, {0, 6.9F, trackNorths.x + 0.3F}, 0.08F, steel);
        solids.rod({0, 5.4F, trackNorths.x - 3}, {0, 6.9F, trackNorths.x}, 0.07F, steel);
        if (!isNear) continue;
        for (const Metres track : {trackNorths.x, trackNorths.y})
            for (const Metres rail : {track - 0.75F, track + 0.75F})
                solids.rod({0, 0.12F, rail}, {span, 0.12F, rail}, 0.11F, railHead);
    }
}

void addFence(Solids& solids) {
    solids.moveTo({0, 0, 2.5F});
    for (int post = -14; post < 30; ++post) {
        const Metres east = -3.F * post;
        solids.rod({east, 0, 0}, {east, 1.15F, 0}, 0.11F, timber);
        for (const Metres height : {0.5F, 0.95F}) solids.rod({east, height, 0}, {east - 3, height, 0}, 0.07F, timber);
    }
}

void addVillage(Solids& solids, SplitMix64& generator) {
    const auto onGround = [](glm::vec2 place) { return glm::vec3(place.x, terrainHeight(place), place.y); };
    for (int house = 0; house < 46; ++house) {
        const glm::vec4 random = generator.roll4();
        const float spread = house < 34 ? 1 : 5;
        const glm::vec3 origin =
            onGround(villageCentre + glm::vec2(house % 12 - 5.5F + random.x, (random.y - 0.5F) * 4.5F) * 32.F * spread);
        if (origin.y > lakeLevel + 1 && std::abs(origin.z - trackNorths.x) > 30)
            addHouse(solids, origin, house % 2 * 1.57F + 0.3F * random.z,
                     {10 + 6 * random.z, random.w < 0.6F ? 3.6F : 6.2F, 8}, house % 3 == 0 ? plaster : whitewash,
                     house % 4 == 0 ? slate : tiles, generator);
    }
    addHouse(solids, onGround(villageCentre), 0.2F, {26, 10, 12}, whitewash, tiles, generator);
    solids.moveTo(onGround(villageCentre), 0.2F);
    solids.box({12, -3, -3.5F}, {19, 25, 3.5F}, whitewash);
    solids.box({11.5F, 25, -4}, {19.5F, 42, 4}, slate, {4, 4});
}

} // namespace

Solids buildStation() {
    Solids solids;
    SplitMix64 generator(101);
    addPlatform(solids);
    addTrain(solids, generator);
    addStationHouse(solids, generator);
    return solids;
}

Solids buildSurroundings() {
    Solids solids;
    SplitMix64 generator(102);
    addLine(solids);
    addFence(solids);
    addVillage(solids, generator);
    return solids;
}

Solids buildWires() {
    constexpr int links = 8;
    Solids solids;
    for (int mast = -5; mast < 3; ++mast) {
        solids.moveTo({firstMast + span * mast, 0, trackNorths.x});
        solids.rod({0, 5.6F, 0}, {span, 5.6F, 0}, 0.018F, soot);
        const auto hanging = [](int link) {
            const float along = float(link) / links;
            return glm::vec3(span * along, 6.9F - 3.6F * along * (1 - along), 0);
        };
        for (int link = 0; link < links; ++link) solids.rod(hanging(link), hanging(link + 1), 0.018F, soot);
    }
    return solids;
}

Uniforms lampUniforms(glm::vec3 shift) {
    std::vector<glm::vec4> lamps(lampCount);
    for (int index = 0; index < lampCount; ++index) lamps[index] = {shift + lampAt(index), 1};
    return {{"uLamps", lamps},
            {"uHeadlight", shift + trainFront + glm::vec3(0.6F, 2.2F, 0)},
            {"uHeadlightGlow", 1.F},
            {"uHeadlightAim", normalize(glm::vec3(1, -0.03F, 0))}};
}

} // namespace welkin
