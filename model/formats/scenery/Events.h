#pragma once

#include "model/document/Project.h"
#include "model/formats/scenery/Rehearsal.h"

namespace welkin::scenery {

class Scenery;

/// When a new event that is wanted so long after the start should run: a whole second that no other event has.
Seconds freeEventTime(const Project& project, Seconds wanted);

/// The events that make the rehearsed change in the game, `time` after the start, if they stand above `FirstInit`.
/// They set themselves off and have new names. Text that the game would misread is repaired.
std::string eventLines(const Rehearsal& rehearsal, const Project& project, Seconds time);

/// Gives one of `Project::events` other values, in place.
Outcome setEvent(Scenery& scenery, std::size_t index, const WeatherChange& change);

} // namespace welkin::scenery
