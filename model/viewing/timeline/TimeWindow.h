#pragma once

#include "model/viewing/timeline/Daylight.h"

namespace welkin {

/// The part of time that a timeline shows.
struct TimeWindow {
    static constexpr Milliseconds narrowest = std::chrono::seconds(5);
    static constexpr Milliseconds widest = std::chrono::weeks(8);

    /// A place on the ruler.
    struct Mark {
        Instant time;
        QString label;
        bool startsDay = false;
    };

    Instant begin;
    Milliseconds span = wholeDay;

    /// The world's day that holds `time`.
    static TimeWindow dayAround(const Daylight& daylight, Instant time);
    /// A story of that length, with room to carry it on. If there is none yet, the first hours.
    static TimeWindow overStory(Instant start, Seconds length);

    Instant timeAt(double share) const { return begin + span * share; }
    double shareOf(Instant time) const { return (time - begin) / span; }
    TimeRange timeRange() const { return {wholeInstant(begin), wholeInstant(begin + span)}; }
    /// `factor` times as wide, with `pivot` where it was.
    TimeWindow zoomed(double factor, Instant pivot) const;
    /// Turned over by whole pages until it holds `time`.
    TimeWindow turnedTo(const Daylight& daylight, Instant time) const;
    /// If it does not hold `time`, moved until that lies a quarter of the way in.
    TimeWindow slidTo(Instant time) const;

    /// At most about `count`, at round times: in the world's hours, or in UTC where a clock's days are too short for
    /// that.
    std::vector<Mark> marks(const Daylight& daylight, int count) const;
    /// A round stretch of the world's time, of which at most `count` fill the window.
    Milliseconds step(const Daylight& daylight, int count) const;
    /// The nearest time that is a whole number of such steps into its day.
    Instant snapped(const Daylight& daylight, Instant time, int count) const;

    bool operator==(const TimeWindow&) const = default;
};

} // namespace welkin
