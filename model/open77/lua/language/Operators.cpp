#include "model/open77/lua/language/Operators.h"

#include "model/base/text/Ascii.h"
#include "model/open77/lua/LuaLexer.h"

#include <charconv>
#include <cmath>

namespace welkin::lua {
namespace {

/// Lua's integers wrap around.
using Bits = std::uint64_t;

Datum wrapped(Bits bits) {
    return static_cast<Integer>(bits);
}

std::optional<Datum> calculateIntegers(std::string_view sign, Integer left, Integer right) {
    if (sign == "+") return wrapped(static_cast<Bits>(left) + static_cast<Bits>(right));
    if (sign == "-") return wrapped(static_cast<Bits>(left) - static_cast<Bits>(right));
    if (sign == "*") return wrapped(static_cast<Bits>(left) * static_cast<Bits>(right));
    if (right == 0) return std::nullopt;
    if (right == -1) return wrapped(sign == "%" ? 0 : 0 - static_cast<Bits>(left));
    // C++ rounds towards zero, and Lua down.
    const bool roundedUp = left % right != 0 && (left < 0) != (right < 0);
    if (sign == "%") return left % right + (roundedUp ? right : 0);
    return left / right - (roundedUp ? 1 : 0);
}

double calculateFloats(std::string_view sign, double left, double right) {
    if (sign == "+") return left + right;
    if (sign == "-") return left - right;
    if (sign == "*") return left * right;
    if (sign == "/") return left / right;
    if (sign == "//") return std::floor(left / right);
    if (sign == "^") return right == 2 ? left * left : std::pow(left, right);
    const double rest = std::fmod(left, right);
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

Datum calculateBits(std::string_view sign, Integer left, Integer right) {
    if (sign == "&") return left & right;
    if (sign == "|") return left | right;
    if (sign == "~") return left ^ right;
    if (right <= -64 || right >= 64) return Integer(0);
    const bool shiftsLeft = (sign == "<<") == (right >= 0);
    const auto bits = static_cast<Bits>(left);
    return wrapped(shiftsLeft ? bits << std::abs(right) : bits >> std::abs(right));
}

std::partial_ordering orderOfNumbers(const Value& left, const Value& right) {
    const auto wholeLeft = toInteger(left);
    const auto wholeRight = toInteger(right);
    if (wholeLeft && wholeRight) return *wholeLeft <=> *wholeRight;
    return toFloat(left) <=> toFloat(right);
}

std::optional<Datum> compareValues(std::string_view sign, const Value& left, const Value& right) {
    const bool areTexts = left.is<Text>() && right.is<Text>();
    if (!areTexts && !(left.isNumber() && right.isNumber())) return std::nullopt;
    const std::partial_ordering order =
        areTexts ? std::partial_ordering(*left.as<Text>() <=> *right.as<Text>()) : orderOfNumbers(left, right);
    if (std::is_eq(order)) return sign.ends_with('=');
    return sign.starts_with('<') ? std::is_lt(order) : std::is_gt(order);
}

} // namespace

Datum numeralOf(std::string_view written) {
    const auto number = numberOf(written);
    if (!number) return Nil();
    const bool isHex = ascii::sameWord(written.substr(0, 2), "0x");
    if (written.find_first_of(isHex ? ".pP" : ".eE") != std::string_view::npos) return *number;
    const char* end = written.data() + written.size();
    if (isHex) {
        // Of a longer one, the last 64 bits count.
        Bits bits = 0;
        std::from_chars(end - std::min<std::size_t>(written.size() - 2, 16), end, bits, 16);
        return wrapped(bits);
    }
    Integer whole = 0;
    const bool fits = std::from_chars(written.data(), end, whole).ec == std::errc();
    return fits ? Datum(whole) : Datum(*number);
}

Value toNumber(const Value& value) {
    if (!value.is<Text>()) return value.isNumber() ? value : Value();
    const QByteArray trimmed = QByteArray::fromStdString(*value.as<Text>()).trimmed();
    std::string_view numeral(trimmed.data(), static_cast<std::size_t>(trimmed.size()));
    const bool isNegative = numeral.starts_with('-');
    if (isNegative || numeral.starts_with('+')) numeral.remove_prefix(1);
    const Value number{numeralOf(numeral)};
    return isNegative ? Value{calculate("-", number).value_or(Nil())} : number;
}

double toFloat(const Value& number) {
    return number.is<Integer>() ? static_cast<double>(number.as<Integer>()) : number.as<double>();
}

std::optional<Integer> toInteger(const Value& value) {
    if (value.is<Integer>()) return value.as<Integer>();
    const auto number = value.as<double>();
    if (!value.is<double>() || number != std::floor(number) || number < -0x1p63 || number >= 0x1p63)
        return std::nullopt;
    return static_cast<Integer>(number);
}

std::optional<std::string> toText(const Value& value) {
    if (value.is<Text>()) return *value.as<Text>();
    if (value.is<Integer>()) return std::to_string(value.as<Integer>());
    if (!value.is<double>()) return std::nullopt;
    std::array<char, 32> buffer{};
    char* const begin = buffer.data();
    const std::string text(
        begin, std::to_chars(begin, begin + buffer.size(), value.as<double>(), std::chars_format::general, 14).ptr);
    return text.find_first_not_of("-0123456789") == std::string::npos ? text + ".0" : text;
}

bool areEqual(const Value& left, const Value& right) {
    return left.isNumber() && right.isNumber() ? std::is_eq(orderOfNumbers(left, right)) : left.datum == right.datum;
}

std::optional<Datum> calculate(std::string_view sign, const Value& left, const Value& right) {
    if (sign == "==" || sign == "~=") return areEqual(left, right) == (sign == "==");
    if (sign == "<" || sign == ">" || sign == "<=" || sign == ">=") return compareValues(sign, left, right);
    if (sign.find_first_of("&|~<>") == 0) {
        const auto leftBits = toInteger(left);
        const auto rightBits = toInteger(right);
        if (!leftBits || !rightBits) return std::nullopt;
        return calculateBits(sign, *leftBits, *rightBits);
    }
    const Value one = toNumber(left);
    const Value other = toNumber(right);
    if (!one.isNumber() || !other.isNumber()) return std::nullopt;
    if (one.is<Integer>() && other.is<Integer>() && sign != "/" && sign != "^")
        return calculateIntegers(sign, one.as<Integer>(), other.as<Integer>());
    return calculateFloats(sign, toFloat(one), toFloat(other));
}

std::optional<Datum> calculate(std::string_view sign, const Value& operand) {
    if (sign == "~") return calculate(sign, operand, {Integer(-1)});
    const Value number = toNumber(operand);
    if (number.is<double>()) return -number.as<double>();
    return calculate(sign, {Integer(0)}, number);
}

} // namespace welkin::lua
