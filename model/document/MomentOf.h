#pragma once

#include "model/document/Project.h"
#include "model/sky/Drift.h"
#include "model/sky/Moment.h"

namespace welkin {

/// `conditions` in the world of `project`, with the clouds where a steady wind has carried them.
inline Moment momentOf(const Project& project, Conditions conditions, Instant time) {
    conditions.temperature = conditions.temperature.value_or(project.air());
    const glm::dvec2 drift = driftAt(conditions.cloudWind, time);
    return {.time = time, .place = project.site.place, .conditions = std::move(conditions), .cloudDrift = drift};
}

} // namespace welkin
