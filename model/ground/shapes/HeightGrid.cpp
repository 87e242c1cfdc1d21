#include "model/ground/shapes/HeightGrid.h"

namespace welkin::ground {

std::optional<double> heightOver(const Triangle& triangle, const Place& place) {
    const auto& [a, b, c] = triangle.corners;
    const double twiceArea = (b.x - a.x) * (c.z - a.z) - (c.x - a.x) * (b.z - a.z);
    if (std::abs(twiceArea) < 1e-7) return std::nullopt;
    const double towardsB = ((place.x - a.x) * (c.z - a.z) - (c.x - a.x) * (place.y - a.z)) / twiceArea;
    const double towardsC = ((b.x - a.x) * (place.y - a.z) - (place.x - a.x) * (b.z - a.z)) / twiceArea;
    // A place on an edge must not slip between the triangles that share it.
    constexpr double slack = 1e-7;
    if (towardsB < -slack || towardsC < -slack || towardsB + towardsC > 1 + slack) return std::nullopt;
    return a.y + towardsB * (b.y - a.y) + towardsC * (c.y - a.y);
}

HeightGrid::HeightGrid(const TileKey& tile, int cells)
    : area(tile.area()), cells(cells), spacing(tile.size() / cells), heights(indexOf(cells, cells) + 1, bare),
      surfaces(heights.size(), Surface::Field) {}

std::array<int, 4> HeightGrid::cornersAround(const Place& place) const {
    const auto cell = [&](double metres) { return int(std::clamp(metres / spacing, 0., cells - 1.)); };
    const int first = indexOf(cell(place.x - area.low.x), cell(place.y - area.low.y));
    return {first, first + 1, first + cells + 1, first + cells + 2};
}

Metres HeightGrid::heightAt(const Place& place) const {
    const std::array<int, 4> corners = cornersAround(place);
    const glm::vec2 within = (place - placeAt(corners[0] % (cells + 1), corners[0] / (cells + 1))) / spacing;
    return glm::mix(glm::mix(heights[corners[0]], heights[corners[1]], within.x),
                    glm::mix(heights[corners[2]], heights[corners[3]], within.x), within.y);
}

std::vector<glm::vec3> HeightGrid::normals() const {
    std::vector<glm::vec3> normals;
    normals.reserve(heights.size());
    for (int row = 0; row <= cells; ++row) {
        const int south = std::max(row - 1, 0);
        const int north = std::min(row + 1, cells);
        for (int column = 0; column <= cells; ++column) {
            const int west = std::max(column - 1, 0);
            const int east = std::min(column + 1, cells);
            const double riseEast = (heights[indexOf(east, row)] - heights[indexOf(west, row)]) / (east - west);
            const double riseNorth =
                (heights[indexOf(column, north)] - heights[indexOf(column, south)]) / (north - south);
            const double length = std::sqrt(riseEast * riseEast + spacing * spacing + riseNorth * riseNorth);
            normals.emplace_back(-riseEast / length, spacing / length, -riseNorth / length);
        }
    }
    return normals;
}

void HeightGrid::cover(const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    forEachIn(areaOf(a, b, c), [&](int index, const Place& place) {
        const std::optional<double> height = heightOver(triangle, place);
        if (!height || heights[index] >= *height) return;
        heights[index] = *height;
        surfaces[index] = triangle.surface;
    });
}

void HeightGrid::cover(const HeightGrid& part) {
    forEachIn(part.area, [&](int index, const Place& place) {
        const int from = part.indexOf(int((place.x - part.area.low.x) / part.spacing),
                                      int((place.y - part.area.low.y) / part.spacing));
        if (!part.isCovered(from)) return;
        heights[index] = part.heights[from];
        surfaces[index] = part.surfaces[from];
    });
}

} // namespace welkin::ground
