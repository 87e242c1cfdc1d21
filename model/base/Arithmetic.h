#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

/// These do exactly what JavaScript does, so that an engine written in it can be matched bit for bit.
namespace welkin {

/// Halves go towards positive infinity, unlike those of `std::round`.
inline double jsRound(double value) {
    const double below = std::floor(value);
    return value - below >= 0.5 ? below + 1 : below;
}

/// Into [0, period). The second remainder can cost a bit of precision, which the engine loses too.
inline double wrap(double value, double period) {
    return std::fmod(std::fmod(value, period) + period, period);
}

inline double saturate(double value) {
    return std::clamp(value, 0., 1.);
}

/// What a bitwise operator makes of a number.
inline std::uint32_t toUint32(double value) {
    if (std::abs(value) < 0x1p63) return static_cast<std::uint32_t>(static_cast<std::int64_t>(value));
    return std::isfinite(value) ? toUint32(std::fmod(value, 0x1p32)) : 0;
}

} // namespace welkin
