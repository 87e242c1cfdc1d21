#include "model/text/Typos.h"

#include <algorithm>

namespace welkin {

// Skips what both words start with, and tries each way of mending the first difference.
std::optional<std::size_t> typosBetween(std::string_view one, std::string_view other, std::size_t most) {
    const auto common = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    one.remove_prefix(common);
    other.remove_prefix(common);
    if (one.empty() || other.empty()) {
        const std::size_t left = one.size() + other.size();
        return left <= most ? std::optional(left) : std::nullopt;
    }
    if (most == 0) return std::nullopt;
    std::optional<std::size_t> fewest;
    const auto skip = [&](std::size_t ofOne, std::size_t ofOther) {
        const auto rest = typosBetween(one.substr(ofOne), other.substr(ofOther), most - 1);
        if (rest && (!fewest || *rest + 1 < *fewest)) fewest = *rest + 1;
    };
    skip(1, 1);
    skip(1, 0);
    skip(0, 1);
    if (one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0]) skip(2, 2);
    return fewest;
}

} // namespace welkin
