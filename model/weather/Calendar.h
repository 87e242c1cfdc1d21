#pragma once

#include "model/base/Units.h"

#include <optional>
#include <string>
#include <string_view>

namespace welkin {

using Date = std::chrono::local_days;

/// What the clocks of a world show.
using LocalTime = std::chrono::local_time<Seconds>;

inline constexpr Seconds wholeDay = std::chrono::days(1);

class Zone {
public:
    /// MaSzyna's: UTC+1, and UTC+2 from the last Sunday of March to the last of October.
    Zone() = default;
    explicit Zone(Seconds fixedOffset) : m_fixedOffset(fixedOffset) {}

    Seconds offsetAt(Instant time) const;
    LocalTime toLocal(Instant time) const;
    Instant toInstant(LocalTime time) const;
    bool operator==(const Zone&) const = default;

private:
    std::optional<Seconds> m_fixedOffset;
};

Date dateOf(LocalTime time);
Seconds timeOfDay(LocalTime time);
/// From 1.
int dayOfYear(Date date);
/// Into [0, 24 h).
Seconds wrappedToDay(Seconds time);

/// `H:MM` or `H:MM:SS`, up to 24:00.
std::optional<Seconds> parseClock(std::string_view text);
/// `HH:MM`.
std::string clockText(Seconds timeOfDay);
/// `YYYY-MM-DD`.
std::optional<Date> parseDate(std::string_view text);
std::string dateText(Date date);

} // namespace welkin
