#pragma once

#include "model/maszyna/events/ParsedCell.h"
#include "model/weather/WeatherRun.h"

namespace welkin::scenery {

/// Launchers and loops go on for ever. Events that repeat are followed this far from the start.
inline constexpr Seconds reachOfRepeats = std::chrono::hours(48);

/// A running scenery's weather, with the two memory cells through which events change it.
class WeatherCells {
public:
    WeatherCells(const DocumentContents& contents, ReadingMode reading);

    /// Nothing happens to the weather until `update`. If the change's text is given as `parsed`, that has to last until
    /// then.
    void write(const WeatherChange& change, const ParsedCell* parsed = nullptr);
    /// Acts on what was written, as the game does once a frame. Returns what it made of a new text.
    CellReading update();
    void advance(Seconds step) { m_run.advance(step); }

    const WeatherRun& run() const { return m_run; }
    /// How long a change takes that does not say.
    Seconds seconds() const { return m_seconds; }

private:
    WeatherRun m_run;
    ReadingMode m_reading;
    Celsius m_air;
    Seconds m_seconds{0}; ///< Stays until an event gives another.
    std::optional<std::string> m_text;
    const ParsedCell* m_parsed = nullptr; ///< Of that text, or null.
    std::optional<float> m_overcast;
    std::optional<Metres> m_fogRange;
};

/// Plays a document's events, a frame at a time. The contents have to outlive it.
class EventPlayer {
public:
    EventPlayer(const DocumentContents& contents, ReadingMode reading)
        : m_contents(contents), m_cells(contents, reading) {}

    /// Among the document's `eventRuns`.
    std::size_t nextRun() const { return m_nextRun; }
    /// Nothing once all have been played.
    std::optional<Seconds> nextTime() const;
    /// Goes on to the next run, and plays it with those that share its frame.
    CellReading playFrame();
    /// Plays all that runs up to `time`, which is not before the present.
    void playUntil(Seconds time);

    const WeatherCells& cells() const { return m_cells; }

private:
    void advanceTo(Seconds time);

    const DocumentContents& m_contents;
    WeatherCells m_cells;
    Seconds m_time{0};
    std::size_t m_nextRun = 0;
};

} // namespace welkin::scenery
