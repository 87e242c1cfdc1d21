#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/objects/LampEdit.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/engine1681/typescript/writing/AddedEffects.h"
#include "model/viewing/timeline/TimeText.h"
#include "model/viewing/timeline/ViewState.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;
using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

const std::string gameHead =
    R"(import { ColorGrade, DayClock, LightLayer, WeatherLayer, Drift, gradeAt } from '1681-engine';
import { Darkness, NightShade } from '1681-engine/pixel';
const clock = new DayClock({ periodMs: 1000, keys: [{ at: 0, color: 0x102080, alpha: 0.4 }] });
export const TABLE = { slotMs: 10, fadeMs: 0, places: { meadow: [], woods: [], 'dark-woods': [], cave: [] } };
const WARM = 0xffc070;
)";

std::unique_ptr<Document> gameWith(const std::string& code) {
    return documentOf(gameHead + code, "game.ts");
}

PixelMoment sceneOf(const Document& game, const std::string& place = {}) {
    return AmbientWorld::of(game.contents()).value().villageAt({}, {}, place);
}

PlaceObjects objectsAt(const Document& game, const std::string& place) {
    return AmbientWorld::of(game.contents()).value().effects().objectsAt(place);
}

std::vector<double> lampsAt(const Document& game, const std::string& place) {
    std::vector<double> lefts;
    for (const Lamp& lamp : sceneOf(game, place).lights.lamps) lefts.push_back(lamp.x);
    return lefts;
}

TEST(GameWorld, HasTheEffectsThatTheGameMakesOrElseAll) {
    EXPECT_EQ(sceneOf(*gameWith("")).switches, PixelSwitches());
    const PixelMoment scene =
        sceneOf(*gameWith("new NightShade(stage, { clock }); new Drift(stage, { kind: 'seed', count: 3 });"));
    const PixelSwitches expected{.weather = false,
                                 .grade = false,
                                 .cave = false,
                                 .sway = false,
                                 .vignette = false,
                                 .birds = false,
                                 .butterflies = false,
                                 .fireflies = false,
                                 .smoke = false};
    EXPECT_EQ(scene.switches, expected);
    for (const DriftOptions& drift : scene.effects.drifts)
        EXPECT_EQ(drift.count, drift.kind == DriftKind::Seed ? 3 : 0);
}

TEST(GameWorld, OptionsInTheCompanionAskForTheirEffect) {
    const auto game = gameWith("new NightShade(stage, { clock });");
    game->attachCompanion(R"({"welkin": 1, "birds": {"maxFlock": 3}})");
    EXPECT_TRUE(sceneOf(*game).switches.birds);
    EXPECT_FALSE(sceneOf(*game).switches.smoke);
}

TEST(GameWorld, EachEffectCanBeAddedAndIsMadeByTheLineThatIsOffered) {
    using Type = Object::Type;
    for (const Type effect :
         {Type::ColorGrade, Type::NightShade, Type::Darkness, Type::LightLayer, Type::WeatherLayer, Type::SwayDef,
          Type::DitherVignette, Type::Drift, Type::Birds, Type::Butterflies, Type::Fireflies, Type::ChimneySmoke}) {
        const auto game = gameWith("");
        ASSERT_TRUE(typescript::addEffect(*game, effect)) << traits(effect).name;
        EXPECT_THAT(codesOf(*game), IsEmpty()) << textOf(*game);
        const auto finished =
            documentOf(textOf(*game) + typescript::makingOf(ambient::objectsOf(game->contents()), effect), "a.ts");
        EXPECT_TRUE(objectsAt(*finished, "woods").isMade(effect)) << textOf(*finished);
    }
}

TEST(GameWorld, FollowsWhatFeedsAGrade) {
    const std::string sky = "class Sky { today() { return clock.at(Date.now()); } }\n";
    const std::vector<std::pair<std::string, ClockFeed>> readers{
        {"() => clock.at(Date.now())", {.perAlpha = 1}},
        {"() => { const d = this.sky.today(); return { color: d.color, alpha: d.alpha }; }", {.perAlpha = 1}},
        {"() => { const { color, alpha } = clock.at(t); return off ? null : { color, alpha: alpha / 2 }; }",
         {.perAlpha = 0.5}},
        {"() => ({ ...clock.at(t), color: WARM })", {.color = 0xFFC070, .perAlpha = 1}},
        {"() => ({ color: 0x00ff00, alpha: 0.1 + 0.25 * clock.at(t).night })", {0x00FF00, 0.1, 0, 0.25}}};
    const std::string head = sky + "const G = { color: 1, day: 0.1, night: 0.1 }; new ColorGrade(stage, ";
    for (const auto& [reader, feed] : readers) {
        const auto game = gameWith(head + reader + ");");
        EXPECT_EQ(sceneOf(*game).feeds.grade, feed) << reader;
        EXPECT_EQ(sceneOf(*game).grade, std::nullopt) << reader;
        EXPECT_THAT(codesOf(*game), IsEmpty()) << reader;
    }
    const auto graded =
        gameWith("const G = { color: 1, day: 0.1, night: 0.1 }; new ColorGrade(stage, () => gradeAt(G, n));");
    EXPECT_EQ(sceneOf(*graded).feeds.grade, std::nullopt);
    EXPECT_EQ(sceneOf(*graded).grade.value().color, 1);
    EXPECT_THAT(codesOf(*gameWith("new ColorGrade(stage, () => ({ color: hurt(), alpha: 0.2 }));")),
                ElementsAre(AmbientCode::UnknownFeed));
}

TEST(GameWorld, ACallThatAsksForAPlaceWhichTheTableLacksIsAFinding) {
    const auto codesWith = [](const std::string& more, const std::string& call) {
        const std::string table = "import { weatherAt } from '1681-engine';\n"
                                  "const T = { slotMs: 1000, fadeMs: 0, places: { " +
                                  more + "port: [{ kind: 'rain', weight: 1 }] } };\n";
        return codesOf(*documentOf(table + "export const at = (now: number, here: string) => " + call, "game.ts"));
    };
    EXPECT_THAT(codesWith("", "weatherAt('harbour', now, T);"), ElementsAre(AmbientCode::PlaceNotInTable));
    EXPECT_THAT(codesWith("", "weatherAt('port', now, T);"), IsEmpty());
    EXPECT_THAT(codesWith("", "weatherAt(here, now, T);"), IsEmpty());
    EXPECT_THAT(codesWith("...load(), ", "weatherAt('harbour', now, T);"),
                testing::Not(testing::Contains(AmbientCode::PlaceNotInTable)));
}

TEST(GameWorld, ALightLayerHasItsFixedLightsAndTheWidestMovedOneIsCarried) {
    const auto game = gameWith(R"(const dark = new LightLayer(stage, { darkness: 0.7, tint: 0.5, ambient: 0x001122 });
dark.add({ x: 5, y: 6, radius: 30, intensity: 0.5 });
const spark = dark.add({ x: Math.random(), y: 0, radius: 9 });
const torch = dark.add({ x: 0, y: 0, radius: 80, color: WARM });
new Set().add({ x: 1, y: 1, radius: 1 });
function tick(hero) { spark.x = 3; torch.x = hero.x; const day = clock.at(t); dark.setAmbient(day.color, day.night * 0.9); })");
    const PixelMoment scene = sceneOf(*game);
    EXPECT_TRUE(scene.switches.lightLayer);
    EXPECT_FALSE(scene.switches.night);
    EXPECT_EQ(scene.effects.lightLayer, (LightLayerOptions{0x001122, 0.7, 0.5}));
    EXPECT_THAT(scene.lights.softLights, ElementsAre(SoftLight{.x = 5, .y = 6, .radius = 30, .intensity = 0.5}));
    EXPECT_EQ(scene.lights.carried, (SoftLight{0, 0, 80, 0xFFC070}));
    EXPECT_EQ(scene.feeds.lightLayer, (ClockFeed{.perNight = 0.9}));
    EXPECT_THAT(codesOf(*game), ElementsAre(AmbientCode::UnknownLamp, AmbientCode::CarriedLight));
}

TEST(GameWorld, CodeBelongsToThePlaceThatItNames) {
    const auto game = gameWith(R"(const night = new NightShade(stage, { clock });
night.addLight(1, 0, 9);
class WoodsScene { enter() { night.addLight(2, 0, 9); } }
function lightDarkWoods() { night.addLight(3, 0, 9) }
function enter(place = 'cave') {
  if (place === Place.Meadow) night.addLight(4, 0, 9);
  if (place !== 'woods') { night.addLight(5, 0, 9); }
  switch (place) {
    case 'meadow':
    case Place.Woods:
      night.addLight(6, 0, 9);
      break;
    default:
      night.addLight(7, 0, 9);
  }
}
const setUp = { cave: () => { const dark = new Darkness(stage, 0, 0.9); dark.addLamp(8, 0, 20, 1, WARM); } };
const meadow = { grade: { color: 1, day: 0.1, night: 0.1 } }, WOODS_GRADE = { color: 2, day: 0.1, night: 0.1 };
)");
    EXPECT_THAT(lampsAt(*game, "meadow"), ElementsAre(4, 6, 1, 5, 7));
    EXPECT_THAT(lampsAt(*game, "woods"), ElementsAre(2, 6, 1, 5, 7));
    EXPECT_THAT(lampsAt(*game, "dark-woods"), ElementsAre(3, 1, 5, 7));
    EXPECT_EQ(sceneOf(*game, "meadow").grade.value().color, 1);
    EXPECT_EQ(sceneOf(*game, "woods").grade.value().color, 2);
    EXPECT_FALSE(sceneOf(*game, "woods").switches.cave);
    const PixelMoment cave = sceneOf(*game, "cave");
    EXPECT_EQ(cave.grade, std::nullopt);
    EXPECT_TRUE(cave.isUnderground && !cave.switches.night);
    EXPECT_THAT(cave.lights.caveLamps, ElementsAre(Light{{8, 0}, 20, 0xFFC070, 1}));
}

TEST(GameWorld, ALampWithoutFixedArgumentsIsNamedAndAnotherClassHasNone) {
    const auto game = gameWith(R"(const night = new NightShade(stage, { clock }), sun = new Sun();
for (const lamp of map.lamps) night.addLight(lamp.x, lamp.y, 40);
sun.addLight(1, 2, 3);)");
    EXPECT_THAT(lampsAt(*game, "meadow"), IsEmpty());
    ASSERT_THAT(codesOf(*game), ElementsAre(AmbientCode::UnknownLamp));
    EXPECT_THAT(game->contents().diagnostics[0].arguments, ElementsAre("lamp.x"));
}

TEST(LampCalls, AreEditedAsTheirAuthorWould) {
    const std::string made = "class A {\r\n  go() {\r\n    this.night = new NightShade(stage, { clock })\r\n";
    const auto game = gameWith(made + "  }\r\n}\r\n");
    const auto expectLamps = [&](const Outcome& edit, const std::string& lines) {
        EXPECT_TRUE(edit) << lines;
        EXPECT_THAT(textOf(*game), EndsWith(made + lines + "  }\r\n}\r\n"));
    };
    const TreePath first = TreePath::ofTree("lamp");
    expectLamps(addLamp(*game, objectsAt(*game, "woods"), "woods", {10, 20, 32}),
                "    this.night.addLight(10, 20, 32)\r\n");
    expectLamps(moveLamp(*game, first, {-4, 25}), "    this.night.addLight(-4, 25, 32)\r\n");
    expectLamps(setLampOption(*game, first, "flicker", Literal::ofNumber(0.5)),
                "    this.night.addLight(-4, 25, 32, 0xffc27a, 0.5)\r\n");
    expectLamps(setLampOption(*game, first, "flicker", {}), "    this.night.addLight(-4, 25, 32, 0xffc27a)\r\n");
    expectLamps(setLampOption(*game, first, "color", Literal::ofNumber(0xFF)),
                "    this.night.addLight(-4, 25, 32, 0x0000ff)\r\n");
    expectLamps(setLampOption(*game, first, "glowSize", Literal::ofNumber(50)),
                "    this.night.addLight(-4, 25, 50, 0x0000ff)\r\n");
    expectLamps(removeLamp(*game, first), "");
}

TEST(LampCalls, ANewOneFollowsThoseOfItsPlace) {
    const std::string night = "const night = new NightShade(stage, { clock });\n";
    const std::string woods = "function woods() {\n  night.addLight(1, 2, 3, WARM, 1); // gate\n";
    const std::string rest = "}\nif (lit) night.addLight(7, 7, 7);\n";
    const auto game = gameWith(night + woods + rest);
    ASSERT_TRUE(addLamp(*game, objectsAt(*game, "woods"), "woods", {10, 20, 32}));
    ASSERT_TRUE(addLamp(*game, objectsAt(*game, "meadow"), "meadow", {5, 6, 32}));
    EXPECT_THAT(textOf(*game), EndsWith(night + "night.addLight(5, 6, 32);\n" + woods +
                                        "  night.addLight(10, 20, 32, WARM);\n" + rest));
    // Without it, the `if` would take the next statement.
    EXPECT_EQ(refusalOf(removeLamp(*game, TreePath::ofTree("lamp#4"))), AmbientCode::LampInExpression);
}

TEST(LampCalls, WithoutAStatementToFollowALampIsThePreviewsAndStaysWithItsPlace) {
    const auto game = gameWith("class A { night = new NightShade(stage, { clock }); }");
    const std::string before = textOf(*game);
    ASSERT_TRUE(addLamp(*game, objectsAt(*game, "woods"), "woods", {10, 20, 32}));
    EXPECT_EQ(textOf(*game), before);
    Diagnostics findings;
    EXPECT_EQ(previewLampsAt(artFilesOf(game->welkinJson(), findings), "woods").size(), 1);
    EXPECT_THAT(previewLampsAt(artFilesOf(game->welkinJson(), findings), "meadow"), IsEmpty());
    ASSERT_TRUE(renamePlace(*game, {"TABLE"}, "woods", "forest"));
    EXPECT_EQ(previewLampsAt(artFilesOf(game->welkinJson(), findings), "forest").size(), 1);
    EXPECT_THAT(findings, IsEmpty());
}

TEST(GameWorld, AMomentKeepsItAllWithTheRealTimeAndThePlace) {
    const auto game = gameWith(R"(const dark = new LightLayer(stage, { tint: 0, ambient: 0 });
dark.add({ x: 5, y: 6, radius: 30, on: false });
new ColorGrade(stage, () => clock.at(t)); new Drift(stage, { kind: 'seed', count: 3 });
new NightShade(stage, { clock }).addLight(5000, -2, 3);)");
    const WorldTimeline world = WorldTimeline::of(game->contents(), {}, {}).value();
    const Instant time(Milliseconds(1'800'000'000'123.5));
    for (const View view : {View::Village, View::Sky}) {
        Shot shot = makeShot(world, {view, time, WeatherSourceId{WeatherSourceId::Kind::Place, "woods"}});
        EXPECT_EQ(shot.whereabouts, (Whereabouts{time, "woods"}));
        if (PixelMoment* village = shot.village()) {
            village->art.view = ViewSize{320, 180};
            village->camera = {{3, -4}, -2};
        }
        EXPECT_EQ(decodeShot(encodeShot(shot)).value(), shot);
    }
}

TEST(RealTime, IsFoundInAPlayersReport) {
    const Instant time(Milliseconds(1'803'925'800'000));
    EXPECT_EQ(utcText(time), "2027-03-01 18:30:00 UTC");
    for (const char* report :
         {"1803925800000", "2027-03-01T18:30", "2027-03-01 18:30:00 UTC",
          "at 2027-03-01T19:30:00.000+01:00, in the woods", "build 20270301, serverNow=1803925800000.",
          "[2027-03-01 13:30 UTC-05:00] rain", "\"2027-03-01T18:30:00Z\"\n"})
        EXPECT_EQ(findInstant(report), time) << report;
    for (const char* other : {"", "level 12", "2027-13-01T18:30", "1e300", "id 18039258000001234"})
        EXPECT_EQ(findInstant(other), std::nullopt) << other;
}

} // namespace
} // namespace welkin::test
