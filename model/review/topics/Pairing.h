#pragma once

#include <algorithm>
#include <vector>

namespace welkin::review {

/// Finds which old item each new one is, by one rule after another. The lists have to outlive it.
template <typename Item>
class Pairing {
public:
    /// `before` is null for an item that was added, and `after` for one that was removed.
    struct Pair {
        const Item* before;
        const Item* after;
    };

    Pairing(const std::vector<Item>& before, const std::vector<Item>& after) {
        for (const Item& each : before) m_left.push_back(&each);
        for (const Item& each : after) m_pairs.push_back({nullptr, &each});
    }

    /// Among those that are still single.
    template <typename Rule>
    Pairing& by(Rule belongTogether) {
        for (Pair& pair : m_pairs) {
            if (pair.before) continue;
            const auto found =
                std::ranges::find_if(m_left, [&](const Item* each) { return belongTogether(*each, *pair.after); });
            if (found == m_left.end()) continue;
            pair.before = *found;
            m_left.erase(found);
        }
        return *this;
    }

    template <typename Member>
    Pairing& bySame(Member member) {
        return by([=](const Item& one, const Item& other) { return one.*member == other.*member; });
    }

    /// In the new order, and then those that were removed.
    std::vector<Pair> pairs() const {
        std::vector<Pair> all = m_pairs;
        for (const Item* each : m_left) all.push_back({each, nullptr});
        return all;
    }

    /// Whether the items that both lists have stand in another order.
    bool isReordered() const {
        std::vector<const Item*> order;
        for (const Pair& each : m_pairs)
            if (each.before) order.push_back(each.before);
        return !std::ranges::is_sorted(order);
    }

private:
    std::vector<Pair> m_pairs;
    std::vector<const Item*> m_left;
};

} // namespace welkin::review
