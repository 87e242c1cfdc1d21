#pragma once

#include "model/open77/plan/Holds.h"

namespace welkin::net {

/// A server's plan, as a link last heard of it. Without an identity it has only the forecasts, and no authors.
struct LivePlan {
    plan::Plan plan;               ///< Without what is over.
    std::vector<plan::Hold> holds; ///< What is in force. Where several hold one part of a scope, the last one shows.
    Milliseconds clockLead{0};     ///< Of the server's calendar, by which the plan runs, over `steadyNow`.
    /// Until when a companion resource has been told of the weekly rules. Nothing if the plan cannot run out.
    std::optional<Instant> reach;
    bool isKept = true; ///< Whether it outlives a restart of the server.

    /// Whether it is time to warn, and to offer `plan::renewCommand`.
    bool runsOutSoon(Instant now) const { return reach && *reach - now < std::chrono::days(30); }
};

} // namespace welkin::net
