#pragma once

#include "model/engine1681/pixel/Dither.h"
#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// Points joined by straight stretches.
using Track = std::vector<Point>;

struct TerrainPlan {
    Track cliffFoot; ///< From left to right.
    int cliffHeight = 0;
    Rect caveMouth;
    std::vector<Track> paths;
    std::vector<Box> clearings; ///< Ovals of bare earth.
    Box square;                 ///< An oval of cobbles.
    std::vector<Box> pond;      ///< Ovals that run together.
};

/// Grass, paths, paving, water and the cliff with its cave.
void paintTerrain(Canvas& canvas, const TerrainPlan& plan);

bool insideCave(const TerrainPlan& plan, int x, int y);

} // namespace welkin::village
