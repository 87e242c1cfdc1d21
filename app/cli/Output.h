#pragma once

#include "app/cli/Commands.h"
#include "model/document/Document.h"
#include "model/viewing/timeline/WorldTimeline.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace welkin::cli {

/// A line on standard output.
void printResult(std::string_view line);

/// That line, as JSON. Bytes that are not UTF-8 are replaced.
void printJson(const nlohmann::ordered_json& json);
/// A line on standard error, after the program's name.
void printRemark(const QString& text);

/// `PLACE: severity: message [code]`.
std::string diagnosticLine(const QString& place, const Diagnostic& diagnostic);
/// That line on standard error.
void printDiagnostic(const QString& place, const Diagnostic& diagnostic);

/// `FILE:LINE:COLUMN`.
QString placeText(const QString& file, Position position);
QString placeOf(const Document& document, Span span);

/// Prints every finding, and tells whether one was an error.
ExitStatus printDiagnostics(const Document& document);

/// Prints what the edits so far have brought about.
void printRemarks(Document& document);

/// Prints why something cannot be done with a document, unless that stands among its findings already.
ExitStatus refusal(const Document& document, const Diagnostic& reason);

/// The environment variable that names the game's scenery folder. `--scenery` sets it.
inline constexpr auto sceneryVariable = "WELKIN_SCENERY";
QString gameSceneryFolder();

/// Null, with the reason printed, if the file cannot be opened.
std::unique_ptr<Document> openOrExplain(const std::string& path);

struct Opened {
    std::unique_ptr<Document> document;
    DocumentContents contents; ///< With the assumed values filled in.
    ExitStatus status;
};

/// Prints the findings. Nothing if the file cannot be read at all.
std::optional<Opened> openForAnswers(const std::string& path, const ObjectChoice& choosing);

/// When the file's world starts, with what it leaves open taken from the present.
LocalTime startOf(const DocumentContents& contents);
Result<WorldTimeline> worldTimelineOf(const Opened& opened, const ObjectChoice& choosing, ReadingMode reading,
                                      std::uint64_t seed = 1);

} // namespace welkin::cli
