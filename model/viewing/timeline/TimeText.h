#pragma once

#include "model/viewing/timeline/Daylight.h"

#include <QDate>

namespace welkin {

/// Unix milliseconds, or ISO 8601, in UTC unless it says otherwise.
std::optional<Instant> parseInstant(const std::string& typed);

/// The first such time in a line of a log or a player's report. Among other words, a number counts only if it has the
/// 12 or 13 digits of a time in our years. Nothing for one that is out of the timeline's reach.
std::optional<Instant> findInstant(const QString& text);

/// ISO 8601 in UTC, to the second.
QString instantText(Instant time);
/// The same for people: `2027-03-01 18:30:00 UTC`.
QString utcText(Instant time);

QDate qtDateOf(Date date);
Date dateOf(QDate date);

/// `HH:MM[:SS]..HH:MM[:SS]`.
std::optional<HourRange> parseHourRange(std::string_view text);

/// `HH:MM:SS`, cut off rather than rounded.
QString hourText(Seconds timeOfDay);

/// Its two largest units, as in "3 h 20 min", in the user's language.
QString durationText(Seconds duration);

} // namespace welkin
