#include "model/base/text/Differences.h"

namespace welkin {
namespace {

constexpr std::size_t shortestWorthSplitting = 4096;
constexpr std::size_t anchorLength = 256;
/// Each stretch costs its user a move of all that follows it, so there are at most 64.
constexpr int deepestSplit = 6;

/// Splits both texts where a piece from the middle of one turns up in the other.
void addDifferences(std::string_view before, std::string_view after, std::size_t offset, int splits,
                    std::vector<Difference>& all) {
    Difference whole = differenceBetween(before, after);
    if (whole.empty()) return;
    whole.begin += offset;
    before = whole.removed;
    after = whole.inserted;
    const std::size_t shorter = std::min(before.size(), after.size());
    if (shorter < shortestWorthSplitting || splits == 0) {
        all.push_back(whole);
        return;
    }
    const std::size_t middle = after.size() / 2;
    const std::size_t slack = std::max(before.size(), after.size()) - shorter + shortestWorthSplitting / 4;
    const std::size_t from = std::min(middle - std::min(middle, slack), before.size());
    const std::size_t found = before.substr(from, 2 * slack + anchorLength).find(after.substr(middle, anchorLength));
    if (found == std::string_view::npos) {
        all.push_back(whole);
        return;
    }
    const std::size_t cut = from + found;
    addDifferences(before.substr(0, cut), after.substr(0, middle), whole.begin, splits - 1, all);
    addDifferences(before.substr(cut), after.substr(middle), whole.begin + cut, splits - 1, all);
}

} // namespace

std::vector<Difference> differencesBetween(std::string_view before, std::string_view after) {
    std::vector<Difference> all;
    addDifferences(before, after, 0, deepestSplit, all);
    return all;
}

} // namespace welkin
