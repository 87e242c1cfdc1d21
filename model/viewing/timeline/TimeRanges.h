#pragma once

#include "model/base/Units.h"

#include <functional>
#include <optional>
#include <vector>

namespace welkin {

/// Searches count in whole milliseconds, as a game's clock does, so that their answers are exact.
using WholeInstant = std::chrono::sys_time<std::chrono::milliseconds>;

inline constexpr std::chrono::milliseconds oneMillisecond{1};
/// From 1970 to the year 9999 either way, near enough. Nothing is drawn or sought beyond.
inline constexpr Milliseconds farthestTime{2.54e14};

/// Rounded down, and held within `farthestTime`.
WholeInstant wholeInstant(Instant time);

struct TimeRange {
    WholeInstant begin;
    WholeInstant end; ///< The first millisecond after it.

    std::chrono::milliseconds length() const { return end - begin; }
    WholeInstant middle() const { return begin + length() / 2; }
    bool holds(Instant time) const { return time >= begin && time < end; }
    bool operator==(const TimeRange&) const = default;
};

using TimeRanges = std::vector<TimeRange>;

enum class Direction { Back, Forward };

/// Something that is so at some times.
struct TimePredicate {
    std::function<bool(WholeInstant)> holds;
    /// A later time, up to which `holds` changes its answer at most once.
    std::function<WholeInstant(WholeInstant)> nextProbe;
};

/// The parts of `ranges`, which are in order and apart, in which it holds.
TimeRanges narrowed(const TimeRanges& ranges, const TimePredicate& predicate);

/// The parts of `range` in which all hold.
TimeRanges whereAll(TimeRange range, const std::vector<TimePredicate>& predicates);

/// The nearest stretch that begins after `time`, or that is over by then. It is cut off at `reach`.
std::optional<TimeRange> nearestTimeRange(const std::vector<TimePredicate>& predicates, WholeInstant time,
                                          Direction direction, std::chrono::milliseconds reach);

/// The stretch that holds `time`, cut off at `reach`.
std::optional<TimeRange> timeRangeAround(const std::vector<TimePredicate>& predicates, WholeInstant time,
                                         std::chrono::milliseconds reach);

} // namespace welkin
