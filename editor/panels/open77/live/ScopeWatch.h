#pragma once

#include "netsync/link/Link.h"

namespace welkin {

/// Notes what happens to one scope while a draft for it is open. The server's own random weather does not count.
class ScopeWatch {
public:
    /// `scope` is what the watched bucket lives in: its override, or the default scope.
    ScopeWatch(const net::LiveScope& scope, Instant now) : m_seen{scope.shown.at(now), now} {}

    void see(const net::LiveScope& scope, Instant now);
    /// Takes the scope as it is, for a change that the drafter has made.
    void accept(const net::LiveScope& scope, Instant now) { m_seen = {scope.shown.at(now), now}; }
    /// Who made one of those changes, where the server tells.
    void noteAuthor(const QString& who);

    const std::vector<net::ScopeChange>& changes() const { return m_changes; }
    const QStringList& authors() const { return m_authors; }

private:
    authority::Anchored m_seen;
    std::vector<net::ScopeChange> m_changes;
    QStringList m_authors;
};

} // namespace welkin
