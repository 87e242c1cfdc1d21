#include "model/engine1681/pixel/Birds.h"
#include "model/engine1681/pixel/Butterflies.h"
#include "model/engine1681/pixel/ChimneySmoke.h"
#include "model/engine1681/pixel/DitherVignette.h"
#include "model/engine1681/pixel/Drift.h"
#include "model/engine1681/pixel/Fireflies.h"
#include "model/engine1681/pixel/NightShade.h"
#include "model/engine1681/pixel/SwayProp.h"
#include "model/engine1681/pixel/WeatherLayer.h"
#include "tests/conformance/AmbientJson.h"

namespace welkin::test {
namespace {

using namespace ambient;

using Answer = Json (*)(const Json& args);

template <typename Value>
Value argumentOr(const Json& args, std::size_t index, const Value& otherwise) {
    return index < args.size() && !args[index].is_null() ? args[index].get<Value>() : otherwise;
}

template <typename Value>
void readOption(const Json& given, const char* name, Value& value) {
    if (given.contains(name)) value = given[name].get<Value>();
}

template <typename Value>
void readOption(const Json& given, const char* name, std::optional<Value>& value) {
    if (given.contains(name)) value = given[name].get<Value>();
}

template <typename Value, typename Number = Value>
Interval<Value> rangeIn(const Json& pair) {
    return {Value(pair[0].get<Number>()), Value(pair[1].get<Number>())};
}

Milliseconds millisecondsIn(const Json& number) {
    return Milliseconds(number.get<double>());
}

Seconds secondsIn(const Json& number) {
    return Seconds(number.get<double>());
}

Box boxIn(const Json& box) {
    return {box["x"], box["y"], box.value("w", box.value("width", 0.)), box.value("h", box.value("height", 0.))};
}

Json jsonOf(Point offset) {
    return {{"dx", offset.x}, {"dy", offset.y}};
}

Json jsonOf(const Rect& rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"w", rect.w}, {"h", rect.h}};
}

Json jsonOf(const Mask& mask) {
    std::vector<std::string> rows(mask.height);
    for (int y = 0; y < mask.height; ++y)
        for (int x = 0; x < mask.width; ++x) rows[y] += std::to_string(mask.at(x, y));
    return {{"w", mask.width}, {"h", mask.height}, {"rows", rows}};
}

Json jsonOf(const std::optional<LightStamp>& stamp) {
    if (!stamp) return nullptr;
    return {{"radius", stamp->radius},
            {"left", stamp->left},
            {"top", stamp->top},
            {"washColor", stamp->wash.color},
            {"washAlpha", stamp->wash.alpha}};
}

/// Whole numbers and text must be equal. Other numbers may differ as much as two libraries' sines do.
void expectAnswer(const std::map<std::string, Answer>& answers, const Json& each) {
    const Json actual = answers.at(each["fn"])(each["args"]).flatten();
    const Json wanted = each["expect"].flatten();
    ASSERT_EQ(actual.size(), wanted.size()) << actual << '\n' << wanted;
    for (const auto& [path, value] : wanted.items()) {
        const Json got = actual.value(path, Json("missing"));
        if (value.is_number_float() && got.is_number())
            EXPECT_NEAR(got.get<double>(), value.get<double>(), 1e-12) << path;
        else
            EXPECT_EQ(got, value) << path;
    }
}

TEST_F(Conformance, TileHashAndHeartbeat) {
    int answered = 0;
    forEachCase("ambient/helpers.jsonl", [&](const Json& each) {
        const Json& args = each["args"];
        const HeartbeatOptions usual;
        if (each["fn"] == "tileHash") {
            EXPECT_EQ(tileHash(args[0], args[1], argumentOr(args, 2, 0.)), each["expect"].get<double>());
            ++answered;
        } else if (each["fn"] == "heartbeat") {
            const HeartbeatOptions options{argumentOr(args, 2, usual.steps),
                                           Milliseconds(argumentOr(args, 3, usual.slowMs.count())),
                                           Milliseconds(argumentOr(args, 4, usual.fastMs.count()))};
            EXPECT_EQ(heartbeat(millisecondsIn(args[0]), args[1], options), each["expect"].get<double>());
            ++answered;
        }
    });
    EXPECT_GT(answered, 50);
}

SwayDef swayDefIn(const Json& given) {
    const std::map<std::string, SwayMode> modes{
        {"crown", SwayMode::Crown}, {"top", SwayMode::Top}, {"hang", SwayMode::Hang}, {"tufts", SwayMode::Tufts}};
    const auto areaIn = [](const Json& area) {
        return SwayArea{area[0], area[1], area[2], area[3], argumentOr(area, 4, SwayArea{}.weight)};
    };
    SwayDef def{modes.at(given["mode"]), given["amp"], given["speed"]};
    readOption(given, "top", def.top);
    if (given.contains("cloth")) def.cloth = areaIn(given["cloth"]);
    const Json tufts = given.value("tufts", Json::object());
    for (const auto& [variant, list] : tufts.items()) {
        auto& areas = def.tufts[variant == "*" ? std::nullopt : std::optional(std::stoi(variant))];
        for (const Json& area : list) areas.push_back(areaIn(area));
    }
    return def;
}

Json answerOfBuildRig(const Json& args) {
    const SwayRig rig =
        buildRig(swayDefIn(args[0]), args[1], args[2], argumentOr(args, 3, std::vector<int>()), argumentOr(args, 4, 0));
    Json answer{{"pieces", Json::array()}, {"strips", Json::array()}};
    for (const Rect& piece : rig.pieces) answer["pieces"].push_back(jsonOf(piece));
    for (const SwayStrip& strip : rig.strips)
        answer["strips"].push_back({{"rect", jsonOf(strip.rect)}, {"weight", strip.weight}, {"lag", strip.lag}});
    return answer;
}

Json answerOfSwayProp(const Json& args) {
    const Json& given = args[0];
    SwayPropOptions options{.phase = given["phase"], .pace = given["pace"]};
    readOption(given, "rowWidths", options.rowWidths);
    SwayAir air{given["air"]["wind"], given["air"]["gustSeconds"], given["air"]["gustPx"]};
    readOption(given["air"], "minReach", air.minReach);
    const SwayProp prop(swayDefIn(given["def"]), given["w"], given["h"], options);
    Json answer;
    for (const Json& time : given["times"]) answer.push_back(prop.offsets(secondsIn(time), given["x"], air));
    return answer;
}

TEST_F(Conformance, Sway) {
    const std::map<std::string, Answer> answers{
        {"buildRig", answerOfBuildRig},
        {"swayProp", answerOfSwayProp},
        {"trunkPivot",
         [](const Json& args) {
             const auto pivot = trunkPivot(args[0].get<std::vector<int>>());
             return pivot ? Json(*pivot) : Json();
         }},
        {"gustAt", [](const Json& args) -> Json { return gustAt(secondsIn(args[0]), args[1], args[2], args[3]); }},
        {"swayOffset", [](const Json& args) -> Json {
             return swayOffset(secondsIn(args[0]), {args[1], args[2], args[3], args[4], args[5], args[6], args[7],
                                                    argumentOr(args, 8, Swing{}.minReach)});
         }}};
    forEachCase("ambient/sway.jsonl", [&](const Json& each) { expectAnswer(answers, each); });
}

Json answerOfNightShade(const Json& args) {
    const Json& given = args[0];
    NightShadeOptions options;
    readOption(given["options"], "tint", options.tint);
    readOption(given["options"], "tintShare", options.tintShare);
    readOption(given["options"], "lampScale", options.lampScale);
    readOption(given["options"], "carriedLight", options.carriedLight);
    readOption(given["options"], "carriedFrom", options.carriedFrom);
    NightShade night(options);
    for (const Json& each : given["lamps"]) {
        Lamp lamp{each["x"], each["y"], each["glowSize"]};
        readOption(each, "color", lamp.color);
        readOption(each, "flicker", lamp.flicker);
        night.addLight(lamp);
    }
    night.setLampsDimmed(given["dimmed"]);
    const DayClock clock = dayClockIn(given["clock"]);
    Json answer;
    for (const Json& frame : given["frames"]) {
        const auto sheet = night.update(millisecondsIn(frame["now"]), clock.at(instantOf(frame["wallMs"])),
                                        {frame["px"], frame["py"]});
        Json& drawn = answer.emplace_back();
        if (!sheet) continue;
        drawn = {{"color", sheet->shade.color}, {"alpha", sheet->shade.alpha}, {"carried", jsonOf(sheet->carried)}};
        for (const auto& lamp : sheet->lamps) drawn["lamps"].push_back(jsonOf(lamp));
    }
    return answer;
}

TEST_F(Conformance, Night) {
    const std::map<std::string, Answer> answers{
        {"nightShade", answerOfNightShade},
        {"bucket", [](const Json& args) -> Json { return bucket(args[0]); }},
        {"stickyBucket", [](const Json& args) -> Json { return stickyBucket(args[0], args[1]); }},
        {"falloff",
         [](const Json& args) { return jsonOf(falloff(args[0] == "hole" ? Falloff::Hole : Falloff::Wash, args[1])); }},
        {"vignetteMask", [](const Json& args) {
             return jsonOf(vignetteMask(args[0], args[1], args[2], argumentOr(args, 3, DitherVignetteOptions{}.from)));
         }}};
    forEachCase("ambient/night.jsonl", [&](const Json& each) { expectAnswer(answers, each); });
}

TEST_F(Conformance, LifeMotion) {
    const std::map<std::string, Answer> answers{
        {"boxInView",
         [](const Json& args) -> Json { return boxInView(boxIn(args[0]), boxIn(args[1]), argumentOr(args, 2, 0.)); }},
        {"birdFrame",
         [](const Json& args) -> Json {
             const Milliseconds now = millisecondsIn(args[0]);
             return args.size() > 2 ? birdFrame(now, args[1], millisecondsIn(args[2])) : birdFrame(now, args[1]);
         }},
        {"flockSlot", [](const Json& args) { return jsonOf(flockSlot(args[0], args[1], args[2], args[3])); }},
        {"fireflyGlow", [](const Json& args) -> Json { return static_cast<int>(fireflyGlow(secondsIn(args[0]))); }},
        {"fireflyOffset", [](const Json& args) { return jsonOf(fireflyOffset(secondsIn(args[0]))); }},
        {"firefliesOut", [](const Json& args) -> Json { return firefliesOut(args[0], args[1]); }},
        {"puffOffset", [](const Json& args) {
             return jsonOf(puffOffset(secondsIn(args[0]), args[1], args[2], args[3],
                                      {.rise = args[4]["rise"], .drift = args[4]["drift"]}));
         }}};
    forEachCase("ambient/life-motion.jsonl", [&](const Json& each) { expectAnswer(answers, each); });
}

/// Runs one recorded trace, and counts the random draws.
class Trace {
public:
    explicit Trace(const Json& recorded) : m_recorded(recorded), m_random(ambient::seededRandom(recorded["seed"])) {}

    Random random() {
        return [this] {
            ++m_draws;
            return m_random();
        };
    }

    template <typename Effect>
    void check(Effect effect) {
        Tick tick{Milliseconds(1000), millisecondsIn(m_recorded["dt"])};
        for (std::size_t index = 0; const Json& segment : m_recorded["segments"]) {
            const Json& view = segment["view"];
            tick.view = {view[0], view[1], view[2], view[3]};
            for (int frame = 0; frame < segment["frames"]; ++frame) {
                tick.now += tick.dt;
                update(effect, tick, segment);
            }
            Json sprites = Json::array();
            for (const Sprite& sprite : effect.sprites()) sprites.push_back({sprite.key, sprite.at.x, sprite.at.y});
            ASSERT_EQ((Json{{"draws", m_draws}, {"sprites", sprites}}), m_recorded["expect"][index]) << index;
            ++index;
        }
    }

private:
    static void update(WeatherLayer& layer, const Tick& tick, const Json& segment) {
        const Json& weather = segment["weather"];
        layer.update(tick, {weather["kind"].get<std::string>(), weather["intensity"]}, segment.value("share", 1.));
    }

    static void update(auto& life, const Tick& tick, const Json& segment) {
        life.update(tick, {segment["air"]["night"], segment["air"]["wind"]}, segment.value("enabled", true));
    }

    const Json& m_recorded;
    Random m_random;
    int m_draws = 0;
};

LifeSource sourceIn(const Json& options, const char* name) {
    if (!options.contains(name)) return {};
    std::vector<Box> boxes;
    for (const Json& box : options[name]) boxes.push_back(boxIn(box));
    return sourceOf(boxes);
}

WeatherLayerOptions weatherLayerIn(const Json& given) {
    const std::map<std::string, WeatherMotion> motions{
        {"fall", WeatherMotion::Fall}, {"flake", WeatherMotion::Flake}, {"bank", WeatherMotion::Bank}};
    WeatherLayerOptions options;
    for (const auto& [kind, each] : given["looks"].items()) {
        WeatherLook& look = options.looks[kind] = {motions.at(each["motion"]), each["max"], each["keys"]};
        readOption(each, "splash", look.splash);
        readOption(each, "sway", look.sway);
        if (each.contains("vx")) look.vx = rangeIn<double>(each["vx"]);
        if (each.contains("vy")) look.vy = rangeIn<double>(each["vy"]);
    }
    return options;
}

DriftOptions driftIn(const Json& given) {
    const std::map<std::string, DriftKind> kinds{{"leaf", DriftKind::Leaf},
                                                 {"seed", DriftKind::Seed},
                                                 {"ember", DriftKind::Ember},
                                                 {"ash", DriftKind::Ash},
                                                 {"mote", DriftKind::Mote}};
    DriftOptions options{kinds.at(given["kind"]), given["count"], given["looks"]};
    readOption(given, "sourceOnly", options.sourceOnly);
    return options;
}

BirdsOptions birdsIn(const Json& given) {
    BirdsOptions options{rangeIn<int>(given["flock"]), rangeIn<Seconds, double>(given["everyS"]), given["frames"]};
    readOption(given, "shadow", options.shadow);
    if (given.contains("firstMs")) options.firstMs = rangeIn<Milliseconds, double>(given["firstMs"]);
    return options;
}

TEST_F(Conformance, Traces) {
    forEachCase("ambient/traces.jsonl", [](const Json& each) {
        Trace trace(each);
        const Json& given = each["options"];
        if (each["class"] == "WeatherLayer") {
            const auto widthOf = [&](std::string_view key) { return each["widths"][std::string(key)].get<double>(); };
            trace.check(WeatherLayer(weatherLayerIn(given), widthOf, trace.random()));
        } else if (each["class"] == "Drift") {
            trace.check(Drift(driftIn(given), sourceIn(given, "from"), trace.random()));
        } else if (each["class"] == "Birds") {
            trace.check(Birds(birdsIn(given), trace.random()));
        } else if (each["class"] == "Butterflies") {
            trace.check(Butterflies({given["count"], given["looks"]}, sourceIn(given, "home"), trace.random()));
        } else if (each["class"] == "Fireflies") {
            trace.check(Fireflies({given["count"], given["frames"]}, sourceIn(given, "home"), trace.random()));
        } else {
            ASSERT_EQ(each["class"], "ChimneySmoke");
            ChimneySmokeOptions options{.frames = given["frames"]};
            for (const Json& mouth : given["mouths"]) options.mouths.push_back({mouth["x"], mouth["y"]});
            trace.check(ChimneySmoke(options, trace.random()));
        }
    });
}

} // namespace
} // namespace welkin::test
