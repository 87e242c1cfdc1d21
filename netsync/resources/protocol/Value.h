#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace welkin::scripting {

struct Field;
using Table = std::vector<Field>;

/// A copy of a Lua value that can leave its VM. Strings are bytes.
struct Value : std::variant<std::monostate, bool, std::int64_t, double, std::string, Table> {
    using variant::variant;

    /// Null if it holds another type.
    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(this);
    }

    bool isNil() const { return index() == 0; }
    /// Of an integer or a float.
    std::optional<double> number() const;
};

struct Field {
    Value key;
    Value value;
};

using Values = std::vector<Value>;

/// Lua's way to say no: `nil, reason`.
inline Values refusal(std::string reason) {
    return {Value(), Value(std::move(reason))};
}

/// Nothing if it is no JSON, or nests deeper than a value may.
std::optional<Value> fromJson(std::string_view text);

/// A table with the keys 1 to n is an array, and so is an empty one. Others have their keys sorted.
std::string jsonText(const Value& value);

} // namespace welkin::scripting
