#pragma once

#include "model/checks/Diagnostic.h"
#include "model/formats/literals/Literal.h"

#include <span>

namespace welkin::json {

inline constexpr int maxDepth = 200;

/// Reads the root file's text. What is odd but readable goes to `warnings`.
Result<Literal> read(std::string_view text, Diagnostics& warnings);

std::string quoted(std::string_view text);

/// Where byte `offset` of a string's value stands in the file.
std::size_t fileOffset(std::string_view text, const Literal& string, std::size_t offset);

/// Gives the member at `path` a value, written as JSON. What is missing is added in the style of its neighbours.
Patch setMember(std::string_view text, const Literal& object, std::span<const std::string> path,
                const std::string& value);

} // namespace welkin::json
