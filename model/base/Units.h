#pragma once

#include <chrono>

namespace welkin {

// Single precision, as the simulator computes its weather.
using Metres = float;
using MetresPerSecond = float;
using Degrees = float;
using Celsius = float;
using Fraction = float; ///< 0..1

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Unix time.
using Instant = std::chrono::sys_time<Milliseconds>;

} // namespace welkin
