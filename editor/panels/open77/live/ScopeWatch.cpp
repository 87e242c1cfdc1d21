#include "editor/panels/open77/live/ScopeWatch.h"

namespace welkin {
namespace {

/// By how much a reading may be late, in real time.
constexpr Seconds readingSlack{3};
constexpr std::size_t mostChangesKept = 5;

/// `before`, with what has merely run its course taken from `after`.
authority::Snapshot ranOn(authority::Snapshot before, const authority::Snapshot& after) {
    const Seconds slack = readingSlack * std::max({before.runningRate(), after.runningRate(), 1.0});
    if (std::chrono::abs(authority::shortWay(before.timeOfDay, after.timeOfDay)) <= slack)
        before.timeOfDay = after.timeOfDay;
    if (before.nextWeatherIn && *before.nextWeatherIn <= readingSlack) before.weather = after.weather;
    return before;
}

} // namespace

void ScopeWatch::see(const net::LiveScope& scope, Instant now) {
    const authority::Snapshot before = m_seen.at(now);
    accept(scope, now);
    const authority::Snapshot& after = m_seen.snapshot;
    net::ScopeChange change{ranOn(before, after), after, now};
    if (before.bucket != after.bucket) {
        (after.bucket ? change.before : change.after).reset();
    } else if (scope.isSketchy || net::revertingCalls(change, now).empty()) {
        return;
    }
    if (m_changes.size() == mostChangesKept) m_changes.erase(m_changes.begin());
    m_changes.push_back(change);
}

void ScopeWatch::noteAuthor(const QString& who) {
    if (!who.isEmpty() && !m_authors.contains(who)) m_authors << who;
}

} // namespace welkin
