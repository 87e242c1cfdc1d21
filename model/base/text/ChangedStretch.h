#pragma once

#include <algorithm>
#include <string_view>

namespace welkin {

/// The one stretch in which two texts differ.
struct Difference {
    std::size_t begin = 0;
    std::string_view removed;
    std::string_view inserted;

    bool empty() const { return removed.empty() && inserted.empty(); }
};

inline Difference differenceBetween(std::string_view before, std::string_view after) {
    std::size_t begin = 0;
    // Whole pages first: comparing them is many times faster than comparing bytes.
    for (const std::size_t step : {4096, 1}) {
        while (std::min(before.size(), after.size()) >= step && before.starts_with(after.substr(0, step))) {
            before.remove_prefix(step);
            after.remove_prefix(step);
            begin += step;
        }
    }
    for (const std::size_t step : {4096, 1}) {
        while (std::min(before.size(), after.size()) >= step && before.ends_with(after.substr(after.size() - step))) {
            before.remove_suffix(step);
            after.remove_suffix(step);
        }
    }
    return {begin, before, after};
}

} // namespace welkin
