#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/engine1681/ambient/Starters.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/engine1681/typescript/TypeScriptWriter.h"
#include "model/engine1681/typescript/writing/Additions.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/Presets.h"
#include "tests/support/Documents.h"
#include "tests/support/GameProjects.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class AuthorsIdiom : public testing::Test {
protected:
    void openGame(const QString& name) {
        document = std::move(openDocument(copyOfGame(gameNamed(name), folder)).value());
    }

    void openScript(const std::string& text, const std::string& settings = {}) {
        if (!settings.empty()) folder.write(".prettierrc", settings);
        document = folder.open(text, "a.ts");
    }

    /// The diff of one `welkin set`, which is then taken back. Or the name of its refusal.
    std::string diffAfter(const QString& command) {
        const Transaction trial(*document);
        const QStringList words = command.split(u' ');
        const Outcome outcome = document->set(words[0], words.mid(1));
        return outcome ? diffOf(*document) : std::string(nameOf(outcome.error().code));
    }

    /// What becomes of a key's `at`.
    std::string hourAfter(const std::string& written, const QString& wanted) {
        const std::string head = "const hour = (h: number) => h / 24, at = (h: number, m = 0) => (h * 60 + m) / 1440;\n"
                                 "const c = new DayClock({ periodMs: 1, keys: [{ color: 0, alpha: 0, at: ";
        document = documentOf(head + written + " }] });", "a.ts");
        EXPECT_TRUE(document->set("c.keys.0.at", {wanted}));
        const std::string text = textOf(*document);
        return text.substr(head.size(), text.rfind(" }]") - head.size());
    }

    const Literal& valueOf(ambient::Object::Type type) const {
        return ambient::pickObject(ambient::objectsOf(document->contents()), type).value()->value;
    }

    ambient::NamedTable table() const {
        const auto* found =
            ambient::pickObject(ambient::objectsOf(document->contents()), ambient::Object::Type::WeatherTable).value();
        return {found->name, ambient::readTable(found->value).value()};
    }

    ambient::NamedClock clock() const {
        const auto* found =
            ambient::pickObject(ambient::objectsOf(document->contents()), ambient::Object::Type::DayClock).value();
        return {found->name, ambient::readClock(found->value).value()};
    }

    Folder folder;
    std::unique_ptr<Document> document;
};

TEST_F(AuthorsIdiom, AnHourKeepsItsFormula) {
    EXPECT_EQ(hourAfter("hour(19)", "19:30"), "hour(19.5)");
    EXPECT_EQ(hourAfter("hour(19)", "0.8"), "hour(19.2)");
    EXPECT_EQ(hourAfter("hour(19)", "20:10"), "hour(20 + 10 / 60)");
    EXPECT_EQ(hourAfter("hour(20 + 10 / 60)", "6:20"), "hour(6 + 20 / 60)");
    EXPECT_EQ(hourAfter("5 / 24", "20:15"), "20.25 / 24");
    EXPECT_EQ(hourAfter("5 / 24", "5:20"), "(5 + 20 / 60) / 24");
    EXPECT_EQ(hourAfter("(19 * 60 + 30) / 1440", "7:05"), "(7 * 60 + 5) / 1440");
    EXPECT_EQ(hourAfter("at(9)", "20:10"), "at(20, 10)");
    EXPECT_EQ(hourAfter("at(9, 45)", "10:00"), "at(10, 0)");
    EXPECT_EQ(hourAfter("0.5", "20:10"), "0.84028");
    EXPECT_EQ(hourAfter("Math.sin(1)", "0.25"), "0.25");
}

TEST_F(AuthorsIdiom, APaletteColourIsChangedForOneKeyOrInThePalette) {
    openGame("fernhollow");
    const std::string key = "clock.ts\n-      { at: hour(19), color: Palette.dusk, alpha: 0.22 }, // golden hour\n"
                            "+      { at: hour(19), color: ";
    EXPECT_EQ(diffAfter("dayClock.keys.5.color #ff8040"), key + "0xff8040, alpha: 0.22 }, // golden hour\n");
    const Diagnostics remarks = document->takeRemarks();
    ASSERT_THAT(codesOf(remarks), testing::ElementsAre(TreeCode::SharedConstant));
    EXPECT_EQ(remarks[0].arguments, (QStringList{"Palette.dusk", "clock.ts:21, other files"}));
    EXPECT_EQ(diffAfter("dayClock.keys.5.color #e89080"), key + "Palette.sunrise, alpha: 0.22 }, // golden hour\n");
    document->setSharedValues(SharedValues::Change);
    EXPECT_EQ(diffAfter("dayClock.keys.5.color #ff8040"), "palette.ts\n-  dusk: 0xffb070,\n+  dusk: 0xff8040,\n");
}

TEST_F(AuthorsIdiom, AnExportedDurationLendsItsUnit) {
    openGame("fernhollow");
    EXPECT_EQ(diffAfter("dayClock.periodMs 1800000"),
              "clock.ts\n-import { DAY_LENGTH, hour } from '@config/time';\n-    periodMs: DAY_LENGTH,\n"
              "+import { hour, MINUTE } from '@config/time';\n+    periodMs: 30 * MINUTE,\n");
}

TEST_F(AuthorsIdiom, AKindIsAMemberOfItsEnumWhichGainsWhatItLacks) {
    openGame("fernhollow");
    ASSERT_TRUE(ambient::addEntry(*document, table().placePath("ridge"), 2, {"fog", 1}));
    EXPECT_EQ(diffOf(*document), "weather.ts\n+      { kind: Kind.Fog, weight: 1 },\n");
    ASSERT_TRUE(ambient::setEntryKind(*document, table().placePath("ridge"), 2, "hial"));
    ASSERT_TRUE(ambient::setEntryKind(*document, table().placePath("ridge"), 2, "acid-rain"));
    EXPECT_EQ(diffOf(*document),
              "kinds.ts\n+  AcidRain = 'acid-rain',\nweather.ts\n+      { kind: Kind.AcidRain, weight: 1 },\n");
    ASSERT_TRUE(ambient::removeEntry(*document, table().placePath("ridge"), 2));
    EXPECT_EQ(diffOf(*document), "");
    EXPECT_TRUE(document->takeRemarks().empty());
}

TEST_F(AuthorsIdiom, ASkyNamesItsPlacesAsTheTableDoes) {
    openGame("fernhollow");
    ASSERT_TRUE(ambient::addSky(*document, table(), "ridge"));
    EXPECT_THAT(diffOf(*document), HasSubstr("+      places: [Place.Ridge],\n+      entries: [\n"
                                             "+        { kind: Kind.Clear, weight: 3 },\n"));
}

TEST_F(AuthorsIdiom, ANewKeyIsWrittenAsItsNeighbours) {
    openGame("fernhollow");
    ASSERT_TRUE(ambient::addDayKey(*document, clock(), 2. / 24));
    EXPECT_EQ(diffOf(*document), "clock.ts\n+      { at: hour(2), color: Palette.deepNight, alpha: DARKEST },\n");
    openGame("tidewatch");
    ASSERT_TRUE(ambient::addDayKey(*document, clock(), 18.5 / 24));
    EXPECT_EQ(diffOf(*document), "sky.ts\n+        key(18.5, rgb(255, 195, 163), 12.5),\n");
}

TEST_F(AuthorsIdiom, DataInJsonIsEditedThere) {
    openGame("lanternfall");
    EXPECT_EQ(diffAfter("weatherTable.slotMs 900000"),
              "climate.json\n-\t\"slotMinutes\": 10,\n+\t\"slotMinutes\": 15,\n");
    EXPECT_EQ(diffAfter("weatherTable.fadeMs 40000"),
              "climate.json\n-\t\"fadeSeconds\": 25,\n+\t\"fadeSeconds\": 40,\n");
    EXPECT_THAT(diffAfter("weatherTable.places.old-town.1.share 20%"),
                HasSubstr("+\t\t\t{ \"kind\": \"rain\", \"weight\": 17.5, "));
    EXPECT_THAT(diffAfter("dayClock.periodMs 3600000"), HasSubstr("+\tprivate static readonly DAY_MINUTES = 60;\n"));
    EXPECT_THAT(diffAfter("dayClock.phases.0.id first-light"), HasSubstr("+\tFirstLight: \"first-light\",\n"));
    ASSERT_TRUE(ambient::addPlace(*document, table()));
    EXPECT_EQ(diffOf(*document), "climate.json\n-\t\t\"catacombs\": []\n+\t\t\"catacombs\": [],\n"
                                 "+\t\t\"place\": [{ \"kind\": \"clear\", \"weight\": 1 }]\n");
}

TEST_F(AuthorsIdiom, WhatAHelperMakesIsChangedByItsArguments) {
    openGame("tidewatch");
    EXPECT_THAT(diffAfter("dayClock.keys.5.color #ff8040"),
                HasSubstr("+        key(SUNSET, rgb(255, 128, 64), 25),\n"));
    EXPECT_THAT(diffAfter("dayClock.keys.5.alpha 0.3"), HasSubstr("+        key(SUNSET, rgb(255, 140, 90), 30),\n"));
    EXPECT_THAT(diffAfter("dayClock.keys.5.at 20:15"), HasSubstr("+        key(20.25, rgb(255, 140, 90), 25),\n"));
    EXPECT_THAT(diffAfter("dayClock.keys.1.color #000010"), HasSubstr("+        key(SUNRISE - 1, rgb(0, 0, 16), "));
    EXPECT_THAT(diffAfter("table.places.reef.2.intensity.1 0.9"), HasSubstr("wet('fog', 1, 0.5, 0.9)]"));
    EXPECT_THAT(diffAfter("table.places.reef.0.kind fog"), HasSubstr("{kind: 'fog', weight: 3}"));
    EXPECT_THAT(diffAfter("table.places.reef.2.kind snow"), HasSubstr("+export type Kind = 'rain' | 'fog' | 'snow'\n"));
    for (const char* command : {"dayClock.keys.3.at 0.4", "table.places.reef.0.weight 9", "table.slotMs 1234"})
        EXPECT_THAT(diffAfter(command), testing::Not(testing::AnyOf(HasSubstr("util.ts"), HasSubstr("const key"),
                                                                    HasSubstr("const clear"))));
}

std::string prettyTable(const std::string& places) {
    return "export const W = {\n  slotMs: 1,\n  fadeMs: 0,\n  places: {\n" + places + "  },\n};\n";
}

TEST_F(AuthorsIdiom, LinesBreakAndJoinAsPrettierHasThem) {
    const std::string one = "    a: [{ kind: 'rain', weight: 1 }],\n";
    openScript(prettyTable(one), "singleQuote: true\nprintWidth: 50\n");
    ASSERT_TRUE(ambient::addEntry(*document, table().placePath("a"), 1, {"fog", 2}));
    EXPECT_EQ(textOf(*document),
              prettyTable("    a: [\n      { kind: 'rain', weight: 1 },\n      { kind: 'fog', weight: 2 },\n    ],\n"));
    ASSERT_TRUE(ambient::removeEntry(*document, table().placePath("a"), 1));
    EXPECT_EQ(textOf(*document), prettyTable(one));
    ASSERT_TRUE(ambient::setEntryIntensity(*document, table().placePath("a"), 0, {0.25, 1}));
    EXPECT_EQ(textOf(*document), prettyTable("    a: [\n      {\n        kind: 'rain',\n        weight: 1,\n"
                                             "        intensity: [0.25, 1],\n      },\n    ],\n"));
    ASSERT_TRUE(ambient::removePlace(*document, table(), "a"));
    EXPECT_THAT(textOf(*document), HasSubstr("  places: {},\n"));
}

TEST_F(AuthorsIdiom, PrettiersSettingsAreFoundInEachForm) {
    const std::string tidy = prettyTable("    a: [{ kind: 'rain', weight: 1 }],\n");
    for (const char* settings :
         {R"({ "printWidth": 50 })", "printWidth = 50", "# printWidth: 120\nprintWidth: 50",
          R"({ "overrides": [{ "files": ["*.{js,ts}"], "options": { "printWidth": 50 } }], "printWidth": 99 })",
          "overrides:\n  - files: '*.md'\n    options:\n      printWidth: 99\nprintWidth: 50\n"}) {
        openScript(tidy, settings);
        EXPECT_THAT(diffAfter("W.places.a.0.intensity 0.25 1"), HasSubstr("+        weight: 1,\n")) << settings;
    }
    folder.write(".prettierignore", "/a.ts\n");
    EXPECT_THAT(diffAfter("W.places.a.0.intensity 0.25 1"), HasSubstr("weight: 1, intensity: [0.25, 1] }],\n"));
}

TEST_F(AuthorsIdiom, LineEndsAndALayoutOfOnesOwnStay) {
    const auto withCrLf = [](const std::string& text) {
        return QByteArray::fromStdString(text).replace('\n', "\r\n").toStdString();
    };
    openScript(withCrLf(prettyTable("    a: [{ kind: \"rain\", weight: 1 }],\n")));
    ASSERT_TRUE(ambient::addEntry(*document, table().placePath("a"), 1, {"fog", 2}));
    EXPECT_EQ(textOf(*document), withCrLf(prettyTable("    a: [\n      { kind: \"rain\", weight: 1 },\n"
                                                      "      { kind: \"fog\", weight: 2 },\n    ],\n")));
    const std::string own = "    a: [ {kind: 'rain', weight: 1}, {kind: 'fog', weight: ";
    openScript(prettyTable(own + "2} ],\n"), "{}");
    ASSERT_TRUE(document->set("W.places.a.1.weight", {"3"}));
    EXPECT_EQ(textOf(*document), prettyTable(own + "3} ],\n"));
}

TEST_F(AuthorsIdiom, AFormulaOfSeveralValuesIsNeverReplacedByOneOfThem) {
    const std::string text =
        "const W = { slotMs: 60000, fadeMs: 0, places: { a: [2, 4].map((n) => ({ kind: 'rain', weight: n / 2 })) } };";
    for (const SharedValues policy : {SharedValues::Keep, SharedValues::Change}) {
        openScript(text);
        document->setSharedValues(policy);
        const Outcome set = document->set("W.places.a.1.weight", {"5"});
        ASSERT_FALSE(set);
        EXPECT_EQ(set.error().code, TreeCode::FormulaIsShared);
        EXPECT_EQ(textOf(*document), text);
    }
}

TEST_F(AuthorsIdiom, AUnionKeepsAWordThatIsStillSaid) {
    const std::string kinds = "type Kind = 'rain' | 'fog';\n";
    folder.write("a.json", R"([{ "kind": "rain", "weight": 1 }])");
    openScript("import a from './a.json';\n" + kinds + prettyTable("a, b: [{ kind: 'rain', weight: 2 }]"));
    document->setSharedValues(SharedValues::Change);
    EXPECT_THAT(diffAfter("W.places.a.0.kind sleet"), HasSubstr("+type Kind = 'rain' | 'fog' | 'sleet';"));
    openScript(kinds + "const R = { kind: 'rain', weight: 1 };" + prettyTable("a: [R], b: [R]"));
    EXPECT_THAT(diffAfter("W.places.a.0.kind sleet"), HasSubstr("+type Kind = 'rain' | 'fog' | 'sleet';"));
}

TEST_F(AuthorsIdiom, AKindFromAPatternIsAMemberOfItsEnum) {
    const std::string head = "const Sky = { RAIN: 'rain', ASH: 'ash' } as const;\nconst { RAIN } = Sky;\n";
    for (const SharedValues policy : {SharedValues::Keep, SharedValues::Change}) {
        openScript(head + prettyTable("a: [{ kind: RAIN, weight: 1 }]"));
        document->setSharedValues(policy);
        EXPECT_THAT(diffAfter("W.places.a.0.kind fog"), HasSubstr("{ RAIN: 'rain', ASH: 'ash', FOG: 'fog' }"));
        ASSERT_TRUE(document->set("W.places.a.0.kind", {"ash"}));
        EXPECT_EQ(textOf(*document), head + prettyTable("a: [{ kind: Sky.ASH, weight: 1 }]"));
    }
}

TEST_F(AuthorsIdiom, ADivisionStaysOnlyForARoundCountOfAUnit) {
    EXPECT_EQ(hourAfter("2 / 3", "0.25"), "0.25");
    EXPECT_EQ(hourAfter("5 / 24", "0.1234"), "0.1234");
    EXPECT_EQ(hourAfter("50 / 100", "0.25"), "25 / 100");
    openScript(prettyTable("a: [{ kind: 'rain', weight: 1 / 3 }]"));
    ASSERT_TRUE(ambient::addEntry(*document, table().placePath("a"), 1, {"fog", 1}));
    EXPECT_THAT(textOf(*document), HasSubstr("{ kind: 'fog', weight: 1 }"));
}

TEST_F(AuthorsIdiom, EachNameOfAPatternIsAConstantOfItsOwn) {
    for (const std::string pattern : {"[DAY, NIGHT] = [0.1, 0.2]", "{ DAY, b: [NIGHT] } = { DAY: 0.1, b: [0.2] }"}) {
        openScript("export const " + pattern + ";\nconst g = { color: 1, day: DAY, night: NIGHT };");
        ASSERT_TRUE(document->set("g.night", {"0.05"}));
        const Diagnostics remarks = document->takeRemarks();
        ASSERT_THAT(codesOf(remarks), testing::ElementsAre(TreeCode::SharedConstant));
        EXPECT_EQ(remarks[0].arguments[0], "NIGHT");
    }
}

TEST_F(AuthorsIdiom, AColourThatIsReadFromTextIsChangedInThatText) {
    folder.write("a.json", "{ \"dusk\": \"#FF9A5C\" }\n");
    openScript("import colours from './a.json';\nconst { dusk } = colours;\n"
               "const hex = (css: string) => parseInt(css.slice(1), 16);\n"
               "const g = { color: hex(dusk), day: 0, night: 0 };\n"
               "const h = { color: hex(dusk), day: 0.1, night: 0 };\n");
    EXPECT_THAT(diffAfter("g.color #0f8040"), HasSubstr("+const g = { color: hex('#0F8040'), "));
    document->setSharedValues(SharedValues::Change);
    EXPECT_EQ(diffAfter("g.color #0f8040"), "a.json\n-{ \"dusk\": \"#FF9A5C\" }\n+{ \"dusk\": \"#0F8040\" }\n");
}

TEST_F(AuthorsIdiom, ARecordOverAnEnumFollowsItsMembers) {
    openScript("enum Zone { Town = 'town' }\nconst SIZES: Record<Zone, number> = { [Zone.Town]: 4 };\n" +
               prettyTable("    [Zone.Town]: [],\n"));
    ASSERT_TRUE(ambient::addPlace(*document, table()));
    EXPECT_THAT(textOf(*document), HasSubstr("= { [Zone.Town]: 4, [Zone.Place]: 4 };"));
    ASSERT_TRUE(ambient::removePlace(*document, table(), "place"));
    EXPECT_EQ(diffOf(*document), "");
}

TEST_F(AuthorsIdiom, AShareSetsOneWeight) {
    openGame("fernhollow");
    EXPECT_THAT(diffAfter("WEATHER.places.meadow.1.share 20%"), HasSubstr("+    { kind: Kind.Rain, weight: 1.75, "));
    EXPECT_EQ(diffAfter("WEATHER.places.meadow.1.weight 20%"), diffAfter("WEATHER.places.meadow.1.share 0.2"));
    EXPECT_EQ(diffAfter("WEATHER.places.meadow.1.share 100%"), "share-out-of-reach");
    EXPECT_EQ(diffAfter("WEATHER.places.meadow.1.share 20"), "wrong-value");
    EXPECT_EQ(diffAfter("WEATHER.places.meadow.7.share 20%"), "unknown-key");
    openScript(prettyTable("a: [{ kind: 'rain', weight: 1 }]"));
    EXPECT_EQ(diffAfter("W.places.a.0.share 20%"), "share-of-nothing");
}

TEST_F(AuthorsIdiom, APresetsShareIsOfTheTime) {
    for (const char* name : {"config.lua", "a.welkin"}) {
        document = documentOf(formatOf(name)->blank.toStdString(), name);
        ASSERT_TRUE(document->set("presets.rain.share", {"20%"}));
        const authority::Config& config = presets::configOf(document->contents());
        EXPECT_NEAR(authority::timeShares(config).at(config.find("rain") - config.presets.data()), 0.2, 5e-5);
        EXPECT_EQ(diffAfter("presets.rain.share 90%"), "share-out-of-reach");
    }
}

TEST_F(AuthorsIdiom, EachStarterIsSoundAndReadsBack) {
    for (std::size_t index = 0; index < ambient::starterDays().size(); ++index) {
        const ambient::DayClockOptions day = ambient::starterDays()[index].value;
        const ambient::WeatherTable climate = ambient::starterClimates().at(index).value;
        document =
            documentOf(typescript::writeModule(Literal::object({ambient::writtenClock(day).named("dayClock"),
                                                                ambient::writtenTable(climate).named("weatherTable")})),
                       "a.ts");
        EXPECT_THAT(codesOf(*document), testing::IsEmpty());
        EXPECT_EQ(clock().options, day);
        EXPECT_EQ(table().table, climate);
    }
}

TEST_F(AuthorsIdiom, AnAddedObjectBringsItsImport) {
    using enum ambient::Object::Type;
    const Literal climate = ambient::writtenTable(ambient::starterClimates()[0].value);
    document = documentOf(formatOf("a.ts")->blank.toStdString(), "a.ts");
    EXPECT_EQ(typescript::addToGame(*document, WeatherTable, climate).value_or(""), "weatherTable");
    EXPECT_THAT(textOf(*document), testing::StartsWith("import { DayClock, type WeatherTable } from '1681-engine';\n"));
    EXPECT_TRUE(saysTheSame(valueOf(WeatherTable), climate));

    document = folder.open("// Mine.\r\n\r\nrun(\"x\");", "a.js");
    ASSERT_TRUE(typescript::addToGame(*document, DayClock, ambient::writtenClock(ambient::starterDays()[0].value)));
    EXPECT_THAT(textOf(*document),
                testing::StartsWith("// Mine.\r\n\r\nimport { DayClock } from \"1681-engine\";\r\n\r\n"
                                    "run(\"x\");\r\n\r\nexport const dayClock = new DayClock({\r\n"));

    openGame("tidewatch");
    ASSERT_TRUE(typescript::addToGame(*document, Birds, Literal::object({Literal::ofNumber(3).named("maxFlock")})));
    EXPECT_EQ(diffOf(*document), "sky.ts\n+export const birdsOptions = {maxFlock: 3} as const\n+\n");
}

} // namespace
} // namespace welkin::test
