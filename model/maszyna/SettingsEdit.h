#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// Refused once a weather section has cancelled `atmo`.
Outcome setAtmo(Scenery& scenery, const Atmo& wanted);

/// Writes `time`, to the minute, and `movelight`, where 0 is today. What is absent stays as it is.
Outcome setStart(Scenery& scenery, std::optional<Seconds> timeOfDay, std::optional<int> dayOfYear);

} // namespace welkin::scenery
