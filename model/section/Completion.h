#pragma once

#include <string_view>
#include <vector>

namespace welkin::section {

/// The words that may come next after `before`, in alphabetical order. The text of one line is enough.
std::vector<std::string_view> wordsAfter(std::string_view before, bool inSection);

/// How a word is coloured.
enum class WordRole { Plain, Block, Entry, Value, Number };

WordRole roleOf(std::string_view word);

} // namespace welkin::section
