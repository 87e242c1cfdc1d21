#pragma once

#include "model/checks/Diagnostic.h"
#include "model/text/Encoding.h"

#include <string_view>

namespace welkin {

/// Refuses what no reader can take for text: UTF-16, with or without its mark, and anything else with a zero byte.
Outcome checkIsPlainText(std::string_view bytes, FileId file);

/// With an ordinary space for each no-break space, such as text from a web page brings along.
std::string withPlainSpaces(std::string_view bytes, Encoding encoding = Encoding::Utf8);

} // namespace welkin
