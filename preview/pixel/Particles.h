#pragma once

#include "model/engine1681/pixel/Birds.h"
#include "model/engine1681/pixel/Butterflies.h"
#include "model/engine1681/pixel/ChimneySmoke.h"
#include "model/engine1681/pixel/Drift.h"
#include "model/engine1681/pixel/Fireflies.h"
#include "model/engine1681/pixel/PixelMoment.h"
#include "model/engine1681/pixel/WeatherLayer.h"
#include "preview/pixel/EffectReplay.h"
#include "preview/pixel/art/Habitats.h"

namespace welkin::village {

struct ParticleFrame {
    Sprites world;
    Sprites screen; ///< Above the night.
    std::optional<Tint> weatherTint;
};

/// The weather and the life of a moment.
///
/// Every pool runs at full strength, and the moment's intensity and night only choose what shows of it. So the
/// runs last while those two change.
class Particles {
public:
    Particles(Habitats habitats, Textures textures)
        : m_habitats(std::move(habitats)), m_textures(std::move(textures)) {}

    const Textures& textures() const { return m_textures; }
    /// Its sprites are valid until the next call.
    ParticleFrame at(const PixelMoment& moment, const Box& view);
    /// For a view that moves. The runs are of one that stands still, and are laid over the map like tiles, so that
    /// moving replays nothing.
    ParticleFrame overMap(const PixelMoment& moment, const Box& view, const Box& map);

private:
    /// The one kind of its options, at full intensity.
    struct FullWeather {
        WeatherLayer layer;
        std::string kind;

        void update(const Tick& tick, const LifeAir& /*air*/) { layer.update(tick, {kind, 1}); }
        Sprites sprites() const { return layer.sprites(); }
    };

    ParticleFrame withoutSmoke(const PixelMoment& moment, const Box& view);
    void addSmoke(ParticleFrame& frame, const PixelMoment& moment, const Box& view);
    double widthOf(std::string_view key) const;
    Sprites weather(const PixelMoment& moment, const Box& view, WeatherLook look);
    Sprites drift(const PixelMoment& moment, const Box& view, std::size_t index);
    Sprites birds(const PixelMoment& moment, const Box& view);
    Sprites butterflies(const PixelMoment& moment, const Box& view);
    Sprites fireflies(const PixelMoment& moment, const Box& view);
    Sprites smoke(const PixelMoment& moment, const Box& view);

    Habitats m_habitats;
    Textures m_textures;
    EffectReplay<FullWeather, WeatherLayerOptions> m_weather;
    std::map<std::size_t, EffectReplay<Drift, DriftOptions>> m_drifts;
    EffectReplay<Birds, BirdsOptions> m_birds;
    EffectReplay<Butterflies, ButterfliesOptions> m_butterflies;
    EffectReplay<Fireflies, FirefliesOptions> m_fireflies;
    EffectReplay<ChimneySmoke, ChimneySmokeOptions> m_smoke;
};

} // namespace welkin::village
