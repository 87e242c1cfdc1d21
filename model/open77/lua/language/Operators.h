#pragma once

#include "model/open77/lua/language/Value.h"

#include <optional>

/// Lua 5.4's conversions and operators, on known values without metatables.
namespace welkin::lua {

/// The integer or float that a numeral stands for. Nil if it is malformed.
Datum numeralOf(std::string_view written);

/// A number as it is, and a string as the number that it spells. Otherwise nil.
Value toNumber(const Value& value);
double toFloat(const Value& number);
/// Nothing for a fraction, or what is no number.
std::optional<Integer> toInteger(const Value& value);
/// Of a string or a number.
std::optional<std::string> toText(const Value& value);

bool areEqual(const Value& left, const Value& right);

/// Any binary operator but `and`, `or` and `..`. Nothing where Lua raises an error.
std::optional<Datum> calculate(std::string_view sign, const Value& left, const Value& right);
/// `-` or `~`.
std::optional<Datum> calculate(std::string_view sign, const Value& operand);

} // namespace welkin::lua
