#pragma once

#include "model/document/Project.h"
#include "model/formats/scenery/Block.h"
#include "model/formats/scenery/Complaints.h"

namespace welkin::scenery {

class Scenery;

/// Reads an event block, and checks its text against the weather that the scenery starts with.
WeatherEvent readEvent(const Block& block, const Conditions& start, const Complaints& complaints);

/// The event that makes `change` in the game. Text that the game would misread is repaired.
std::string eventLine(std::string_view name, const WeatherChange& change, const Conditions& before);

/// Gives one of `Project::events` other values, in place.
Outcome setEvent(Scenery& scenery, std::size_t index, const WeatherChange& change);

} // namespace welkin::scenery
