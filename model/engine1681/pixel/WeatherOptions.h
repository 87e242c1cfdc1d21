#pragma once

#include "model/engine1681/ambient/Colour.h"
#include "model/engine1681/pixel/Interval.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace welkin::ambient {

enum class WeatherMotion { Fall, Flake, Bank };

struct WeatherLook {
    WeatherMotion motion = WeatherMotion::Fall;
    int max = 0;
    std::vector<std::string> keys;
    std::optional<std::array<std::string, 2>> splash;
    std::optional<Interval<double>> vx; ///< Pixels a second. Each motion has its own default.
    std::optional<Interval<double>> vy;
    double sway = 4;
    Rgb tint = 0xFFFFFF;
    double tintAlpha = 0;

    bool operator==(const WeatherLook&) const = default;
};

/// By kind of weather.
using WeatherLooks = std::map<std::string, WeatherLook, std::less<>>;

struct WeatherLayerOptions {
    WeatherLooks looks;
    double depth = 900001;
    double bankDepth = 900010;
    double splashDepth = 0;
    bool snap = true;

    bool operator==(const WeatherLayerOptions&) const = default;
};

} // namespace welkin::ambient
