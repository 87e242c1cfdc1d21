#pragma once

#include "netsync/link/Frames.h"

namespace welkin::net {

namespace events {
inline constexpr const char* plan = "welkin:plan";
inline constexpr const char* forecast = "welkin:forecast";
} // namespace events

/// `now` is the server's.
Json livePlanJson(const LivePlan& live, Instant now);
Instant serverTimeIn(const Json& json);
/// Nothing unless it holds a plan that this version can read.
std::optional<LivePlan> livePlanFrom(const Json& json);

} // namespace welkin::net
