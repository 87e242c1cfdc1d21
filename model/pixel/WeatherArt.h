#pragma once

#include "model/pixel/Bitmap.h"
#include "model/pixel/WeatherOptions.h"

namespace welkin::ambient {

struct WeatherColors {
    Argb rainHead = 0xF0E4F2FF;
    Argb rainBody = 0xC0B4D2F0;
    Argb rainTail = 0x7894B6E0;
    Argb snow = 0xFFFFFFFF;
    Argb snowShade = 0xFFCADAF0;
    Argb ashLight = 0xFFC2BAB6;
    Argb ash = 0xFF847C7E;
    Argb ashDark = 0xFF4A4450;
    Argb ember = 0xFFFFB046;
    Argb emberDeep = 0xFFD8502C;
    Argb mist = 0xC0E6ECE8;

    bool operator==(const WeatherColors&) const = default;
};

/// Adds the textures of rain, snow, ash and fog, and gives their looks.
WeatherLooks paintWeatherArt(Textures& textures, const WeatherColors& colors = {}, std::string_view prefix = "wx_");

} // namespace welkin::ambient
