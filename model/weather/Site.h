#pragma once

#include "model/weather/Calendar.h"
#include "model/weather/Coordinates.h"

namespace welkin {

struct Site {
    Coordinates place;
    Zone zone;

    bool operator==(const Site&) const = default;
};

/// When a file's world starts. What it leaves open is taken from the present.
struct Start {
    std::optional<Seconds> timeOfDay = std::chrono::minutes(10 * 60 + 30);
    std::optional<int> dayOfYear;
    std::optional<Date> date;

    bool usesToday() const { return !date && !dayOfYear; }
    /// The day of the year, whether it is given as that or by a date.
    std::optional<int> day() const { return date ? welkin::dayOfYear(*date) : dayOfYear; }
    LocalTime at(LocalTime now) const {
        const Date today = dateOf(now);
        const Date thisYear = dayOfYear ? today + std::chrono::days(*dayOfYear - welkin::dayOfYear(today)) : today;
        return date.value_or(thisYear) + timeOfDay.value_or(welkin::timeOfDay(now));
    }
    bool operator==(const Start&) const = default;
};

} // namespace welkin
