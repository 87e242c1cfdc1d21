#pragma once

#include "model/weather/metar/Report.h"

/// Where a report's parts begin and end, and where the next report begins.
namespace welkin::metar {

/// How many groups open a report before its weather: an archive's date, the type, the station and the time.
std::size_t headingLength(std::span<const std::string_view> groups);

/// How many groups belong to the first report. They must be views into one text, since its line breaks and `=` count.
std::size_t firstReportLength(std::span<const std::string_view> groups);

/// The reports in `text`, as views into it. A report may be wrapped over lines, and keeps the date line before it.
std::vector<std::string_view> splitReports(std::string_view text);

} // namespace welkin::metar
