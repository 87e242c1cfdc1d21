#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/engine1681/objects/Ambience.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string tableFading(const std::string& fade, const std::string& more = {}) {
    return "\nexport const W = { slotMs: 60000, fadeMs: " + fade + ", places: { a: [{ kind: 'rain', weight: 2 }] }, " +
           more + " };\n";
}

const std::string plainClock = "new DayClock({ periodMs: 1000, keys: [{ at: 0, color: 0, alpha: 0.5 }] })";

std::vector<Code> findingsIn(const std::string& text) {
    return codesOf(*documentOf(text, "a.ts"));
}

TEST(TypeScriptReading, AValueThatIsChangedLaterIsAFindingAndTakesNoEdit) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"const tuning = { day: 5000 }; tuning.day = 1000;" + tableFading("tuning.day"), "tuning.day = 1000"},
        {"let f = 5000; switch (mode) { case 'fast': f = 1000; break; }" + tableFading("f"), "f = 1000"},
        {"const t = { a: 1 }; for (t.a of [2]) {}" + tableFading("t.a"), "t.a of [2]"},
        {"let f = 0; f ||= 3000;" + tableFading("f"), "f ||= 3000"},
        {"var f = 1; if (fast) { var f = 2; }" + tableFading("f"), "f = 2"},
        {tableFading("1") + "export function tune(to) { W.fadeMs = to; }", "W.fadeMs = to"},
        {tableFading("1") + "class S { t = W; enter() { this.t.fadeMs++; } }", "this.t.fadeMs++"},
        {"let T = { slotMs: 1, fadeMs: 0, places: {} }; T = {}; const W = T;", "T = {}"}};
    for (const auto& [text, cause] : cases) {
        const auto document = documentOf(text, "a.ts");
        ASSERT_THAT(codesOf(*document), ElementsAre(TypeScriptCode::ChangedLater)) << text;
        EXPECT_EQ(document->sources().bytes(document->contents().diagnostics[0].span), cause);
        EXPECT_FALSE(document->set("W.fadeMs", {"7"})) << text;
    }
}

TEST(TypeScriptReading, WhatIsNotChangedStaysEditable) {
    const auto document = documentOf(tableFading("1") + "W.places.a.push({ kind: 'snow', weight: 50 });", "a.ts");
    EXPECT_THAT(codesOf(*document), ElementsAre(TypeScriptCode::ChangedLater));
    EXPECT_FALSE(document->set("W.places.a.0.weight", {"7"}));
    EXPECT_TRUE(document->set("W.fadeMs", {"7"}));
    EXPECT_THAT(findingsIn(tableFading("1") + R"(
        const names = Object.keys(W.places).sort();
        for (const name in W.places) ui.label(name, W.places[name].findIndex((each) => each.weight > 1));
        for (const [name, list] of Object.entries(W.places)) ui.label(name, list.length);
        const heaviest = [...W.places.a].sort((x, y) => y.weight - x.weight)[0];
        function describe(table) { console.log(table); return table.places.a.map((each) => each.kind).join(); }
        class Hud { rows = []; table = W; fadeMs = 0;
          enter(sprite) { this.rows.push(describe(this.table)); this.fadeMs = W.fadeMs; sprite.weight = 1; weatherAt('a', 0, W); } })"),
                IsEmpty());
}

TEST(TypeScriptReading, AnObjectThatGoesToUnseenCodeIsShownWithAWarning) {
    const auto document = documentOf(tableFading("5") + "gui.add(W, 'fadeMs');", "a.ts");
    EXPECT_THAT(codesOf(*document), ElementsAre(TypeScriptCode::HandedOver));
    EXPECT_EQ(valueNamed(*document, "W.fadeMs")->number, 5);
    EXPECT_THAT(findingsIn(tableFading("5") + "send(structuredClone(W), W.fadeMs);"), IsEmpty());
    EXPECT_THAT(findingsIn("const g = { color: 1, day: 0, night: 0 } as const; send(g);"), IsEmpty());
    EXPECT_THAT(findingsIn(tableFading("5") + "eval(code);"), ElementsAre(TypeScriptCode::ChangesNotFollowed));
}

TEST(TypeScriptReading, ACastEndsWhereItsTypeDoes) {
    EXPECT_EQ(
        valueNamed(*documentOf("const N = 4000;" + tableFading("N as number + 1000"), "a.ts"), "W.fadeMs")->number,
        5000);
}

TEST(TypeScriptReading, ASpreadOfAChoiceMakesItsKeysUnknown) {
    const auto document =
        documentOf("const DEV = Date.now() > 0;" + tableFading("5000", "...(DEV ? { fadeMs: 7000 } : {})"), "a.ts");
    EXPECT_THAT(codesOf(*document), ElementsAre(TypeScriptCode::NotFixed));
    EXPECT_EQ(refusalOf(document->set("W.fadeMs", {"7"})), TreeCode::ValueNotFixed);
    EXPECT_TRUE(document->set("W.slotMs", {"7"}));
}

TEST(TypeScriptReading, AnUnknownValueNamesItsCause) {
    using enum TypeScriptCode;
    const std::vector<std::tuple<std::string, TypeScriptCode, QString>> cases{
        {"import { SECOND } from '@/time';" + tableFading("30 * SECOND"), UnknownAlias, "@/time"},
        {"import { build } from '@/tables'; export const W: WeatherTable = build();", UnknownAlias, "@/tables"},
        {"import { Time } from './time';" + tableFading("Time.of(3)"), MissingModule, "./time"},
        {"import ms from 'ms';" + tableFading("ms('3s')"), FromPackage, "ms"},
        {"function sum(n) { let all = 0; while (n--) all += n; return all; }" + tableFading("sum(3)"), FunctionNotRead,
         "while"},
        {"function half(n) { n /= 2; return n; }" + tableFading("half(3)"), FunctionNotRead, "n /= 2"},
        {"async function one() { return 1; }" + tableFading("one()"), FunctionNotRead, "async"},
        {"const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));" + tableFading("fib(60)"), CallTooLong, "fib(60)"},
        {"const f = (n) => f(n + 1);" + tableFading("f(0)"), CallTooLong, "f(0)"},
        {"const twice = (s, n) => (n ? twice(s + s, n - 1) : s);" + tableFading("twice('a', 60)"), CallTooLong,
         "twice('a', 60)"},
        {"const first = (list) => list.toSorted()[0];" + tableFading("first([2, 1])"), NotRead, "list.toSorted()[0]"},
        {"const late = (n) => n + performance.now();" + tableFading("late(3)"), NotFixed, "performance.now()"},
        {"class A { static F = 4; } A.F = 5;" + tableFading("A.F"), ChangedLater, "A.F = 5"},
        {"namespace N { export let f = 4; } N.f = 5;" + tableFading("N.f"), ChangedLater, "N.f = 5"}};
    for (const auto& [text, code, cause] : cases) {
        const auto document = documentOf(text, "a.ts");
        ASSERT_THAT(codesOf(*document), ElementsAre(code)) << text;
        EXPECT_EQ(document->contents().diagnostics[0].arguments.back(), cause) << text;
    }
}

TEST(TypeScriptReading, AFieldIsKnownUnlessCodeOrASubclassGivesItAnotherValue) {
    const std::string table = "W = { slotMs: 60000, fadeMs: this.fade, places: {} };";
    for (const char* field :
         {"readonly fade = 7;", "fade = A.F; static F = 7;", "get fade() { return this.of(7); } of(n) { return n; }"})
        EXPECT_EQ(valueNamed(*documentOf(std::string("class A { ") + field + table + '}', "a.ts"), "W.fadeMs")->number,
                  7)
            << field;
    EXPECT_EQ(
        valueNamed(*documentOf("class A { constructor() { this.fade = 7; this." + table + "} }", "a.ts"), "W.fadeMs")
            ->number,
        7);
    for (const char* more : {"class B extends A { fade = 8; }", "new A().fade = 8;", "scenes.get('a').fade = 8;"})
        EXPECT_THAT(findingsIn("class A { fade = 7; " + table + '}' + more), ElementsAre(TypeScriptCode::ChangedLater))
            << more;
}

TEST(TypeScriptReading, AnObjectThatAFunctionMakesIsFoundOnceForEachCall) {
    const auto document = documentOf("function tint(color) { const made = { color, day: 0.1, night: 0 }; return made; }"
                                     "const BOG = tint(0x112233), FEN = tint(0x445566);",
                                     "a.ts");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(ambient::objectsOf(document->contents()).size(), 2);
    EXPECT_EQ(valueNamed(*document, "FEN.color")->number, 0x445566);
}

TEST(TypeScriptReading, ATrueRunTimeValueIsANote) {
    for (const std::string& text :
         {tableFading("Date.now() % 100"), "const now = () => performance.now();" + tableFading("now()"),
          "import { serverNow } from '1681-engine';" + tableFading("serverNow()"), tableFading("Math.random() * 9"),
          "let f = 0; addEventListener('load', () => { f = Date.now(); });" + tableFading("f")})
        EXPECT_THAT(findingsIn(text), ElementsAre(TypeScriptCode::NotFixed)) << text;
}

TEST(TypeScriptReading, ValidCodeIsNeverCalledBroken) {
    for (const char* code :
         {"function f(size?: number, zoom = 1) { return (size! / 2) / zoom; }",
          "function warn(s: string) { if (s) /'/.test(s); }", "const Badge = () => <p>It's late</p>;",
          "const L = () => <><A.B x=\"'\" {...p} on={() => <br/>}>{a < b ? \"(\" : 1} :) // no\n</A.B></>;",
          "const same = <T,>(x: T) => <T>x, half = (o.in / 2) / 1;", "function g() {}\n/[(']/.test(s);",
          "function* g() { yield /'/; throw /\"/; }", "const t = `a${`b${'`'}`}`, u = 1..toFixed(), v = a?.5:1;",
          "@S({ a: 1 }) abstract class A<T extends { a: 1 }> extends B<T> implements C { @f() x?: T; static {} }"}) {
        const auto document = documentOf(code + ("\nexport const clock = " + plainClock), "a.tsx");
        EXPECT_THAT(codesOf(*document), IsEmpty()) << code;
        EXPECT_TRUE(document->set("clock.periodMs", {"7"})) << code;
    }
}

TEST(TypeScriptReading, WhatOnlySharesTheEnginesWordsIsLeftAlone) {
    const Folder folder;
    folder.write("zoo.ts", "export class Birds {} export function heartbeat(a, b, c) {}");
    const auto document = folder.open(R"(import { Birds, heartbeat } from './zoo';
        import { Darkness } from 'themes';
        class DayClock { constructor(readonly hours: { opens: number; closes: number }) {} }
        interface WeatherTable { rows: string[] }
        export const hours = new DayClock({ opens: 8, closes: 18 });
        export const hum = { mode: 'sine', amp: 0.4, speed: 2 };
        export const shift = { color: 'teal', day: 'Mon', night: false };
        export const rooms = { slotMs: 900000, places: 12 }, report: WeatherTable = { rows: [] };
        new Birds(cage, { names: [] }); heartbeat(socket, 1, 30000); new Darkness(page, 'deep');)",
                                      "a.ts");
    EXPECT_THAT(ambient::objectsOf(document->contents()), IsEmpty());
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_THAT(findingsIn("const P: SwayDef = { mode: 'crwn', amp: 2, speed: 1 };"),
                ElementsAre(AmbientCode::OptionIgnored));
}

TEST(TypeScriptReading, ADarknessTakesItsColourAndAlphaByPosition) {
    const auto cave = [](const std::string& rest) {
        return "const make = (stage) => new Darkness(stage, " + rest + ");";
    };
    const auto document = documentOf(cave("0x05060a, 0.92, { carriedLight: 100 }"), "a.ts");
    const ambient::DarknessOptions read = ambient::ambienceOf(ambient::objectsOf(document->contents())).effects.cave;
    EXPECT_EQ(std::tuple(read.color, read.alpha, read.carriedLight), std::tuple(0x05060a, 0.92, 100));
    const auto bare = documentOf(cave("0x05060a, 0.92"), "a.ts");
    ASSERT_TRUE(bare->set("darkness.alpha", {"0.5"}));
    ASSERT_TRUE(bare->set("darkness.carriedLight", {"9"}));
    EXPECT_EQ(textOf(*bare), cave("0x05060a, 0.5, { carriedLight: 9 }"));
}

TEST(TypeScriptReading, AColourWrittenAsTextIsAnError) {
    EXPECT_THAT(findingsIn("new DayClock({ periodMs: 1, keys: [{ at: 0, color: '#ffb070', alpha: 0 }] });"),
                ElementsAre(TreeCode::WrongValue));
}

TEST(TypeScriptReading, AnExportedEffectIsEditedThroughItsConstant) {
    const auto shade = [](const std::string& light) {
        return "const L = " + light + "; export const night = new NightShade(stage, { carriedLight: L });";
    };
    const auto document = documentOf(shade("1"), "a.ts");
    ASSERT_TRUE(document->set("night.carriedLight", {"7"}));
    EXPECT_EQ(textOf(*document), shade("7"));
}

TEST(TypeScriptReading, APrivateFieldIsEditedWithoutACompanion) {
    const auto document = documentOf("export class World { #clock = " + plainClock + "; }", "a.ts");
    ASSERT_TRUE(document->set("#clock.periodMs", {"7"}));
    EXPECT_THAT(document->modifiedFiles(), ElementsAre(FileId::Root));
}

TEST(TypeScriptReading, ALongIndexFileAndJsonAreImported) {
    const Folder folder;
    std::string index;
    for (int number = 0; number < 300; ++number) {
        const QString name = QStringLiteral("m%1").arg(number);
        folder.write(name + ".ts", "export const " + name.toStdString() + " = " + std::to_string(number) + ';');
        index.append("export * from './").append(name.toStdString()).append("';\n");
    }
    folder.write("index.ts", index);
    folder.write("tuning.json", R"({ "fade": 10, "slow": { "by": 2 } })");
    const auto document =
        folder.open("import { m299 } from '.'; import all, { slow } from './tuning.json' with { type: 'json' };" +
                        tableFading("m299 + all.fade * slow.by"),
                    "a.ts");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(valueNamed(*document, "W.fadeMs")->number, 319);
}

TEST(TypeScriptReading, APaletteEntryWithOneUseIsChangedInThePalette) {
    const auto palette = [](const std::string& fade) {
        return "const P = { fade: " + fade + ", slot: 2 }; use(P.slot);" + tableFading("P.fade");
    };
    const auto document = documentOf(palette("1"), "a.ts");
    ASSERT_TRUE(document->set("W.fadeMs", {"7"}));
    EXPECT_EQ(textOf(*document), palette("7"));
}

TEST(TypeScriptReading, AnEditThatWouldReachAnExportIsRefused) {
    for (const char* more :
         {"export const HALF = W.fadeMs / 2;", "export const LABEL = format(W.fadeMs);", "W.slotMs = W.fadeMs * 9;"})
        EXPECT_EQ(refusalOf(documentOf(tableFading("1") + more, "a.ts")->set("W.fadeMs", {"7"})),
                  TreeCode::ValueIsShared);
}

} // namespace
} // namespace welkin::test
