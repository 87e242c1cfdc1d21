#include "model/engine1681/objects/EffectOptions.h"

#include "model/engine1681/pixel/WeatherLayer.h"
#include "model/tree/OptionBinding.h"

#include <QCoreApplication>

namespace welkin {

template <typename End>
struct binding::Shape<ambient::Interval<End>> {
    static constexpr std::size_t required = 2;
    static auto parts(auto& interval) { return std::tie(interval.low, interval.high); }
};

template <>
struct binding::Shape<ambient::SwayArea> {
    static constexpr std::size_t required = 4;
    static auto parts(auto& area) { return std::tie(area.x0, area.y0, area.x1, area.y1, area.weight); }
};

template <>
struct binding::Shape<ambient::Point> {
    static constexpr std::size_t required = 2;
    static constexpr std::array keys{"x", "y"};
    static auto parts(auto& point) { return std::tie(point.x, point.y); }
};

namespace ambient {
namespace {

using binding::bind;
using Leaf = Option::Leaf;
using Numbers = Option::Numbers;

Literal numbersOf(std::initializer_list<double> numbers) {
    Literal list = Literal::array();
    for (const double each : numbers) list.children.push_back(Literal::ofNumber(each));
    return list;
}

class Effects {
    Q_DECLARE_TR_FUNCTIONS(Effects)

public:
    static Numbers pixels(double usual, double step = 1) { return {0, 4096, step, usual, 0, tr(" px")}; }
    static Numbers speeds() { return {-2000, 2000, 1, 400, -400, tr(" px/s")}; }
    static Numbers times(double usual) { return {16, 600'000, 10, usual, 100, tr(" ms")}; }
    static Numbers counts(double usual) { return {0, 2000, 1, usual}; }

    static Option required(Option option) {
        option.isRequired = true;
        return option;
    }

    static Option count(int& value, double usual) {
        return required(
            bind(value, {"count", tr("Count"), tr("How many there are in the view at most."), counts(usual)}));
    }

    static Option depth(double& value, const char* key = "depth", const QString& label = tr("Depth")) {
        return bind(value, {key,
                            label,
                            tr("What has the greater depth is drawn in front. A prop's is the y of its foot."),
                            {-1e9, 1e9, 10, 1e6, -1e6}});
    }

    static Option snap(bool& value) {
        return bind(value, {"snap", tr("Snap"), tr("Draw at whole pixels. The preview always does.")});
    }

    static Option maxNight(double& value) {
        return bind(value, {"maxNight", tr("Until night"), tr("From this much night on, they stay away.")});
    }

    template <typename Keys>
    static Option keys(Keys& value, const char* key, const QString& label, const QString& meaning,
                       const Literal& example = {}) {
        return bind(value, {.key = key, .label = label, .meaning = meaning, .leaf = Leaf::Text, .example = example});
    }

    template <typename Colours>
    static Option paint(Colours& value, const char* key, const QString& label) {
        return bind(
            value,
            {.key = key, .label = label, .meaning = tr("A colour of the painted art."), .leaf = Leaf::CssColour});
    }

    static Options of(Grade& grade) {
        const Numbers strength{0, 1, 0.005, 0.2};
        return {required(bind(grade.color, {"color", tr("Colour"), tr("It is multiplied over the picture.")})),
                required(bind(grade.day, {"day", tr("By day"), tr("Its strength while there is no night."), strength})),
                required(bind(grade.night, {"night", tr("By night"), tr("Its strength at full night."), strength}))};
    }

    static Options colorGrade(Ambience& all) {
        return {bind(all.gradePlacement,
                     {.key = "placement",
                      .label = tr("Placement"),
                      .meaning = tr("On top it tints the HUD too. At the bottom it tints only the world."),
                      .choices = {"top", "bottom"}}),
                bind(all.gradeReadEvery, {"readEveryMs",
                                          tr("Read every"),
                                          tr("How often the game asks for the grade. The preview asks in every frame."),
                                          {0, 600'000, 10, 2000, 0, tr(" ms")}})};
    }

    static Options gradeAt(double& cap) {
        return {bind(cap, {"max", tr("Cap"), tr("No grade is laid on more strongly than this.")})};
    }

    static Option carriedLight(double& radius) {
        return bind(radius, {"carriedLight", tr("Carried light"),
                             tr("The radius of the hero's light in full darkness."), pixels(160)});
    }

    static Options of(NightShadeOptions& night) {
        return {
            bind(night.tint, {.key = "tint",
                              .label = tr("Tint"),
                              .meaning = tr("The place's own colour of night."),
                              .example = Literal::ofNumber(0x1A2A50)}),
            bind(night.tintShare, {"tintShare", tr("Tint share"), tr("How much of the tint there is at full night.")}),
            bind(night.lampScale, {"lampScale",
                                   tr("Lamp scale"),
                                   tr("How far a lamp's hole in the dark reaches past its glow."),
                                   {0, 20, 0.05, 4}}),
            carriedLight(night.carriedLight),
            bind(night.carriedFrom,
                 {"carriedFrom", tr("Carried from"), tr("The hero's light starts to grow at this much night.")})};
    }

    static Options of(DarknessOptions& cave) {
        return {bind(cave.color, {"color", tr("Colour"), tr("The colour of the dark.")}),
                bind(cave.alpha, {"alpha", tr("Alpha"), tr("How dark it is away from any light.")}),
                carriedLight(cave.carriedLight)};
    }

    static Options of(LightLayerOptions& layer) {
        return {
            bind(layer.ambient, {"ambient", tr("Colour"), tr("The colour of the dark.")}),
            bind(layer.darkness, {"darkness", tr("Darkness"), tr("How dark it is away from any light.")}),
            bind(layer.tint, {"tint", tr("Tint"), tr("How much of its colour a light adds to what it lights.")}),
            bind(layer.squash, {"squash", tr("Squash"), tr("A light's height over its width."), {0, 10, 0.01, 1.5}})};
    }

    /// The engine takes a lamp anywhere, even off the map.
    static Numbers positions(double usual) { return {-1e6, 1e6, 1, usual, 0, tr(" px")}; }

    static Option left(double& x) {
        return required(bind(x, {"x", tr("X"), tr("From the left edge of the picture."), positions(400)}));
    }

    static Option top(double& y) {
        return required(bind(y, {"y", tr("Y"), tr("From the top of the picture."), positions(240)}));
    }

    static Option radius(double& value) {
        return required(bind(value, {"radius", tr("Radius"), tr("How far the light reaches."), pixels(200)}));
    }

    static Option wash(Rgb& colour) {
        return bind(colour, {"color", tr("Colour"), tr("What the lamp washes the dark with.")});
    }

    static Option flickerPhase(double& phase) {
        return bind(phase, {"flicker",
                            tr("Flicker"),
                            tr("A phase, not an amount: 0 burns steadily, and any other value flickers by 8%."),
                            {0, 1000, 0.05, 6}});
    }

    // A lamp's options are in the order of its arguments.
    static Options of(Lamp& lamp) {
        return {left(lamp.x), top(lamp.y),
                required(
                    bind(lamp.glowSize, {"glowSize", tr("Glow"), tr("The diameter of the lamp's glow."), pixels(200)})),
                wash(lamp.color), flickerPhase(lamp.flicker)};
    }

    static Options of(Light& lamp) {
        return {left(lamp.at.x), top(lamp.at.y), radius(lamp.radius), flickerPhase(lamp.flicker), wash(lamp.color)};
    }

    static Options of(SoftLight& light) {
        return {left(light.x),
                top(light.y),
                radius(light.radius),
                wash(light.color),
                bind(light.intensity, {"intensity", tr("Intensity"), tr("How much of the dark it takes away.")}),
                bind(light.flicker,
                     {"flicker", tr("Flicker"), tr("The share by which its radius wobbles."), {0, 1, 0.01, 0.3}}),
                bind(light.on, {"on", tr("Lit"), tr("A light that is off is kept, but not drawn.")})};
    }

    static Options of(ViewSize& view) {
        const Numbers side{ViewSize::smallest, ViewSize::largest, 1, 1280, ViewSize::smallest, tr(" px")};
        const QString meaning = tr("How much of its world the game shows at once. A larger backdrop is a map.");
        return {bind(view.width, {"width", tr("View's width"), meaning, side}),
                bind(view.height, {"height", tr("View's height"), meaning, side})};
    }

    static Options of(SwayAir& air) {
        return {required(bind(air.wind, {"wind", tr("Wind"),
                                         tr("It moves the props and carries the life. It never moves the rain.")})),
                required(bind(air.gustSeconds, {"gustSeconds",
                                                tr("Gust every"),
                                                tr("The time from one gust to the next."),
                                                {0.1, 3600, 0.1, 30, 1, tr(" s")}})),
                required(bind(air.gustPx, {"gustPx",
                                           tr("Gust width"),
                                           tr("The distance from one gust to the next."),
                                           {1, 100'000, 10, 1000, 10, tr(" px")}})),
                bind(air.minReach,
                     {"minReach", tr("Least reach"), tr("Any wind moves a prop at least this far."), pixels(3, 0.05)})};
    }

    static Options of(SwayDef& def) {
        Options options{
            required(bind(
                def.mode,
                {.key = "mode",
                 .label = tr("Mode"),
                 .meaning = tr(
                     "What moves: a tree's crown, the top of a bush, hanging cloth, or some tufts of a larger sprite."),
                 .choices = {"crown", "top", "hang", "tufts"}})),
            required(bind(def.amp, {"amp", tr("Reach"), tr("How far it moves at wind 1."), pixels(8, 0.1)})),
            required(bind(def.speed, {"speed", tr("Speed"), tr("Swings in a second."), {0, 60, 0.01, 2}})),
            bind(def.top, {"top", tr("Top"), tr("In the mode 'top', the share of the frame that moves.")}),
            bind(def.cloth, {.key = "cloth",
                             .label = tr("Cloth"),
                             .meaning = tr("In the mode 'hang', the part that moves: left, top, right and bottom."),
                             .numbers = {0, 4096, 1},
                             .example = numbersOf({0, 2, 16, 24})})};
        // A cloth has no weight.
        options.back().get = [whole = options.back().get] {
            Literal area = whole();
            if (!area.children.empty()) area.children.pop_back();
            return area;
        };
        options.push_back(tufts(def, std::nullopt));
        for (const auto& [variant, areas] : def.tufts)
            if (variant) options.push_back(tufts(def, variant));
        return options;
    }

    /// A variant with an empty list is not one without a list, so the list is made only when it is set.
    static Option tufts(SwayDef& def, std::optional<int> variant) {
        Option option{.key = "tufts." + (variant ? std::to_string(*variant) : "*"),
                      .label = variant ? tr("Tufts %1").arg(*variant) : tr("Tufts"),
                      .meaning = tr("In the mode 'tufts', the parts that move: left, top, right, bottom and weight."),
                      .numbers = {0, 4096, 1},
                      .isResizable = true,
                      .example = Literal::array({numbersOf({0, 0, 8, 8, 1})})};
        option.get = [&def, variant] {
            return def.tufts.contains(variant) ? binding::encode(def.tufts[variant], {}) : Literal();
        };
        option.set = [&def, variant](const Literal& given) {
            std::vector<SwayArea> areas;
            const bool fits = binding::decode(given, areas, {});
            if (fits) def.tufts[variant] = std::move(areas);
            return fits;
        };
        return option;
    }

    static Options of(WeatherLayerOptions& layer) {
        return {depth(layer.depth), depth(layer.bankDepth, "bankDepth", tr("Bank depth")),
                depth(layer.splashDepth, "splashDepth", tr("Splash depth")), snap(layer.snap)};
    }

    static Options of(WeatherLook& look) {
        const Literal splash = Literal::array({Literal::ofText("wx_splash_0"), Literal::ofText("wx_splash_1")});
        return {
            required(bind(look.motion,
                          {.key = "motion",
                           .label = tr("Motion"),
                           .meaning = tr("It falls like rain, flutters like a flake, or passes like a bank of fog."),
                           .choices = {"fall", "flake", "bank"}})),
            required(bind(look.max, {"max", tr("Count"), tr("How many there are at intensity 1."), counts(400)})),
            required(keys(look.keys, "keys", tr("Textures"), tr("The texture keys that the particles take in turn."))),
            keys(look.splash, "splash", tr("Splash"), tr("Two texture keys, shown where a drop lands."), splash),
            bind(look.vx, {.key = "vx",
                           .label = tr("Speed right"),
                           .meaning = tr("Each particle picks its own between these two."),
                           .numbers = speeds(),
                           .example = binding::encode(vxOf(look), {})}),
            bind(look.vy, {.key = "vy",
                           .label = tr("Speed down"),
                           .meaning = tr("Each particle picks its own between these two."),
                           .numbers = speeds(),
                           .example = binding::encode(vyOf(look), {})}),
            bind(look.sway, {"sway", tr("Flutter"), tr("How far a flake swings from side to side."), pixels(20, 0.5)}),
            bind(look.tint, {"tint", tr("Tint"), tr("A colour laid over the whole screen.")}),
            bind(look.tintAlpha,
                 {"tintAlpha", tr("Tint alpha"), tr("The tint's strength at intensity 1."), {0, 1, 0.01, 0.5}})};
    }

    static Options of(WeatherColors& colours) {
        return {paint(colours.rainHead, "rainHead", tr("Rain, head")),
                paint(colours.rainBody, "rainBody", tr("Rain, body")),
                paint(colours.rainTail, "rainTail", tr("Rain, tail")),
                paint(colours.snow, "snow", tr("Snow")),
                paint(colours.snowShade, "snowShade", tr("Snow, shade")),
                paint(colours.ashLight, "ashLight", tr("Ash, light")),
                paint(colours.ash, "ash", tr("Ash")),
                paint(colours.ashDark, "ashDark", tr("Ash, dark")),
                paint(colours.ember, "ember", tr("Ember")),
                paint(colours.emberDeep, "emberDeep", tr("Ember, deep")),
                paint(colours.mist, "mist", tr("Mist"))};
    }

    static Options of(LifeColors& colours) {
        return {paint(colours.leaves, "leaves", tr("Leaves")),
                paint(colours.seed, "seed", tr("Seeds")),
                paint(colours.ember, "ember", tr("Embers")),
                paint(colours.ash, "ash", tr("Ash")),
                paint(colours.mote, "mote", tr("Motes")),
                paint(colours.bird, "bird", tr("Birds")),
                paint(colours.birdShadow, "birdShadow", tr("Their shadow")),
                paint(colours.butterflies, "butterflies", tr("Butterflies")),
                paint(colours.butterflyBody, "butterflyBody", tr("Their body")),
                paint(colours.firefly, "firefly", tr("Fireflies")),
                paint(colours.smoke, "smoke", tr("Smoke"))};
    }

    static Options of(DitherVignetteOptions& edge) {
        return {bind(edge.color, {"color", tr("Colour"), tr("The colour of the screen's edge.")}),
                bind(edge.from, {"from", tr("From"), tr("Where the edge begins: 0 is the centre, and 1 a corner.")})};
    }

    static Options of(HeartbeatOptions& beat) {
        return {
            bind(beat.steps,
                 {"steps", tr("Steps"), tr("How many levels the pulse has. With 0 it is smooth."), {0, 256, 1, 16}}),
            bind(beat.slowMs,
                 {"slowMs", tr("Slow beat"), tr("The length of a beat when health has just become low."), times(2000)}),
            bind(beat.fastMs,
                 {"fastMs", tr("Fast beat"), tr("The length of a beat with no health left."), times(2000)})};
    }

    static Options of(DriftOptions& drift) {
        return {
            required(bind(drift.kind, {.key = "kind",
                                       .label = tr("Kind"),
                                       .meaning = tr("How the particles move."),
                                       .choices = {"leaf", "seed", "ember", "ash", "mote"}})),
            count(drift.count, 100),
            keys(drift.looks, "looks", tr("Textures"), tr("A list of frames for each look.")),
            bind(drift.sourceOnly, {"sourceOnly", tr("Source only"), tr("With no source in the view, none appear.")}),
            depth(drift.depth),
            snap(drift.snap)};
    }

    static Options of(BirdsOptions& birds) {
        return {
            required(bind(birds.flock, {"flock", tr("Flock"), tr("The fewest and the most birds in a flock."),
                                        counts(12), Leaf::Whole})),
            bind(birds.maxFlock, {"maxFlock", tr("Largest flock"), tr("No flock is larger than this."), counts(24)}),
            required(bind(birds.everyS, {"everyS",
                                         tr("Every"),
                                         tr("The shortest and the longest time between flocks."),
                                         {0, 86400, 1, 60, 0, tr(" s")}})),
            bind(birds.firstMs, {"firstMs",
                                 tr("First after"),
                                 tr("The shortest and the longest wait for the first flock."),
                                 {0, 3'600'000, 100, 20'000, 0, tr(" ms")}}),
            maxNight(birds.maxNight),
            keys(birds.frames, "frames", tr("Textures"), tr("Two texture keys: gliding, and flapping.")),
            keys(birds.shadow, "shadow", tr("Shadow"), tr("The texture key of a bird's shadow."),
                 Literal::ofText("life_bird_shadow")),
            depth(birds.depth),
            depth(birds.shadowDepth, "shadowDepth", tr("Shadow depth")),
            snap(birds.snap)};
    }

    static Options of(ButterfliesOptions& flies) {
        return {count(flies.count, 40), maxNight(flies.maxNight),
                keys(flies.looks, "looks", tr("Textures"), tr("Two texture keys for each look: open, and shut.")),
                depth(flies.depth), snap(flies.snap)};
    }

    static Options of(FirefliesOptions& flies) {
        return {count(flies.count, 120),
                bind(flies.layer, {.key = "layer",
                                   .label = tr("Layer"),
                                   .meaning = tr("The night does not darken what is on the screen layer."),
                                   .choices = {"screen", "world"}}),
                keys(flies.frames, "frames", tr("Textures"), tr("Two texture keys: dim, and lit.")), depth(flies.depth),
                snap(flies.snap)};
    }

    static Options of(ChimneySmokeOptions& smoke) {
        const Numbers speed{-200, 200, 0.5, 30, 0, tr(" px/s")};
        return {bind(smoke.puffs,
                     {"puffs", tr("Puffs"), tr("How many each chimney has in the air at most."), {0, 200, 1, 24}}),
                bind(smoke.puffEveryMs,
                     {"puffEveryMs", tr("Puff every"), tr("The average time between puffs."), times(3000)}),
                bind(smoke.lifeMs, {"lifeMs", tr("Life"), tr("How long a puff lasts."), times(12'000)}),
                bind(smoke.rise, {"rise", tr("Rise"), tr("How fast a puff climbs."), speed}),
                bind(smoke.drift, {"drift", tr("Drift"), tr("How fast the wind takes it."), speed}),
                bind(smoke.mouths,
                     {.key = "mouths",
                      .label = tr("Chimneys"),
                      .meaning = tr("Where it rises from on a backdrop of yours. The village has its own chimneys."),
                      .numbers = {-1e6, 1e6, 1},
                      .example = Literal::array(
                          {Literal::object({Literal::ofNumber(100).named("x"), Literal::ofNumber(100).named("y")})})}),
                keys(smoke.frames, "frames", tr("Textures"), tr("The texture keys of a puff, from new to old.")),
                depth(smoke.depth),
                snap(smoke.snap)};
    }
};

} // namespace

Options optionsOf(Object::Type type, Ambience& ambience) {
    using enum Object::Type;
    PixelEffects& effects = ambience.effects;
    switch (type) {
    case SwayAir: return Effects::of(ambience.air);
    case ColorGrade: return Effects::colorGrade(ambience);
    case GradeAt: return Effects::gradeAt(effects.gradeCap);
    case NightShade: return Effects::of(effects.night);
    case Darkness: return Effects::of(effects.cave);
    case WeatherLayer: return Effects::of(effects.weather);
    case WeatherArt: return Effects::of(effects.weatherColors);
    case LifeArt: return Effects::of(effects.lifeColors);
    case DitherVignette: return Effects::of(effects.vignette);
    case Heartbeat: return Effects::of(effects.heartbeat);
    case Birds: return Effects::of(effects.birds);
    case Butterflies: return Effects::of(effects.butterflies);
    case Fireflies: return Effects::of(effects.fireflies);
    case ChimneySmoke: return Effects::of(effects.smoke);
    case LightLayer: return Effects::of(effects.lightLayer);
    default: return {};
    }
}

Options optionsOf(Grade& grade) {
    return Effects::of(grade);
}
Options optionsOf(SwayDef& def) {
    return Effects::of(def);
}
Options optionsOf(WeatherLook& look) {
    return Effects::of(look);
}
Options optionsOf(DriftOptions& drift) {
    return Effects::of(drift);
}
Options optionsOf(Lamp& lamp) {
    return Effects::of(lamp);
}
Options optionsOf(Light& lamp) {
    return Effects::of(lamp);
}
Options optionsOf(SoftLight& light) {
    return Effects::of(light);
}
Options optionsOf(ViewSize& view) {
    return Effects::of(view);
}

Options AnyEffect::optionsOf(Object::Type type) {
    if (type == Object::Type::SoftLight) return Effects::of(m_light);
    if (type == Object::Type::SwayDef) return Effects::of(m_sway);
    if (type == Object::Type::WeatherLook) return Effects::of(m_look);
    return type == Object::Type::Drift ? Effects::of(m_drift) : ambient::optionsOf(type, m_ambience);
}

} // namespace ambient
} // namespace welkin
