#pragma once

#include "model/base/text/Encoding.h"

namespace welkin {

/// The next bytes of a file that spell `wanted` in any letter case, as a part of `file`. The search goes on from the
/// top, and gives an empty view if there are none.
std::string_view findInFile(std::string_view file, Encoding encoding, const QString& wanted, std::size_t from);

} // namespace welkin
