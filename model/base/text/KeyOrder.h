#pragma once

#include "model/base/text/Ascii.h"

#include <charconv>
#include <cstdint>
#include <limits>

namespace welkin {

/// JavaScript lists the keys that are array indices first, ascending. All others rank alike, and stay as written.
inline std::uint32_t javaScriptRank(std::string_view key) {
    std::uint32_t rank = std::numeric_limits<std::uint32_t>::max();
    if (ascii::allDigits(key) && (key.size() == 1 || key[0] != '0'))
        std::from_chars(key.data(), key.data() + key.size(), rank);
    return rank;
}

} // namespace welkin
