#pragma once

#include "model/open77/lua/language/Table.h"

namespace welkin::lua {

/// Thrown when the outcome of a loop may depend on the order that `pairs` happens to give.
struct OrderMatters {
    const Statement* loop;
};

/// Lua promises no order for `pairs`. Every order gives the same outcome as long as no round of the loop touches what
/// another round changes, and this watches for that. What a round makes for itself does not count.
class OrderWatch {
public:
    /// `Resize` adds or removes a key. Two of those get along, but not with a look at all the keys.
    enum class Access { Read, Write, Resize };

    /// `start` is the serial of the first thing made within the loop.
    OrderWatch(const Statement& loop, Serial start) : m_loop(&loop), m_start(start) {}

    bool covers(Serial object) const { return object < m_start; }
    void nextRound() { ++m_round; }
    /// A nil `key` stands for a variable, or for the set of a table's keys.
    void note(Serial object, const Datum& key, Access access);
    [[noreturn]] void giveUp() const { throw OrderMatters{m_loop}; }

private:
    /// The first round of each access.
    struct Rounds {
        std::optional<std::size_t> read;
        std::optional<std::size_t> changed;
    };

    const Statement* m_loop;
    Serial m_start;
    std::size_t m_round = 0;
    std::unordered_map<Serial, std::unordered_map<Datum, Rounds>> m_touched;
};

} // namespace welkin::lua
