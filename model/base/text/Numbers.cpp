#include "model/base/text/Numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace welkin {
namespace {

constexpr float roundingNoise = 4e-7F;

/// Reads a number off the front of `word`.
std::optional<float> takeNumber(std::string_view& word) {
    if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
    float value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    word.remove_prefix(end - word.data());
    return value;
}

template <typename... Arguments>
std::string printed(Arguments... arguments) {
    std::array<char, 64> digits;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr};
}

} // namespace

std::optional<float> parseNumber(std::string_view word) {
    const auto value = takeNumber(word);
    return word.empty() ? value : std::nullopt;
}

float leadingNumber(std::string_view word) {
    return takeNumber(word).value_or(0);
}

std::string numberText(float value) {
    if (std::abs(value) < 1e9F && value == std::trunc(value)) return printed(static_cast<long>(value));
    const float rounded = leadingNumber(printed(value, std::chars_format::scientific, 5));
    return printed(std::abs(rounded - value) <= roundingNoise * std::abs(value) ? rounded : value,
                   std::chars_format::fixed);
}

std::string javaScriptText(double value) {
    if (!std::isfinite(value)) return std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity";
    const double size = std::abs(value);
    if (size == 0) return "0";
    if (size >= 1e-6 && size < 0x1p53) return printed(value, std::chars_format::fixed);
    std::string text = printed(value, std::chars_format::scientific);
    const std::size_t mark = text.find('e');
    if (size < 1 || size >= 1e21) return text[mark + 2] == '0' ? text.erase(mark + 2, 1) : text;
    // Here the fixed format would give every digit, where JavaScript fills up with zeros.
    const std::size_t length = std::stoul(text.substr(mark + 1)) + (value < 0 ? 2 : 1);
    text.resize(mark);
    std::erase(text, '.');
    text.resize(length, '0');
    return text;
}

std::string padded(long value, std::size_t digits) {
    const std::string text = printed(value);
    return std::string(digits - std::min(digits, text.size()), '0') + text;
}

bool sameNumber(float one, float other) {
    return std::abs(one - other) <= 3 * roundingNoise * std::max(std::abs(one), std::abs(other));
}

} // namespace welkin
