#pragma once

#include "model/timeline/Course.h"

namespace welkin {

enum class Landmark { Sunrise, Sunset, Midnight, Key, Change };

/// The nearest one after or before `time`. A change is one of `showing`. Nothing if there is none within a year of
/// the world's days.
std::optional<Instant> nearestLandmark(const Course& course, const Showing& showing, Landmark landmark, Instant time,
                                       Direction direction);

} // namespace welkin
