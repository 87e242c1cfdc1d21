#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/base/files/Sources.h"
#include "model/base/text/Encoding.h"

#include <string_view>

namespace welkin {

/// Refuses what no reader can take for text: UTF-16, with or without its mark, and anything else with a zero byte.
Outcome checkIsPlainText(std::string_view bytes, FileId file);

/// With an ordinary space for each no-break space, such as text from a web page brings along.
std::string withPlainSpaces(std::string_view bytes, Encoding encoding = Encoding::Utf8);

/// For a scenery that is read in a single-byte encoding though it is saved as UTF-8. The fix adds the mark.
std::optional<Diagnostic> unmarkedUtf8In(const Sources& sources);

} // namespace welkin
