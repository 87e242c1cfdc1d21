#pragma once

#include "model/engine1681/pixel/Bitmap.h"
#include "model/engine1681/pixel/WeatherOptions.h"

namespace welkin::ambient {

struct WeatherColors {
    Argb rainHead = 0xFFF4FAFF;
    Argb rainBody = 0xF0C8E0FA;
    Argb rainTail = 0xB4A4C4EC;
    Argb snow = 0xFFFFFFFF;
    Argb snowShade = 0xFFCADAF0;
    Argb ashLight = 0xFFD4CCC8;
    Argb ash = 0xFF746C72;
    Argb ashDark = 0xFF38323E;
    Argb ember = 0xFFFFB046;
    Argb emberDeep = 0xFFD8502C;
    Argb mist = 0xC0E6ECE8;

    bool operator==(const WeatherColors&) const = default;
};

inline constexpr std::string_view weatherArtPrefix = "wx_";

/// Adds the textures of rain, snow, ash and fog, and gives their looks.
WeatherLooks paintWeatherArt(Textures& textures, const WeatherColors& colors = {},
                             std::string_view prefix = weatherArtPrefix);

} // namespace welkin::ambient
