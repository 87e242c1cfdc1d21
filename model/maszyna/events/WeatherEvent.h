#pragma once

#include "model/document/DocumentContents.h"

namespace welkin {

/// A change of the weather while the simulation runs. A part that is absent is left alone.
struct WeatherChange {
    enum class Cell { Metar, Legacy };

    Cell cell = Cell::Metar;
    std::optional<std::string> text;
    std::optional<float> seconds;
    std::optional<float> overcast;
    std::optional<Metres> fogRange;
    bool adds = false; ///< To what the cell holds, as `addvalues` does.

    bool operator==(const WeatherChange&) const = default;
};

/// What can set an event off at a time that only the running game knows.
enum class Trigger : std::uint8_t { Train, Player, Camera, Condition, Script, Includer, MissingInclude };

/// An `updatevalues` or `addvalues` event that changes the weather. With neither a run nor a trigger it never acts.
struct WeatherEvent {
    QString name;
    Seconds delay;
    WeatherChange change;
    Span span;
    std::optional<std::size_t> firstRun; ///< Among `eventRunsOf`.
    std::optional<Trigger> trigger;
};

/// A time at which the game is known to run a weather event.
struct EventRun {
    Seconds time;             ///< Since the start.
    std::size_t event;        ///< Among `eventsOf`.
    bool sharesFrame = false; ///< With the run before it. The game looks at its cells once a frame.
};

namespace scenery {

/// The part of a document's contents that its weather events make.
struct WeatherEvents {
    std::vector<WeatherEvent> events;
    std::vector<EventRun> runs; ///< In order of time.
};

inline const std::vector<WeatherEvent>& eventsOf(const DocumentContents& contents) {
    return contents.part<WeatherEvents>().events;
}

inline const std::vector<EventRun>& eventRunsOf(const DocumentContents& contents) {
    return contents.part<WeatherEvents>().runs;
}

} // namespace scenery

} // namespace welkin
