#pragma once

#include "model/weather/Conditions.h"

/// The game changes clouds smoothly only between two lists of the same genera in the same order. So a genus that is
/// about to come, or has gone, is carried as a trace: a layer too thin to see, which the game keeps as it is above 0.
namespace welkin::scenery {

using Layers = std::vector<CloudLayer>;

inline constexpr Fraction traceCover = 0.001F / 8;

constexpr bool isTrace(const CloudLayer& layer) {
    return layer.coverage > 0 && layer.coverage < 2 * traceCover;
}

inline Conditions withoutTraces(Conditions conditions) {
    std::erase_if(conditions.clouds, isTrace);
    return conditions;
}

inline bool haveSameGenera(const Layers& one, const Layers& other) {
    return std::ranges::equal(one, other, {}, &CloudLayer::genus, &CloudLayer::genus);
}

} // namespace welkin::scenery
