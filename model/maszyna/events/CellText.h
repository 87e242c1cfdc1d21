#pragma once

#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/WeatherEvent.h"

namespace welkin::scenery {

/// What the text of the `__simulation.metar` memory cell makes of the weather.
struct CellReading {
    std::optional<Conditions> target; ///< Nothing if the text is refused.
    std::optional<Seconds> transition;
    /// Text for which the game does the same, without spaces. As given, if it needs no repair.
    std::string repaired;
    Diagnostics diagnostics; ///< Without spans.

    /// How long the change takes when the cell's value is `seconds`.
    Seconds duration(Seconds seconds) const {
        return target ? std::max(transition.value_or(seconds), Seconds(0)) : Seconds(0);
    }
};

/// `before` is the weather that the simulation was heading for, and `air` counts if that has no temperature.
CellReading readCell(std::string_view text, const Conditions& before, ReadingMode reading,
                     Celsius air = defaultAirTemperature);

/// The text as the words of a section: a bare report gains its keyword, and each report becomes one word.
Tokens cellWordsOf(std::string_view text);

/// Whether its words are parted and ordered as meant, whatever weather it meets.
bool hasOneReading(std::string_view text);

/// `text` as the one word that an event can hold.
std::string cellWord(std::string_view text);

} // namespace welkin::scenery
