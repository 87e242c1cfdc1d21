#pragma once

#include "model/engine1681/pixel/LifeArt.h"
#include "model/engine1681/pixel/NightOptions.h"
#include "model/engine1681/pixel/SwayOptions.h"
#include "model/engine1681/pixel/VignetteOptions.h"
#include "model/engine1681/pixel/WeatherArt.h"

namespace welkin::ambient {

/// How each sort of prop in the village moves.
struct VillageSway {
    SwayDef tree{SwayMode::Crown, 2, 0.35};
    SwayDef bush{SwayMode::Top, 1.6, 0.5};
    SwayDef banner{.mode = SwayMode::Hang, .amp = 4, .speed = 0.6, .cloth = {{3, 4, 14, 22}}};
    SwayDef reeds{.mode = SwayMode::Tufts,
                  .amp = 3,
                  .speed = 0.55,
                  .tufts = {{std::nullopt, {{0, 0, 14, 6}, {0, 6, 14, 10, 0.5}}}}};

    bool operator==(const VillageSway&) const = default;
};

/// The options of every effect in the pixel view. By default they name the keys of the painted art.
struct PixelEffects {
    explicit PixelEffects(LifeColors colours);
    PixelEffects() : PixelEffects(LifeColors()) {}

    WeatherColors weatherColors;
    LifeColors lifeColors;
    Textures textures; ///< The game's own, which take the place of painted ones with the same key.

    double gradeCap = Grade::cap;
    WeatherLayerOptions weather;
    NightShadeOptions night;
    DarknessOptions cave{0x0C0A1E, 0.8};
    LightLayerOptions lightLayer;
    VillageSway sway;
    DitherVignetteOptions vignette{0xA01010};
    HeartbeatOptions heartbeat;
    std::vector<DriftOptions> drifts; ///< Each comes from where its kind belongs in the village.
    BirdsOptions birds;
    ButterfliesOptions butterflies;
    FirefliesOptions fireflies;
    ChimneySmokeOptions smoke; ///< Its mouths count on a backdrop only. The village has its own chimneys.

    bool operator==(const PixelEffects&) const = default;
};

} // namespace welkin::ambient
