#pragma once

#include "model/maszyna/events/WeatherCells.h"
#include "model/viewing/timeline/WeatherTrack.h"

namespace welkin {

/// A scenery's weather as its events change it, each at the times when the game is known to run it.
/// The events are played only as far as they are asked for.
class CellTrack : public WeatherTrack {
public:
    CellTrack(const DocumentContents& contents, ReadingMode reading, Instant start);
    CellTrack(const CellTrack&) = delete;
    CellTrack& operator=(const CellTrack&) = delete;

    /// Without traces.
    Conditions conditionsAt(Instant time) const override;
    ambient::Weather at(Instant time) const override;
    /// The name of the key that has acted last.
    std::string_view labelAt(Instant time) const override;
    WholeInstant nextProbe(WholeInstant time) const override;
    WholeInstant nextWindProbe(WholeInstant time) const override;
    /// That of the middle, since the wind turns evenly.
    Wind windBetween(Instant from, Instant to) const override { return conditionsAt(from + (to - from) / 2).cloudWind; }
    std::optional<Milliseconds> extent() const override;
    std::vector<ambient::Weather> kinds() const override;

private:
    /// The weather just after a frame in which events ran.
    struct Turn {
        Instant time;
        std::size_t event;
        WeatherRun run;
    };

    /// The last at or before `time`, or null. It is valid until the next call.
    const Turn* turnAt(Instant time) const;
    std::optional<Instant> nextRunAfter(Instant time) const;
    /// Just before the next run, or else after one of `parts` parts of the change that is under way.
    WholeInstant probeAfter(WholeInstant time, int parts) const;

    DocumentContents m_contents;
    std::vector<std::string> m_names; ///< By event.
    Conditions m_first;
    Instant m_start;
    mutable scenery::EventPlayer m_player;
    mutable std::vector<Turn> m_turns;
};

} // namespace welkin
