#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/project/Conversion.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string wholeConfig = R"(Open77WeatherConfig = {
    protocol = 3,
    startupTime = { hour = 14, minute = 30, second = 0 },
    timeScale = 8, timeFrozen = false,
    initialWeather = "sunny", initialWeatherDurationSeconds = 4 * 60, randomWeather = true, weatherPriority = 5,
    presets = {
        { name = "sunny", preset = "24h_weather_sunny", weight = 4, minSeconds = 60, maxSeconds = 90, transitionSeconds = 10 },
        { name = "rain", preset = "24h_weather_rain", weight = 3, minSeconds = 60, maxSeconds = 90, transitionSeconds = 15 },
    },
    aliases = { wet = "rain" },
    heartbeatIntervalMs = 5000, weatherSchedulerIntervalMs = 1000, minimumRequestIntervalMs = 1000,
    syncIntervalMs = 15000, applyIntervalMs = 500, environmentEnforceIntervalMs = 5000,
    timeDriftToleranceSeconds = 120, maxLatencyCompensationMs = 2000,
}
)";

std::string wholeConfigWith(const char* from, const char* to) {
    EXPECT_THAT(wholeConfig, HasSubstr(from));
    return QByteArray::fromStdString(wholeConfig).replace(from, to).toStdString();
}

std::unique_ptr<Document> luaOf(const std::string& text) {
    return documentOf(text, "config.lua");
}

/// `code` follows the table, which it knows as `C`.
std::unique_ptr<Document> configThen(const std::string& code) {
    return luaOf(wholeConfig + "local C = Open77WeatherConfig\n" + code);
}

void applyFirstFix(Document& document) {
    document.apply(document.contents().diagnostics.at(0).fix);
}

TEST(ConfigReading, FollowsWhatLuaWouldDo) {
    for (const char* code : {
             "for _, row in ipairs(C.presets) do row.weight = 9 end",
             "if true then local rain = C.presets[2]; rain.weight = 9 end",
             "do local n = 9; C.presets[2].weight = n end",
             "C.presets[2].weight = 9 do return end C.presets[2].weight = 1",
             "_G['Open77WeatherConfig'].presets[2].weight = 9",
             "rawset(C.presets[2], 'weight', 9)",
             "local function triple(row) row.weight = row.weight * 3 end triple(C.presets[2])",
             "C.presets[2].weight = 9 function unused() C.presets[2].weight = 1 end",
             "table.insert(C.presets, table.remove(C.presets, 1)) C.presets[2].weight = 9",
             "for key, value in pairs({ weight = 9, minSeconds = 5 }) do C.presets[2][key] = value end",
             "C.presets[2].weight = nil setmetatable(C.presets[2], { __index = { weight = 9 } })",
             "local TESTING = false C.presets[2].weight = TESTING and 60 or 9",
             "C.presets = { [2] = C.presets[1], [1] = C.presets[2] } C.presets[2].weight = 9",
             "Shared = Shared or {} Shared.weight = 9 C.presets[2].weight = Shared.weight",
             // The platform is asked, but the answer has no say.
             "C.presets[2].weight = 9 if IsDuplicityVersion() then print(json.encode(C)) end",
             "C.presets[2].weight = 9 exports('find', function(index) return C.presets[index] end)",
             "C.presets[2].weight = 9 CreateThread(function() while true do Wait(C.syncIntervalMs) end end)",
             ("local function merge(to, from) for k, v in pairs(from) do if type(v) == 'table' then "
              "to[k] = merge({}, v) else to[k] = v end end return to end "
              "merge(C.presets[2], { weight = 9, motd = GetConvar('motd') .. '!' })"),
             "C.presets[2].weight = 9 C.motd = GetConvar('motd', 'hello')",
         }) {
        const auto document = configThen(code);
        EXPECT_THAT(codesOf(*document), IsEmpty()) << code;
        EXPECT_EQ(presets::configOf(document->contents()).presets.at(1).weight, 9) << code;
    }
}

TEST(ConfigReading, WhatOnlyTheServerKnowsIsAnError) {
    for (const char* code : {
             "C.timeScale = GetConvarInt('rate', 8)",
             "if DEBUG then local rain = C.presets[2]; rain.weight = 9 end",
             "if not IsDuplicityVersion() then return end C.timeScale = 4",
             "C.presets[math.random(2)].weight = 9",
             "Adjust(C)",
             "table.sort(C.presets, function(a, b) return a.weight < b.weight end)",
             "AddEventHandler('night', function() C.timeFrozen = true end)",
             "pcall(require, 'overrides')",
             "for name in pairs({ sunny = 1, rain = 1 }) do C.initialWeather = name end",
             "C.timeScale = nil setmetatable(C, { __index = function() return 4 end })",
         })
        EXPECT_THAT(codesOf(*configThen(code)), Contains(PresetCode::SettingNotFixed)) << code;
}

TEST(ConfigReading, AFileThatLuaCannotFinishIsAnError) {
    for (const char* code :
         {"C.presets[3].weight = 1", "Config.timeScale = 4", "print(Open77WeatherConfg.timeScale)",
          "for _ in ipairs(C.preset) do end", "assert(C.timeScale == 4)", "print('a' .. C.timeFrozen)"})
        EXPECT_THAT(codesOf(*configThen(code)), ElementsAre(PresetCode::LuaFails)) << code;
    EXPECT_THAT(codesOf(*configThen("while true do end")), ElementsAre(PresetCode::LuaTooLong));
    EXPECT_THAT(codesOf(*configThen("local function f() f() end f()")), ElementsAre(PresetCode::LuaNotFollowed));
}

TEST(ConfigReading, ALocalTableIsNotTheResources) {
    const auto document = luaOf("local " + wholeConfig);
    ASSERT_THAT(codesOf(*document), ElementsAre(PresetCode::ConfigIsLocal));
    applyFirstFix(*document);
    EXPECT_EQ(textOf(*document), wholeConfig);
}

TEST(ConfigEditing, WritesAtTheAssignmentThatWinsAndKeepsTheTypeOfANumber) {
    const auto after = [](const std::string& code, const char* key, const char* value) {
        const auto document = configThen(code);
        const Outcome done = document->set(key, {value});
        const std::string text = textOf(*document);
        return done ? text.substr(text.rfind('\n') + 1) : std::string(nameOf(done.error().code));
    };
    EXPECT_EQ(after("C.syncIntervalMs = C.heartbeatIntervalMs", "syncIntervalMs", "7000"), "C.syncIntervalMs = 7000");
    EXPECT_EQ(after("C.syncIntervalMs = C.heartbeatIntervalMs", "heartbeatIntervalMs", "7000"), "value-is-shared");
    EXPECT_EQ(after("local R = 6 C.timeScale = R", "timeScale", "4"), "local R = 4 C.timeScale = R");
    EXPECT_EQ(after("R = 6 C.timeScale = R", "timeScale", "4"), "R = 6 C.timeScale = 4");
    EXPECT_EQ(after("Own = { r = 6 } C.timeScale = Own.r", "timeScale", "4"), "Own = { r = 6 } C.timeScale = 4");
    EXPECT_EQ(after("for _, p in ipairs(C.presets) do p.weight = 2 end", "presets.rain.weight", "4"),
              "value-is-shared");
    EXPECT_EQ(after("C.applyIntervalMs = 4 * 60", "applyIntervalMs", "90"), "C.applyIntervalMs = 90");
    EXPECT_EQ(after("C.applyIntervalMs = 4 * 60", "applyIntervalMs", "120"), "C.applyIntervalMs = 2 * 60");
    EXPECT_EQ(after("C.applyIntervalMs = 1.5 * 60", "applyIntervalMs", "120"), "C.applyIntervalMs = 120.0");
}

TEST(ConfigEditing, APresetIsNotRemovedIfLaterCodeWouldThenHitAnother) {
    const auto document = configThen("C.presets[1].weight = 9");
    EXPECT_EQ(refusalOf(presets::removePreset(*document, 0)), EditCode::EditMissed);
    EXPECT_TRUE(presets::removePreset(*document, 1));
}

TEST(ConfigEditing, AnotherProtocolSaysWhatItCosts) {
    const auto document = luaOf(wholeConfig);
    ASSERT_TRUE(document->set("protocol", {"4"}));
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(PresetCode::ProtocolChanged));
}

TEST(ConfigForOpen77, WhatTheResourceHasNoDefaultForIsAWarningWithAFix) {
    for (const auto& [text, names] : std::vector<std::pair<std::string, std::string>>{
             {wholeConfigWith(R"(aliases = { wet = "rain" },)", ""), "aliases"},
             {wholeConfigWith("heartbeatIntervalMs = 5000,", ""), "heartbeatIntervalMs"},
             {wholeConfigWith("minute = 30,", ""), "startupTime.minute"},
             {"Open77WeatherConfig = Open77WeatherConfig or {}\nOpen77WeatherConfig.timeScale = 8",
              "aliases, presets"}}) {
        const auto document = luaOf(text);
        ASSERT_THAT(codesOf(*document), ElementsAre(PresetCode::MissingSettings)) << text;
        EXPECT_THAT(document->contents().diagnostics[0].arguments.at(0).toStdString(), testing::EndsWith(names));
        EXPECT_FALSE(firstError(document->contents().diagnostics));
        const authority::Config before = presets::configOf(document->contents());
        applyFirstFix(*document);
        EXPECT_THAT(codesOf(*document), IsEmpty()) << textOf(*document);
        EXPECT_EQ(presets::configOf(document->contents()), before);
    }
    for (const char* needless :
         {"protocol = 3,", ", second = 0", "timeFrozen = false,", "timeDriftToleranceSeconds = 120,"})
        EXPECT_THAT(codesOf(*luaOf(wholeConfigWith(needless, ""))), IsEmpty()) << needless;
}

TEST(ConfigForOpen77, TheLastPresetOfAnEngineNameWins) {
    const auto twins = luaOf(wholeConfigWith("24h_weather_sunny", "24h_weather_rain"));
    EXPECT_THAT(codesOf(*twins), testing::ElementsAre(PresetCode::EngineNameShared));
    EXPECT_EQ(presets::configOf(twins->contents()).find("24h_weather_rain")->name, "rain");
    const auto hidden = luaOf(wholeConfigWith("24h_weather_rain", "Sunny"));
    EXPECT_THAT(codesOf(*hidden), ElementsAre(PresetCode::PresetHidden, PresetCode::NotAnEngineName));
    EXPECT_EQ(presets::configOf(hidden->contents()).find("sunny")->name, "rain");
}

TEST(ConfigForOpen77, AliasesAreWrittenInLowerCase) {
    const auto document = luaOf(wholeConfig);
    ASSERT_TRUE(document->set("presets.rain.name", {"DownPour"}));
    ASSERT_TRUE(document->set("aliases.Soaked", {"DownPour"}));
    EXPECT_THAT(textOf(*document), HasSubstr(R"(name = "DownPour")"));
    EXPECT_THAT(textOf(*document), HasSubstr(R"({ wet = "downpour", soaked = "downpour" })"));
    EXPECT_THAT(codesOf(*document), IsEmpty());

    const auto own = documentOf(R"({ "welkin": 1, "authority": { "aliases": { "Wet": "Rain" } } })", "a.welkin");
    EXPECT_THAT(convert(*own, *formatOf(".lua")).value().bytes.toStdString(), HasSubstr(R"(wet = "rain")"));

    for (const char* dead : {R"(Wet = "rain")", R"(wet = "RAIN")"}) {
        const auto written = luaOf(wholeConfigWith(R"(wet = "rain")", dead));
        ASSERT_THAT(codesOf(*written), ElementsAre(PresetCode::AliasNotLowerCase));
        applyFirstFix(*written);
        EXPECT_EQ(textOf(*written), wholeConfig);
    }
}

TEST(MisspeltKeys, OfAConfigAreNamedAndFixed) {
    for (const auto& [right, wrong] : std::vector<std::pair<const char*, const char*>>{
             {"timeScale", "timescale"},
             {"timeFrozen", "time_frozen"},
             {"randomWeather", "randomWaether"},
             {"aliases", "alias"},
             {"minute", "minutes"},
             {"heartbeatIntervalMs", "heartbeatInterval"},
             {"initialWeatherDurationSeconds", "initialWeatherDuration"}}) {
        const auto document = luaOf(wholeConfigWith(right, wrong));
        ASSERT_THAT(codesOf(*document), ElementsAre(PresetCode::MisspeltKey)) << wrong;
        EXPECT_THAT(document->contents().diagnostics[0].arguments, ElementsAre(wrong, right));
        applyFirstFix(*document);
        EXPECT_EQ(textOf(*document), wholeConfig);
    }
    for (const char* code : {"C.timescale = 4", "C.presets[1]['wieght'] = 4"})
        EXPECT_THAT(codesOf(*configThen(code)), ElementsAre(PresetCode::MisspeltKey)) << code;
    EXPECT_THAT(codesOf(*luaOf(wholeConfigWith("presets", "Presets"))), Contains(AmbientCode::MissingField));
    EXPECT_THAT(codesOf(*configThen("C.motd, C.debug, C._timeScale, C.timeScale2 = 'hi', true, 4, 4\n"
                                    "C.presets[1].height, C.presets[1].note, C.presets[1].label = 1, 'a', 'b'")),
                IsEmpty());
}

TEST(MisspeltKeys, OfAWelkinFileOrACompanionAreNamedAndFixed) {
    for (
        const auto& [members, right] : std::vector<std::pair<std::string, const char*>>{
            {R"("site": { "lattitude": 64 })", "latitude"},
            {R"("Sky": "haze 300")", "sky"},
            {R"("dayclock": {})", "dayClock"},
            {R"("authority": { "startupTime": { "huor": 5 } })", "hour"},
            {R"("presets": [{ "name": "rain", "hazeColour": "#ffffff" }])", "hazeColor"},
            {R"("dayClock": { "periodMs": 9, "offset": 1, "keys": [{ "at": 0, "color": 0, "alpha": 0 }] })",
             "offsetMs"},
            {R"("weatherTable": { "slotMs": 9, "fadeMs": 1, "places": { "a": [{ "kind": "rain", "weight": 1, "intesity": [0, 1] }] } })",
             "intensity"},
            {R"("village": { "lamps": [{ "x": 1, "y": 1, "glowsize": 9 }] })", "glowSize"}}) {
        const std::string text = R"({ "welkin": 1, )" + members + " }";
        const Folder folder;
        folder.write("config.lua.welkin", text);
        EXPECT_THAT(codesOf(*folder.open(wholeConfig, "config.lua")), Contains(PresetCode::MisspeltKey)) << text;
        const auto document = documentOf(text, "a.welkin");
        ASSERT_THAT(codesOf(*document), ElementsAre(PresetCode::MisspeltKey)) << text;
        EXPECT_EQ(document->contents().diagnostics[0].arguments.at(1), right);
        applyFirstFix(*document);
        EXPECT_THAT(codesOf(*document), testing::Not(Contains(PresetCode::MisspeltKey))) << textOf(*document);
    }
    const std::string own = R"("$schema": "x", "author": "Ola", "notes": { "lattitude": 1 }, "size": 3,
        "site": { "latitude": 5, "altitude": 900, "name": "Pass", "data": 1 })";
    const auto document = documentOf(R"({ "welkin": 1, )" + own + " }", "a.welkin");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    ASSERT_TRUE(document->set("haze", {"300"}));
    EXPECT_THAT(textOf(*document), HasSubstr(own));
}

} // namespace
} // namespace welkin::test
