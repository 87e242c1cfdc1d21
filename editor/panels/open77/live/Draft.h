#pragma once

#include "model/open77/plan/Scene.h"

namespace welkin {

/// Changes to one scope that are previewed and not yet sent.
struct Draft {
    std::optional<Seconds> time;
    std::optional<double> rate;
    std::optional<bool> frozen;
    std::optional<std::string> weather;
    std::optional<Seconds> transition; ///< Of `weather`. Nothing is the preset's own.
    std::optional<bool> pinned;
    std::optional<Seconds> length; ///< In real time, after which it all goes back.

    /// This computer's time, running at rate 1.
    static Draft realClock();

    plan::Scene scene() const;
    std::vector<authority::Call> callsFor(authority::ScopeId scope) const;
    /// As it will be once the transition is over.
    authority::Snapshot over(authority::Snapshot scope) const;
    bool isEmpty() const { return !time && !rate && !frozen && !weather && !pinned; }
};

} // namespace welkin
