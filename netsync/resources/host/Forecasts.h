#pragma once

#include "netsync/resources/protocol/Value.h"
#include "netsync/server/Hub.h"

/// On Open77 the companion resource tells scripts the forecast. While none runs here, the hub answers in its place.
namespace welkin::scripting::forecasts {

inline constexpr auto exportName = "getForecast";
inline constexpr auto requestEvent = "welkin:forecast:request";
inline constexpr auto answerEvent = "welkin:forecast";

/// The coming steps for the bucket that is the first argument, if any.
Value stepsFor(const net::Hub& hub, const Values& arguments);

} // namespace welkin::scripting::forecasts
