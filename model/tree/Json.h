#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/tree/Literal.h"

namespace welkin::json {

inline constexpr int maxDepth = 200;

/// What is odd but readable goes to `warnings`.
Result<Literal> read(std::string_view text, Diagnostics& warnings, FileId file = FileId::Root);

std::string quoted(std::string_view text);

/// Where byte `offset` of a string's value stands in the file.
std::size_t fileOffset(std::string_view text, const Literal& string, std::size_t offset);

} // namespace welkin::json
