#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/Ambience.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/engine1681/objects/WeatherLooks.h"
#include "model/project/Conversion.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <QProcess>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string marsh = R"(import { DayClock, ColorGrade, gradeAt, WeatherLayer, Drift as Leaves } from '1681-engine';
import * as px from '1681-engine/pixel';
type Kind = 'rain' | 'pollen';
const BOG = { color: 0x557755, day: 0.05, night: 0.2 };
const REED = { mode: 'tufts', amp: 2, speed: 0.5, tufts: { '*': [[0, 0, 4, 4]], 2: [[1, 1, 3, 3, 0.5]] } };
const SKY = { slotMs: 1000, fadeMs: 0, places: { fen: [{ kind: 'rain', weight: 1 }, { kind: 'pollen', weight: 1 }] } };
export class Marsh {
  clock = new DayClock({ periodMs: 10, keys: [{ at: 0, color: 0, alpha: 0 }] });
  enter(stage: Stage): void {
    const looks = px.paintWeatherArt(stage.textures);
    const art = px.paintLifeArt(stage.textures, { bird: '#123', leaves: [['reddish', '#000']], seed: ['rgba(1, 2, 3, 0.5)', '#ffffff80'] });
    this.sheet = new ColorGrade(stage, () => gradeAt(BOG, 1, 0.3), { placement: 'bottom' });
    this.dark = new px.NightShade(stage, { clock: this.clock, tint: 0x102040, carriedLight: settings.torch });
    this.rain = new WeatherLayer<Kind>(stage, { looks: { rain: looks.rain, mist: { ...looks.fog, max: 3 } } });
    this.fall = new Leaves(stage, { kind: 'leaf', count: 9, looks: art.leaves, from: (v, r) => pick(v, r) });
    this.reed.update(t, { wind: 0.5, gustSeconds: 4, gustPx: 100 }, true);
    this.edge.show(px.heartbeat(t, 1, 3)); this.heartbeat(1, 2, 99);
  }
}
)";

Ambience ambienceIn(const Document& document) {
    return ambienceOf(ambient::objectsOf(document.contents()));
}

TEST(Effects, AreFoundWhereverTheCodeMakesThem) {
    const auto document = documentOf(marsh, "a.ts");
    const Ambience found = ambienceIn(*document);
    EXPECT_EQ(found.gradePlacement, GradePlacement::Bottom);
    EXPECT_EQ(found.air, (SwayAir{0.5, 4, 100}));
    const PixelEffects& effects = found.effects;
    EXPECT_EQ(effects.gradeCap, 0.3);
    EXPECT_EQ(effects.night, (NightShadeOptions{.tint = 0x102040}));
    EXPECT_EQ(effects.lifeColors.bird, 0xFF112233);
    EXPECT_EQ(effects.lifeColors.seed, (Tone{0x80010203, 0x80FFFFFF}));
    EXPECT_EQ(effects.heartbeat.steps, 3);
    EXPECT_EQ(effects.drifts.at(0).count, 9);
    EXPECT_EQ(effects.sway.reeds.amp, 2);
    ASSERT_EQ(effects.weather.looks.size(), 2);
    WeatherLook mist = PixelEffects().weather.looks.at("fog");
    mist.max = 3;
    EXPECT_EQ(effects.weather.looks.at("mist"), mist);
    EXPECT_THAT(codesOf(*document),
                ElementsAre(AmbientCode::KindWithoutLook, AmbientCode::OptionIgnored, TypeScriptCode::NotFixed));
    EXPECT_EQ(effectsFrom(writtenEffects(effects)), effects);
    EXPECT_THAT(writtenEffects({}).children, IsEmpty());
}

TEST(Effects, APainterWithAPrefixMakesKeysOfItsOwn) {
    const auto document = documentOf(R"(import { paintWeatherArt, paintLifeArt } from '1681-engine/pixel';
const PINK = { snow: 'HotPink' };
const looks = paintWeatherArt(textures, PINK, 'peak_');
paintWeatherArt(textures, PINK, 'fen_');
paintWeatherArt(textures, { snow: 'red' }, 'peak_');
paintLifeArt(textures, { bird: 'navy' }, 'sea_');
)",
                                     "a.ts");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    const Bitmap own(1, 1, 0xFF010203);
    Textures textures{{"peak_rain_0", own}};
    addPrefixedArt(ambient::objectsOf(document->contents()), textures);
    EXPECT_EQ(textures.at("peak_snow_0"), Bitmap(1, 1, 0xFFFF69B4));
    EXPECT_EQ(textures.at("fen_snow_0"), textures.at("peak_snow_0"));
    EXPECT_EQ(textures.at("sea_bird_0").pixels.front(), 0xFF000080);
    EXPECT_EQ(textures.at("peak_rain_0"), own);
    EXPECT_EQ(textures.at(ambienceIn(*document).effects.weather.looks.at("rain").keys.front()), own);
}

TEST(Effects, AreHeldToWhatCanBeDrawn) {
    const auto document = documentOf(
        R"({ "welkin": 1, "fireflies": { "count": -4, "frames": [] }, "swayAir": { "gustSeconds": 0 } })", "a.welkin");
    EXPECT_THAT(codesOf(*document),
                ElementsAre(AmbientCode::OptionOutOfRange, AmbientCode::OptionIgnored, AmbientCode::OptionOutOfRange));
    EXPECT_EQ(ambienceIn(*document).effects.fireflies.count, 0);
    EXPECT_GT(ambienceIn(*document).air.gustSeconds, 0);
}

TEST(Effects, AreEditedInTheCallThatTakesThem) {
    const auto document = documentOf(marsh, "a.ts");
    ASSERT_TRUE(document->set("nightShade.tintShare", {"0.3"}));
    ASSERT_TRUE(document->set("weatherColors.snow", {"#ffeedd"}));
    ASSERT_TRUE(document->set("fall.snap", {"false"}));
    EXPECT_THAT(textOf(*document), HasSubstr("settings.torch, tintShare: 0.3 });"));
    EXPECT_THAT(textOf(*document), HasSubstr("paintWeatherArt(stage.textures, { snow: '#ffeedd' });"));
    EXPECT_FALSE(ambienceIn(*document).effects.drifts.at(0).snap);
    EXPECT_EQ(refusalOf(document->set("dark.carriedLight", {"3"})), TreeCode::ValueNotFixed);
    EXPECT_EQ(refusalOf(document->set("dark.shade", {"3"})), EditCode::UnknownKey);
    EXPECT_EQ(refusalOf(document->set("sheet.placement", {"left"})), TreeCode::WrongValue);
}

TEST(Effects, AnyKindCanGetALook) {
    const auto document = documentOf(marsh, "a.ts");
    ASSERT_TRUE(
        TreeEdit(*document).set(writeOutLook(*document, "rain").value() / "max", Literal::ofNumber(50)).commit());
    EXPECT_THAT(textOf(*document), HasSubstr("rain: { ...looks.rain, max: 50 }"));
    ASSERT_TRUE(writeOutLook(*document, "pollen"));
    EXPECT_THAT(codesOf(*document), testing::Not(testing::Contains(AmbientCode::KindWithoutLook)));
    EXPECT_EQ(ambienceIn(*document).effects.weather.looks.at("pollen").motion, WeatherMotion::Flake);

    const auto bare =
        documentOf("const t = { slotMs: 1, fadeMs: 0, places: { a: [{ kind: 'petals', weight: 1 }] } }", "a.ts");
    EXPECT_THAT(codesOf(*bare), ElementsAre(AmbientCode::KindNotPainted));
    ASSERT_TRUE(writeOutLook(*bare, "petals"));
    EXPECT_THAT(codesOf(*bare), IsEmpty());
    EXPECT_TRUE(bare->isCompanion(bare->modifiedFiles().at(0)));
    ASSERT_TRUE(removeLook(*bare, "petals"));
    EXPECT_THAT(codesOf(*bare), ElementsAre(AmbientCode::KindNotPainted));
}

TEST(Effects, APropTooWeakToMoveIsNamed) {
    const auto codesFor = [](const std::string& amp, const std::string& air) {
        return codesOf(*documentOf("const P = { mode: 'top', amp: " + amp + ", speed: 1 };" + air, "a.ts"));
    };
    EXPECT_THAT(codesFor("0.3", ""), ElementsAre(AmbientCode::PropNeverMoves));
    EXPECT_THAT(codesFor("1", ""), ElementsAre(AmbientCode::PropNeedsWind));
    EXPECT_THAT(codesFor("2", ""), IsEmpty());
    EXPECT_THAT(codesFor("1", "p.update(t, { wind: 0.4, gustSeconds: 7, gustPx: 9 })"),
                ElementsAre(AmbientCode::PropNeverMoves));
    EXPECT_THAT(codesFor("1", "p.update(t, { wind: 0.4, gustSeconds: 7, gustPx: 9, minReach: 0.6 })"), IsEmpty());
}

TEST(Effects, SeveralScriptsFeedOnePreview) {
    const Folder folder;
    folder.write("fx/night.ts", "export const shade = new NightShade(stage, { lampScale: 2 });");
    folder.write("a.ts.welkin", R"({ "welkin": 1, "scripts": ["fx/night.ts", "gone.ts"] })");
    const auto document = folder.open("const shade = { color: 1, day: 0, night: 0 };", "a.ts");
    EXPECT_THAT(codesOf(*document), ElementsAre(TypeScriptCode::MissingScript));
    ASSERT_TRUE(document->set("nightShade.lampScale", {"3"}));
    ASSERT_TRUE(document->saveAll());
    EXPECT_EQ(folder.read("fx/night.ts"), "export const shade = new NightShade(stage, { lampScale: 3 });");
}

TEST(TableStructure, PlacesAndSkiesComeAndGoTogether) {
    const auto document = documentOf("const t = {\r\n\tslotMs: 9, fadeMs: 0,\r\n\tplaces: {\r\n\t\tfen: [{ kind: "
                                     "'rain', weight: 2 }], // wet\r\n\t},\r\n};",
                                     "a.ts");
    const auto table = [&] { return NamedTable{"t", readTable(*valueNamed(*document, "t")).value()}; };
    EXPECT_EQ(addPlace(*document, table()), "place");
    EXPECT_EQ(addSky(*document, table(), "fen"), "sky");
    ASSERT_TRUE(putUnderSky(*document, table(), "place", "sky"));
    ASSERT_TRUE(renamePlace(*document, table(), "place", "high moor"));
    EXPECT_EQ(refusalOf(renamePlace(*document, table(), "fen", "high moor")), TreeCode::KeyTaken);
    EXPECT_THAT(table().table.skies.at(0).places, ElementsAre("fen", "high moor"));
    EXPECT_THAT(textOf(*document), HasSubstr("// wet\r\n\t\t'high moor': [{ kind: 'clear', weight: 1 }],\r\n\t},"));
    ASSERT_TRUE(removePlace(*document, table(), "fen"));
    EXPECT_THAT(table().table.skies.at(0).places, ElementsAre("high moor"));
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(QByteArray::fromStdString(textOf(*document)).replace("\r\n", "").count('\n'), 0);
}

TEST(TableStructure, EntriesTakeTheirCommentsAlong) {
    const auto document =
        documentOf("const g = { color: 0, day: 0, night: 0, x: [\n  // first\n  1, // a\n  2 /* b */\n] }", "a.ts");
    ASSERT_TRUE(TreeEdit(*document).exchange(TreePath::ofTree("g") / "x", 0, 1).commit());
    EXPECT_THAT(textOf(*document), HasSubstr("[\n  2, /* b */\n  // first\n  1 // a\n]"));
}

TEST(TableStructure, ANewPhaseReachesItsUnionType) {
    const auto document = documentOf(
        "type Id = \"day\" | \"night\";\nconst c = new DayClock({ periodMs: 1, keys: [{ at: 0, color: 0, alpha: 0 }],"
        " phases: [{ id: 'day', from: 0.2 }, { id: 'night', from: 0.8 }] });",
        "a.ts");
    EXPECT_EQ(addDayPhase(*document, {"c", readClock(*valueNamed(*document, "c")).value()}, {"dusk", 0.7}), 1);
    EXPECT_THAT(textOf(*document), testing::StartsWith(R"(type Id = "day" | "night" | "dusk";)"));
}

TEST(TableStructure, ANewKindReachesAUnionTypeThatIsImported) {
    const Folder folder;
    const std::string sounds = "export type Sound = 'rain' | 'step';\n";
    folder.write("types.ts", "export type Kind = 'rain' | 'fog';\n" + sounds);
    const auto document =
        folder.open("import type { Kind } from './types';\nconst t: WeatherTable<Kind> = { slotMs: 9, fadeMs: 0,"
                    " places: { a: [{ kind: 'rain', weight: 1 }, { kind: 'fog', weight: 1 }] } };",
                    "a.ts");
    ASSERT_TRUE(document->set("t.places.a.0.kind", {"snow"}));
    ASSERT_TRUE(document->saveAll());
    EXPECT_EQ(folder.read("types.ts"), "export type Kind = 'rain' | 'fog' | 'snow';\n" + sounds);
}

/// As much of the engine's types as a converted file names.
constexpr auto engineTypes = R"(
declare module '1681-engine' {
  export class DayClock { constructor(options: { periodMs: number; offsetMs?: number; keys: { at: number; color: number; alpha: number }[]; phases?: { id: string; from: number }[] }); }
  type Entry<Kind> = { kind: Kind | 'clear'; weight: number; intensity?: [number, number] };
  export type WeatherTable<Kind> = { slotMs: number; fadeMs: number; places: Record<string, Entry<Kind>[]>; skies?: Record<string, { places: string[]; entries: Entry<Kind>[] }> };
  export type Grade = { color: number; day: number; night: number };
}
declare module '1681-engine/pixel' {
  export type SwayDef = { mode: 'crown' | 'top' | 'hang' | 'tufts'; amp: number; speed: number; top?: number; cloth?: number[]; tufts?: Record<string, number[][]> };
})";

TEST(Effects, ConvertThereAndBackIntoTypeScriptThatCompiles) {
    const auto original = documentOf(marsh, "a.ts");
    const Conversion there = convert(*original, *formatOf(".welkin")).value();
    EXPECT_THAT(there.leftBehind, ElementsAre("dark.carriedLight", "fall.looks", "fall.from"));
    const Conversion back = convert(*documentOf(viewOf(there.bytes), "a.welkin"), *formatOf(".ts")).value();
    EXPECT_EQ(ambienceIn(*documentOf(viewOf(back.bytes), "b.ts")).effects, ambienceIn(*original).effects)
        << back.bytes.data();

    const Folder folder;
    QProcess compiler;
    compiler.start("tsc", {"--noEmit", "--strict", "--skipLibCheck", "--lib", "es5",
                           folder.write("engine.d.ts", engineTypes), folder.write("b.ts", viewOf(back.bytes))});
    ASSERT_TRUE(compiler.waitForStarted()) << "tsc, of node-typescript, is missing";
    ASSERT_TRUE(compiler.waitForFinished(-1));
    EXPECT_EQ(compiler.exitCode(), 0) << compiler.readAll().data() << back.bytes.data();
}

} // namespace
} // namespace welkin::test
