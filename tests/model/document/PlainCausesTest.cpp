#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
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

} // namespace
} // namespace welkin::test
