#pragma once

#include "model/weather/archive/DateLine.h"
#include "model/weather/metar/DayTime.h"

#include <span>

/// Gives reports the month and the year that they lack. The times are those of one station, in the order of the text.
namespace welkin::archive {

/// Nothing for a day that its month does not have.
using Instants = std::vector<std::optional<Instant>>;

Instants datedBy(const DateLine& line, std::span<const metar::DayTime> times);

/// In the month of `date`, or in the nearest one whose length suits their days.
Instants datedAround(std::chrono::year_month_day date, std::span<const metar::DayTime> times);

} // namespace welkin::archive
