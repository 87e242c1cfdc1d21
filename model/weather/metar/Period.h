#pragma once

#include "model/weather/metar/Elements.h"

namespace welkin::metar {

/// What an observation, or one part of a forecast, says about the weather, and for when.
struct Period {
    enum class Kind {
        Observed,
        Forecast,  ///< A TAF's first part.
        From,      ///< `FM`: other weather altogether.
        Becoming,  ///< `BECMG`: a lasting change, at some time between `begin` and `end`.
        Temporary, ///< `TEMPO` or `INTER`: for less than half of the time.
        Possible,  ///< `PROB` alone: for all of the time, or not at all.
    };

    Kind kind = Kind::Observed;
    Instant begin;
    Instant end;
    std::optional<int> probability; ///< In percent.
    Elements elements;
    std::string text; ///< As written, with single spaces.
    std::size_t line = 0;

    /// Whether the earlier weather comes back afterwards.
    bool isSpell() const { return kind == Kind::Temporary || kind == Kind::Possible; }

    /// When its weather is there. A temporary one is given the middle half of its period.
    Instant reached() const {
        if (kind == Kind::Temporary) return begin + quarter();
        return kind == Kind::Becoming ? end : begin;
    }
    /// When a spell is over.
    Instant passed() const { return kind == Kind::Temporary ? end - quarter() : end; }

private:
    std::chrono::minutes quarter() const { return std::chrono::floor<std::chrono::minutes>((end - begin) / 4); }
};

} // namespace welkin::metar
