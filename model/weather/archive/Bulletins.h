#pragma once

#include "model/weather/archive/DateLine.h"
#include "model/weather/archive/Findings.h"
#include "model/weather/archive/Heading.h"

namespace welkin::archive {

/// One report or forecast, cut out of an archive but not yet read.
struct Bulletin {
    std::size_t line;
    Heading heading;
    std::string text;      ///< In upper case. It keeps its line breaks.
    std::size_t bodyBegin; ///< Where the heading ends in `text`.
    std::size_t dateLine;  ///< The last one above it, or else the first.
    bool followsDateLine;  ///< Whether nothing stands between them.

    std::string_view body() const { return std::string_view(text).substr(bodyBegin); }
};

struct Bulletins {
    std::vector<Bulletin> all;
    std::vector<DateLine> dateLines;
    Findings findings;
};

/// Cuts a text into its reports, and names the lines that belong to none.
Bulletins splitArchive(std::string_view text);

} // namespace welkin::archive
