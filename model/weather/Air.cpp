#include "model/weather/Air.h"

#include <cmath>
#include <numbers>

namespace welkin {
namespace {

// The Magnus formula for saturated vapour, with the constants of Alduchov and Eskridge (1996).
constexpr float magnusFactor = 17.625F;
constexpr Celsius magnusOffset = 243.04F;

float magnusExponent(Celsius temperature) {
    return magnusFactor * temperature / (temperature + magnusOffset);
}

/// Stull's fit (2011).
Celsius wetBulbAt(Celsius air, Celsius dewPoint) {
    const float percent = std::clamp(100 * std::exp(magnusExponent(dewPoint) - magnusExponent(air)), 5.F, 100.F);
    if (percent >= 99) return air;
    const float fitted = air * std::atan(0.151977F * std::sqrt(percent + 8.313659F)) + std::atan(air + percent) -
                         std::atan(percent - 1.676331F) +
                         0.00391838F * percent * std::sqrt(percent) * std::atan(0.023101F * percent) - 4.686035F;
    return std::min(fitted, air);
}

} // namespace

Celsius temperatureAt(DailyTemperatures day, Seconds timeOfDay) {
    constexpr double coldestHour = 5;
    constexpr double risingHours = 10;
    const double hours = std::fmod(timeOfDay / std::chrono::hours(1) + 24 - coldestHour, 24);
    const double rise = hours <= risingHours ? hours / risingHours : (24 - hours) / (24 - risingHours);
    return std::lerp(day.lowest, day.highest, static_cast<float>(1 - std::cos(std::numbers::pi * rise)) / 2);
}

Celsius dewPointAt(Celsius air, Fraction humidity) {
    const float exponent = std::log(humidity) + magnusExponent(air);
    return magnusOffset * exponent / (magnusFactor - exponent);
}

bool fallsAsSnow(const Conditions& conditions, Celsius air) {
    air = conditions.temperature.value_or(air);
    return conditions.precipitation.isSnowAt(conditions.dewPoint ? wetBulbAt(air, *conditions.dewPoint) : air);
}

} // namespace welkin
