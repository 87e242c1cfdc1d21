#pragma once

#include "model/engine1681/pixel/LifeOptions.h"

#include <map>

namespace welkin::village {

/// Where the life of a scene belongs.
struct Habitats {
    std::map<ambient::DriftKind, std::vector<ambient::Box>> drifts; ///< A kind with no boxes blows across the view.
    std::vector<ambient::Box> flowers;
    std::vector<ambient::Box> waterEdge;
    std::vector<ambient::Point> chimneys;

    bool operator==(const Habitats&) const = default;
};

} // namespace welkin::village
