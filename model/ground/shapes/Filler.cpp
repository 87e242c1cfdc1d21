#include "model/ground/shapes/Filler.h"

namespace welkin::ground {
namespace {

/// Each as the corners that `HeightGrid::cornersAround` gives.
std::vector<std::array<int, 4>> cellsWithGaps(const HeightGrid& grid) {
    std::vector<std::array<int, 4>> cells;
    for (int row = 0; row < grid.cells; ++row) {
        for (int column = 0; column < grid.cells; ++column) {
            const std::array<int, 4> corners = grid.cornersAround(grid.placeAt(column, row));
            if (!std::ranges::all_of(corners, [&](int each) { return grid.isCovered(each); })) cells.push_back(corners);
        }
    }
    return cells;
}

void tuckUnder(HeightGrid& grid, const Piece& terrain) {
    for (const Piece::Vertex& vertex : terrain.vertices)
        for (const int corner : grid.cornersAround(grid.area.low + Place(vertex.position.x, vertex.position.z)))
            grid.heights[corner] = std::min(grid.heights[corner], vertex.position.y);
    for (Metres& height : grid.heights) height -= 0.05 + grid.spacing / 100;
}

/// What is seen through a hole that is smaller than a cell.
void addFloor(PieceBuilder& piece, const TileKey& tile, const HeightGrid& grid, const Piece& terrain) {
    const Metres size = tile.size();
    const Metres height = std::min<Metres>(terrain.bounds.low.y, std::ranges::min(grid.heights)) - size / 32;
    const auto heightOf = [](const Piece::Vertex& vertex) { return vertex.position.y; };
    const Surface lowest = std::ranges::min(terrain.vertices, {}, heightOf).surface;
    const auto vertex = [&](Metres east, Metres north) {
        return Piece::Vertex{.position{east, height, north}, .surface = lowest};
    };
    piece.addQuad(vertex(0, 0), vertex(size, 0), vertex(size, size), vertex(0, size));
}

} // namespace

std::shared_ptr<const Piece> makeFiller(const TileKey& tile, const ExactTerrain& terrain, const Piece* drawn,
                                        const Plain& plain, std::span<const Stretch> stretches) {
    HeightGrid grid(tile, drawn || !stretches.empty() ? 16 : 8);
    if (drawn)
        for (const Triangle& triangle : terrain.triangles()) grid.cover(triangle);
    const std::vector<std::array<int, 4>> cells = cellsWithGaps(grid);
    fillBare(grid, plain, stretches);
    const std::vector<glm::vec3> normals = grid.normals();
    if (drawn) tuckUnder(grid, *drawn);
    uncoverTracks(grid, stretches, tile.size() / 4000);

    PieceBuilder piece(tile, Piece::Layer::Filler, grid.spacing / 20);
    const auto vertex = [&](int index) {
        return Piece::Vertex{grid.positionOf(index), normals[index], 0, 0, Surface::Field};
    };
    for (const auto& [southWest, southEast, northWest, northEast] : cells) {
        piece.addSkirtedTriangle({vertex(southWest), vertex(southEast), vertex(northEast)});
        piece.addSkirtedTriangle({vertex(southWest), vertex(northEast), vertex(northWest)});
    }
    if (drawn) addFloor(piece, tile, grid, *drawn);
    return piece.finish();
}

} // namespace welkin::ground
