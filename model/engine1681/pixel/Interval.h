#pragma once

namespace welkin::ambient {

template <typename Value>
struct Interval {
    Value low{};
    Value high{};

    Value at(double share) const { return low + (high - low) * share; }
    bool operator==(const Interval&) const = default;
};

} // namespace welkin::ambient
