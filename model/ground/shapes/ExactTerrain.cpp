#include "model/ground/shapes/ExactTerrain.h"

#include <glm/geometric.hpp>

namespace welkin::ground {
namespace {

/// The cosine of the slope past which a triangle is a wall or a cliff.
constexpr double wallCosine = 0.35;
/// The cosine of the angle past which an edge is left sharp.
constexpr double creaseCosine = 0.8;

/// As long as twice the triangle's area. Ground faces up, however it was wound.
glm::dvec3 facingOf(const Triangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    const glm::dvec3 facing = cross(c - a, b - a);
    return facing.y < -wallCosine * length(facing) ? -facing : facing;
}

bool isSmooth(Surface surface, const glm::dvec3& facing) {
    constexpr std::array flat{Surface::Water, Surface::Concrete, Surface::Steel, Surface::Roof, Surface::Wall};
    return std::ranges::count(flat, surface) == 0 && facing.y > wallCosine * length(facing);
}

struct ShadedPoint {
    Point point;
    glm::vec3 normal;
};

/// Keeps the part of a convex polygon in which a coordinate is on one side of a limit. `side` is 1 or -1.
void cutOff(std::vector<ShadedPoint>& polygon, int axis, double limit, double side) {
    const auto isInside = [&](const ShadedPoint& each) { return (each.point[axis] - limit) * side >= 0; };
    if (std::ranges::all_of(polygon, isInside)) return;
    std::vector<ShadedPoint> kept;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const ShadedPoint& from = polygon[corner];
        const ShadedPoint& to = polygon[(corner + 1) % polygon.size()];
        if (isInside(from)) kept.push_back(from);
        if (isInside(from) == isInside(to)) continue;
        // From the inner end, so that both triangles at an edge find the same point.
        const ShadedPoint& inner = isInside(from) ? from : to;
        const ShadedPoint& outer = isInside(from) ? to : from;
        const double share = (limit - inner.point[axis]) / (outer.point[axis] - inner.point[axis]);
        if (share > 0)
            kept.push_back({mix(inner.point, outer.point, share), mix(inner.normal, outer.normal, float(share))});
    }
    polygon = std::move(kept);
}

} // namespace

ExactTerrain::ExactTerrain(const Leaf& leaf) {
    std::vector<glm::dvec3> facings;
    facings.reserve(leaf.faces.size());
    std::vector<glm::dvec3> sums(leaf.points.size(), glm::dvec3(0));
    for (const Leaf::Face& face : leaf.faces) {
        const glm::dvec3& facing = facings.emplace_back(facingOf(leaf.triangleOf(face)));
        if (!isSmooth(Surface(face.surface), facing)) continue;
        for (const std::uint16_t corner : face.corners) sums[corner] += facing;
    }
    for (glm::dvec3& sum : sums)
        if (sum.y > 0) sum = normalize(sum);

    auto all = std::make_shared<std::vector<ShadedTriangle>>();
    all->reserve(leaf.faces.size());
    for (std::size_t index = 0; index < leaf.faces.size(); ++index) {
        if (facings[index] == glm::dvec3(0)) continue;
        const Leaf::Face& face = leaf.faces[index];
        const glm::dvec3 own = normalize(facings[index]);
        const bool smooth = isSmooth(Surface(face.surface), own);
        ShadedTriangle& shaded = all->emplace_back(ShadedTriangle{leaf.triangleOf(face)});
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec3& shared = sums[face.corners[corner]];
            shaded.normals[corner] = smooth && dot(own, shared) > creaseCosine ? shared : own;
        }
        const auto& [a, b, c] = shaded.triangle.corners;
        shaded.area = areaOf(a, b, c);
        m_chosen.push_back(&shaded);
    }
    m_all = std::move(all);
}

ExactTerrain ExactTerrain::within(const TileKey& tile) const {
    const Area area = tile.area();
    ExactTerrain part;
    part.m_all = m_all;
    for (const ShadedTriangle* each : m_chosen)
        if (each->area.meets(area)) part.m_chosen.push_back(each);
    return part;
}

std::vector<Triangle> ExactTerrain::triangles() const {
    std::vector<Triangle> triangles;
    triangles.reserve(m_chosen.size());
    for (const ShadedTriangle* each : m_chosen) triangles.push_back(each->triangle);
    return triangles;
}

std::shared_ptr<const Piece> ExactTerrain::pieceFor(const TileKey& tile) const {
    const Area area = tile.area();
    PieceBuilder piece(tile, Piece::Layer::Terrain);
    std::vector<ShadedPoint> polygon;
    for (const ShadedTriangle* each : m_chosen) {
        polygon.clear();
        for (std::size_t corner = 0; corner < 3; ++corner)
            polygon.push_back({each->triangle.corners[corner], each->normals[corner]});
        if (!area.holds(each->area.low) || !area.holds(each->area.high)) {
            cutOff(polygon, 0, area.low.x, 1);
            cutOff(polygon, 0, area.high.x, -1);
            cutOff(polygon, 2, area.low.y, 1);
            cutOff(polygon, 2, area.high.y, -1);
        }
        const auto vertex = [&](std::size_t corner) {
            return Piece::Vertex{piece.positionOf(polygon[corner].point), polygon[corner].normal, 0, 0,
                                 each->triangle.surface};
        };
        for (std::size_t corner = 2; corner < polygon.size(); ++corner)
            piece.addTriangle(vertex(0), vertex(corner - 1), vertex(corner));
    }
    return piece.finish();
}

} // namespace welkin::ground
