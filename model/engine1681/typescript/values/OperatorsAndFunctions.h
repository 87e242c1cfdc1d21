#pragma once

#include "model/tree/Literal.h"

#include <span>

/// JavaScript's operators, conversions and `Math`, on values that are known. Each gives nothing for a case that it
/// does not cover, such as the text of an object.
namespace welkin::typescript {

/// It differs from `undefined` by its text.
Literal nullValue();
bool isUndefined(const Literal& value);

bool isContainer(const Literal& value);
bool isTruthy(const Literal& value);
std::optional<double> toNumber(const Literal& value);
std::optional<std::string> toText(const Literal& value);

std::optional<Literal> applyUnary(std::string_view sign, const Literal& operand);
/// Not for `&&`, `||` and `??`, which choose an operand.
std::optional<Literal> applyBinary(std::string_view sign, const Literal& left, const Literal& right);

/// Such as `Math.PI`.
std::optional<double> constantOf(std::string_view owner, std::string_view name);
std::optional<double> applyMath(std::string_view name, std::span<const Literal> arguments);
/// `Number`, `String`, `Boolean` or `parseInt`.
std::optional<Literal> applyConversion(std::string_view name, std::span<const Literal> arguments);
std::optional<Literal> applyTextMethod(const std::string& text, std::string_view name,
                                       std::span<const Literal> arguments);

} // namespace welkin::typescript
