#pragma once

#include "model/base/Units.h"

#include <optional>
#include <string_view>

namespace welkin::metar {

/// A time as reports give it: in UTC, and without a month or a year.
struct DayTime {
    int day; ///< Of the month.
    std::chrono::minutes timeOfDay;

    /// Nothing if that month is too short.
    std::optional<Instant> in(std::chrono::year_month month) const;
    /// In whichever month brings it nearest.
    Instant nearestTo(Instant time) const;
};

/// From the digits of day and hour, and perhaps of the minute. Hour 24 is the end of the day.
std::optional<DayTime> readDayTime(std::string_view digits);

} // namespace welkin::metar
