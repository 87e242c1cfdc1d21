#pragma once

#include "model/weather/Conditions.h"

/// The temperature and the moisture of the air, as newer versions of MaSzyna work them out.
namespace welkin {

/// Coldest at 05:00 and warmest at 15:00, with half a cosine between.
Celsius temperatureAt(DailyTemperatures day, Seconds timeOfDay);

Celsius dewPointAt(Celsius air, Fraction humidity);

/// Whether what falls is snow. `air` counts where the conditions give no temperature.
bool fallsAsSnow(const Conditions& conditions, Celsius air);

} // namespace welkin
