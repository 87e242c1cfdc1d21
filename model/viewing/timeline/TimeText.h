#pragma once

#include "model/viewing/timeline/Daylight.h"

#include <QDate>

namespace welkin {

/// Unix milliseconds, or ISO 8601, in UTC unless it says otherwise.
std::optional<Instant> parseInstant(const std::string& typed);

/// ISO 8601 in UTC, to the second.
QString instantText(Instant time);

QDate qtDateOf(Date date);
Date dateOf(QDate date);

/// `HH:MM[:SS]..HH:MM[:SS]`.
std::optional<HourRange> parseHourRange(std::string_view text);

/// `HH:MM:SS`, cut off rather than rounded.
QString hourText(Seconds timeOfDay);

/// Its two largest units, as in "3 h 20 min", in the user's language.
QString durationText(Seconds duration);

} // namespace welkin
