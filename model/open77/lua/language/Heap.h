#pragma once

#include "model/open77/lua/language/OrderWatch.h"

#include <limits>
#include <unordered_map>

namespace welkin::lua {

/// How much more work a file may take.
struct Budget {
    std::size_t steps;
    Span place; ///< The statement at hand.

    void spend(std::size_t count = 1);
};

/// A reason why the code at hand may not run on the server.
struct Doubt {
    Label until; ///< Where a jump that may have been taken lands. `None` for a branch.
    Serial since;
    const Expression* cause;
};

/// The variables and tables of a file as it is followed, and what is known of them. Two rules keep that true:
/// - Under a doubt, an assignment to something older than the doubt makes it unknown.
/// - An unknown value can only be a table or function that is marked as aliased. Whatever is done through an unknown
///   value is taken to be done to all of those.
class Heap {
public:
    Heap(TextPool& texts, Budget& budget) : m_texts(texts), m_budget(budget) {}

    Value text(std::string bytes);
    Table& newTable();
    Cell& newCell(VariableId variable, const Value& value, Cell* outer);
    Closure& newClosure(const Function& function, Cell* scope, const Expression* source);
    Serial nextSerial() const { return m_nextSerial; }
    void spend(std::size_t steps) { m_budget.spend(steps); }

    Value read(const Cell& cell);
    void write(Cell& cell, const Value& value);
    /// These leave the metatable aside.
    Value get(Table& table, const Value& key);
    void set(Table& table, const Value& key, const Value& value);
    std::optional<Integer> length(const Table& table);
    /// Those whose value is not nil, or may not be.
    Values keys(const Table& table);
    /// Whether it may have a metamethod besides `__index` and `__newindex`.
    bool hasOperators(const Value& value);
    /// Whether a change of the table is sure to happen, and to be seen by nothing unknown.
    bool isSurelyOurs(const Table& table) const;

    /// From now on, an unknown value may be this one or anything within it.
    void alias(const Value& value);
    /// An assignment to a field of an unknown table.
    void setInAliased(const Value& key, const Value& value);
    void loseAliased(const Expression& cause);
    /// The field may or may not keep its value.
    void forget(Table& table, const Value& key, const Expression& cause);
    /// The aliased functions, which unknown code may call.
    std::vector<Closure*>& callbacks() { return m_callbacks; }
    bool hasAliasedMetamethods() const { return m_hasAliasedMetamethods; }

    /// The known values go into whatever `cause` leaves unknown.
    void noteInputs(const Expression* cause, std::span<const Value> values);
    /// A hash of them. Where an edit changes it, it may have changed that unknown value.
    std::size_t inputsOf(const Expression* cause) const;

    std::vector<Doubt>& doubts() { return m_doubts; }
    std::vector<OrderWatch>& watches() { return m_watches; }
    /// The oldest thing of which less has become known.
    Serial& oldestForgotten() { return m_oldestForgotten; }

    /// Lua raises an error here. That ends the reading, unless it is in doubt whether this code runs at all.
    Value fail(const Expression& place) const;

private:
    bool isInDoubt(Serial object) const { return !m_doubts.empty() && object < m_doubts.back().since; }
    bool isWatched(Serial object) const { return !m_watches.empty() && m_watches.back().covers(object); }
    Value eitherOf(Serial object, const Value& old, const Value& value, const Expression* cause);
    void store(Table& table, const Value& key, const Value& value);
    void lose(Table& table, const Expression* cause);
    void note(Serial object, const Datum& key, OrderWatch::Access access);
    /// For a change that concerns the whole of it.
    void noteForgotten(Serial object);

    TextPool& m_texts;
    Budget& m_budget;
    std::deque<Table> m_tables;
    std::deque<Cell> m_cells;
    std::deque<Closure> m_closures;
    Serial m_nextSerial = 0;
    Serial m_oldestForgotten = std::numeric_limits<Serial>::max();
    std::vector<Table*> m_aliased;
    std::vector<Closure*> m_callbacks;
    bool m_hasAliasedMetamethods = false;
    std::vector<Doubt> m_doubts;
    std::vector<OrderWatch> m_watches;
    std::unordered_map<const Expression*, std::size_t> m_inputs;
};

} // namespace welkin::lua
