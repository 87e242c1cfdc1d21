#include "model/viewing/timeline/DriftPath.h"

#include "model/weather/WindDrift.h"

#include <algorithm>

namespace welkin {

DriftPath::DriftPath(const WeatherTrack& track, std::optional<Instant> start)
    : m_track(track), m_firstWind(track.conditionsAt(Instant(-farthestTime)).cloudWind) {
    if (start) m_points.push_back({*start, {}});
}

glm::dvec2 DriftPath::at(Instant time) {
    // Past this many the first wind takes over again, so that a time far ahead costs no more.
    constexpr std::size_t mostPoints = 10'000;
    const glm::dvec2 steady = driftAt(m_firstWind, time);
    if (m_points.empty() || time <= m_points.front().time) return steady;

    while (m_points.back().time < time && m_points.size() < mostPoints) {
        const Point last = m_points.back();
        const WholeInstant from = wholeInstant(last.time);
        const WholeInstant probe = std::max(m_track.nextWindProbe(from), from + oneMillisecond);
        if (probe == WholeInstant::max() || probe > time) break;
        m_points.push_back({probe, gainAt(probe, last)});
    }
    const auto after = std::ranges::upper_bound(m_points, time, {}, &Point::time);
    const bool isBeyondReach = after == m_points.end() && m_points.size() == mostPoints;
    return steady + (isBeyondReach ? after[-1].gain : gainAt(time, after[-1]));
}

glm::dvec2 DriftPath::gainAt(Instant time, const Point& before) const {
    const Seconds passed = time - before.time;
    return before.gain + driftOver(m_track.windBetween(before.time, time), passed) - driftOver(m_firstWind, passed);
}

} // namespace welkin
