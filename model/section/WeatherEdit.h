#pragma once

#include "model/section/SectionDocument.h"

namespace welkin::section {

/// Makes the document mean `wanted`, with the smallest patch that reads back right. A layer that is to be
/// changed should keep its place in the list. Without a weather section, one is added that carries `atmo` over.
Outcome setWeather(SectionDocument& document, const Conditions& wanted);

/// Likewise, and removes every report and every entry that `wanted` does not need. What describes the place stays:
/// `elevation`, `seed`, `location` and `snowcover`.
Outcome replaceWeather(SectionDocument& document, const Conditions& wanted);

/// Gives a field the value that it would have without its entry, and removes the entry if that leaves it idle.
/// A value from a report or an include is overridden with the default.
Outcome resetField(SectionDocument& document, Field field);

/// Writes an entry as it is given, for those that say more than the conditions hold, such as `wind` or `climate`.
Outcome setEntry(SectionDocument& document, const Entry& entry);

/// Makes `report` the document's report, repaired so that the game reads it right, and drops the entries that it
/// replaces. Each repair gets a remark. Several reports are refused.
Outcome setReport(SectionDocument& document, std::string_view report);

} // namespace welkin::section
