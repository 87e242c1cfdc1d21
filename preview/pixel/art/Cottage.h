#pragma once

#include "preview/pixel/art/Palette.h"

#include <optional>

namespace welkin::village {

struct CottagePlan {
    int width = 0;
    int roofHeight = 0;
    std::string_view roofing; ///< A drawing in shades, repeated over the roof.
    Ramp roofShades;
    /// Each from the left edge to its middle.
    int door = 0;
    std::vector<int> windows;
    int chimney = 0;
    std::optional<int> dormer;
};

/// The chimney's mouth is in the top row.
Bitmap cottage(const CottagePlan& plan);

} // namespace welkin::village
