#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/pixel/PixelEffects.h"
#include "model/engine1681/pixel/UserArt.h"

namespace welkin::ambient {

/// On top, a grade tints the HUD too.
enum class GradePlacement { Top, Bottom };

struct PixelSwitches {
    bool weather = true;
    bool grade = true;
    bool night = true;
    bool cave = true;
    bool sway = true;
    bool vignette = true;
    bool drift = true;
    bool birds = true;
    bool butterflies = true;
    bool fireflies = true;
    bool smoke = true;
    bool hud = true;

    bool reducedEffects = false; ///< Halves the weather, and stops the sway and all life.
    bool batterySaver = false;   ///< Leaves out the grade.
    bool fewerLights = false;    ///< Dims the lamps' colour.
    bool reducedFlashes = false; ///< Hides the pulse of low health.

    bool operator==(const PixelSwitches&) const = default;
};

/// Everything that a picture of the village depends on, as resolved values. Its renderer reads nothing else.
struct PixelMoment {
    Instant time; ///< Moves the effects. The hour is that of `day`.
    DayState day;
    std::string weatherKind{clearKind};
    double weatherIntensity = 0;
    std::optional<Grade> grade;
    GradePlacement gradePlacement = GradePlacement::Top;
    PixelEffects effects;
    SwayAir air{.wind = 0.6}; ///< Its wind also carries the life.
    double health = 1;        ///< Below 0.3 the screen's edge pulses.
    Point hero{196, 140};     ///< The feet, in world pixels.
    std::uint32_t seed = 1;
    PixelSwitches switches;
    UserArt art;

    bool operator==(const PixelMoment&) const = default;
};

} // namespace welkin::ambient
