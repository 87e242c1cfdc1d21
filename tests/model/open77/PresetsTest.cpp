#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/project/Conversion.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string harbour = R"(-- A harbour town.
local MINUTE = 60
Open77WeatherConfig = {
    startupTime = { hour = 5, minute = 15, second = 0 },
    timeScale = 8.0, --[==[ as the game ]==]
    syncIntervalMs = 20 * 1000;
    initialWeather = 'Calm',
    presets = {
        { name = 'calm', preset = "24h_weather_sunny", weight = 6, minSeconds = 5 * MINUTE, maxSeconds = 9 * MINUTE, transitionSeconds = 10 }, -- mostly
        -- { name = "haar", preset = "24h_weather_fog" },
        { name = "grit", preset = "24h_weather_sandstorm", weight = 1, minSeconds = 60, maxSeconds = 90, transitionSeconds = 25 }
    },
    aliases = { fine = "calm", ["sand storm"] = "grit" },
    initialWeatherDurationSeconds = 180, randomWeather = true, weatherPriority = 5, maxLatencyCompensationMs = 2000,
    heartbeatIntervalMs = 5000, weatherSchedulerIntervalMs = 1000, minimumRequestIntervalMs = 1000,
    applyIntervalMs = 500, environmentEnforceIntervalMs = 5000,
}
)";

std::string harbourWith(const std::vector<std::pair<const char*, const char*>>& changes) {
    QByteArray text = QByteArray::fromStdString(harbour);
    for (const auto& [from, to] : changes) text.replace(from, to);
    return text.toStdString();
}

std::unique_ptr<Document> configOf(const std::string& text = harbour) {
    return documentOf(text, "config.lua");
}

std::string configAfterSet(const QString& command) {
    const auto document = configOf();
    const QStringList words = command.split(u' ');
    const Outcome done = document->set(words[0], words.mid(1));
    return done ? textOf(*document)
                : std::string(nameOf(done.error().code)) + (textOf(*document) == harbour ? "" : " and changed");
}

TEST(ConfigFile, IsReadHoweverItIsSaved) {
    const authority::Config config = presets::configOf(configOf()->contents());
    EXPECT_THAT(codesOf(*configOf()), IsEmpty());
    EXPECT_EQ(config.startupTime, std::chrono::minutes(5 * 60 + 15));
    EXPECT_EQ(config.syncInterval, Seconds(20));
    EXPECT_EQ(config.presets.at(0),
              (authority::Preset{"calm", "24h_weather_sunny", 6, Seconds(300), Seconds(540), Seconds(10)}));
    EXPECT_EQ(config.find("Sand Storm"), &config.presets.at(1));
    EXPECT_EQ(config.find("clear"), nullptr);
    for (const std::string& text :
         {"\xEF\xBB\xBF" + harbourWith({{"\n", "\r\n"}, {"    ", "\t"}}), harbourWith({{"\n", "\r"}}),
          harbourWith({{"Open77WeatherConfig = {", "local C <const> = {"}}) + "_G.Open77WeatherConfig = C\nreturn C",
          harbour + "local function f(x) for i = 1, 2 do if x then print(x) end end end\nf{ 1 }"})
        EXPECT_EQ(presets::configOf(configOf(text)->contents()), config) << text;
}

TEST(ConfigFile, FollowsLaterAssignmentsAndNeverGuesses) {
    const auto underAnotherName = configOf(harbour + "local calm = Open77WeatherConfig.presets[1]\ncalm.weight = 3");
    EXPECT_EQ(presets::configOf(underAnotherName->contents()).presets[0].weight, 3);
    ASSERT_TRUE(underAnotherName->set("presets.calm.weight", {"4"}));
    EXPECT_THAT(textOf(*underAnotherName), testing::EndsWith("calm.weight = 4"));
    EXPECT_EQ(presets::configOf(configOf(harbour + "Open77WeatherConfig.presets[2].weight = 2 ^ 3 // 1")->contents())
                  .presets[1]
                  .weight,
              8);
    for (const std::string& text : {harbourWith({{"8.0", "GetConvarInt('rate', 8)"}}),
                                    harbour + "if x then Open77WeatherConfig.timeScale = 1 end",
                                    harbour + "table.insert(Open77WeatherConfig.presets, Extra)"})
        EXPECT_THAT(codesOf(*configOf(text)), testing::Contains(PresetCode::SettingNotFixed)) << text;
}

TEST(ConfigFile, BadInputIsReportedOnItsLine) {
    const auto faultOf = [](const std::string& text) {
        const auto document = configOf(text);
        const Diagnostic& found = document->contents().diagnostics.at(0);
        return std::string(nameOf(found.code)) + ':' + std::to_string(document->sources().positionOf(found.span).line);
    };
    EXPECT_EQ(faultOf(harbourWith({{"'Calm',", "'Calm'"}})), "lua-syntax:8");
    EXPECT_EQ(faultOf(harbourWith({{"'Calm',", "'Calm,"}})), "script-unclosed:7");
    EXPECT_EQ(faultOf(harbourWith({{"8.0", "8,5"}})), "nameless-number:5");
    EXPECT_EQ(faultOf(harbourWith({{"8.0", "121"}})), "value-out-of-range:5");
    EXPECT_EQ(faultOf(harbourWith({{"8.0", "4"}})), "rate-makes-jumps:5");
    EXPECT_EQ(faultOf(harbourWith({{"'Calm'", "'gale'"}})), "no-such-preset:7");
    EXPECT_EQ(faultOf(harbourWith({{"weight = 1, ", ""}})), "missing-field:11");
    EXPECT_EQ(faultOf(harbourWith({{"weight = 1", "weight = '1'"}})), "wrong-value:11");
    EXPECT_EQ(faultOf(harbourWith({{"maxSeconds = 90", "maxSeconds = 9"}})), "durations-reversed:11");
    EXPECT_EQ(faultOf(harbourWith({{"name = \"grit\"", "name = \"CALM\""}})), "name-taken:11");
    EXPECT_EQ(faultOf(harbourWith({{"fine = \"calm\"", "fine = \"gale\""}})), "alias-without-preset:13");
    EXPECT_EQ(faultOf("print('hello')"), "no-config-table:1");
    std::string doubling = "local a = { 1, 1 }\n";
    for (int count = 0; count < 60; ++count) doubling += "local a = { a, a } ";
    EXPECT_EQ(faultOf(doubling + "Open77WeatherConfig = { a = a }").substr(0, 15), "too-many-values");
}

TEST(ConfigFile, SecretsAreFlaggedInCodeAndCommentsAndNeverRepeated) {
    for (const char* line :
         {"rconPassword = 'tr0ub4dor'", "-- token: tr0ub4dor", "x = { ['api_key'] = \"tr0ub4dor\" }",
          "url = 'https://ops:tr0ub4dor@example.org'", "hook = 'https://discord.com/api/webhooks/1/tr0ub4dor'",
          "-- 0123456789abcdef0123456789abcdef"}) {
        const auto document = configOf(harbour + line);
        ASSERT_THAT(codesOf(*document), ElementsAre(PresetCode::LooksLikeSecret)) << line;
        EXPECT_THAT(document->contents().diagnostics[0].arguments, IsEmpty());
    }
    EXPECT_THAT(codesOf(*configOf(harbour + "password = ''\n-- Keep each secret out of here.\nbypass = 'compass'")),
                IsEmpty());
}

TEST(ConfigFile, ValuesArePatchedInPlace) {
    EXPECT_EQ(configAfterSet("presets.grit.weight 20"), harbourWith({{"weight = 1,", "weight = 20,"}}));
    EXPECT_EQ(configAfterSet("presets.fine.minSeconds 120"), harbourWith({{"5 * MINUTE", "2 * MINUTE"}}));
    EXPECT_EQ(configAfterSet("timeScale 4"), harbourWith({{"8.0", "4.0"}}));
    EXPECT_EQ(configAfterSet("authority.syncIntervalMs 9000"), harbourWith({{"20 * 1000", "9 * 1000"}}));
    EXPECT_EQ(configAfterSet("startupTime 23:15"), harbourWith({{"hour = 5", "hour = 23"}}));
    EXPECT_EQ(configAfterSet("timeFrozen true"), harbourWith({{"5000,\n}", "5000,\n    timeFrozen = true,\n}"}}));
    EXPECT_EQ(configAfterSet("aliases.end grit"), harbourWith({{"\"grit\" },", "\"grit\", [\"end\"] = \"grit\" },"}}));
    EXPECT_EQ(configAfterSet("timeScale 500"), "value-out-of-range");
    EXPECT_EQ(configAfterSet("timeScal 5"), "unknown-key");
    EXPECT_EQ(configAfterSet("presets.grit.wieght 5"), "unknown-key");
    EXPECT_EQ(configAfterSet("presets.gale.weight 1"), "no-such-preset");
    EXPECT_EQ(configAfterSet("presets.grit.name Fine"), "name-taken");
    EXPECT_EQ(configAfterSet("presets.grit.name two words"), "bad-preset-name");
}

TEST(Presets, RenamingAndDeletingKeepAliasesAndTheFirstWeatherRight) {
    EXPECT_EQ(configAfterSet("presets.calm.name it's"),
              harbourWith({{"'calm'", R"('it\'s')"}, {"'Calm'", R"('it\'s')"}, {"\"calm\"", "\"it's\""}}));
    const auto document = configOf();
    ASSERT_TRUE(presets::removePreset(*document, 0));
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(presets::configOf(document->contents()).initialWeather, "grit");
    EXPECT_THAT(textOf(*document), testing::AllOf(HasSubstr("aliases = { [\"sand storm\"]"),
                                                  HasSubstr("-- { name = \"haar\""), Not(HasSubstr("'calm'"))));
    EXPECT_EQ(refusalOf(presets::removePreset(*document, 0)), PresetCode::NoPresets);
    document->undo(document->takeReplacements());
    EXPECT_EQ(textOf(*document), harbour);
}

TEST(Presets, ALookGoesIntoTheCompanionAndFollowsItsPreset) {
    const Folder folder;
    auto document = folder.open(harbour, "config.lua");
    DocumentContents focused = document->contents();
    presets::showPreset(focused, 1);
    const Conditions dust = focused.meant.conditions;
    EXPECT_NE(dust.hazeColour, plainHaze);
    Conditions thicker = dust;
    thicker.visibility = 250;
    ASSERT_TRUE(presets::editLook(*document, 1, [&](EditableSky& target) { return target.setWeather(thicker); }));
    ASSERT_TRUE(presets::copyPreset(*document, 1));
    ASSERT_TRUE(presets::renamePreset(*document, 1, "simoom"));
    ASSERT_TRUE(document->saveAll());
    EXPECT_THAT(folder.read("config.lua"), Not(HasSubstr("visibility")));

    const auto reopened = std::move(openDocument(folder.path("config.lua.welkin")).value());
    EXPECT_EQ(reopened->path(), folder.path("config.lua"));
    EXPECT_THAT(codesOf(*reopened), ElementsAre(PresetCode::EngineNameShared));
    Conditions wanted = dust;
    wanted.visibility = 250;
    EXPECT_EQ(presets::looksOf(reopened->contents()).at("simoom"), wanted);
    EXPECT_EQ(presets::looksOf(reopened->contents()).at("grit2"), wanted);
    EXPECT_EQ(presets::configOf(reopened->contents()).presets.at(2).engineName, "24h_weather_sandstorm");

    document->undo(document->takeReplacements());
    ASSERT_TRUE(document->saveAll());
    EXPECT_EQ(folder.read("config.lua"), harbour);
    EXPECT_FALSE(QFile::exists(folder.path("config.lua.welkin")));
}

TEST(Presets, AListThatIsBrokenTakesNoEdit) {
    const auto document = configOf(harbourWith({{"presets = {", "presets = { stray = 1,"}}));
    EXPECT_EQ(refusalOf(document->set("presets.1.name", {"other"})), EditCode::TextIsBroken);
    const auto empty = configOf("Open77WeatherConfig = { presets = {} }");
    EXPECT_EQ(refusalOf(presets::renamePreset(*empty, 3, "other")), EditCode::TextIsBroken);
    EXPECT_TRUE(presets::addPreset(*empty, authority::standardPresets()[0]));
}

TEST(Presets, OneWithoutANameOfItsOwnTakesNoLook) {
    EXPECT_EQ(refusalOf(configOf(harbourWith({{"grit", "mg\xB3y"}}))->set("presets.1.visibility", {"70"})),
              EditCode::CannotEncode);
    EXPECT_EQ(refusalOf(configOf(harbourWith({{"name = 'calm', ", ""}}))->set("presets.0.visibility", {"70"})),
              AmbientCode::MissingField);
    EXPECT_EQ(
        refusalOf(configOf(harbourWith({{"name = \"grit", "name = \"Calm"}}))->set("presets.1.visibility", {"70"})),
        PresetCode::NameTaken);
}

TEST(Presets, ABrokenOrNewerCompanionIsReportedAndLeftAlone) {
    for (const auto& [text, code] : {std::pair("{ \"welkin\": 1,", TreeCode::JsonSyntax),
                                     std::pair("{ \"welkin\": 2 }", TreeCode::NewerVersion)}) {
        const Folder folder;
        folder.write("config.lua.welkin", text);
        const auto document = folder.open(harbour, "config.lua");
        EXPECT_THAT(codesOf(*document), ElementsAre(code));
        EXPECT_EQ(refusalOf(document->set("presets.calm.sky.visibility", {"900"})), EditCode::TextIsBroken);
        EXPECT_THAT(document->modifiedFiles(), IsEmpty());
    }
}

TEST(Presets, AWelkinFileWritesOutTheStandardOnesWhenOneChanges) {
    const auto document = documentOf("{\n  \"welkin\": 1\n}\n", "a.welkin");
    EXPECT_EQ(presets::configOf(document->contents()), authority::Config());
    ASSERT_TRUE(document->set("presets.sunny.name", {"fair"}));
    ASSERT_TRUE(document->set("presets.rain.weight", {"20"}));
    ASSERT_TRUE(document->set("authority.timeFrozen", {"true"}));
    authority::Config wanted;
    wanted.presets[0].name = wanted.initialWeather = wanted.aliases["clear"] = "fair";
    wanted.presets[3].weight = 20;
    wanted.timeFrozen = true;
    EXPECT_EQ(presets::configOf(document->contents()), wanted) << textOf(*document);
    EXPECT_THAT(codesOf(*document), ElementsAre(PresetCode::RateMakesJumps));
}

TEST(Presets, ConvertBothWays) {
    const auto original = configOf(harbourWith({{"    presets", "    motd = 'hi',\n    presets"}}));
    ASSERT_TRUE(original->set("presets.grit.sky", {"visibility 300"}));
    const Conversion there = convert(*original, *formatOf(".welkin")).value();
    EXPECT_THAT(there.leftBehind, ElementsAre("motd"));
    const auto own = documentOf(viewOf(there.bytes), "a.welkin");
    EXPECT_EQ(presets::looksOf(own->contents()), presets::looksOf(original->contents()));
    const Conversion back = convert(*own, *formatOf(".lua")).value();
    EXPECT_THAT(back.leftBehind, ElementsAre("presets.grit.sky"));
    EXPECT_EQ(presets::configOf(configOf(back.bytes.toStdString())->contents()),
              presets::configOf(original->contents()));
    EXPECT_EQ(presets::configOf(configOf(formatOf(".lua")->blank.toStdString())->contents()), authority::Config());
}

TEST(Presets, TheShareOfTimeIsThatOfARunOfDraws) {
    authority::Config config;
    std::vector<double> chance(config.presets.size(), 1. / 8);
    for (int draw = 0; draw < 200; ++draw) {
        std::vector<double> next(chance.size());
        for (std::size_t from = 0; from < chance.size(); ++from)
            for (std::size_t to = 0; to < chance.size(); ++to)
                if (to != from)
                    next[to] += chance[from] * config.presets[to].weight / (100 - config.presets[from].weight);
        chance = next;
    }
    const auto timeOf = [&](std::size_t index) {
        return chance[index] * (config.presets[index].shortest + config.presets[index].longest).count();
    };
    const std::vector<double> shares = timeShares(config);
    for (std::size_t index = 1; index < shares.size(); ++index)
        EXPECT_NEAR(shares[index] / shares[0], timeOf(index) / timeOf(0), 1e-9);

    config.presets.resize(2);
    config.presets[0].weight = 1000;
    EXPECT_THAT(timeShares(config), ElementsAre(DoubleNear(690. / 1230, 1e-9), DoubleNear(540. / 1230, 1e-9)))
        << "two take turns";
    config.presets[0].weight = 0;
    EXPECT_THAT(timeShares(config), ElementsAre(0, 1));
    config.randomWeather = false;
    EXPECT_THAT(timeShares(config), ElementsAre(1, 0));
}

TEST(Presets, ARateOtherThanTheGamesCostsJumps) {
    EXPECT_EQ(authority::jumpInterval({}, 0), Seconds(15.5));
    EXPECT_EQ(authority::jumpInterval({}, 4), Seconds(30.5));
    EXPECT_EQ(authority::jumpInterval({}, 120), Seconds(1.5));
    EXPECT_EQ(authority::jumpInterval({}, 8), std::nullopt);
}

} // namespace
} // namespace welkin::test
