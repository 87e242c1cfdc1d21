#pragma once

#include <cstddef>
#include <string_view>

/// Terrain is hundreds of millions of plain numbers: up to six digits, perhaps with a minus and with decimals, and
/// then a separator. These functions are several times quicker at them than a lexer and `from_chars`.
namespace welkin::section {

/// How long the plain number is that `text` begins with, or 0 if it does not begin with one.
std::size_t readPlainNumber(std::string_view text, double& value);

/// Numbers that follow one another.
struct PlainNumbers {
    std::size_t count = 0;
    std::string_view text; ///< Up to the end of the last.
};

/// Those that `text` begins with. It may stop short of one that is, with the gap before it, over 60 bytes long.
PlainNumbers plainNumbersAtStartOf(std::string_view text);

} // namespace welkin::section
