#pragma once

#include "model/weather/metar/ReportRepair.h"

namespace welkin::metar {

/// The well-formed groups of a report or of a part of a forecast, by what they tell of. One that is empty is not
/// stated. `CAVOK` is spelt out as `9999`, `NSW` and `NSC`.
struct Elements {
    std::string wind;
    std::string visibility;
    std::string weather;
    std::string sky;
    std::string temperature;

    bool statesNothing() const { return *this == Elements(); }
    /// As the groups of a report, without a heading.
    std::string text() const;
    Report report() const;
    bool operator==(const Elements&) const = default;
};

inline constexpr std::string_view noWeather = "NSW";

/// A group that was not written as the code wants it.
struct Slip {
    std::string written;
    std::optional<std::string> meant; ///< Nothing if that is not plain. The group is then left out.
};

struct ReadElements {
    Elements elements;
    std::vector<Slip> slips;
    std::string nextReport; ///< What was left unread, because it looks like another report.
};

/// Reads the upper-case groups that follow a heading, as they were meant.
ReadElements readElements(std::string_view groups);

/// `later`, with what it does not state taken from `earlier`.
Elements overlaid(const Elements& earlier, Elements later);

} // namespace welkin::metar
