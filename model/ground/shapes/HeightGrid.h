#pragma once

#include "model/ground/GroundSource.h"
#include "model/ground/TileKey.h"

#include <cmath>
#include <limits>

namespace welkin::ground {

/// Nothing if the triangle does not lie over or under the place.
std::optional<double> heightOver(const Triangle& triangle, const Place& place);

/// The topmost terrain at the corners of a tile's cells, row by row from the south-west.
struct HeightGrid {
    static constexpr Metres bare = std::numeric_limits<Metres>::quiet_NaN();

    HeightGrid(const TileKey& tile, int cells);

    int indexOf(int column, int row) const { return row * (cells + 1) + column; }
    Place placeAt(int column, int row) const { return {area.low.x + column * spacing, area.low.y + row * spacing}; }
    bool isCovered(int index) const { return !std::isnan(heights[index]); }
    /// The corners of the cell that holds the place, or of the nearest.
    std::array<int, 4> cornersAround(const Place& place) const;
    /// Bare if a corner round it is.
    Metres heightAt(const Place& place) const;
    /// Counted from the south-west corner.
    glm::vec3 positionOf(int index) const {
        const int row = index / (cells + 1);
        return {(index % (cells + 1)) * spacing, heights[index], row * spacing};
    }
    /// One for each sample. None may be bare.
    std::vector<glm::vec3> normals() const;

    /// Calls `visit(index, place)` for each sample in an area.
    template <typename Visit>
    void forEachIn(const Area& part, Visit visit) const {
        const auto first = [&](double metres) { return int(std::clamp(std::ceil(metres / spacing), 0., cells + 1.)); };
        const auto last = [&](double metres) { return int(std::clamp(std::floor(metres / spacing), -1., 1. * cells)); };
        const int firstColumn = first(part.low.x - area.low.x);
        const int lastColumn = last(part.high.x - area.low.x);
        const int lastRow = last(part.high.y - area.low.y);
        for (int row = first(part.low.y - area.low.y); row <= lastRow; ++row)
            for (int column = firstColumn; column <= lastColumn; ++column)
                visit(indexOf(column, row), placeAt(column, row));
    }

    void cover(const Triangle& triangle);
    /// Takes the samples that it shares with a grid of a part of it, which is at least as fine.
    void cover(const HeightGrid& part);

    Area area;
    int cells;
    double spacing;
    std::vector<Metres> heights;
    std::vector<Surface> surfaces;
};

} // namespace welkin::ground
