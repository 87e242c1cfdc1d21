#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/project/Conversion.h"
#include "model/tree/LiteralWriter.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::unique_ptr<Document> scriptOf(std::string_view text) {
    return documentOf(text, "ambient.ts");
}

/// What the expression comes to after `before`, or "unfixed".
std::string evaluated(const std::string& expression, const std::string& before = {}, const std::string& after = {}) {
    const auto document =
        scriptOf(before + "\nconst G = { color: 0, day: 0, night: 0, x: " + expression + " }\n" + after);
    const Literal& value = *ambient::objectsOf(document->contents()).at(0).value.member("x");
    return value.reason ? "unfixed" : writeLiteral(value, json::dialect());
}

std::string scriptAfterSet(std::string_view text, const QString& command) {
    const auto document = scriptOf(text);
    const QStringList words = command.split(u' ');
    const Outcome outcome = document->set(words[0], words.mid(1));
    return outcome ? textOf(*document) : std::string(nameOf(outcome.error().code));
}

std::string clockWith(const std::string& keys, const std::string& period = "1") {
    return "const c = new DayClock({ periodMs: " + period + ", keys: [" + keys + "] });";
}

std::string tableWith(const std::string& rest) {
    return "const t = { slotMs: 10, fadeMs: 1, " + rest + " };";
}

TEST(Script, WorksOutConstantsAsJavaScriptWould) {
    EXPECT_EQ(evaluated("0.1 + 0.2"), "0.30000000000000004");
    EXPECT_EQ(evaluated("-(2 + 3) * 1_000 / 4 + 2 ** 3 ** 2 % 7"), "-1249");
    EXPECT_EQ(evaluated("0xFF << 16 | 0b11"), "16711683");
    EXPECT_EQ(evaluated("`a` + '\\u{1F3D4}\\x41\\'' + 1"), "\"a🏔A'1\"");
    EXPECT_EQ(evaluated("[...A, B.k!, A[1], A.length] as const",
                        "const A = [1, 2], B: Record<string, number> = Object.freeze({ k: Math.round(2.5) })"),
              "[1, 2, 3, 2, 2]");
    EXPECT_EQ(evaluated("{ b: 1, a, ...{ b: 2 }, 10: 0, 9: 0, ['c']: 1 }", "let a = 5"),
              R"({ "9": 0, "10": 0, "b": 2, "a": 5, "c": 1 })");
}

TEST(Script, NeverGuessesAtWhatOnlyTheGameKnows) {
    for (const char* expression : {"Date.now()", "1 + f(2)", "x > 0 ? 1 : 2", "`${x}`", "() => 1", "A >> x", "missing",
                                   "new Date()", "A?.b", "x ?? 2"})
        EXPECT_EQ(evaluated(expression, "const A = 4;"), "unfixed") << expression;
    EXPECT_EQ(evaluated("n", "let n = 1; n += 1;"), "unfixed");
    EXPECT_EQ(evaluated("n", "const n = 1; function f(n: number): void {", "}"), "unfixed");
    EXPECT_EQ(evaluated("n", "const n = 1; list.map(n => {", "})"), "unfixed");
    EXPECT_EQ(evaluated("n", "const n = 1; for (const n of all) {", "}"), "unfixed");
    EXPECT_EQ(evaluated("n", "const n = 1; { const { n } = settings;", "}"), "unfixed");
    EXPECT_EQ(evaluated("n", "const n = 1; function f(n) {} if (n) { const m = 2;", "}"), "1");
}

TEST(Script, StepsOverOtherCodeHoweverTheFileIsSaved) {
    const std::string other = "\xEF\xBB\xBF#!/bin/node\r\nconst r = /['{/]/g, s = `a${ {b: '}'}.b }`; // it's\r\nconst "
                              "d = x < y, e = 4 / 2 / 1\r\n"
                              "/* const e = 9 */ interface A { a: Map<string, number>; }\r\n";
    EXPECT_EQ(evaluated("e", other), "2");
    const auto document = scriptOf("class S { constructor(private a: number) { this.sky = new Engine.DayClock<'a'>({ "
                                   "periodMs: 1, keys: [] }); } }");
    EXPECT_EQ(ambient::objectsOf(document->contents()).at(0).name, "sky");
}

TEST(Script, FollowsRelativeImportsAndOverridesTheirConstantsWhereTheyAreUsed) {
    const Folder folder;
    folder.write("lib/time.ts", "const M = 60_000;\nexport { M as MINUTE };\nexport default 7;");
    folder.write("lib/index.ts", "export * from './time.js';\nexport const BOG = { color: 1, day: 0, night: 0 };");
    const std::string head = "import { MINUTE as MIN, BOG, type X } from './lib';\nimport seven from "
                             "'./lib/time';\nimport * as all from './lib';\n";
    const auto document =
        folder.open(head + "const T = { slotMs: MIN, fadeMs: seven + all.MINUTE / 100, places: {} };", "a.ts");
    const auto& objects = ambient::objectsOf(document->contents());
    ASSERT_EQ(objects.size(), 2);
    EXPECT_EQ(objects[1].name, "BOG");
    EXPECT_EQ(ambient::readTable(objects[0].value)->fade.count(), 607);
    ASSERT_TRUE(document->set("T.slotMs", {"5000"}));
    EXPECT_THAT(textOf(*document), testing::HasSubstr("slotMs: 5_000,"));
    EXPECT_EQ(refusalOf(document->set("BOG.day", {"0.1"})), EditCode::LockedInclude);
}

TEST(Script, BadInputIsReportedOnItsLine) {
    std::string doubling = "const a0 = [1];";
    for (int level = 1; level < 60; ++level)
        doubling += QString("const a%1 = [...a%2, ...a%2];").arg(level).arg(level - 1).toStdString();
    const std::string key = "{ at: 0, color: 0, alpha: 0 }";
    const std::vector<std::pair<std::string, Code>> cases{
        {"const a = { b: [1 };", TypeScriptCode::ScriptSyntax},
        {"const a = 'b;", TypeScriptCode::ScriptUnclosed},
        {clockWith(key + key), TypeScriptCode::ScriptSyntax},
        {clockWith("{ at: 0 color: 0, alpha: 0 }"), TypeScriptCode::ScriptSyntax},
        {"const A = 1;" + clockWith("{ at: A color: 0, alpha: 0 }"), TypeScriptCode::ScriptSyntax},
        {clockWith(""), AmbientCode::NoDayKeys},
        {clockWith(key, "0"), AmbientCode::NotPositive},
        {clockWith("{ at: 0, color: 0 }"), AmbientCode::MissingField},
        {clockWith("{ at: '0', color: 0, alpha: 0 }"), TreeCode::WrongValue},
        {"const A = B + 1, B = A;" + clockWith(key, "A"), TypeScriptCode::SelfReference},
        {doubling + clockWith("...a59"), TypeScriptCode::TooManyValues},
        {std::string(1000, '['), TreeCode::NestedTooDeep},
    };
    for (const auto& [text, code] : cases) {
        const auto document = scriptOf("// title\n" + text);
        ASSERT_THAT(codesOf(*document), testing::Contains(code)) << text.substr(0, 100);
        EXPECT_EQ(document->sources().positionOf(document->contents().diagnostics[0].span).line, 2);
    }
}

TEST(Script, TheEnginesSurprisesAreWarnedOf) {
    const std::string rain = "[{ kind: 'rain', weight: 1 }]";
    const std::vector<std::pair<std::string, Code>> cases{
        {clockWith("{ at: 0, color: 1, alpha: 0.5 }, { at: 1, color: 1, alpha: 0.4 }"), AmbientCode::MidnightSeam},
        {clockWith("{ at: 0, color: 1, alpha: 0 }, { at: 0.5, color: 1, alpha: 0 }, { at: 0.5, color: 1, alpha: 1 }, { "
                   "at: 1, color: 2, alpha: 0 }"),
         AmbientCode::AbruptColourStep},
        {clockWith("{ at: 12, color: 1, alpha: 0 }"), AmbientCode::UnusualValue},
        {"const g = { color: 1, day: 0.1, night: 0.2 };", AmbientCode::GradeOverCap},
        {"const t = { slotMs: 10, fadeMs: 6, places: {} };", AmbientCode::FadesNeverFinish},
        {tableWith("places: { a: [{ kind: 'rain', weight: 0 }] }"), AmbientCode::KindNeverRolled},
        {tableWith("places: { a: [{ kind: 'rain', weight: -1 }] }"), AmbientCode::NegativeWeight},
        {tableWith("places: { a: [{ kind: 'fog', weight: 1 }] }, skies: { s: { places: ['a'], entries: " + rain +
                   " } }"),
         AmbientCode::KindOverruledBySky},
        {tableWith("places: {}, skies: { s: { places: ['a'], entries: [] } }"), AmbientCode::PlaceWithoutList},
        {tableWith(
             "places: { a: [] }, skies: { s: { places: ['a'], entries: [] }, t: { places: ['a'], entries: [] } }"),
         AmbientCode::PlaceInTwoSkies},
    };
    for (const auto& [text, code] : cases) EXPECT_THAT(codesOf(*scriptOf(text)), ElementsAre(code)) << text;
    EXPECT_EQ(scriptOf(cases[1].first)->contents().diagnostics[0].arguments, QStringList{"12:00"});
    EXPECT_THAT(codesOf(*scriptOf(viewOf(formatOf("a.ts")->blank))), IsEmpty());
}

TEST(Script, ValuesArePatchedInTheirAuthorsStyle) {
    const auto grade = [](const std::string& colour, const std::string& day) {
        return "const g = { color: " + colour + ", day: " + day + ", night: 0 }; // g";
    };
    EXPECT_EQ(scriptAfterSet(grade("0xFFD9B0", ".1"), "g.color #0a10ff"), grade("0x0A10FF", ".1"));
    EXPECT_EQ(scriptAfterSet(grade("0xff_ff_ff", ".1"), "g.color 0x102"), grade("0x00_01_02", ".1"));
    EXPECT_EQ(scriptAfterSet(grade("1", ".1"), "g.day 0.05"), grade("1", ".05"));
    const auto table = [](const std::string& slot) {
        return "const MIN = 60_000, T = { slotMs: " + slot + ", fadeMs: 0, places: {} };";
    };
    EXPECT_EQ(scriptAfterSet(table("12 * 60_000"), "weatherTable.slotMs 90000"), table("1.5 * 60_000"));
    EXPECT_EQ(scriptAfterSet(table("MIN * 12"), "T.slotMs 300000"), table("MIN * 5"));
    EXPECT_EQ(scriptAfterSet(table("12 * 60_000"), "T.slotMs 100000"), table("100_000"));
    EXPECT_EQ(scriptAfterSet(table("1"), "T.slotMs 0"), "not-positive");
    EXPECT_EQ(scriptAfterSet(table("1"), "T.slotMs soon"), "wrong-value");
    EXPECT_EQ(scriptAfterSet(table("1"), "T.slot 5"), "unknown-key");
    EXPECT_EQ(scriptAfterSet(table("f()"), "T.slotMs 5"), "value-not-fixed");
}

TEST(Script, AnOptionalFieldIsAddedWithItsCommaAndAfterComments) {
    const std::string keys = "keys: [{ at: 0, color: 0, alpha: 0 }]";
    EXPECT_EQ(scriptAfterSet("x = new DayClock({\r\n\tperiodMs: 1,\r\n\t" + keys + " // k\r\n})", "x.offsetMs -5"),
              "x = new DayClock({\r\n\tperiodMs: 1,\r\n\t" + keys + ", // k\r\n\toffsetMs: -5\r\n})");
    EXPECT_EQ(
        scriptAfterSet(tableWith("places: { 'a.b': [{ kind: 'rain', weight: 1 }] }"), "t.places.a.b.0.intensity 0.2 1"),
        tableWith("places: { 'a.b': [{ kind: 'rain', weight: 1, intensity: [0.2, 1] }] }"));
}

TEST(Script, ListsGrowAndShrinkWithTheirCommasAndComments) {
    const Literal nine{.kind = Literal::Kind::Number, .number = 9};
    const auto edited = [&](const std::string& list, bool inserts, std::size_t index) {
        const std::string head = "const g = { color: 0, day: 0, night: 0, x: ";
        const auto document = scriptOf(head + list + " }");
        const Outcome done = inserts ? TreeEdit(*document).insert(TreePath::ofTree("g") / "x", index, nine).commit()
                                     : TreeEdit(*document).remove(TreePath::ofTree("g") / "x" / index).commit();
        const std::string text = textOf(*document);
        return done ? text.substr(head.size(), text.size() - head.size() - 2) : std::string(nameOf(done.error().code));
    };
    EXPECT_EQ(edited("[]", true, 0), "[9]");
    EXPECT_EQ(edited("[1, 2]", true, 0), "[9, 1, 2]");
    EXPECT_EQ(edited("[1, 2]", true, 2), "[1, 2, 9]");
    EXPECT_EQ(edited("[\n\t1, // a\n\t2 /* b */\n]", true, 1), "[\n\t1, // a\n\t9,\n\t2 /* b */\n]");
    EXPECT_EQ(edited("[\n\t1, // a\n\t2 /* b */\n]", true, 2), "[\n\t1, // a\n\t2, /* b */\n\t9\n]");
    EXPECT_EQ(edited("[1, 2, 3]", false, 1), "[1, 3]");
    EXPECT_EQ(edited("[1, 2]", false, 1), "[1]");
    EXPECT_EQ(edited("[\r\n 1, // a\r\n 2\r\n]", false, 1), "[\r\n 1 // a\r\n]");
    EXPECT_EQ(edited("[\n 1, // a\n 2,\n]", false, 0), "[\n // a\n 2,\n]");
    EXPECT_EQ(edited("[...[1, 2]]", false, 0), "edit-missed");
    EXPECT_EQ(edited("[...[1, 2]]", true, 2), "[...[1, 2], 9]");
    EXPECT_EQ(edited("[1, 2]", false, 0), "[2]");
    EXPECT_EQ(refusalOf(TreeEdit(*scriptOf(clockWith("{ at: 0, color: 0, alpha: 0 }")))
                            .remove(TreePath::ofTree("c") / "keys" / 0)
                            .commit()),
              AmbientCode::NoDayKeys);
}

TEST(Script, AKindsNewNameReachesItsUnionType) {
    const auto file = [](const std::string& kinds, const std::string& first, const std::string& second) {
        return "type Kind = " + kinds + ";" +
               tableWith("places: { a: [{ kind: " + first + ", weight: 1 }, { kind: " + second + ", weight: 1 }] }");
    };
    EXPECT_EQ(scriptAfterSet(file("'rain' | 'fog'", "'rain'", "'fog'"), "t.places.a.1.kind mist"),
              file("'rain' | 'mist'", "'rain'", "'mist'"));
    EXPECT_EQ(scriptAfterSet(file("'rain'", "'rain'", "\"rain\""), "t.places.a.1.kind it's"),
              file("'rain' | \"it's\"", "'rain'", "\"it's\""));
}

TEST(Conversion, KeepsEveryObjectThereAndBack) {
    const auto script = scriptOf(clockWith("{ at: 1 / 3, color: 0x0a1030, alpha: 0.1 + 0.2 }") +
                                 tableWith("places: { 'Đà \"L\\'': [{ kind: 'a\\nb', weight: 1 }] }"));
    const auto welkin = documentOf(viewOf(convert(*script, *formatOf("a.welkin"))->bytes), "a.welkin");
    EXPECT_THAT(textOf(*welkin), testing::HasSubstr("\"color\": \"#0a1030\""));
    const auto again = scriptOf(viewOf(convert(*welkin, *formatOf("a.ts"))->bytes));
    for (const Document* each : {welkin.get(), again.get()}) {
        EXPECT_EQ(ambient::readClock(ambient::objectsOf(each->contents()).at(0).value).value(),
                  ambient::readClock(ambient::objectsOf(script->contents())[0].value).value());
        EXPECT_EQ(ambient::readTable(ambient::objectsOf(each->contents()).at(1).value).value(),
                  ambient::readTable(ambient::objectsOf(script->contents())[1].value).value());
    }
}

TEST(Conversion, CarriesASkyAndNamesWhatIsLeftBehind) {
    const auto scenery =
        documentOf("time 6:25 endtime config movelight 9 endconfig atmo 0 0 0 900 900 0 0 0 1.2 endatmo");
    const Conversion toWelkin = convert(*scenery, *formatOf("a.welkin")).value();
    EXPECT_EQ(toWelkin.leftBehind, QStringList{"movelight"});
    EXPECT_TRUE(sameConditions(meant(*documentOf(viewOf(toWelkin.bytes), "a.welkin")), meant(*scenery)));
    const Conversion toScenery =
        convert(*documentOf(R"({"welkin": 1, "mine": 1, "site": {"latitude": 5}, "sky": "haze 90"})", "a.welkin"),
                *formatOf("a.scn"))
            .value();
    EXPECT_EQ(toScenery.leftBehind, (QStringList{"mine", "site"}));
    EXPECT_EQ(meant(*documentOf(viewOf(toScenery.bytes))).haze, 90);
}

} // namespace
} // namespace welkin::test
