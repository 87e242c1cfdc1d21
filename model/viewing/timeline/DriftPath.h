#pragma once

#include "model/viewing/timeline/WeatherTrack.h"

#include <glm/vec2.hpp>

namespace welkin {

/// How far a track's wind has carried the air since 1970. It is a function of the time alone, so that any frame can be
/// drawn by itself, and it never jumps: the first wind counts for all the time, and each change of it adds only what it
/// has made up since.
class DriftPath {
public:
    /// Without a `start`, changes of the wind are not followed. The track must outlive the path.
    DriftPath(const WeatherTrack& track, std::optional<Instant> start);

    glm::dvec2 at(Instant time);

private:
    struct Point {
        Instant time;
        glm::dvec2 gain; ///< Over the first wind.
    };

    glm::dvec2 gainAt(Instant time, const Point& before) const;

    const WeatherTrack& m_track;
    Wind m_firstWind;
    std::vector<Point> m_points; ///< At the track's probes, as far as anyone has looked.
};

} // namespace welkin
