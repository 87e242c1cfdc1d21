#pragma once

#include "model/ground/shapes/HeightGrid.h"
#include "model/ground/shapes/Plain.h"
#include "model/ground/shapes/Stretch.h"

/// Fits made-up or simplified ground to the tracks.
namespace welkin::ground {

/// How far from a tile a track still shapes it.
double earthworksReach(double tileSize);

/// Points that the plain should pass through, so that the tracks lie on it.
std::vector<Point> footingsOf(const Route& route);

/// Gives each bare sample the height of the plain, with cuttings and banks along the tracks.
void fillBare(HeightGrid& grid, const Plain& plain, std::span<const Stretch> stretches);

/// Lowers each cell that a track crosses to `clearance` below its bed. Tunnels stay hidden.
void uncoverTracks(HeightGrid& grid, std::span<const Stretch> stretches, double clearance);

} // namespace welkin::ground
