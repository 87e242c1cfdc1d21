#pragma once

#include "model/section/SectionDocument.h"
#include "model/weather/metar/ReportRepair.h"

namespace welkin::section {

/// Refuses a value of `wanted` that is past the game's limits, and a fifth layer.
Outcome checkLimits(const Conditions& present, const Conditions& wanted);

/// Whether the report gives what an entry of this keyword does.
bool isReplacedBy(const metar::Report& report, Keyword keyword);

/// A report in plain ASCII that the game reads as it was meant.
struct PastedReport {
    metar::RepairedReport repaired;
    Diagnostics remarks; ///< One for each repair.
};

/// Refuses several reports, and one that is not understood.
Result<PastedReport> pastedReport(std::string_view report);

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
