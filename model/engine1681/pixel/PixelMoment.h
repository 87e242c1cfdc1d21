#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/WeatherTable.h"
#include "model/engine1681/pixel/ClockFeed.h"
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
    bool lightLayer = false;
    bool hud = true;

    bool reducedEffects = false; ///< Halves the weather, and stops the sway and all life.
    bool batterySaver = false;   ///< Leaves out the grade.
    bool fewerLights = false;    ///< Dims the lamps' colour.
    bool reducedFlashes = false; ///< Hides the pulse of low health.

    bool operator==(const PixelSwitches&) const = default;
};

using PixelSwitch = bool PixelSwitches::*;

/// The lamps that a game's code makes, in the pixels of the backdrop or of the village. They replace the village's own.
struct GameLights {
    std::vector<Lamp> lamps;
    std::vector<Light> caveLamps;
    std::vector<SoftLight> softLights;
    std::optional<SoftLight> carried; ///< It goes where the hero does.

    bool operator==(const GameLights&) const = default;
};

/// The effects that a game feeds from its clock.
struct ClockFeeds {
    std::optional<ClockFeed> grade; ///< Laid on beside the place's grade, and without its cap.
    std::optional<ClockFeed> cave;
    std::optional<ClockFeed> lightLayer;

    bool operator==(const ClockFeeds&) const = default;
};

/// It looks at the hero, and counts only on a map.
struct MapCamera {
    static constexpr int farthest = -7;
    static constexpr int nearest = 2;

    Point pan;    ///< From the hero, in the backdrop's pixels.
    int zoom = 0; ///< Each step doubles the size of things.

    bool operator==(const MapCamera&) const = default;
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
    GameLights lights;
    ClockFeeds feeds;
    bool isUnderground = false; ///< The cave's darkness covers everything.
    MapCamera camera;

    bool operator==(const PixelMoment&) const = default;
};

} // namespace welkin::ambient
