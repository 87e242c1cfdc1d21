#include "model/engine1681/pixel/WeatherArt.h"

#include <cmath>

namespace welkin::ambient {
namespace {

/// An oval of every other pixel, thinner at its rim, with a wavy back.
Bitmap fogBank(int width, int height, Argb mist) {
    Bitmap bank(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = y % 2; x < width; x += 2) {
            const double down = 2 * (y + 0.5) / height - 1;
            const double dip = down < 0 ? 1.2 + 0.2 * std::sin(x / 3.5) : 1;
            const double distance = std::hypot(2 * (x + 0.5) / width - 1, down * dip);
            if (distance < (y % 2 == 0 ? 1 : 0.75)) bank.at(x, y) = mist;
        }
    }
    return bank;
}

} // namespace

WeatherLooks paintWeatherArt(Textures& textures, const WeatherColors& colors, std::string_view prefix) {
    const Easel easel{textures, prefix};
    const auto paint = [&](const char* name, std::string_view drawing) {
        return easel.paint(name, drawing,
                           {{'H', colors.rainHead},
                            {'B', colors.rainBody},
                            {'T', colors.rainTail},
                            {'S', colors.snow},
                            {'s', colors.snowShade},
                            {'L', colors.ashLight},
                            {'A', colors.ash},
                            {'D', colors.ashDark},
                            {'E', colors.ember},
                            {'e', colors.emberDeep}});
    };
    const std::array snow{paint("snow_0", "S"), paint("snow_1", "SS Ss"), paint("snow_2", ".s. sSs .s.")};
    const std::array ash{paint("ash_0", "LA"), paint("ash_1", "LA AD"), paint("ash_2", "E e")};
    WeatherLooks looks;
    looks["rain"] = {.motion = WeatherMotion::Fall,
                     .max = 170,
                     .keys = {paint("rain_0", ".T .T .B B. H."), paint("rain_1", ".T .B B. H.")},
                     .splash = {{paint("splash_0", ".B.B. ..H.."), paint("splash_1", "T...T .T.T.")}},
                     .tint = 0x40506A,
                     .tintAlpha = 0.1};
    looks["snow"] = {.motion = WeatherMotion::Flake,
                     .max = 120,
                     .keys = {snow[2], snow[1], snow[0], snow[1], snow[0]},
                     .sway = 5,
                     .tint = 0xD8E4F0,
                     .tintAlpha = 0.08};
    looks["ash"] = {.motion = WeatherMotion::Flake,
                    .max = 90,
                    .keys = {ash[2], ash[1], ash[0], ash[1], ash[0], ash[1], ash[0]},
                    .vx = {{12, 24}},
                    .vy = {{10, 22}},
                    .sway = 3,
                    .tint = 0x5A4A40,
                    .tintAlpha = 0.08};
    looks["fog"] = {
        .motion = WeatherMotion::Bank,
        .max = 12,
        .keys = {easel.keep("fog_0", fogBank(72, 14, colors.mist)), easel.keep("fog_1", fogBank(56, 12, colors.mist))},
        .tint = 0xC8D0C4,
        .tintAlpha = 0.24};
    return looks;
}

} // namespace welkin::ambient
