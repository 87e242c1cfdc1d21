#pragma once

#include "model/weather/metar/Period.h"

/// Aerodrome forecasts, in today's form and in that of before November 2008, whose periods name no day.
namespace welkin::taf {

struct Taf {
    /// A part of the text, from its keyword to the next.
    struct Part {
        std::string_view text;
        std::optional<metar::Period> period; ///< Nothing if its time cannot be read, or lies outside the forecast.
        std::vector<metar::Slip> slips;
    };

    Instant begin;
    Instant end;
    bool isCancelled = false;
    std::vector<Part> parts;
};

/// Whether a group could say when a forecast is valid.
bool isValidity(std::string_view group);

/// Whether a text begins as a forecast does.
bool isForecast(std::string_view text);

/// Reads the upper-case text from the forecast's validity on. Nothing if it has none.
std::optional<Taf> readTaf(std::string_view text, Instant issued);

} // namespace welkin::taf
