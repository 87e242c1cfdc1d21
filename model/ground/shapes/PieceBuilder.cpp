#include "model/ground/shapes/PieceBuilder.h"

#include <meshoptimizer.h>

#include <atomic>

namespace welkin::ground {

PieceBuilder::PieceBuilder(const TileKey& tile, Piece::Layer layer, Metres error) : m_size(tile.size()) {
    const Place corner = tile.area().low;
    m_piece.layer = layer;
    m_piece.origin = {corner.x, 0, corner.y};
    m_piece.error = error;
}

void PieceBuilder::addTriangle(const Piece::Vertex& a, const Piece::Vertex& b, const Piece::Vertex& c) {
    m_corners.push_back(a);
    m_corners.push_back(b);
    m_corners.push_back(c);
}

void PieceBuilder::addQuad(const Piece::Vertex& a, const Piece::Vertex& b, const Piece::Vertex& c,
                           const Piece::Vertex& d) {
    addTriangle(a, b, c);
    addTriangle(a, c, d);
}

void PieceBuilder::addSkirtedTriangle(const std::array<Piece::Vertex, 3>& corners) {
    addTriangle(corners[0], corners[1], corners[2]);
    const auto isOnEdge = [&](float from, float to) { return from == to && (from == 0 || from == m_size); };
    const auto lowered = [&](Piece::Vertex vertex) {
        vertex.position.y -= m_size / 10;
        return vertex;
    };
    for (std::size_t side = 0; side < 3; ++side) {
        const Piece::Vertex& from = corners[side];
        const Piece::Vertex& to = corners[(side + 1) % 3];
        if (isOnEdge(from.position.x, to.position.x) || isOnEdge(from.position.z, to.position.z))
            addQuad(from, to, lowered(to), lowered(from));
    }
}

void PieceBuilder::addLine(const Point& from, const Point& to, Piece::Line::Kind kind) {
    m_piece.lines.push_back({positionOf(from), positionOf(to), kind});
    m_piece.bounds.include(from);
    m_piece.bounds.include(to);
}

std::shared_ptr<const Piece> PieceBuilder::finish() {
    if (m_corners.empty() && m_piece.lines.empty()) return nullptr;
    if (!m_corners.empty()) {
        const std::size_t count = m_corners.size();
        constexpr std::size_t withoutPadding = offsetof(Piece::Vertex, surface) + sizeof(Surface);
        const meshopt_Stream stream{m_corners.data(), withoutPadding, sizeof(Piece::Vertex)};
        m_piece.indices.resize(count);
        m_piece.vertices.resize(
            meshopt_generateVertexRemapMulti(m_piece.indices.data(), nullptr, count, count, &stream, 1));
        meshopt_remapVertexBuffer(m_piece.vertices.data(), m_corners.data(), count, sizeof(Piece::Vertex),
                                  m_piece.indices.data());
    }
    for (const Piece::Vertex& vertex : m_piece.vertices) {
        const Point& origin = m_piece.origin;
        m_piece.bounds.include({origin.x + vertex.position.x, vertex.position.y, origin.z + vertex.position.z});
    }
    static std::atomic<std::uint64_t> lastId = 0;
    m_piece.id = ++lastId;
    return std::make_shared<const Piece>(std::move(m_piece));
}

} // namespace welkin::ground
