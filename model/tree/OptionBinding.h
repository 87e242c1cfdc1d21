#pragma once

#include "model/base/text/Colours.h"
#include "model/tree/Option.h"

#include <array>
#include <chrono>
#include <cmath>
#include <tuple>

/// Ties options to variables of any of the types that the engines' objects are made of.
namespace welkin::binding {

/// Specialised for a struct: `parts(value)` ties its members. With `keys` it is written as an object, else as a list,
/// and all but the first `required` parts may be left out.
template <typename Value>
struct Shape;

template <typename Value>
concept Structured = requires { Shape<Value>::required; };
template <typename Value>
concept Duration = requires { typename Value::period; };
template <typename Value>
concept Optional = requires(Value value) { value.has_value(); };
template <typename Value>
concept Resizable = requires(Value value) { value.emplace_back(); };

template <typename Value>
Literal encode(const Value& value, const Option& option) {
    if constexpr (std::is_same_v<Value, bool>) {
        return Literal::ofBoolean(value);
    } else if constexpr (std::is_same_v<Value, std::uint32_t>) {
        return Literal::ofText(cssColourText(value));
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return Literal::ofText(value);
    } else if constexpr (std::is_enum_v<Value>) {
        return Literal::ofText(option.choices.at(static_cast<std::size_t>(value)));
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return Literal::ofNumber(value);
    } else if constexpr (Duration<Value>) {
        return Literal::ofNumber(value.count());
    } else if constexpr (Optional<Value>) {
        return value ? encode(*value, option) : Literal();
    } else if constexpr (Structured<Value>) {
        Literal whole = std::apply([&](const auto&... parts) { return Literal::array({encode(parts, option)...}); },
                                   Shape<Value>::parts(value));
        if constexpr (requires { Shape<Value>::keys; }) {
            whole.kind = Literal::Kind::Object;
            for (std::size_t index = 0; Literal & part : whole.children) part.key = Shape<Value>::keys.at(index++);
        }
        return whole;
    } else {
        Literal list = Literal::array();
        for (const auto& each : value) list.children.push_back(encode(each, option));
        return list;
    }
}

template <typename Value>
bool decode(const Literal& given, Value& value, const Option& option);

template <typename Value>
bool decodeScalar(const Literal& given, Value& value, const Option& option) {
    using Kind = Literal::Kind;
    if constexpr (std::is_same_v<Value, bool>) {
        value = given.number != 0;
        return given.kind == Kind::Boolean;
    } else if constexpr (std::is_enum_v<Value>) {
        const auto found = std::ranges::find(option.choices, given.text);
        if (found != option.choices.end()) value = static_cast<Value>(found - option.choices.begin());
        return found != option.choices.end();
    } else if constexpr (std::is_floating_point_v<Value>) {
        value = given.number;
        return given.kind == Kind::Number && (option.leaf != Option::Leaf::Whole || value == std::floor(value));
    } else {
        constexpr bool isCss = std::is_same_v<Value, std::uint32_t>;
        if (given.kind == Kind::String && (isCss || isColourKey(given.key))) {
            const auto colour = parseCssColour(given.text);
            value = static_cast<Value>(colour.value_or(0) & (isCss ? 0xFFFFFFFF : 0xFFFFFF));
            return colour.has_value();
        }
        if (given.kind != Kind::Number || given.number != std::floor(given.number) || std::abs(given.number) >= 0x1p31)
            return false;
        value = static_cast<Value>(static_cast<int>(given.number) | (isCss ? 0xFF000000 : 0));
        return true;
    }
}

template <Structured Value>
bool decodeParts(const Literal& given, Value& value, const Option& option) {
    std::size_t index = 0;
    const auto decodePart = [&](auto& part) {
        const Literal* written = given.isList() && index < given.children.size() ? &given.children[index] : nullptr;
        if constexpr (requires { Shape<Value>::keys; }) written = given.member(Shape<Value>::keys.at(index));
        const bool mayLack = index++ >= Shape<Value>::required;
        return written ? decode(*written, part, option) : mayLack;
    };
    return std::apply([&](auto&... parts) { return (decodePart(parts) && ...); }, Shape<Value>::parts(value));
}

template <typename Value>
bool decode(const Literal& given, Value& value, const Option& option) {
    if constexpr (std::is_same_v<Value, std::string>) {
        value = given.text;
        return given.kind == Literal::Kind::String;
    } else if constexpr (std::is_scalar_v<Value>) {
        return decodeScalar(given, value, option);
    } else if constexpr (Duration<Value>) {
        value = Value(given.number);
        double count = 0;
        return decodeScalar(given, count, option);
    } else if constexpr (Optional<Value>) {
        return decode(given, value.emplace(), option);
    } else if constexpr (Structured<Value>) {
        return decodeParts(given, value, option);
    } else {
        if constexpr (Resizable<Value>) value.assign(given.children.size(), {});
        bool fits = given.isList() && given.children.size() == value.size();
        // Effects pick from lists of keys and colours, and there has to be something to pick.
        if (value.empty()) return fits && option.leaf != Option::Leaf::Text && option.leaf != Option::Leaf::CssColour;
        for (std::size_t index = 0; fits && index < value.size(); ++index)
            fits = decode(given.children[index], value[index], option);
        return fits;
    }
}

/// The variable must outlive the option.
template <typename Value>
Option bind(Value& variable, Option option) {
    if constexpr (std::is_same_v<Value, bool>) option.leaf = Option::Leaf::Switch;
    if constexpr (std::is_enum_v<Value>) option.leaf = Option::Leaf::Choice;
    if constexpr (std::is_same_v<Value, int>) option.leaf = Option::Leaf::Whole;
    if (!std::is_floating_point_v<Value> && isColourKey(option.key)) option.leaf = Option::Leaf::Colour;
    option.isResizable = Resizable<Value>;
    const Option rules{.leaf = option.leaf, .choices = option.choices};
    option.get = [&variable, rules] { return encode(variable, rules); };
    option.set = [&variable, rules](const Literal& given) {
        Value read = variable;
        const bool fits = decode(given, read, rules);
        if (fits) variable = std::move(read);
        return fits;
    };
    return option;
}

} // namespace welkin::binding
