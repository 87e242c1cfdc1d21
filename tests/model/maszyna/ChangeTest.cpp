#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/maszyna/events/CellText.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/weather/Blend.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;

Conditions describedBy(const std::string& entries) {
    return meant(*documentOf("weather " + entries + " endweather"));
}

std::string cellResult(std::string_view text, ReadingMode reading) {
    const auto target = scenery::readCell(text, describedBy("elevation 5"), reading).target;
    return target ? entriesOf(*target) : "refused";
}

TEST(CellText, IsEntriesOrAReportAndLeavesTheElevationAlone) {
    EXPECT_EQ(cellResult("visibility=800;clouds,st,ovc,150 elevation 9", ReadingMode::AsGame),
              "visibility 800; clouds stratus ovc 150; elevation 5");
    EXPECT_EQ(cellResult("4000_RA", ReadingMode::AsGame), "visibility 4000; precipitation rain 0.6; elevation 5");
    EXPECT_EQ(cellResult("hello", ReadingMode::Meant), "refused");
    EXPECT_EQ(scenery::readCell("haze 100 transition 45", {}, ReadingMode::Meant).duration(Seconds(600)), Seconds(45));
}

TEST(CellText, UnderscoresPartWordsAsMeantButNotInTheGame) {
    EXPECT_EQ(cellResult("clouds_towering_cumulus_sct", ReadingMode::Meant),
              "clouds towering_cumulus sct 900; elevation 5");
    EXPECT_EQ(cellResult("clouds_towering_cumulus_sct", ReadingMode::AsGame), "refused");
    EXPECT_THAT(cellResult("groundfog_60_1200", ReadingMode::AsGame), testing::HasSubstr("snow"));
    EXPECT_EQ(scenery::readCell("groundfog_60_1200", {}, ReadingMode::Meant).repaired, "groundfog,60,1200");
}

TEST(Blend, VisibilityGoesGeometricallyAndWindTheShortWay) {
    const Conditions halfway = blend(describedBy("visibility 100 cloudwind 350 4"),
                                     describedBy("visibility 10000 cloudwind 30 20"), 0.5F, ReadingMode::Meant);
    EXPECT_FLOAT_EQ(halfway.visibility, 1000);
    EXPECT_EQ(halfway.cloudWind, (Wind{370, 12}));
}

TEST(Blend, AsMeantOneGenusMorphsWhileTheGameEmptiesTheSky) {
    const Conditions from = describedBy("clouds cu 2 1000");
    const Conditions to = describedBy("clouds cu 6 2000 clouds ci 4");
    EXPECT_EQ(entriesOf(blend(from, to, 0.5F, ReadingMode::Meant)), "clouds cumulus 4 1500; clouds cirrus 2 8000");
    EXPECT_EQ(entriesOf(blend(from, to, 0.5F, ReadingMode::AsGame)), "");
    EXPECT_TRUE(blendsDiffer(from, to));
    EXPECT_FALSE(blendsDiffer(from, describedBy("clouds cu 8")));
}

TEST(Blend, NeverHasMoreThanFourLayers) {
    const Conditions from = describedBy("clouds cu 2 clouds st 2 clouds ac 2");
    const Conditions to = describedBy("clouds ns 2 clouds as 2 clouds ci 2");
    for (const float progress : {0.1F, 0.49F, 0.51F, 0.9F})
        EXPECT_EQ(blend(from, to, progress, ReadingMode::Meant).clouds.size(), 3);
}

TEST(Legacy, GoesBothWays) {
    EXPECT_EQ(entriesOf(conditionsOf({1.8F, 3600})), "visibility 2500; clouds nimbostratus ovc 360 3500 1.4; clouds "
                                                     "cumulonimbus 1.2 600 9000; precipitation auto 0.8");
    const Legacy derived = legacyOf(describedBy("clouds st ovc groundfog 30 400"));
    EXPECT_EQ(derived, (Legacy{1, 320}));
}

TEST(WeatherCells, TheOvercastTakesTheCloudsOverWhileTheFogGoesOnChanging) {
    const auto document = documentOf("weather visibility 20000 clouds cu 4 endweather\n"
                                     "event a updatevalues -10 __simulation.metar visibility,200 100 * endevent\n"
                                     "event b updatevalues -60 __simulation.weather * 1.2 * endevent");
    scenery::EventPlayer player(document->contents(), ReadingMode::Meant);
    player.playUntil(Seconds(35));
    EXPECT_EQ(player.cells().run().present().clouds.at(0).genus, Genus::Cumulus);
    player.playUntil(Seconds(110));
    EXPECT_EQ(player.cells().run().present().clouds.at(0).genus, Genus::Nimbostratus);
    EXPECT_EQ(player.cells().run().present().visibility, 200);
}

TEST(Events, AreListedCheckedAndEditedInPlace) {
    const auto document = documentOf("event a UpdateValues -600 __simulation.metar haze_100 240 * endevent // x\n"
                                     "event b updatevalues 0 other_cell * 1 * endevent\n"
                                     "event c updatevalues -5 __simulation.weather * 1.50 * endevent");
    const std::vector<WeatherEvent> events = scenery::eventsOf(document->contents());
    ASSERT_EQ(events.size(), 2);
    EXPECT_EQ(events[0].delay, Seconds(-600));
    EXPECT_EQ(events[1].change, (WeatherChange{.cell = WeatherChange::Cell::Legacy, .overcast = 1.5F}));
    ASSERT_THAT(codesOf(*document), ElementsAre(EventCode::CellUnderscores));
    EXPECT_EQ(document->contents().diagnostics[0].fix.at(0).bytes, "haze,100");

    ASSERT_TRUE(scenery::editKey(*document, {"a"}, [](EditableSky& target) { return target.setReport("3100NDV RA"); }));
    ASSERT_TRUE(scenery::setKeyFigures(*document, {"c"}, 1.5F, 900));
    EXPECT_EQ(textOf(*document), "event a UpdateValues -600 __simulation.metar 3100_RA 240 * endevent // x\n"
                                 "event b updatevalues 0 other_cell * 1 * endevent\n"
                                 "event c updatevalues -5 __simulation.weather * 1.50 900 endevent");
}

TEST(Events, ACopyDoesInTheGameWhatWasMeant) {
    for (const std::string text :
         {"noclouds clouds_st_ovc 150", "24015KT 4000 BKN020/// 11/10 GRN", "seed 3 haze 50 metar 3000 RA"}) {
        const auto document =
            documentOf("weather endweather event a updatevalues 0 __simulation.metar \"" + text + "\" 0 * endevent");
        const scenery::KeyId copy = scenery::copyKey(*document, {"a"}, Seconds(5)).value();
        const std::size_t event = scenery::findKey(document->contents(), copy)->event;
        EXPECT_EQ(cellResult(*scenery::eventsOf(document->contents())[event].change.text, ReadingMode::AsGame),
                  cellResult(text, ReadingMode::Meant));
    }
}

} // namespace
} // namespace welkin::test
