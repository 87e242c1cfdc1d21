#pragma once

#include "model/ground/shapes/PieceBuilder.h"
#include "model/ground/shapes/Stretch.h"

namespace welkin::ground {

/// Rails, beds, roads and rivers. In a large tile they are ribbons, wide enough to be seen from as far as it is.
void addTracks(PieceBuilder& piece, const TileKey& tile, std::span<const Stretch> stretches);

/// Nothing in a large tile.
void addWire(PieceBuilder& piece, const TileKey& tile, const Wire& wire);

} // namespace welkin::ground
