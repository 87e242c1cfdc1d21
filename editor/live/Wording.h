#pragma once

#include "netsync/link/Link.h"

namespace welkin {

/// What the user can do about a refusal, or else the server's own words.
QString refusalText(const std::string& refusal);

/// The lines of a scope's card, as it reads at one moment.
struct ScopeText {
    QString clock;
    QString weather;
    QString pace; ///< The rate or the freeze, and the next draw or the pin.
    QString watchers;

    bool operator==(const ScopeText&) const = default;
};

ScopeText scopeText(const net::LiveScope& scope, Instant now);

} // namespace welkin
