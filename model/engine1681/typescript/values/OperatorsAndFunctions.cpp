#include "model/engine1681/typescript/values/OperatorsAndFunctions.h"

#include "model/base/Arithmetic.h"
#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/tree/ScriptLexer.h"

#include <charconv>
#include <map>
#include <numbers>

namespace welkin::typescript {
namespace {

using Kind = Literal::Kind;

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Only there do bytes count and compare as JavaScript's UTF-16 does.
bool isAscii(std::string_view text) {
    return firstNonAscii(text) >= text.size();
}

double power(double base, double exponent) {
    return std::abs(base) == 1 && !std::isfinite(exponent) ? notANumber : std::pow(base, exponent);
}

std::optional<double> calculate(std::string_view sign, double left, double right) {
    if (sign == "+") return left + right;
    if (sign == "-") return left - right;
    if (sign == "*") return left * right;
    if (sign == "/") return left / right;
    if (sign == "%") return std::fmod(left, right);
    if (sign == "**") return power(left, right);
    const std::uint32_t bits = toUint32(left);
    const std::uint32_t otherBits = toUint32(right);
    if (sign == "|") return static_cast<std::int32_t>(bits | otherBits);
    if (sign == "&") return static_cast<std::int32_t>(bits & otherBits);
    if (sign == "^") return static_cast<std::int32_t>(bits ^ otherBits);
    if (sign == "<<") return static_cast<std::int32_t>(bits << (otherBits % 32));
    if (sign == ">>") return static_cast<std::int32_t>(bits) >> (otherBits % 32);
    if (sign == ">>>") return bits >> (otherBits % 32);
    return std::nullopt;
}

std::optional<bool> compare(std::string_view sign, std::partial_ordering order) {
    if (sign == "<") return std::is_lt(order);
    if (sign == "<=") return std::is_lteq(order);
    if (sign == ">") return std::is_gt(order);
    if (sign == ">=") return std::is_gteq(order);
    return std::nullopt;
}

std::optional<bool> areEqual(const Literal& left, const Literal& right, bool isStrict) {
    if (left.kind == right.kind) {
        if (isContainer(left)) return std::nullopt;
        return (left.kind == Kind::Null && !isStrict) || (left.number == right.number && left.text == right.text);
    }
    if (isStrict || left.kind == Kind::Null || right.kind == Kind::Null) return false;
    const std::optional<double> one = toNumber(left);
    const std::optional<double> other = toNumber(right);
    return one && other ? std::optional(*one == *other) : std::nullopt;
}

std::optional<Literal> ofBoolean(std::optional<bool> value) {
    return value ? std::optional(Literal::ofBoolean(*value)) : std::nullopt;
}

std::optional<Literal> ofNumber(std::optional<double> value) {
    return value ? std::optional(Literal::ofNumber(*value)) : std::nullopt;
}

std::optional<double> numberInText(std::string_view text) {
    if (text.empty()) return 0;
    const bool isNegative = text.starts_with('-');
    const std::string_view digits = text.substr(isNegative ? 1 : 0);
    const std::string_view allowed = isNegative ? "0123456789." : "0123456789.abcdefxoABCDEFXO";
    if (digits.find_first_not_of(allowed) != std::string_view::npos) return std::nullopt;
    const std::optional<double> size = numberOf(digits);
    return size && isNegative ? std::optional(-*size) : size;
}

double extremeOf(const std::vector<double>& numbers, double direction) {
    double best = -direction * infinity;
    for (const double each : numbers) {
        if (std::isnan(each)) return each;
        if (each * direction > best * direction) best = each;
    }
    return best;
}

std::optional<double> parseWhole(std::string_view text, double radix) {
    if ((radix == 0 || radix == 16) && ascii::sameWord(text.substr(0, 2), "0x")) return parseWhole(text.substr(2), 16);
    if (radix == 0) radix = 10;
    std::uint32_t whole = 0;
    const bool isRadix = radix >= 2 && radix <= 36;
    if (!isRadix ||
        std::from_chars(text.data(), text.data() + text.size(), whole, static_cast<int>(radix)).ec != std::errc())
        return std::nullopt;
    return whole;
}

} // namespace

Literal nullValue() {
    return {.text = "null"};
}

bool isUndefined(const Literal& value) {
    return value.kind == Kind::Null && value.text.empty();
}

bool isContainer(const Literal& value) {
    return value.kind == Kind::Array || value.kind == Kind::Object;
}

bool isTruthy(const Literal& value) {
    if (value.kind == Kind::String) return !value.text.empty();
    return isContainer(value) || (value.number != 0 && !std::isnan(value.number));
}

std::optional<double> toNumber(const Literal& value) {
    if (isContainer(value)) return std::nullopt;
    if (value.kind == Kind::String) return numberInText(value.text);
    return isUndefined(value) ? notANumber : value.number;
}

std::optional<std::string> toText(const Literal& value) {
    switch (value.kind) {
    case Kind::String: return value.text;
    case Kind::Number: return javaScriptText(value.number);
    case Kind::Boolean: return value.number != 0 ? "true" : "false";
    case Kind::Null: return isUndefined(value) ? "undefined" : "null";
    default: return std::nullopt;
    }
}

std::optional<Literal> applyUnary(std::string_view sign, const Literal& operand) {
    if (sign == "!") return Literal::ofBoolean(!isTruthy(operand));
    if (sign == "void") return Literal();
    if (sign == "typeof")
        return Literal::ofText(operand.kind == Kind::Number    ? "number"
                               : operand.kind == Kind::String  ? "string"
                               : operand.kind == Kind::Boolean ? "boolean"
                               : isUndefined(operand)          ? "undefined"
                                                               : "object");
    const std::optional<double> number = toNumber(operand);
    if (!number) return std::nullopt;
    if (sign == "~") return Literal::ofNumber(static_cast<std::int32_t>(~toUint32(*number)));
    if (sign == "-") return Literal::ofNumber(-*number);
    return sign == "+" ? ofNumber(number) : std::nullopt;
}

std::optional<Literal> applyBinary(std::string_view sign, const Literal& left, const Literal& right) {
    if (sign.starts_with("==") || sign.starts_with("!=")) {
        const std::optional<bool> equal = areEqual(left, right, sign.size() == 3);
        return equal ? ofBoolean(*equal == sign.starts_with('=')) : std::nullopt;
    }
    if (sign == "+" && (left.kind == Kind::String || right.kind == Kind::String)) {
        const std::optional<std::string> front = toText(left);
        const std::optional<std::string> back = toText(right);
        return front && back ? std::optional(Literal::ofText(*front + *back)) : std::nullopt;
    }
    if (left.kind == Kind::String && right.kind == Kind::String && compare(sign, 0 <=> 0))
        return isAscii(left.text) && isAscii(right.text) ? ofBoolean(compare(sign, left.text <=> right.text))
                                                         : std::nullopt;
    const std::optional<double> one = toNumber(left);
    const std::optional<double> other = toNumber(right);
    if (!one || !other) return std::nullopt;
    if (const std::optional<double> result = calculate(sign, *one, *other)) return ofNumber(result);
    return ofBoolean(compare(sign, *one <=> *other));
}

std::optional<double> constantOf(std::string_view owner, std::string_view name) {
    using namespace std::numbers;
    static const std::map<std::pair<std::string_view, std::string_view>, double> constants{
        {{"Math", "PI"}, pi},
        {{"Math", "E"}, e},
        {{"Math", "LN2"}, ln2},
        {{"Math", "LN10"}, ln10},
        {{"Math", "LOG2E"}, log2e},
        {{"Math", "LOG10E"}, log10e},
        {{"Math", "SQRT2"}, sqrt2},
        {{"Math", "SQRT1_2"}, sqrt2 / 2},
        {{"Number", "EPSILON"}, 0x1p-52},
        {{"Number", "MAX_SAFE_INTEGER"}, 0x1p53 - 1},
        {{"Number", "POSITIVE_INFINITY"}, infinity},
        {{"", "Infinity"}, infinity},
        {{"", "NaN"}, notANumber}};
    const auto found = constants.find({owner, name});
    return found == constants.end() ? std::nullopt : std::optional(found->second);
}

std::optional<double> applyMath(std::string_view name, std::span<const Literal> arguments) {
    static const std::map<std::string_view, double (*)(double)> ofOneNumber{
        {"abs", std::fabs},    {"floor", std::floor}, {"ceil", std::ceil},   {"trunc", std::trunc}, {"sqrt", std::sqrt},
        {"cbrt", std::cbrt},   {"exp", std::exp},     {"expm1", std::expm1}, {"log", std::log},     {"log2", std::log2},
        {"log10", std::log10}, {"log1p", std::log1p}, {"sin", std::sin},     {"cos", std::cos},     {"tan", std::tan},
        {"asin", std::asin},   {"acos", std::acos},   {"atan", std::atan},   {"sinh", std::sinh},   {"cosh", std::cosh},
        {"tanh", std::tanh},   {"asinh", std::asinh}, {"acosh", std::acosh}, {"atanh", std::atanh}};
    std::vector<double> numbers;
    for (const Literal& each : arguments) {
        const std::optional<double> number = toNumber(each);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (name == "min" || name == "max") return extremeOf(numbers, name == "max" ? 1 : -1);
    if (numbers.empty()) return std::nullopt;
    const double first = numbers[0];
    if (const auto found = ofOneNumber.find(name); found != ofOneNumber.end()) return found->second(first);
    if (name == "round") return std::copysign(jsRound(first), first);
    if (name == "sign") return first == 0 || std::isnan(first) ? first : std::copysign(1., first);
    if (name == "fround") return static_cast<float>(first);
    if (numbers.size() != 2) return std::nullopt;
    if (name == "pow") return power(first, numbers[1]);
    if (name == "atan2") return std::atan2(first, numbers[1]);
    if (name == "hypot") return std::hypot(first, numbers[1]);
    if (name == "imul") return static_cast<std::int32_t>(toUint32(first) * toUint32(numbers[1]));
    return std::nullopt;
}

std::optional<Literal> applyConversion(std::string_view name, std::span<const Literal> arguments) {
    if (arguments.empty()) return std::nullopt;
    if (name == "Number") return ofNumber(toNumber(arguments[0]));
    if (name == "Boolean") return Literal::ofBoolean(isTruthy(arguments[0]));
    const std::optional<std::string> text = toText(arguments[0]);
    if (text && name == "String") return Literal::ofText(*text);
    const std::optional<double> radix = arguments.size() > 1 ? toNumber(arguments[1]) : 0;
    return text && radix && name == "parseInt" ? ofNumber(parseWhole(*text, *radix)) : std::nullopt;
}

std::optional<Literal> applyTextMethod(const std::string& text, std::string_view name,
                                       std::span<const Literal> arguments) {
    if (!isAscii(text)) return std::nullopt;
    if (name == "toLowerCase") return Literal::ofText(ascii::lowered(text));
    if (name == "toUpperCase") return Literal::ofText(ascii::uppered(text));
    const auto areAll = [&](Kind kind) {
        return std::ranges::all_of(arguments,
                                   [=](const Literal& each) { return each.kind == kind && !std::isnan(each.number); });
    };
    if (name == "slice" && !arguments.empty() && areAll(Kind::Number)) {
        const auto size = static_cast<double>(text.size());
        const auto placeAt = [=](double given) {
            const double whole = std::trunc(given);
            return static_cast<std::size_t>(std::clamp(whole < 0 ? size + whole : whole, 0., size));
        };
        const std::size_t begin = placeAt(arguments[0].number);
        const std::size_t end = placeAt(arguments.size() > 1 ? arguments[1].number : size);
        return Literal::ofText(text.substr(begin, std::max(begin, end) - begin));
    }
    // In the new text, a `$` has a meaning of its own.
    if (name != "replace" || arguments.size() != 2 || !areAll(Kind::String) ||
        arguments[1].text.find('$') != std::string::npos)
        return std::nullopt;
    Literal replaced = Literal::ofText(text);
    if (const std::size_t found = text.find(arguments[0].text); found != std::string::npos)
        replaced.text.replace(found, arguments[0].text.size(), arguments[1].text);
    return replaced;
}

} // namespace welkin::typescript
