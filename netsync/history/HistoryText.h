#pragma once

#include "netsync/history/HistoryQuery.h"
#include "netsync/link/ScopeChange.h"

/// The history as people read and type it.
namespace welkin::net {

/// The part of a scope that a change with that reason sets, whether or not it was so already. Nothing for a reason
/// that does not tell.
std::optional<Differences> partSetBy(std::string_view reason);

/// `ann`, or `ann via night_race`.
QString actorText(const HistoryEntry& entry);
/// On this computer's clock, as `2027-01-04 03:00:12 +01:00`.
QString localTimeText(const QDateTime& time);

/// For `HH:MM[:SS]`, when the clock of `now` last read that.
std::optional<QDateTime> lastTimeOfDay(const QString& typed, const QDateTime& now);
/// Narrows the query to a time of day, a date, both, or two of those with `..` between, on the clock of `now`.
/// False if the text is none of these.
bool setTypedTime(HistoryQuery& query, const QString& typed, const QDateTime& now);

/// What to do about a refusal that only the history gives. Empty for any other.
QString historyAdvice(const std::string& refusal);

/// With the mark by which spreadsheets know UTF-8.
QByteArray historyCsvHeading();
QByteArray historyCsvRow(const HistoryEntry& entry);

} // namespace welkin::net
