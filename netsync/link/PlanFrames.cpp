#include "netsync/link/PlanFrames.h"

#include "model/open77/plan/PlanJson.h"

#include <nlohmann/json.hpp>

namespace welkin::net {

Json livePlanJson(const LivePlan& live, Instant now) {
    return {{"now", std::llround(now.time_since_epoch().count())},
            {"kept", live.isKept},
            {"plan", plan::planJson(live.plan)},
            {"holds", plan::holdsJson(live.holds)}};
}

Instant serverTimeIn(const Json& json) {
    return Instant(Milliseconds(std::clamp(numberIn(json, "now"), 0.0, plan::never.time_since_epoch().count())));
}

std::optional<LivePlan> livePlanFrom(const Json& json) {
    const auto read = plan::planFrom(authority::memberOf(json, "plan"));
    if (!read) return std::nullopt;
    const Instant now = serverTimeIn(json);
    std::vector<plan::Hold> holds = plan::holdsFrom(authority::memberOf(json, "holds"));
    plan::Plan current = plan::withoutFinished(*read, holds, now);
    return LivePlan{.plan = std::move(current),
                    .holds = std::move(holds),
                    .clockLead = now - steadyNow(),
                    .isKept = authority::memberOf(json, "kept") == true};
}

} // namespace welkin::net
