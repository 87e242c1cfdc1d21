#pragma once

#include "model/weather/metar/DayTime.h"
#include "model/weather/metar/Report.h"

namespace welkin::archive {

using GroupSpan = std::span<const std::string_view>;

/// The groups `begin` up to `end` that open a report: its type, its station and its time.
struct Heading {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string station;
    std::optional<metar::DayTime> time;
    bool isCorrection = false;
    bool isMissing = false;
};

/// Those that have a group for the time, in order. The remarks of a report, which hold times too, may run into
/// `groups`.
std::vector<Heading> findHeadings(GroupSpan groups, bool startsInRemarks);

/// For groups that are known to begin a report, whether or not it has a time.
Heading leadingHeading(GroupSpan groups);

} // namespace welkin::archive
