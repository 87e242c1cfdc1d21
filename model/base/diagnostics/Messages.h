#pragma once

#include "model/base/diagnostics/Diagnostic.h"

namespace welkin {

std::vector<Code> allCodes();

std::string_view nameOf(Code code);

/// In the user's language, as plain text.
QString messageOf(const Diagnostic& diagnostic);
QString severityText(Severity severity);

} // namespace welkin
