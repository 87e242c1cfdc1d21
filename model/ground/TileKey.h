#pragma once

#include "model/ground/Route.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace welkin::ground {

/// Metres east and north.
using Place = glm::dvec2;

inline Place placeOf(const Point& point) {
    return {point.x, point.z};
}

/// A rectangle on the map, with its edges.
struct Area {
    Place low{0};
    Place high{0};

    Area grownBy(double margin) const { return {low - margin, high + margin}; }
    bool meets(const Area& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    bool holds(const Place& place) const { return meets({place, place}); }
};

template <typename... Points>
Area areaOf(const Points&... points) {
    return {Place(std::min({points.x...}), std::min({points.z...})),
            Place(std::max({points.x...}), std::max({points.z...}))};
}

/// A square of the quadtree that covers the world. The default is its root.
struct TileKey {
    static constexpr int rootLevel = 16;
    static constexpr double smallestSize = 32;
    /// From the origin to the edge of the root: 1,049 km.
    static constexpr double worldReach = smallestSize * (1 << rootLevel) / 2;

    std::int32_t level = rootLevel;
    std::int32_t column = 0;
    std::int32_t row = 0;

    /// The nearest one, if the place lies outside the world.
    static TileKey at(const Place& place, int level) {
        const double size = TileKey{level}.size();
        const auto index = [&](double metres) {
            return static_cast<std::int32_t>(std::clamp(metres + worldReach, 0., 2 * worldReach - 1) / size);
        };
        return {level, index(place.x), index(place.y)};
    }

    double size() const { return smallestSize * (1 << level); }
    Area area() const {
        const double side = size();
        const Place low(column * side - worldReach, row * side - worldReach);
        return {low, {low.x + side, low.y + side}};
    }
    std::array<TileKey, 4> children() const {
        return {{{level - 1, 2 * column, 2 * row},
                 {level - 1, 2 * column + 1, 2 * row},
                 {level - 1, 2 * column, 2 * row + 1},
                 {level - 1, 2 * column + 1, 2 * row + 1}}};
    }
    bool holds(const TileKey& inner) const {
        const int levels = level - inner.level;
        return levels >= 0 && inner.column >> levels == column && inner.row >> levels == row;
    }
    /// Different for each tile.
    std::uint64_t number() const { return std::uint64_t(level) << 40 | std::uint64_t(column) << 20 | row; }

    auto operator<=>(const TileKey&) const = default;
};

} // namespace welkin::ground
