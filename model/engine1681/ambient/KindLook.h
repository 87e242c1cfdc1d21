#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/weather/PresetSkies.h"

namespace welkin::ambient {

/// The sky that stands for a table's weather: a fair one, turned by the intensity into the look of the preset of that
/// name, or else of rain, snow, ash or fog. Any other kind shows as a clouded sky.
Conditions lookOf(Weather weather, const PresetSkies& presets = {});

/// The other way: the kind and strength that stand for a sky. `air` decides whether `auto` precipitation is snow.
Weather weatherOf(const Conditions& conditions, Celsius air);

/// What stands in for a DayClock's state in a world that has only the sun.
DayState dayUnderSun(double phase, double sunAltitude);

} // namespace welkin::ambient
