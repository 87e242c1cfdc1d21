#include "model/weather/Calendar.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Numbers.h"

#include <cmath>

namespace welkin {
namespace {

/// The whole numbers between single separators, or none if there is anything else.
std::vector<int> numbersIn(std::string_view text, char separator) {
    std::vector<int> numbers;
    for (const std::string_view part : ascii::split(text, [=](char byte) { return byte == separator; })) {
        if (!ascii::allDigits(part) || part.size() > 4) return {};
        numbers.push_back(static_cast<int>(leadingNumber(part)));
    }
    if (std::ranges::count(text, separator) + 1 != std::ssize(numbers)) return {};
    return numbers;
}

} // namespace

Seconds Zone::offsetAt(Instant time) const {
    using namespace std::chrono;
    if (m_fixedOffset) return *m_fixedOffset;
    const year now = year_month_day(floor<days>(time)).year();
    const bool summer =
        time >= sys_days(now / March / Sunday[last]) + 1h && time < sys_days(now / October / Sunday[last]) + 1h;
    return summer ? 2h : 1h;
}

LocalTime Zone::toLocal(Instant time) const {
    return LocalTime(time.time_since_epoch() + offsetAt(time));
}

Instant Zone::toInstant(LocalTime time) const {
    const Instant ifUtc(time.time_since_epoch());
    return ifUtc - offsetAt(ifUtc - std::chrono::hours(1));
}

Date dateOf(LocalTime time) {
    return std::chrono::floor<std::chrono::days>(time);
}

Seconds timeOfDay(LocalTime time) {
    return time - dateOf(time);
}

int dayOfYear(Date date) {
    return static_cast<int>((date - Date(std::chrono::year_month_day(date).year() / 1 / 1)).count()) + 1;
}

Seconds wrappedToDay(Seconds time) {
    return time - wholeDay * std::floor(time / wholeDay);
}

std::optional<Seconds> parseClock(std::string_view text) {
    std::vector<int> parts = numbersIn(text, ':');
    if (parts.size() == 2) parts.push_back(0);
    if (parts.size() != 3 || parts[1] > 59 || parts[2] > 59) return std::nullopt;
    const Seconds time(parts[0] * 3600 + parts[1] * 60 + parts[2]);
    return time <= wholeDay ? std::optional(time) : std::nullopt;
}

std::string clockText(Seconds timeOfDay) {
    const long minutes = std::lround(timeOfDay.count()) / 60;
    return padded(minutes / 60 % 24, 2) + ':' + padded(minutes % 60, 2);
}

std::optional<Date> parseDate(std::string_view text) {
    const std::vector<int> parts = numbersIn(text, '-');
    if (parts.size() != 3 || parts[0] < 1000 || parts[1] > 12 || parts[2] > 31) return std::nullopt;
    const auto date = std::chrono::year(parts[0]) / parts[1] / parts[2];
    return date.ok() ? std::optional(Date(date)) : std::nullopt;
}

std::string dateText(Date date) {
    const std::chrono::year_month_day parts(date);
    return padded(static_cast<int>(parts.year()), 4) + '-' + padded(static_cast<unsigned>(parts.month()), 2) + '-' +
           padded(static_cast<unsigned>(parts.day()), 2);
}

} // namespace welkin
