#pragma once

#include "model/engine1681/pixel/Geometry.h"
#include "model/engine1681/pixel/SwayOptions.h"

#include <span>

namespace welkin::ambient {

struct SwayStrip {
    Rect rect;
    double weight = 1;
    double lag = 0; ///< In cycles.

    bool operator==(const SwayStrip&) const = default;
};

/// A frame cut into still pieces, and strips that move sideways over them.
struct SwayRig {
    std::vector<Rect> pieces;
    std::vector<SwayStrip> strips;
};

/// The first row of a tree's trunk, if it has one.
std::optional<int> trunkPivot(std::span<const int> rowWidths);

SwayRig buildRig(const SwayDef& def, int width, int height, std::span<const int> rowWidths = {}, int variant = 0);

} // namespace welkin::ambient
