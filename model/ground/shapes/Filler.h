#pragma once

#include "model/ground/shapes/Earthworks.h"
#include "model/ground/shapes/ExactTerrain.h"

namespace welkin::ground {

/// The made-up ground of a tile, wherever its terrain has none. It stays below the terrain and the tracks.
/// `drawn` is the terrain's piece, or null.
std::shared_ptr<const Piece> makeFiller(const TileKey& tile, const ExactTerrain& terrain, const Piece* drawn,
                                        const Plain& plain, std::span<const Stretch> stretches);

} // namespace welkin::ground
