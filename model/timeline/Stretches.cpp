#include "model/timeline/Stretches.h"

#include <algorithm>

namespace welkin {
namespace {

using std::chrono::milliseconds;

/// The first millisecond after `before` that has the answer of `after`, which is `answer`.
WholeInstant edgeBetween(WholeInstant before, WholeInstant after, bool answer, const Circumstance& circumstance) {
    // Most edges lie at a probe or right after one.
    if (after - before > oneMillisecond && circumstance.holds(before + oneMillisecond) == answer)
        return before + oneMillisecond;
    if (after - before > oneMillisecond && circumstance.holds(after - oneMillisecond) != answer) return after;
    while (after - before > oneMillisecond) {
        const WholeInstant middle = before + (after - before) / 2;
        (circumstance.holds(middle) == answer ? after : before) = middle;
    }
    return after;
}

/// Tries ever wider looks, since most answers are near. `look` is told whether it is the last.
template <typename Look>
std::optional<Stretch> widening(milliseconds reach, Look look) {
    for (const int share : {4096, 512, 64, 8})
        if (const auto found = look(reach / share + oneMillisecond, false)) return found;
    return look(reach, true);
}

} // namespace

WholeInstant wholeInstant(Instant time) {
    return std::chrono::floor<milliseconds>(std::clamp(time, Instant(-farthestTime), Instant(farthestTime)));
}

Stretches narrowed(const Stretches& ranges, const Circumstance& circumstance) {
    Stretches found;
    for (const Stretch& range : ranges) {
        if (range.end <= range.begin) continue;
        const WholeInstant last = range.end - oneMillisecond;
        bool holds = circumstance.holds(range.begin);
        if (holds) found.push_back(range);
        for (WholeInstant at = range.begin; at < last;) {
            const WholeInstant probe = std::clamp(circumstance.nextProbe(at), at + oneMillisecond, last);
            if (circumstance.holds(probe) != holds) {
                holds = !holds;
                const WholeInstant edge = edgeBetween(at, probe, holds, circumstance);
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

Stretches whereAll(Stretch range, const std::vector<Circumstance>& circumstances) {
    // No probe lies beyond the farthest time, so a search there would go a millisecond at a time.
    Stretches found{{wholeInstant(range.begin), wholeInstant(range.end)}};
    for (const Circumstance& each : circumstances) found = narrowed(found, each);
    return found;
}

std::optional<Stretch> nearestStretch(const std::vector<Circumstance>& circumstances, WholeInstant time,
                                      Direction direction, milliseconds reach) {
    const bool forward = direction == Direction::Forward;
    return widening(reach, [&](milliseconds width, bool isLast) -> std::optional<Stretch> {
        const Stretch range = forward ? Stretch{time, time + width} : Stretch{time - width, time + oneMillisecond};
        Stretches found = whereAll(range, circumstances);
        std::erase_if(found, [=](const Stretch& each) { return each.holds(time); });
        if (found.empty()) return std::nullopt;
        const Stretch nearest = forward ? found.front() : found.back();
        const bool isCut = nearest.begin == range.begin || nearest.end == range.end;
        return isCut && !isLast ? std::nullopt : std::optional(nearest);
    });
}

std::optional<Stretch> stretchAround(const std::vector<Circumstance>& circumstances, WholeInstant time,
                                     milliseconds reach) {
    if (whereAll({time, time + oneMillisecond}, circumstances).empty()) return std::nullopt;
    return widening(reach, [&](milliseconds width, bool isLast) -> std::optional<Stretch> {
        const Stretch range{time - width, time + width};
        const Stretches found = whereAll(range, circumstances);
        const auto around = std::ranges::find_if(found, [=](const Stretch& each) { return each.holds(time); });
        if (around == found.end()) return std::nullopt;
        const bool isCut = around->begin == range.begin || around->end == range.end;
        return isCut && !isLast ? std::nullopt : std::optional(*around);
    });
}

} // namespace welkin
