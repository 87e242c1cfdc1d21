#pragma once

#include "model/base/Units.h"
#include "model/engine1681/ambient/Colour.h"

namespace welkin::ambient {

struct DitherVignetteOptions {
    Rgb color = 0;
    double from = 0.55; ///< Where the edge begins: 0 is the centre, and 1 a corner.

    bool operator==(const DitherVignetteOptions&) const = default;
};

struct HeartbeatOptions {
    int steps = 6;
    Milliseconds slowMs{1000};
    Milliseconds fastMs{500};

    bool operator==(const HeartbeatOptions&) const = default;
};

} // namespace welkin::ambient
