#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/document/Repairing.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

TEST(PlainCauses, ANoBreakSpaceInJsonOrLuaIsNamedAndFixed) {
    for (const char* name : {"a.welkin", "config.lua"}) {
        const std::string sound = formatOf(name)->blank.toStdString();
        // After a sign, after a name, and after a number.
        for (const std::string_view before : {"{", "Open77WeatherConfig", ": 1", "= 8"}) {
            const std::size_t found = sound.find(before);
            if (found == std::string::npos) continue;
            const auto withSpace = [&](const char* space) {
                return std::string(sound).insert(found + before.size(), space);
            };
            const auto document = documentOf(withSpace("\xC2\xA0"), name);
            ASSERT_THAT(codesOf(*document), testing::ElementsAre(TreeCode::NoBreakSpaceInCode)) << name << before;
            document->apply(document->contents().diagnostics[0].fix);
            EXPECT_EQ(textOf(*document), withSpace(" "));
        }
    }
}

TEST(PlainCauses, AnEmptyWelkinFileIsCalledEmpty) {
    for (const char* text : {"", " \r\n", "\xEF\xBB\xBF"})
        EXPECT_THAT(codesOf(*documentOf(text, "a.welkin")), testing::ElementsAre(TreeCode::EmptyWelkinFile));
}

TEST(PlainCauses, TwoPresetsOfOneEngineNameAreNoted) {
    const auto document = documentOf(R"({ "welkin": 1, "presets": [
        { "name": "rain" }, { "name": "fog" }, { "name": "drizzle", "preset": "24h_weather_Rain" } ] })",
                                     "a.welkin");
    ASSERT_THAT(codesOf(*document), testing::ElementsAre(PresetCode::EngineNameShared));
    EXPECT_EQ(document->contents().diagnostics[0].arguments, (QStringList{"drizzle", "rain"}));
}

TEST(PlainCauses, AnEngineNameThatTheGameMayLackIsAnsweredWithTheKnownOnes) {
    const auto document = documentOf(R"({ "welkin": 1, "presets": [
        { "name": "sunny", "preset": "LightClouds" }, { "name": "wet", "preset": "24h_weather_rian" } ] })",
                                     "a.welkin");
    ASSERT_THAT(codesOf(*document), testing::ElementsAre(PresetCode::NotAnEngineName, PresetCode::UnknownEngineName));
    EXPECT_EQ(document->contents().diagnostics[0].arguments[1], "24h_weather_light_clouds");
    EXPECT_TRUE(document->contents().diagnostics[1].arguments[1].contains("24h_weather_rain"));
}

TEST(PlainCauses, NoFixIsOfferedInsideAnOpenQuote) {
    const std::string before = "weather metar \"EPWA 18010KT 3100NDV\" endweather\n";
    for (const char* open :
         {"event e updatevalues 5 cell\"EPKK 56 * endevent\n", "weather metar \"18010KT 2000NDV\n"}) {
        const auto document = documentOf(before + open);
        for (const Diagnostic& each : document->contents().diagnostics)
            EXPECT_TRUE(each.fix.empty() || each.span.begin < before.size()) << nameOf(each.code);
        EXPECT_TRUE(repairAll(*document));
        EXPECT_THAT(textOf(*document), testing::EndsWith(open));
    }
}

TEST(PlainCauses, ARepairMayBringTheNextFaultOfItsKindToLight) {
    const auto eventsEndedBy = [](const std::string& end) {
        std::string text;
        for (const char* name : {"a", "b", "c"})
            text.append("event ").append(name).append(" updatevalues 0 __simulation.metar haze,90 5 *" + end + '\n');
        return text + "FirstInit\n";
    };
    const auto document = documentOf(eventsEndedBy(""));
    EXPECT_TRUE(repairAll(*document));
    EXPECT_EQ(textOf(*document), eventsEndedBy(" endevent"));
}

TEST(PlainCauses, AFaultThatTakesSeveralFixesGetsThemAll) {
    const auto document =
        documentOf("event e updatevalues 0 __simulation.metar EPWA 17008KT 9999 OVC006/// 08/07 60 *\nFirstInit\n");
    EXPECT_TRUE(repairAll(*document));
    EXPECT_EQ(firstError(document->contents().diagnostics), nullptr) << textOf(*document);
}

} // namespace
} // namespace welkin::test
