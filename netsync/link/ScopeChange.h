#pragma once

#include "model/open77/authority/Call.h"

#include <QString>

namespace welkin::net {

/// One scope just before and just after something was done to it.
struct ScopeChange {
    std::optional<authority::Snapshot> before; ///< Nothing if the change made the override.
    std::optional<authority::Snapshot> after;  ///< Nothing if it cleared it.
    Instant time;

    authority::ScopeId scope() const { return (after ? after : before)->bucket; }
};

/// `Default` or `Bucket 5`, in the user's language.
QString scopeTitle(authority::ScopeId scope);

/// What differs, in the user's language.
QString describe(const ScopeChange& change);

struct Differences {
    bool time = true;
    bool rate = true;
    bool frozen = true;
    bool weather = true;
    bool pin = true;
};

/// The same where only the outcome is known, and which of its parts were set.
QString describe(const authority::Snapshot& after, Differences differs, bool isNewOverride = false);

/// The calls that take back what differs. The clock returns to what it would read by `now`.
std::vector<authority::Call> revertingCalls(const ScopeChange& change, Instant now);

} // namespace welkin::net
