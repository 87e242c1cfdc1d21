#pragma once

#include "model/section/Entry.h"
#include "model/section/WordBlock.h"

namespace welkin::section {

/// The words that make the simulator show what the author of `section` meant. They keep their spans.
/// Each repair that changes the weather is reported, with the patches that make it in the file.
Tokens repairSection(const WordBlock& section, const Conditions& before, const DiagnosticSink& sink);

/// The keyword that a word after a report is an attempt at, unless it is one already or may be a group of the report.
std::optional<Keyword> keywordMeantBy(const Token& word);

/// Makes one word of each report and all up to the next keyword, as the simulator does in the text of a cell.
Tokens withReportsJoined(const Tokens& words);

/// Moves the reports to the front or behind the last `climate`, where the specification reads them.
Tokens withReportsFirst(const Tokens& words);

/// Respells the groups of a report that the simulator misreads.
void repairReportWord(Token& report, const DiagnosticSink& sink);

/// What the game shows in place of `meant`, as entries.
QString differenceText(const Conditions& meant, const Conditions& asGame);

} // namespace welkin::section
