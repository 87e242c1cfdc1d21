#pragma once

#include "model/ground/Piece.h"
#include "model/ground/shapes/Earthworks.h"

namespace welkin::ground {

/// A tile that has too many triangles to draw them, from samples of its heights, and simplified to about a pixel.
/// Samples, unlike an author's triangles, always make a mesh that can be simplified.
std::shared_ptr<const Piece> makeSampledTerrain(const TileKey& tile, HeightGrid grid, const Plain& plain,
                                                std::span<const Stretch> stretches);

} // namespace welkin::ground
