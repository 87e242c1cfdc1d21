#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace welkin {

/// A whole word in C notation, whatever the locale. Infinities and NaN are not numbers.
std::optional<float> parseNumber(std::string_view word);

/// The number that `word` begins with, or 0.
float leadingNumber(std::string_view word);

/// The shortest plain decimal that gives `value` back, rounding noise aside: 243.84, not 243.83999.
std::string numberText(float value);

/// As JavaScript prints it: the shortest digits that give exactly `value` back, with an exponent only at the extremes.
std::string javaScriptText(double value);

/// `value` with zeros in front, to `digits` places.
std::string padded(long value, std::size_t digits);

/// Whether two figures differ by no more than writing and reading them can explain.
bool sameNumber(float one, float other);

} // namespace welkin
