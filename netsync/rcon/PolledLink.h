#pragma once

#include "netsync/link/Link.h"
#include "netsync/rcon/CompanionResource.h"
#include "netsync/rcon/WeatherConsole.h"

namespace welkin::rcon {

/// A link to a server that tells of no change by itself. It keeps the scopes from one reading to the next, and logs
/// what differs. `who` is empty for a reading that answers no change of ours.
class PolledLink : public net::Link {
protected:
    explicit PolledLink(Milliseconds interval) : m_interval(interval) {}

    void takeReply(const companion_resource::Reply& reply, const QString& who);
    void takeStatus(const Status& status, const QString& who);
    void forgetScopes();

    /// The last one seen, by which a new status line is told from an old one.
    std::optional<std::int64_t> defaultRevision() const { return m_defaultRevision; }
    void setDefaultRevision(std::optional<std::int64_t> revision) { m_defaultRevision = revision; }

private:
    void takeScope(authority::Snapshot snapshot, const QString& who, bool isFirstSight);
    void takeBuckets(const std::vector<authority::Bucket>& buckets, const QString& who);
    void logChange(const net::ScopeChange& change, const QString& who);

    Milliseconds m_interval;
    std::optional<std::int64_t> m_defaultRevision;
};

} // namespace welkin::rcon
