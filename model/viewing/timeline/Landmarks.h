#pragma once

#include "model/viewing/timeline/WorldTimeline.h"

namespace welkin {

enum class Landmark { Sunrise, Sunset, Midnight, Key, Change };

/// The nearest one after or before `time`. A change is one of `weatherSource`. Nothing if there is none within a year
/// of the world's days.
std::optional<Instant> nearestLandmark(const WorldTimeline& worldTimeline, const WeatherSourceId& weatherSource,
                                       Landmark landmark, Instant time, Direction direction);

} // namespace welkin
