#pragma once

#include "model/ground/Piece.h"
#include "model/ground/TileKey.h"

namespace welkin::ground {

/// Gathers the triangles and lines of one layer of a tile.
class PieceBuilder {
public:
    PieceBuilder(const TileKey& tile, Piece::Layer layer, Metres error = 0);

    /// Counted from the tile's south-west corner, as its vertices are.
    glm::vec3 positionOf(const Point& point) const { return point - m_piece.origin; }

    void addTriangle(const Piece::Vertex& a, const Piece::Vertex& b, const Piece::Vertex& c);
    /// The corners go round it.
    void addQuad(const Piece::Vertex& a, const Piece::Vertex& b, const Piece::Vertex& c, const Piece::Vertex& d);
    /// With a curtain below each side that lies on the tile's edge. It hides the gap to a neighbour of another size.
    void addSkirtedTriangle(const std::array<Piece::Vertex, 3>& corners);
    void addLine(const Point& from, const Point& to, Piece::Line::Kind kind);

    /// Null if nothing was added.
    std::shared_ptr<const Piece> finish();

private:
    Piece m_piece;
    Metres m_size;
    std::vector<Piece::Vertex> m_corners;
};

} // namespace welkin::ground
