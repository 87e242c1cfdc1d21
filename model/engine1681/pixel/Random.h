#pragma once

#include <cstdint>
#include <functional>

namespace welkin::ambient {

/// Gives numbers in [0, 1). The order of the draws is part of an effect's behaviour, so no expression holds two.
using Random = std::function<double()>;

/// The same numbers on every platform.
inline Random seededRandom(std::uint32_t seed) {
    return [state = seed]() mutable {
        state = state * 1664525U + 1013904223U;
        return state / 0x1p32;
    };
}

} // namespace welkin::ambient
