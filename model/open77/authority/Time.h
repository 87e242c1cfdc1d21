#pragma once

#include "model/base/Units.h"

#include <cstdint>
#include <functional>
#include <string>

namespace welkin::authority {

/// Unix time that never steps.
using Clock = std::function<Instant()>;

/// Gives numbers in [0, 1).
using Random = std::function<double()>;

/// The same numbers on every platform.
Random seededRandom(std::uint64_t seed);

/// A time of day, rounded down to the second.
struct ClockFace {
    int hour = 0;
    int minute = 0;
    int second = 0;

    static ClockFace of(Seconds timeOfDay);
    Seconds timeOfDay() const { return Seconds(hour * 3600 + minute * 60 + second); }
    /// `HH:MM:SS`.
    std::string text() const;
    bool operator==(const ClockFace&) const = default;
};

/// From one time of day to another by the short way round the dial: negative if that is backwards.
Seconds shortWay(Seconds from, Seconds to);

/// A timer that is polled. It keeps its phase, and skips the beats that nobody asked for.
class Beat {
public:
    Beat() = default;
    Beat(Instant start, Milliseconds interval);

    Instant next() const { return m_last + m_interval; }
    /// When it was last due, however late that was noticed.
    Instant last() const { return m_last; }
    bool takeIfDue(Instant now);

private:
    Instant m_last = Instant::max();
    Milliseconds m_interval{0};
};

} // namespace welkin::authority
