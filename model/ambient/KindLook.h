#pragma once

#include "model/ambient/Forecast.h"
#include "model/sky/Conditions.h"

namespace welkin::ambient {

/// The sky that stands for a table's weather: a fair one, turned by the intensity into the look of rain, snow, ash or
/// fog. Any other kind shows as a clouded sky.
Conditions lookOf(Weather weather);

} // namespace welkin::ambient
