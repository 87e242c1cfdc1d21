#include "preview/pixel/Particles.h"

namespace welkin::village {
namespace {

using namespace std::chrono_literals;

/// Keeps a slip of the keyboard from freezing the view.
constexpr int largestPool = 2000;

/// Each effect has random numbers of its own, so that changing one leaves the others as they are.
enum class Stream : std::uint32_t { Weather, Birds, Butterflies, Fireflies, Smoke, FirstDrift };

RelayPlan planFor(const PixelMoment& moment, const Box& view, Stream stream, Handover handover, Seconds longestLife) {
    const std::uint32_t seed = moment.seed * 1009 + static_cast<std::uint32_t>(stream);
    return {seed, view, {.wind = moment.air.wind}, handover, longestLife};
}

Steps stepOf(const PixelMoment& moment) {
    return std::chrono::floor<Steps>(moment.time.time_since_epoch());
}

template <typename Options>
Options withBoundedPool(Options options, int Options::*size) {
    options.*size = std::min(options.*size, largestPool);
    return options;
}

Seconds timeToCross(double distance, Interval<double> speed) {
    return Seconds(distance / std::max(0., std::min(speed.low, speed.high)));
}

Seconds longestLifeOf(const WeatherLook& look, const Box& view, double widestSprite) {
    if (look.motion == WeatherMotion::Bank) return timeToCross(widestSprite + view.w + 10, vxOf(look));
    return timeToCross(view.h + 30, vyOf(look)) + 1s;
}

/// From the slowest speeds and longest ways in `Drift`. A mote has no limit, but ends without warning anyway.
Seconds longestLifeOf(DriftKind kind, const Box& view, bool fromSource) {
    if (!fromSource) return timeToCross(view.h + 36, {5, 5});
    return kind == DriftKind::Ash || kind == DriftKind::Mote ? 24s : 8s;
}

/// The copies of each sprite that may show in `view`. What is large enough to be missed fades towards the seams.
Sprites tiled(const Sprites& sprites, const Box& view, const Textures& textures) {
    constexpr double reach = 80;
    constexpr double fadeWidth = 24;
    constexpr int widestSpeck = 4;
    Sprites copies;
    for (Sprite sprite : sprites) {
        const Point home = sprite.at;
        const double inside = std::min({home.x, home.y, view.w - home.x, view.h - home.y});
        const auto texture = textures.find(sprite.key);
        if (!(inside >= 0) || texture == textures.end()) continue;
        if (texture->second.width > widestSpeck && texture->second.height > 2)
            sprite.alpha *= saturate(inside / fadeWidth);
        const Point first{view.x + wrap(home.x - view.x, view.w), view.y + wrap(home.y - view.y, view.h)};
        for (const double x : {first.x - view.w, first.x, first.x + view.w}) {
            for (const double y : {first.y - view.h, first.y, first.y + view.h}) {
                sprite.at = {x, y};
                if (pointInView(sprite.at, view, reach)) copies.push_back(sprite);
            }
        }
    }
    return copies;
}

} // namespace

ParticleFrame Particles::at(const PixelMoment& moment, const Box& view) {
    ParticleFrame frame = withoutSmoke(moment, view);
    addSmoke(frame, moment, view);
    return frame;
}

ParticleFrame Particles::overMap(const PixelMoment& moment, const Box& view, const Box& map) {
    ParticleFrame frame = withoutSmoke(moment, {0, 0, view.w, view.h});
    frame.world = tiled(frame.world, view, m_textures);
    frame.screen = tiled(frame.screen, view, m_textures);
    addSmoke(frame, moment, map);
    return frame;
}

void Particles::addSmoke(ParticleFrame& frame, const PixelMoment& moment, const Box& view) {
    if (moment.switches.smoke && !moment.switches.reducedEffects)
        std::ranges::copy(smoke(moment, view), std::back_inserter(frame.world));
}

ParticleFrame Particles::withoutSmoke(const PixelMoment& moment, const Box& view) {
    const PixelSwitches& on = moment.switches;
    const PixelEffects& effects = moment.effects;
    ParticleFrame frame;
    const auto add = [](Sprites& layer, const Sprites& more) { layer.insert(layer.end(), more.begin(), more.end()); };
    const auto look = effects.weather.looks.find(moment.weatherKind);
    if (on.weather && look != effects.weather.looks.end() && moment.weatherKind != clearKind) {
        frame.world = weather(moment, view, withBoundedPool(look->second, &WeatherLook::max));
        frame.weatherTint = weatherTint(look->second, moment.weatherIntensity);
    }
    if (on.reducedEffects) return frame;
    for (std::size_t index = 0; on.drift && index < effects.drifts.size(); ++index)
        add(frame.world, drift(moment, view, index));
    if (on.birds) add(frame.world, birds(moment, view));
    if (on.butterflies && moment.day.night < effects.butterflies.maxNight) add(frame.world, butterflies(moment, view));
    if (on.fireflies)
        add(effects.fireflies.layer == FireflyLayer::Screen ? frame.screen : frame.world, fireflies(moment, view));
    return frame;
}

double Particles::widthOf(std::string_view key) const {
    const auto texture = m_textures.find(key);
    return texture == m_textures.end() ? 0 : texture->second.width;
}

Sprites Particles::weather(const PixelMoment& moment, const Box& view, WeatherLook look) {
    double widest = 0;
    for (const std::string& key : look.keys) widest = std::max(widest, widthOf(key));
    RelayPlan plan = planFor(moment, view, Stream::Weather, Handover::OneByOne, longestLifeOf(look, view, widest));
    plan.air = {};
    plan.bodies = look.max;
    WeatherLayerOptions options = moment.effects.weather;
    options.looks = {{moment.weatherKind, look}};
    Sprites sprites = m_weather.at(stepOf(moment), options, plan, [&](const auto& given, Random random) {
        return FullWeather{{given, std::bind_front(&Particles::widthOf, this), std::move(random)}, moment.weatherKind};
    });

    const double intensity = moment.weatherIntensity;
    const double share = moment.switches.reducedEffects ? 0.5 : 1;
    std::erase_if(sprites, [&](const Sprite& each) { return each.body >= bodiesShown(look, intensity, share); });
    for (Sprite& sprite : sprites) {
        sprite.alpha = bodyAlpha(look, intensity);
        // A bank is too large to appear at once in the middle of the view.
        if (look.motion == WeatherMotion::Bank)
            sprite.alpha *= saturate(2 * (look.max * intensity * share - sprite.body) - 1);
    }
    return sprites;
}

Sprites Particles::drift(const PixelMoment& moment, const Box& view, std::size_t index) {
    const DriftOptions options = withBoundedPool(moment.effects.drifts[index], &DriftOptions::count);
    std::vector<Box> sources = m_habitats.drifts[options.kind];
    std::erase_if(sources, [&](const Box& box) { return !boxInView(box, view); });
    const Seconds life = longestLifeOf(options.kind, view, !sources.empty());
    RelayPlan plan = planFor(moment, view, Stream::FirstDrift, Handover::OneByOne, life);
    plan.seed += index;
    plan.bodies = options.count;
    // Another wind deals the bodies anew, which a rising one should not do in every frame.
    plan.air.wind = jsRound(plan.air.wind * 10) / 10;
    return m_drifts[index].at(stepOf(moment), options, plan, [&](const auto& given, Random random) {
        return Drift(given, sourceOf(sources), std::move(random));
    });
}

Sprites Particles::birds(const PixelMoment& moment, const Box& view) {
    const BirdsOptions options = withBoundedPool(moment.effects.birds, &BirdsOptions::maxFlock);
    const double presence = saturate((options.maxNight - moment.day.night) / 0.05);
    if (presence == 0) return {};
    // Every run begins with the short wait of `firstMs`, so long legs keep the flocks as rare as `everyS` asks.
    Sprites sprites =
        m_birds.at(stepOf(moment), options, planFor(moment, view, Stream::Birds, Handover::Together, 180s),
                   [](const auto& given, Random random) { return Birds(given, std::move(random)); });
    for (Sprite& sprite : sprites) sprite.alpha = presence;
    return sprites;
}

Sprites Particles::butterflies(const PixelMoment& moment, const Box& view) {
    return m_butterflies.at(stepOf(moment), withBoundedPool(moment.effects.butterflies, &ButterfliesOptions::count),
                            planFor(moment, view, Stream::Butterflies, Handover::Glide, 20s),
                            [&](const auto& given, Random random) {
                                return Butterflies(given, sourceOf(m_habitats.flowers), std::move(random));
                            });
}

Sprites Particles::fireflies(const PixelMoment& moment, const Box& view) {
    const FirefliesOptions options = withBoundedPool(moment.effects.fireflies, &FirefliesOptions::count);
    const int out = firefliesOut(options.count, moment.day.night);
    if (out == 0) return {};
    RelayPlan plan = planFor(moment, view, Stream::Fireflies, Handover::Glide, 10s);
    plan.air = {.night = 1};
    Sprites sprites = m_fireflies.at(stepOf(moment), options, plan, [&](const auto& given, Random random) {
        return Fireflies(given, sourceOf(m_habitats.waterEdge), std::move(random));
    });
    std::erase_if(sprites, [=](const Sprite& each) { return each.body >= out; });
    return sprites;
}

Sprites Particles::smoke(const PixelMoment& moment, const Box& view) {
    ChimneySmokeOptions options = withBoundedPool(moment.effects.smoke, &ChimneySmokeOptions::puffs);
    options.mouths = m_habitats.chimneys;
    return m_smoke.at(stepOf(moment), options,
                      planFor(moment, view, Stream::Smoke, Handover::Together, options.lifeMs + 10s),
                      [](const auto& given, Random random) { return ChimneySmoke(given, std::move(random)); });
}

} // namespace welkin::village
