#pragma once

#include "model/ground/shapes/Leaf.h"
#include "model/ground/shapes/PieceBuilder.h"

namespace welkin::ground {

/// The triangles of a leaf that reach into a tile, which is the leaf's own or lies within it.
class ExactTerrain {
public:
    ExactTerrain() = default;
    explicit ExactTerrain(const Leaf& leaf);

    ExactTerrain within(const TileKey& tile) const;
    std::vector<Triangle> triangles() const;
    /// Cut off at the tile's edges. Null if nothing is left.
    std::shared_ptr<const Piece> pieceFor(const TileKey& tile) const;

private:
    struct ShadedTriangle {
        Triangle triangle;
        std::array<glm::vec3, 3> normals;
        Area area;
    };

    std::shared_ptr<const std::vector<ShadedTriangle>> m_all;
    std::vector<const ShadedTriangle*> m_chosen;
};

} // namespace welkin::ground
