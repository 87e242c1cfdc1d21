#include "model/ground/shapes/Earthworks.h"

#include "model/ground/Curve.h"

#include <glm/geometric.hpp>

#include <numbers>

namespace welkin::ground {
namespace {

constexpr double slopeWidth = 24;
constexpr double slopeGradient = 0.4;
constexpr double underBridges = 6;

/// Calls `visit(index, foot, beyond)` for the samples beside a stretch: the height of the foot of its bed, and how far
/// the sample lies beyond the corners of the cells that the bed crosses.
template <typename Visit>
void forSamplesBeside(const HeightGrid& grid, const Stretch& stretch, double farthest, Visit visit) {
    const Point& from = stretch.from.middle;
    const Point& to = stretch.to.middle;
    const double east = to.x - from.x;
    const double north = to.z - from.z;
    const double squaredLength = std::max(east * east + north * north, 1e-6);
    const double halfWidth = halfWidthOf(*stretch.track);
    const double cant = halfWidth * std::max(std::abs(stretch.from.right.y), std::abs(stretch.to.right.y));
    const double depth = bedOf(*stretch.track).height + cant;
    const double flat = halfWidth + grid.spacing * std::numbers::sqrt2;
    // Past the lower end the gradient carries on, or the cell there would be tilted up through the track.
    constexpr double steepest = 0.15;
    const double mostDrop = steepest * flat;
    grid.forEachIn(areaOf(from, to).grownBy(flat + farthest), [&](int index, const Place& place) {
        const double share = ((place.x - from.x) * east + (place.y - from.z) * north) / squaredLength;
        const double nearest = std::clamp(share, 0., 1.);
        const double offEast = place.x - from.x - nearest * east;
        const double offNorth = place.y - from.z - nearest * north;
        const double beyond = std::sqrt(offEast * offEast + offNorth * offNorth) - flat;
        if (beyond > farthest) return;
        const double drop = beyond > 0 ? 0 : std::clamp((nearest - share) * (to.y - from.y), 0., mostDrop);
        visit(index, from.y + nearest * (to.y - from.y) - drop - depth, std::max(beyond, 0.));
    });
}

} // namespace

double earthworksReach(double tileSize) {
    return slopeWidth + tileSize / 8;
}

std::vector<Point> footingsOf(const Route& route) {
    // A real route has a few thousand kilometres of track. Only wrong coordinates come to more.
    constexpr double mostFootings = 300'000;
    double length = 0;
    for (const Track& track : route.tracks)
        for (const Path& path : track.paths) length += distance(path.start, path.end);
    const double spacing = std::max(32., length / mostFootings);
    std::vector<Point> footings;
    for (const Track& track : route.tracks) {
        if (!track.isVisible) continue;
        const double depth = track.surroundings == Surroundings::Bridge ? underBridges : bedOf(track).height;
        for (const Path& path : track.paths) {
            const int count = int(std::clamp(distance(path.start, path.end) / spacing, 1., 256.));
            for (int each = 0; each < count; ++each)
                footings.push_back(pointAt(path, (each + 0.5) / count) - glm::dvec3(0, depth, 0));
        }
    }
    return footings;
}

void fillBare(HeightGrid& grid, const Plain& plain, std::span<const Stretch> stretches) {
    struct Limits {
        double lowest = -std::numeric_limits<double>::infinity();
        double highest = std::numeric_limits<double>::infinity();
    };
    if (std::ranges::none_of(grid.heights, [](Metres height) { return std::isnan(height); })) return;
    std::vector<Limits> limits(grid.heights.size());
    for (const Stretch& stretch : stretches) {
        const bool isBridge = stretch.track->surroundings == Surroundings::Bridge;
        forSamplesBeside(grid, stretch, slopeWidth, [&](int index, double foot, double beyond) {
            Limits& each = limits[index];
            each.highest = std::min(each.highest, foot + beyond * slopeGradient);
            if (!isBridge) each.lowest = std::max(each.lowest, foot - beyond * slopeGradient);
        });
    }
    grid.forEachIn(grid.area, [&](int index, const Place& place) {
        if (grid.isCovered(index)) return;
        grid.heights[index] = std::min(std::max(plain.heightAt(place), limits[index].lowest), limits[index].highest);
    });
}

void uncoverTracks(HeightGrid& grid, std::span<const Stretch> stretches, double clearance) {
    for (const Stretch& stretch : stretches) {
        if (stretch.track->surroundings == Surroundings::Tunnel) continue;
        forSamplesBeside(grid, stretch, 0, [&](int index, double foot, double /*beyond*/) {
            grid.heights[index] = std::min<Metres>(grid.heights[index], foot - clearance);
        });
    }
}

} // namespace welkin::ground
