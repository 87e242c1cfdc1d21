#pragma once

#include "model/weather/Calendar.h"
#include "model/weather/archive/Findings.h"
#include "model/weather/metar/Period.h"

/// METARs and TAFs as archives print them.
namespace welkin::archive {

inline constexpr std::size_t mostMegabytes = 16;
inline constexpr std::size_t mostReports = 100'000;

struct Station {
    std::string name;     ///< Empty if its reports name none.
    std::size_t line = 0; ///< Of its first report.
    /// By when their weather is reached, without repeats and without what a later report replaces. Never empty.
    std::vector<metar::Period> periods;
    Findings findings;

    QString label() const;
};

struct Archive {
    std::vector<Station> stations; ///< In the order of the text.
    Findings findings;             ///< Those that belong to no station.
    bool hasDates = false;

    /// Names the stations, if there are several.
    std::optional<Finding> mixedStations() const;
};

/// Where the text has no date, the month and the year are those of `date`.
Result<Archive> readArchive(std::string_view text, Date date);

/// `YYYY-MM-DD HH:MM`, in UTC.
QString utcText(Instant time);

} // namespace welkin::archive
