#pragma once

#include "model/base/diagnostics/Diagnostic.h"

#include <cstdint>
#include <unordered_set>
#include <variant>

namespace welkin::lua {

struct Builtin;
struct Closure;
struct Expression;
struct Table;

using Nil = std::monostate;
using Integer = std::int64_t;
/// Equal strings are one object of a `TextPool`.
using Text = const std::string*;

/// What only the running server knows. `Many` ends a list of values, and stands for any number of them.
enum class Unknown { One, Many };

using Datum = std::variant<Nil, bool, Integer, double, Text, Table*, Closure*, const Builtin*, Unknown>;

/// A value of Lua, and where it comes from.
struct Value {
    Datum datum;
    const Expression* source = nullptr; ///< What made it, or why it is unknown.
    const Expression* use = nullptr;    ///< What gave it last, such as the name of a variable.

    template <typename Type>
    bool is() const {
        return std::holds_alternative<Type>(datum);
    }

    /// Null, 0 or false if it is of another type.
    template <typename Type>
    Type as() const {
        return is<Type>() ? std::get<Type>(datum) : Type();
    }

    bool isNumber() const { return is<Integer>() || is<double>(); }
    bool isScalar() const { return is<Nil>() || is<bool>() || isNumber() || is<Text>(); }
    /// Of a known value.
    bool isTrue() const { return !is<Nil>() && datum != Datum(false); }
};

using Values = std::vector<Value>;

inline bool endsInMany(const Values& values) {
    return !values.empty() && values.back().datum == Datum(Unknown::Many);
}

/// What the variable at `index` gets from a list of values.
inline Value valueAt(const Values& values, std::size_t index) {
    if (endsInMany(values) && index + 1 >= values.size())
        return {Unknown::One, values.back().source, values.back().use};
    return index < values.size() ? values[index] : Value();
}

class TextPool {
public:
    Text add(std::string text) { return &*m_texts.insert(std::move(text)).first; }

private:
    std::unordered_set<std::string> m_texts;
};

/// Thrown to end the reading of a file. It does not leave this folder.
struct Stop {
    Diagnostic reason;
};

} // namespace welkin::lua
