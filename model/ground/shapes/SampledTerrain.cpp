#include "model/ground/shapes/SampledTerrain.h"

#include "model/ground/shapes/PieceBuilder.h"

#include <meshoptimizer.h>

namespace welkin::ground {
namespace {

/// A tile may be off by this share of its size.
constexpr double heightTolerance = 1. / 500;
/// In cells. The border between two surfaces may move so far, which straightens its steps.
constexpr double borderTolerance = 0.6;
constexpr std::size_t fewestTriangles = 64;
constexpr std::size_t mostTriangles = 2500;

/// A sample, as one surface uses it. The simplifier keeps the seams between such vertices.
struct Corner {
    std::int32_t sample;
    std::int32_t surface;
};

std::vector<Corner> cornersOf(const HeightGrid& grid, bool withSurfaces) {
    std::vector<Corner> corners;
    corners.reserve(6 * grid.heights.size());
    const std::vector<Surface>& surfaces = grid.surfaces;
    const auto add = [&](int a, int b, int c) {
        const Surface commonest = surfaces[b] == surfaces[c] ? surfaces[b] : surfaces[a];
        for (const int sample : {a, b, c}) corners.push_back({sample, withSurfaces ? int(commonest) : 0});
    };
    for (int row = 0; row < grid.cells; ++row) {
        for (int column = 0; column < grid.cells; ++column) {
            const auto [southWest, southEast, northWest, northEast] = grid.cornersAround(grid.placeAt(column, row));
            if (surfaces[southWest] == surfaces[northEast]) {
                add(southEast, northEast, southWest);
                add(northWest, southWest, northEast);
            } else {
                add(southWest, southEast, northWest);
                add(northEast, northWest, southEast);
            }
        }
    }
    return corners;
}

/// Three for each triangle that is left.
std::vector<Corner> simplified(const HeightGrid& grid, const std::vector<Corner>& corners, double tolerance) {
    const std::size_t count = corners.size();
    std::vector<std::uint32_t> indices(count);
    std::vector<Corner> vertices(
        meshopt_generateVertexRemap(indices.data(), nullptr, count, corners.data(), count, sizeof(Corner)));
    meshopt_remapVertexBuffer(vertices.data(), corners.data(), count, sizeof(Corner), indices.data());
    // The simplifier never moves a place at which three vertices lie, and the tile must stay square.
    for (const int column : {0, grid.cells})
        for (const int row : {0, grid.cells}) vertices.insert(vertices.end(), 2, {grid.indexOf(column, row), 0});

    // It has one limit for all directions, so heights are stretched.
    const double limit = borderTolerance * grid.spacing;
    std::vector<glm::vec3> positions;
    positions.reserve(vertices.size());
    for (const Corner& vertex : vertices) positions.emplace_back(grid.positionOf(vertex.sample)).y *= limit / tolerance;
    const float scale = meshopt_simplifyScale(&positions[0].x, positions.size(), sizeof(glm::vec3));
    indices.resize(meshopt_simplify(indices.data(), indices.data(), count, &positions[0].x, positions.size(),
                                    sizeof(glm::vec3), 3 * fewestTriangles, limit / scale, 0, nullptr));
    std::vector<Corner> left;
    left.reserve(indices.size());
    for (const std::uint32_t index : indices) left.push_back(vertices[index]);
    return left;
}

void takeSurfacesFromMiddles(const HeightGrid& grid, std::vector<Corner>& corners) {
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        const std::span triangle = std::span(corners).subspan(first, 3);
        glm::dvec3 middle(0);
        for (const Corner& corner : triangle) middle += grid.positionOf(corner.sample) / 3.F;
        const Surface surface = grid.surfaces[grid.cornersAround(grid.area.low + placeOf(middle))[0]];
        for (Corner& corner : triangle) corner.surface = int(surface);
    }
}

} // namespace

std::shared_ptr<const Piece> makeSampledTerrain(const TileKey& tile, HeightGrid grid, const Plain& plain,
                                                std::span<const Stretch> stretches) {
    double tolerance = tile.size() * heightTolerance;
    fillBare(grid, plain, stretches);
    const std::vector<glm::vec3> normals = grid.normals();
    uncoverTracks(grid, stretches, 1.5 * tolerance);

    std::vector<Corner> corners = simplified(grid, cornersOf(grid, true), tolerance);
    if (corners.size() > 3 * mostTriangles) {
        // The surfaces are too mottled to keep their borders, or the land is too rough.
        tolerance *= 1.5;
        uncoverTracks(grid, stretches, 1.5 * tolerance);
        corners = simplified(grid, cornersOf(grid, false), tolerance);
        takeSurfacesFromMiddles(grid, corners);
    }

    PieceBuilder piece(tile, Piece::Layer::Terrain, tolerance);
    const auto vertex = [&](const Corner& corner) {
        const auto surface = Surface(corner.surface);
        const glm::vec3 normal = surface == Surface::Water ? glm::vec3(0, 1, 0) : normals[corner.sample];
        return Piece::Vertex{grid.positionOf(corner.sample), normal, 0, 0, surface};
    };
    for (std::size_t first = 0; first < corners.size(); first += 3)
        piece.addSkirtedTriangle({vertex(corners[first]), vertex(corners[first + 1]), vertex(corners[first + 2])});
    return piece.finish();
}

} // namespace welkin::ground
