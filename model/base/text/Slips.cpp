#include "model/base/text/Slips.h"

#include "model/base/text/Ascii.h"

#include <utility>

namespace welkin {
namespace {

std::string lettersOf(std::string_view word) {
    std::string letters = ascii::lowered(word);
    std::erase_if(letters, [](char byte) { return byte == '_' || byte == '-' || byte == ' '; });
    return letters;
}

/// Tries each kind of slip at the first difference.
bool isWithinSlips(std::string_view one, std::string_view other, int slips) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    one.remove_prefix(same);
    other.remove_prefix(same);
    if (one.empty() || other.empty()) return std::cmp_less_equal(one.size() + other.size(), slips);
    if (slips == 0) return false;
    const auto holdsAfter = [=](std::size_t ofOne, std::size_t ofOther) {
        return isWithinSlips(one.substr(ofOne), other.substr(ofOther), slips - 1);
    };
    const bool areSwapped = one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
    return holdsAfter(1, 0) || holdsAfter(0, 1) || holdsAfter(1, 1) || (areSwapped && holdsAfter(2, 2));
}

} // namespace

// The Damerau-Levenshtein distance, without letter case and separators. It is sought only up to what a word of that
// length can bear before it is another word.
std::optional<int> slipsBetween(std::string_view typed, std::string_view meant) {
    if (typed.size() > 2 * meant.size()) return std::nullopt;
    const std::string one = lettersOf(typed);
    const std::string other = lettersOf(meant);
    const int most = other.size() < 3 ? 0 : other.size() < 8 ? 1 : other.size() < 20 ? 2 : 3;
    for (int slips = 0; slips <= most; ++slips)
        if (isWithinSlips(one, other, slips)) return slips;
    return std::nullopt;
}

} // namespace welkin
