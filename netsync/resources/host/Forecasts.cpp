#include "netsync/resources/host/Forecasts.h"

#include "model/open77/plan/PlanJson.h"
#include "netsync/link/Frames.h"
#include "netsync/resources/host/Environment.h"
#include "netsync/server/Planner.h"

#include <nlohmann/json.hpp>

namespace welkin::scripting::forecasts {

Value stepsFor(const net::Hub& hub, const Values& arguments) {
    // As many as the companion gives, which fit into one event on Open77.
    constexpr std::ptrdiff_t mostSteps = 200;
    const authority::ScopeId bucket = arguments.empty() ? std::nullopt : authority::bucketOf(argumentsOf(arguments)[0]);
    net::Json steps = plan::comingStepsJson(hub.planner().forecastFor(bucket), hub.planner().now());
    if (std::ssize(steps) > mostSteps) steps.erase(steps.begin() + mostSteps, steps.end());
    return fromJson(net::frameText(steps).toStdString()).value_or(Value());
}

} // namespace welkin::scripting::forecasts
