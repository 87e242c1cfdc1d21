#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// Makes the scenery mean `wanted`, with the smallest patch that reads back right. A layer that is to be
/// changed should keep its place in the list. Without a weather section, one is added that carries `atmo` over.
Outcome setWeather(Scenery& scenery, const Conditions& wanted);

/// Gives a field the value that it would have without its entry, and removes the entry if that leaves it idle.
/// A value from a report or an include is overridden with the default.
Outcome resetField(Scenery& scenery, Field field);

/// Writes an entry as it is given, for those that say more than the conditions hold, such as `wind` or `climate`.
Outcome setEntry(Scenery& scenery, const Entry& entry);

/// Makes `report` the scenery's report, repaired so that the game reads it right, and drops the entries that it
/// replaces. Each repair gets a remark. Several reports are refused.
Outcome setReport(Scenery& scenery, std::string_view report);

} // namespace welkin::scenery
