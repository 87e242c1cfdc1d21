#pragma once

#include "model/document/Project.h"
#include "model/sky/Air.h"
#include "model/sky/Drift.h"
#include "model/sky/Moment.h"

#include <utility>

namespace welkin {

/// `conditions` in the world of `project`, with the clouds where a steady wind has carried them.
inline Moment momentOf(const Project& project, Conditions conditions, Instant time) {
    conditions.temperature = conditions.temperature.value_or(project.air());
    if (const auto day = std::exchange(conditions.dailyTemperatures, std::nullopt))
        conditions.temperature = temperatureAt(*day, timeOfDay(project.site.zone.toLocal(time)));
    if (conditions.dewPoint && fallsAsSnow(conditions, project.air()))
        conditions.precipitation.kind = PrecipitationKind::Snow;
    conditions.dewPoint.reset();
    const glm::dvec2 drift = driftAt(conditions.cloudWind, time);
    return {.time = time, .place = project.site.place, .conditions = std::move(conditions), .cloudDrift = drift};
}

} // namespace welkin
