#pragma once

#include "model/viewing/timeline/WorldTimeline.h"

namespace welkin {

/// A part that is left out holds always.
struct WeatherQuery {
    WeatherSourceId where;
    std::string kind;
    double above = 0; ///< The strength must exceed it. Clear weather has none, and is not asked for one.
    std::string phase;
    std::optional<HourRange> hours;

    bool operator==(const WeatherQuery&) const = default;
};

struct Matches {
    /// Why it cannot happen at any time.
    enum class Never { KindDoesNotOccur, NeverThatStrong, NoSuchTimeOfDay };

    std::optional<Never> never;
    std::optional<TimeRange> present;
    std::optional<TimeRange> next;
    std::optional<TimeRange> previous;
    TimeRanges upcoming; ///< The present one and the next few, in order.
    /// No timed event brings that weather, but one that waits for a train or the like may. `never` is then not certain.
    bool mayComeUntimed = false;
    /// How far the search went each way: a year, unless slots or days are far shorter or longer than usual.
    std::chrono::milliseconds reach{0};
    /// A table was asked about a time of day, but its game's clock is not in this document.
    bool lacksClock = false;
    double share = 0; ///< Of the time from the start of the search up to its reach.
};

/// Exact to the millisecond, fades included. Refuses a phase that the world does not have.
Result<Matches> findWeather(const WorldTimeline& worldTimeline, const WeatherQuery& query, Instant from,
                            std::optional<std::chrono::milliseconds> reach = std::nullopt);

QString lackingClockText();
/// A sentence in the user's language.
QString neverText(Matches::Never why, const WorldTimeline& worldTimeline, const WeatherQuery& query);

/// All that a search from `now` has found, a sentence a line.
QString matchesText(const Matches& found, const WorldTimeline& worldTimeline, const WeatherQuery& query, Instant now);
/// Where to look at a stretch that was found: well inside, since at its very beginning a weather has hardly faded in.
Instant heartOf(TimeRange found, const WeatherTrack& track);
/// A percentage with the digits that it needs, so that something rare is not shown as nothing.
QString shareText(double share);

} // namespace welkin
