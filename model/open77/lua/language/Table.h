#pragma once

#include "model/open77/lua/language/Chunk.h"

#include <optional>

namespace welkin::lua {

/// Counts the variables, tables and functions in the order that they were made.
using Serial = std::size_t;

/// The keys and values of a table, in the order of their first assignment.
class Fields {
public:
    struct Field {
        Value key;
        Value value; ///< Nil once it has been removed. An unknown one may be nil too.
    };

    const std::vector<Field>& all() const { return m_fields; }
    /// Null if the key was never assigned.
    const Value* find(const Datum& key) const;
    void assign(const Value& key, const Value& value);

    /// The n of a table whose positive whole keys are 1 to n, be their values known or not.
    std::optional<Integer> listSize() const;
    /// What `#` gives. Nothing if there is a hole, or may be one.
    std::optional<Integer> length() const { return m_unknownElements == 0 ? listSize() : std::nullopt; }

private:
    std::size_t indexOf(const Datum& key) const;
    void count(const Field& field, Integer sign);

    std::vector<Field> m_fields;
    std::unordered_map<Datum, std::size_t> m_index; ///< Empty while the table is small.
    Integer m_elements = 0;
    Integer m_unknownElements = 0;
    Integer m_sumOfIndexes = 0;
};

struct Table {
    Serial serial = 0;
    Fields fields;
    Table* metatable = nullptr;
    bool isOpen = false;                ///< It has further fields that the file did not give it, as the globals do.
    bool isInOrder = true;              ///< A list that was built from its start, which `pairs` goes through in order.
    bool isAliased = false;             ///< An unknown value may be this table.
    const Expression* lostAt = nullptr; ///< From there on, nothing is known of its fields.

    /// Whether its fields are all that it holds.
    bool isListed() const { return !isOpen && !lostAt; }
};

/// One run of the declaration of a local variable. It leads on to the others in scope.
struct Cell {
    Serial serial;
    VariableId variable;
    Value value;
    Cell* outer;
};

struct Closure {
    Serial serial;
    const Function* function;
    Cell* scope;
    const Expression* source; ///< Null for the file itself.
    bool isAliased = false;
    std::optional<std::size_t> doubtsAtCall; ///< How many there were when the call in progress began.
};

} // namespace welkin::lua
