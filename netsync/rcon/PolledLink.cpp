#include "netsync/rcon/PolledLink.h"

#include <algorithm>

namespace welkin::rcon {

using authority::Snapshot;

namespace {

/// Whether two readings of a clock differ by no more than polling explains.
bool agree(const Snapshot& one, const Snapshot& other, Milliseconds poll) {
    const Seconds slack = Seconds(2) + std::max(one.runningRate(), other.runningRate()) * (poll + Seconds(1));
    return std::chrono::abs(authority::shortWay(one.timeOfDay, other.timeOfDay)) <= slack;
}

} // namespace

void PolledLink::takeReply(const companion_resource::Reply& reply, const QString& who) {
    const bool wasBlind = scopes().empty();
    for (const Snapshot& scope : reply.scopes) takeScope(scope, who, wasBlind);
    takeBuckets(reply.buckets, who);
}

void PolledLink::takeStatus(const Status& status, const QString& who) {
    takeScope(status.state, who, scopes().empty());
    for (const Snapshot& scope : status.overrides) showScope(scope).isSketchy = true;
    takeBuckets(status.state.buckets, who);
}

void PolledLink::takeScope(Snapshot snapshot, const QString& who, bool isFirstSight) {
    net::ScopeChange change{.after = snapshot, .time = net::steadyNow()};
    bool isNews = !isFirstSight;
    if (const auto held = scopes().find(snapshot.bucket); held != scopes().end()) {
        Snapshot before = held->second.shown.at(change.time);
        isNews = before.epoch == snapshot.epoch && before.revision < snapshot.revision;
        snapshot.previousWeather = before.weather == snapshot.weather ? before.previousWeather : before.weather;
        if (agree(before, snapshot, who.isEmpty() ? m_interval : Milliseconds(0)))
            before.timeOfDay = snapshot.timeOfDay;
        else if (before.revision == snapshot.revision && snapshot.epoch == 0)
            dropScopes(); // Without an epoch, only the clock tells of a restart.
        change.before = before;
        // A player's move takes a revision too.
        isNews = isNews && (!who.isEmpty() || !net::revertingCalls(change, change.time).empty());
    }
    if (!snapshot.bucket) m_defaultRevision = snapshot.revision;
    showScope(snapshot).isSketchy = false;
    if (isNews) logChange(change, who);
}

void PolledLink::takeBuckets(const std::vector<authority::Bucket>& buckets, const QString& who) {
    std::vector<net::ScopeChange> clearings;
    for (const auto& [bucket, scope] : scopes())
        if (bucket && !scope.isSketchy && std::ranges::count(buckets, *bucket) == 0)
            clearings.push_back({.before = scope.shown.at(net::steadyNow()), .time = net::steadyNow()});
    keepOverrides(buckets);
    emit scopesChanged();
    for (const net::ScopeChange& change : clearings) logChange(change, who);
}

void PolledLink::logChange(const net::ScopeChange& change, const QString& who) {
    emit logged({.who = who, .text = describe(change), .change = change, .isOwn = !who.isEmpty()});
    emit historyGrew();
}

void PolledLink::forgetScopes() {
    m_defaultRevision.reset();
    dropScopes();
    emit scopesChanged();
}

} // namespace welkin::rcon
