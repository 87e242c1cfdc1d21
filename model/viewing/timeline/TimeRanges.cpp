#include "model/viewing/timeline/TimeRanges.h"

#include <algorithm>
#include <cassert>

namespace welkin {
namespace {

using std::chrono::milliseconds;

/// The first millisecond after `before` that has the answer of `after`, which is `answer`.
WholeInstant edgeBetween(WholeInstant before, WholeInstant after, bool answer, const TimePredicate& predicate) {
    // Most edges lie at a probe or right after one.
    if (after - before > oneMillisecond && predicate.holds(before + oneMillisecond) == answer)
        return before + oneMillisecond;
    if (after - before > oneMillisecond && predicate.holds(after - oneMillisecond) != answer) return after;
    while (after - before > oneMillisecond) {
        const WholeInstant middle = before + (after - before) / 2;
        (predicate.holds(middle) == answer ? after : before) = middle;
    }
    return after;
}

/// Tries ever wider looks, since most answers are near. `look` is told whether it is the last.
template <typename Look>
std::optional<TimeRange> widening(milliseconds reach, Look look) {
    for (const int share : {4096, 512, 64, 8})
        if (const auto found = look(reach / share + oneMillisecond, false)) return found;
    return look(reach, true);
}

} // namespace

WholeInstant wholeInstant(Instant time) {
    return std::chrono::floor<milliseconds>(std::clamp(time, Instant(-farthestTime), Instant(farthestTime)));
}

TimeRanges narrowed(const TimeRanges& ranges, const TimePredicate& predicate) {
    assert(std::ranges::is_sorted(ranges, {}, &TimeRange::begin));
    TimeRanges found;
    for (const TimeRange& range : ranges) {
        if (range.end <= range.begin) continue;
        const WholeInstant last = range.end - oneMillisecond;
        bool holds = predicate.holds(range.begin);
        if (holds) found.push_back(range);
        for (WholeInstant at = range.begin; at < last;) {
            const WholeInstant probe = std::clamp(predicate.nextProbe(at), at + oneMillisecond, last);
            if (predicate.holds(probe) != holds) {
                holds = !holds;
                const WholeInstant edge = edgeBetween(at, probe, holds, predicate);
                if (holds)
                    found.push_back({edge, range.end});
                else
                    found.back().end = edge;
            }
            at = probe;
        }
    }
    return found;
}

TimeRanges whereAll(TimeRange range, const std::vector<TimePredicate>& predicates) {
    // No probe lies beyond the farthest time, so a search there would go a millisecond at a time.
    TimeRanges found{{wholeInstant(range.begin), wholeInstant(range.end)}};
    for (const TimePredicate& each : predicates) found = narrowed(found, each);
    return found;
}

std::optional<TimeRange> nearestTimeRange(const std::vector<TimePredicate>& predicates, WholeInstant time,
                                          Direction direction, milliseconds reach) {
    const bool forward = direction == Direction::Forward;
    return widening(reach, [&](milliseconds width, bool isLast) -> std::optional<TimeRange> {
        const TimeRange range =
            forward ? TimeRange{time, time + width} : TimeRange{time - width, time + oneMillisecond};
        TimeRanges found = whereAll(range, predicates);
        std::erase_if(found, [=](const TimeRange& each) { return each.holds(time); });
        if (found.empty()) return std::nullopt;
        const TimeRange nearest = forward ? found.front() : found.back();
        const bool isCut = nearest.begin == range.begin || nearest.end == range.end;
        return isCut && !isLast ? std::nullopt : std::optional(nearest);
    });
}

std::optional<TimeRange> timeRangeAround(const std::vector<TimePredicate>& predicates, WholeInstant time,
                                         milliseconds reach) {
    if (whereAll({time, time + oneMillisecond}, predicates).empty()) return std::nullopt;
    return widening(reach, [&](milliseconds width, bool isLast) -> std::optional<TimeRange> {
        const TimeRange range{time - width, time + width};
        const TimeRanges found = whereAll(range, predicates);
        const auto around = std::ranges::find_if(found, [=](const TimeRange& each) { return each.holds(time); });
        if (around == found.end()) return std::nullopt;
        const bool isCut = around->begin == range.begin || around->end == range.end;
        return isCut && !isLast ? std::nullopt : std::optional(*around);
    });
}

} // namespace welkin
