#include "model/open77/authority/Call.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace welkin::authority {
namespace {

constexpr std::array<VerbInfo, 8> verbs{{{Verb::SetTime, "setTime", 3},
                                         {Verb::SetTimeFrozen, "setTimeFrozen", 1},
                                         {Verb::SetTimeRate, "setTimeRate", 1},
                                         {Verb::SetWeather, "setWeather", 2},
                                         {Verb::SetWeatherFrozen, "setWeatherFrozen", 1},
                                         {Verb::GetState, "getState", 0},
                                         {Verb::ClearBucket, "clearBucket", 0},
                                         {Verb::DrawWeather, "", 0}}};

std::optional<double> decimalIn(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    text = text.substr(0, text.find_last_not_of(blanks) + 1);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<double> numberOf(const Value& value) {
    std::optional<double> number;
    if (const auto* text = std::get_if<std::string>(&value)) number = decimalIn(*text);
    if (const auto* given = std::get_if<double>(&value)) number = *given;
    // Adding zero turns -0 into 0.
    return number && std::isfinite(*number) ? std::optional(*number + 0.0) : std::nullopt;
}

std::optional<std::int64_t> wholeNumberOf(const Value& value, double least, double most) {
    const std::optional<double> number = numberOf(value);
    if (!number || *number != std::floor(*number) || *number < least || *number > most) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

std::optional<Bucket> bucketOf(const Value& value) {
    if (!std::holds_alternative<double>(value)) return std::nullopt;
    return wholeNumberOf(value, 0, std::numeric_limits<Bucket>::max());
}

std::span<const VerbInfo> apiVerbs() {
    return std::span(verbs).first(verbs.size() - 1);
}

std::optional<Verb> verbNamed(std::string_view name) {
    const auto all = apiVerbs();
    const auto found = std::ranges::find(all, name, &VerbInfo::name);
    return found == all.end() ? std::nullopt : std::optional(found->verb);
}

const VerbInfo& infoOf(Verb verb) {
    return verbs[static_cast<std::size_t>(verb)];
}

const Value& Call::operator[](std::size_t position) const {
    static const Value nil;
    return position < arguments.size() ? arguments[position] : nil;
}

Call Call::on(ScopeId scope) const {
    Call addressed = *this;
    addressed.arguments.resize(infoOf(verb).bucketPosition);
    if (scope) addressed.arguments.emplace_back(static_cast<double>(*scope));
    return addressed;
}

Call setTimeCall(Seconds timeOfDay) {
    const auto [hour, minute, second] = ClockFace::of(timeOfDay);
    return {Verb::SetTime, {static_cast<double>(hour), static_cast<double>(minute), static_cast<double>(second)}};
}

} // namespace welkin::authority
