#include "preview/pixel/art/Terrain.h"

#include "model/base/Arithmetic.h"
#include "model/engine1681/pixel/SwayProp.h"
#include "preview/pixel/art/Drawings.h"
#include "preview/pixel/art/Palette.h"
#include "preview/pixel/art/Patterns.h"

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace welkin::village {
namespace {

Mask regionOf(const Canvas& canvas, auto holds) {
    return Mask::of(canvas.area().w, canvas.area().h, 1, holds);
}

/// A region goes on beyond the edge of the world.
bool within(const Mask& region, int x, int y) {
    return region.at(std::clamp(x, 0, region.width - 1), std::clamp(y, 0, region.height - 1)) != 0;
}

/// Gives an edge the teeth of grass blades.
int bladeAt(int x) {
    static constexpr std::array heights{0, 2, 1, 0, 1, 0, 0, 2, 0, 1, 1};
    return heights[x % heights.size()];
}

double distanceTo(const Track& track, glm::dvec2 point) {
    double least = HUGE_VAL;
    for (std::size_t index = 1; index < track.size(); ++index) {
        const glm::dvec2 from{track[index - 1].x, track[index - 1].y};
        const glm::dvec2 stretch = glm::dvec2{track[index].x, track[index].y} - from;
        const double share = saturate(glm::dot(point - from, stretch) / glm::dot(stretch, stretch));
        least = std::min(least, glm::distance(point, from + share * stretch));
    }
    return least;
}

/// Draws on about one cell in `1 / chance`, where the whole drawing lies on the colour `on`.
void scatter(Canvas& canvas, std::string_view drawing, char on, int cell, double chance) {
    const Bitmap detail = painted(drawing);
    const int salt = cell + on;
    forEachPixel({0, 0, canvas.area().w / cell + 1, canvas.area().h / cell + 1}, [&](int column, int row) {
        const Spot corner{static_cast<int>((column + tileHash(column, row, salt + 1)) * cell),
                          static_cast<int>((row + tileHash(column, row, salt + 2)) * cell)};
        bool fits = tileHash(column, row, salt) < chance;
        forEachPixel({corner.x - 1, corner.y - 1, detail.width + 2, detail.height + 2},
                     [&](int x, int y) { fits = fits && canvas.at(x, y) == ink(on); });
        if (fits) canvas.draw(detail, corner);
    });
}

void paintGrass(Canvas& canvas) {
    const Box world = boxOf(canvas.area());
    forEachPixel(canvas.area(), [&](int x, int y) {
        const int row = y + bladeAt(x);
        const double lushness =
            waviness(x, 1.7 * row, 34) + 0.3 * waviness(x, 1.7 * row, 11) + 0.9 * (ovalDistance(world, x, row) - 0.62);
        canvas.put(x, y, ink(lushness > 0.36 ? '4' : lushness > 0.02 ? '7' : '5'));
    });
}

void paintPaths(Canvas& canvas, const TerrainPlan& plan) {
    const Mask earth = regionOf(canvas, [&](int x, int y) {
        const double wobble = waviness(x, y, 7);
        const double row = y + bladeAt(x) / 2.;
        const auto onPath = [&](const Track& path) { return distanceTo(path, {x, row}) < 5.5 + 3 * wobble; };
        const auto inClearing = [&](const Box& oval) { return ovalDistance(oval, x, row) < 1 + 0.2 * wobble; };
        return std::ranges::any_of(plan.paths, onPath) || std::ranges::any_of(plan.clearings, inClearing);
    });
    forEachPixel(canvas.area(), [&](int x, int y) {
        if (within(earth, x, y))
            canvas.put(x, y, ink(within(earth, x - 1, y) && within(earth, x, y - 2) ? 'e' : 'd'));
        else if (within(earth, x, y + 1))
            canvas.put(x, y, ink('4'));
    });
}

/// Where a pixel lies on its stone.
enum class Facet { Joint, Lit, Face, Shaded };

Facet facetAt(int x, int y, int width, int height, int shadedRim) {
    const Spot stone = stoneAt(x, y, width, height);
    const auto other = [&](int dx, int dy) { return stoneAt(x + dx, y + dy, width, height) != stone; };
    if (other(1, 0) || other(0, 1)) return Facet::Joint;
    if (other(0, -1) || (shadedRim > 0 && other(0, -2))) return Facet::Lit;
    return shadedRim > 0 && (other(shadedRim, 0) || other(1, shadedRim)) ? Facet::Shaded : Facet::Face;
}

void paintSquare(Canvas& canvas, const Box& square) {
    forEachPixel(canvas.area(), [&](int x, int y) {
        if (ovalDistance(square, x, y) > 1.3) return;
        const Spot stone = stoneAt(x, y, 7, 5);
        const double luck = tileHash(stone.x, stone.y);
        if (ovalDistance(square, stone.x, stone.y) > 0.8 + 0.3 * luck) return;
        const Facet facet = facetAt(x, y, 7, 5, 0);
        canvas.put(x, y, ink(facet == Facet::Joint ? 'd' : facet == Facet::Lit ? 'f' : 'q'));
        if (facet != Facet::Joint && tileHash(stone.x, stone.y, 1) < 0.25)
            canvas.put(x, y, ink(facet == Facet::Lit ? 'q' : 'p'));
    });
}

void paintPond(Canvas& canvas, const std::vector<Box>& ovals) {
    const auto shoreward = [&](int x, int y) {
        double nearness = 0;
        for (const Box& oval : ovals) nearness += std::pow(ovalDistance(oval, x, y), -6);
        return std::pow(nearness, -1. / 6) + 0.08 * waviness(x, y, 9);
    };
    const Mask water = regionOf(canvas, [&](int x, int y) { return shoreward(x, y) < 1; });
    const auto letterAt = [&](int x, int y) {
        if (!within(water, x, y - 1)) return 'c';
        if (!within(water, x, y - 3)) return 'b';
        if (!within(water, x, y - 4) || !within(water, x, y + 1)) return 'D';
        if (!within(water, x - 1, y - 7)) return 'B';
        return shoreward(x + 3 * (y / 2 % 2), y - 2) < 0.58 ? 'B' : 'C';
    };
    forEachPixel(canvas.area(), [&](int x, int y) {
        if (within(water, x, y))
            canvas.put(x, y, ink(letterAt(x, y)));
        else if (within(water, x - 1, y) || within(water, x + 1, y) || within(water, x, y - 1) ||
                 within(water, x, y + 1))
            canvas.put(x, y, ink('3'));
        else if (within(water, x, y - 2 - bladeAt(x)))
            canvas.put(x, y, ink('4'));
    });
}

int cliffFootAt(const Track& foot, int x) {
    const auto after = std::ranges::find_if(foot.begin() + 1, foot.end() - 1, [=](Point each) { return each.x > x; });
    const Point before = *(after - 1);
    const double share = glm::smoothstep(before.x, after->x, double(x));
    return static_cast<int>(std::lerp(before.y, after->y, share) + 4 * waviness(x, 0, 8));
}

Argb rockAt(int x, int y, int belowTop, int aboveFoot) {
    constexpr int width = 11;
    constexpr int height = 21;
    static constexpr std::array shades{1, 4, 3, 2};
    const Spot stone = stoneAt(x, y, width, height);
    const bool recessed = aboveFoot + y - stone.y < 6 || tileHash(stone.x, stone.y) < 0.3;
    const int shade = shades[static_cast<int>(facetAt(x, y, width, height, 3))];
    return ramps::stone[std::max(1, shade - (recessed ? 1 : 0) - (belowTop < 4 || aboveFoot < 4 + bladeAt(x) ? 1 : 0))];
}

void paintCliff(Canvas& canvas, const TerrainPlan& plan) {
    for (int x = 0; x < canvas.area().w; ++x) {
        const int foot = cliffFootAt(plan.cliffFoot, x);
        const int brow = foot - plan.cliffHeight;
        const int turf = brow + 2 + bladeAt(x) + static_cast<int>(5 * waviness(x, 9, 5));
        canvas.fill({x, foot - 2, 1, 6 + bladeAt(x + 3)}, shadowInk);
        for (int y = std::max(0, turf); y < foot - bladeAt(x); ++y) canvas.put(x, y, rockAt(x, y, y - turf, foot - y));
        canvas.fill({x, brow - 3, 1, turf - brow + 3}, ink('5'));
        canvas.fill({x, turf - 2, 1, 2}, ink('3'));
        canvas.put(x, turf, ink('1'));
    }
}

void paintCave(Canvas& canvas, const TerrainPlan& plan) {
    const Rect& mouth = plan.caveMouth;
    forEachPixel({mouth.x - 4, mouth.y - 4, mouth.w + 8, mouth.h + 4}, [&](int x, int y) {
        const auto isWithin = [&](int reach) {
            return insideCave(plan, x - reach, y) || insideCave(plan, x + reach, y) || insideCave(plan, x, y + reach);
        };
        const int floor = mouth.y + mouth.h - 14 + static_cast<int>(std::pow(x - mouth.x - mouth.w / 2, 2) / 50);
        const bool threshold = y >= mouth.y + mouth.h - 2 && insideCave(plan, x, y - 2);
        if (!insideCave(plan, x, y) && !threshold) {
            if (isWithin(2)) canvas.put(x, y, ink(isWithin(1) ? 'k' : 'm'));
        } else if (y < floor) {
            canvas.put(x, y, ink(facetAt(x, y, 7, 9, 0) == Facet::Joint ? 'm' : 'n'));
        } else {
            canvas.put(x, y, ink(y < floor + 2 ? 'b' : y + bladeAt(x) < floor + 9 ? 'c' : 'd'));
        }
    });
}

} // namespace

void paintTerrain(Canvas& canvas, const TerrainPlan& plan) {
    paintGrass(canvas);
    paintPaths(canvas, plan);
    paintSquare(canvas, plan.square);
    paintPond(canvas, plan.pond);
    paintCliff(canvas, plan);
    paintCave(canvas, plan);
    scatter(canvas, drawings::darkTuft, '4', 11, 0.7);
    scatter(canvas, drawings::tuft, '7', 11, 0.6);
    scatter(canvas, drawings::tuft, '5', 17, 0.5);
    scatter(canvas, drawings::lightTuft, '5', 13, 0.5);
    scatter(canvas, drawings::daisies, '7', 23, 0.6);
    scatter(canvas, drawings::pebbles, 'e', 9, 0.6);
    scatter(canvas, drawings::ripple, 'C', 7, 0.5);
    scatter(canvas, drawings::deepRipple, 'B', 7, 0.6);
}

bool insideCave(const TerrainPlan& plan, int x, int y) {
    const Rect& mouth = plan.caveMouth;
    const Box arch = boxOf({mouth.x, mouth.y, mouth.w, 2 * mouth.h});
    const int threshold = mouth.y + mouth.h - bladeAt(x);
    return y < threshold && ovalDistance(arch, x, y) < 0.97 + 0.16 * waviness(x, y, 5);
}

} // namespace welkin::village
