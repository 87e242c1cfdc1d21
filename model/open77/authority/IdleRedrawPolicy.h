#pragma once

#include "model/open77/authority/Snapshot.h"

namespace welkin::authority {

/// When the picture of a scope is worth drawing again, while nobody is at the studio.
class IdleRedrawPolicy {
public:
    /// A clock that merely runs on is followed once in `interval`.
    explicit IdleRedrawPolicy(Seconds interval) : m_interval(interval) {}

    /// At once after a change of weather or a jump of the clock, and all through a transition.
    bool isDue(const Snapshot& scope, Instant now) const;
    void noteDrawn(const Snapshot& scope, Instant now) { m_drawn = {scope, now}; }

private:
    Seconds m_interval;
    std::optional<Anchored> m_drawn;
};

} // namespace welkin::authority
