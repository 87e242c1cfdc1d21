#pragma once

#include <string_view>

/// How a file is laid out around an offset, so that what is inserted looks like its neighbours.
namespace welkin::lines {

/// Where the line that holds `offset` begins, after any byte-order mark.
std::size_t start(std::string_view text, std::size_t offset);

/// Where that line's break begins, or the text ends.
std::size_t end(std::string_view text, std::size_t offset);

/// That line's own break, else the one before it, else CR LF.
std::string_view breakAt(std::string_view text, std::size_t offset);

std::string_view indentAt(std::string_view text, std::size_t offset);

/// Whether only blanks precede `offset` on its line.
bool isFirstOnLine(std::string_view text, std::size_t offset);

/// The first offset from `offset` that is no space or tab.
std::size_t skipBlanks(std::string_view text, std::size_t offset);

/// The length of the UTF-8 byte-order mark that `text` starts with, or 0.
constexpr std::size_t markLength(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
}

} // namespace welkin::lines
