#include "model/viewing/timeline/Landmarks.h"

namespace welkin {
namespace {

std::chrono::milliseconds reachOf(Milliseconds wanted) {
    return std::chrono::ceil<std::chrono::milliseconds>(std::min(wanted, farthestTime / 100));
}

std::optional<Instant> nearestHour(const Daylight& daylight, const std::vector<Seconds>& hours, Instant time,
                                   Direction direction) {
    const int sign = direction == Direction::Forward ? 1 : -1;
    std::optional<Instant> nearest;
    for (const Seconds hour : hours) {
        for (const int days : {0, 1, 2}) {
            const Instant found =
                daylight.atHour(hour, daylight.atHour(wholeDay / 2, time) + daylight.dayLength() * days * sign);
            if ((found - time) * sign >= oneMillisecond && (!nearest || (*nearest - found) * sign > Milliseconds(0)))
                nearest = found;
        }
    }
    return nearest;
}

/// When it last began, or next begins.
std::optional<Instant> nearestOnset(const TimePredicate& predicate, WholeInstant time, Direction direction,
                                    std::chrono::milliseconds reach) {
    std::optional<TimeRange> found;
    if (direction == Direction::Back) found = timeRangeAround({predicate}, time, reach);
    if (!found || found->begin == time) found = nearestTimeRange({predicate}, time, direction, reach);
    return found && found->begin > time - reach ? std::optional<Instant>(found->begin) : std::nullopt;
}

std::optional<Instant> nearestChange(const WeatherTrack& track, WholeInstant time, Direction direction) {
    constexpr int mostSpells = 10'000;
    const bool forward = direction == Direction::Forward;
    const WholeInstant from = forward ? time : time - oneMillisecond;
    const std::string_view label = track.labelAt(from);
    const auto reach = reachOf(track.pace().value_or(wholeDay) * mostSpells);
    const TimePredicate differs{[&](WholeInstant each) { return track.labelAt(each) != label; },
                                [&](WholeInstant each) { return track.nextProbe(each); }};
    const auto other = nearestTimeRange({differs}, from, direction, reach);
    return other ? std::optional<Instant>(forward ? other->begin : other->end) : std::nullopt;
}

} // namespace

std::optional<Instant> nearestLandmark(const WorldTimeline& worldTimeline, const WeatherSourceId& weatherSource,
                                       Landmark landmark, Instant time, Direction direction) {
    const Daylight& daylight = worldTimeline.daylight();
    switch (landmark) {
    case Landmark::Sunrise:
    case Landmark::Sunset:
        return nearestOnset(daylight.sunIsUp(landmark == Landmark::Sunrise), wholeInstant(time), direction,
                            reachOf(daylight.dayLength() * 366));
    case Landmark::Midnight: return nearestHour(daylight, {Seconds(0)}, time, direction);
    case Landmark::Change: return nearestChange(worldTimeline.track(weatherSource), wholeInstant(time), direction);
    case Landmark::Key: break;
    }
    if (!daylight.clock()) return std::nullopt;
    std::vector<Seconds> hours;
    for (const ambient::DayKey& key : daylight.clock()->options().keys)
        if (key.at >= 0 && key.at <= 1) hours.push_back(wholeDay * key.at);
    return nearestHour(daylight, hours, time, direction);
}

} // namespace welkin
