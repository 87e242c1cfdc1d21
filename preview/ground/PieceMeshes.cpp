#include "preview/ground/PieceMeshes.h"

namespace welkin {
namespace {

/// The inputs of pieces.vert.
struct PieceVertex {
    glm::vec4 pointAndSurface;
    glm::vec4 normal;
    glm::vec4 acrossAndAlong;
};

/// The inputs of lines.vert.
struct Ribbon {
    glm::vec4 fromAndIsRail;
    glm::vec4 to;
};

Mesh trianglesOf(const ground::Piece& piece) {
    std::vector<PieceVertex> vertices;
    vertices.reserve(piece.vertices.size());
    for (const ground::Piece::Vertex& each : piece.vertices)
        vertices.push_back({{each.position, float(each.surface)}, {each.normal, 0}, {each.across, each.along, 0, 0}});
    return {vertices, piece.indices};
}

Mesh ribbonsOf(const ground::Piece& piece) {
    std::vector<Ribbon> ribbons;
    ribbons.reserve(piece.lines.size());
    for (const ground::Piece::Line& line : piece.lines)
        ribbons.push_back({{line.from, float(line.kind == ground::Piece::Line::Kind::Rail)}, {line.to, 0}});
    return Mesh::ofQuads(ribbons);
}

std::shared_ptr<const PieceMesh> uploaded(const std::shared_ptr<const ground::Piece>& piece) {
    auto mesh = std::make_shared<PieceMesh>();
    mesh->piece = piece;
    if (!piece->indices.empty()) mesh->triangles.emplace(trianglesOf(*piece));
    if (!piece->lines.empty()) mesh->lines.emplace(ribbonsOf(*piece));
    return mesh;
}

} // namespace

PieceMeshList PieceMeshes::meshesOf(const ground::Selection& selection) {
    std::erase_if(m_byId, [](const auto& entry) { return entry.second.expired(); });
    PieceMeshList meshes;
    for (const auto& piece : selection.pieces) {
        std::weak_ptr<const PieceMesh>& known = m_byId[piece->id];
        meshes.push_back(known.expired() ? uploaded(piece) : known.lock());
        known = meshes.back();
    }
    return meshes;
}

} // namespace welkin
