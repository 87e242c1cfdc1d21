#pragma once

#include <optional>
#include <string_view>

namespace welkin {

/// How many slips of the hand turn `meant` into `typed`: a letter left out, added, changed, or swapped with the next.
/// Letter case, `_` and `-` do not count. Nothing if they are too many for a word of that length.
std::optional<int> slipsBetween(std::string_view typed, std::string_view meant);

} // namespace welkin
