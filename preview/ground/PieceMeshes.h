#pragma once

#include "model/ground/Piece.h"
#include "preview/gl/Mesh.h"

#include <unordered_map>

namespace welkin {

/// A piece of an own ground, as the driver holds it.
struct PieceMesh {
    std::shared_ptr<const ground::Piece> piece;
    std::optional<Mesh> triangles;
    std::optional<Mesh> lines;
};

using PieceMeshList = std::vector<std::shared_ptr<const PieceMesh>>;

/// Hands pieces to the driver, once for all the renderers of a context. A mesh lasts while a renderer holds it.
class PieceMeshes {
public:
    PieceMeshList meshesOf(const ground::Selection& selection);

private:
    std::unordered_map<std::uint64_t, std::weak_ptr<const PieceMesh>> m_byId;
};

} // namespace welkin
