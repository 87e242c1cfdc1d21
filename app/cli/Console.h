#pragma once

#include "app/cli/Commands.h"
#include "model/document/Document.h"

#include <memory>

namespace welkin::cli {

/// A line on standard output.
void printResult(std::string_view line);

/// A line on standard error, after the program's name.
void printRemark(const QString& text);

/// `PLACE: severity: message [code]` on standard error.
void printDiagnostic(const QString& place, const Diagnostic& diagnostic);

/// `FILE:LINE:COLUMN`.
QString placeOf(const Document& document, Span span);

/// Prints every finding, and tells whether one was an error.
ExitStatus printDiagnostics(const Document& document);

/// Null, with the reason printed, if the file cannot be opened.
std::unique_ptr<Document> openOrExplain(const std::string& path);

} // namespace welkin::cli
