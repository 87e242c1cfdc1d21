#pragma once

#include <optional>
#include <string_view>

namespace welkin {

/// How many bytes have to be added, removed, replaced or swapped with a neighbour to turn one word into the other.
/// Nothing if that is more than `most`, which should be small.
std::optional<std::size_t> typosBetween(std::string_view one, std::string_view other, std::size_t most);

} // namespace welkin
