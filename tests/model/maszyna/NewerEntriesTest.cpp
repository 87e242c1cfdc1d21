#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/document/Repairing.h"
#include "model/maszyna/events/CellText.h"
#include "model/maszyna/keys/WeatherKey.h"
#include "model/viewing/moment/ConditionsCodec.h"
#include "model/viewing/timeline/ViewState.h"
#include "model/weather/Air.h"
#include "model/weather/Names.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;

std::unique_ptr<Document> sectionWith(const std::string& entries) {
    return documentOf("weather " + entries + " endweather");
}

/// The entries after `welkin set`, or the name of the refusal.
std::string entriesAfterSet(const std::string& entries, const QString& command) {
    const auto document = sectionWith(entries);
    const QStringList words = command.split(u' ');
    if (const Outcome done = document->set(words[0], words.mid(1)); !done)
        return std::string(nameOf(done.error().code));
    const std::string text = textOf(*document);
    return text.substr(8, text.size() - 19);
}

TEST(NewerEntries, AreReadWithNothingWorseThanANote) {
    for (const char* entries :
         {"wind 270 20 28", "temperaturerange -5 3 temperature 8", "dewpoint 2", "humidity 80",
          "snowcover 0.2 0.5 0.5 1", "location 50 19 seed 3 climate Blizzard", "climate", "climate precipitation"})
        for (const Code code : codesOf(*sectionWith(entries))) EXPECT_EQ(severityOf(code), Severity::Note) << entries;
}

TEST(NewerEntries, TheirSlipsAreFound) {
    EXPECT_THAT(codesOf(*sectionWith("wind 270")), testing::Contains(SectionCode::MissingValue));
    EXPECT_EQ(meant(*sectionWith("wind 90")), Conditions());
    EXPECT_THAT(codesOf(*sectionWith("climate strom")), ElementsAre(SectionCode::UnknownClimate));
    EXPECT_THAT(codesOf(*sectionWith("dewpoint 2,5")), testing::Contains(SectionCode::DecimalComma));
    EXPECT_THAT(codesOf(*sectionWith("humidity 150")), testing::Contains(SectionCode::OutOfRange));
}

TEST(NewerEntries, TheLaterEntryWins) {
    EXPECT_EQ(meant(*sectionWith("cloudwind 100 7 wind 270 20")).cloudWind, (Wind{270, 30}));
    EXPECT_EQ(meant(*sectionWith("wind 270 20 cloudwind 100 7")).cloudWind, (Wind{100, 7}));
    EXPECT_EQ(entriesOf(meant(*sectionWith("temperaturerange -5 3 temperature 8"))), "temperature 8");
    EXPECT_EQ(entriesOf(meant(*sectionWith("temperature 8 temperaturerange 3 -5"))), "temperaturerange -5 3");
    EXPECT_EQ(entriesOf(meant(*sectionWith("haze 90 seed 4 climate storm visibility 900"))),
              "seed 4; climate storm; visibility 900");
}

TEST(NewerEntries, AnEditIsWrittenWhereItCounts) {
    EXPECT_EQ(entriesAfterSet("cloudwind 100 7 wind 270 20", "cloudwind 90 12"),
              "cloudwind 100 7 wind 270 20 cloudwind 90 12");
    EXPECT_EQ(entriesAfterSet("cloudwind 100 7 wind 270 20 28", "wind 90 12"), "cloudwind 100 7 wind 90 12");
    EXPECT_EQ(entriesAfterSet("temperature 8 temperaturerange -5 3", "temperature -1"),
              "temperature 8 temperaturerange -5 3 temperature -1");
    EXPECT_EQ(entriesAfterSet("visibility 700 climate fair", "visibility 30000"),
              "visibility 700 climate fair visibility 30000");
    EXPECT_EQ(entriesAfterSet("climate fair haze 90", "climate fog"), "climate fog haze 90");
    EXPECT_EQ(entriesAfterSet("climate fair", "location 50 19"), "location 50 19 climate fair");
    EXPECT_EQ(entriesAfterSet("climate fair wind 9 9", "metar 18010KT"), "climate fair metar \"18010KT\"");
    EXPECT_EQ(entriesAfterSet("seed 1", "humidity 150"), "value-out-of-range");
}

TEST(NewerEntries, AReportAfterAClimateChangesItsDay) {
    const auto document = sectionWith("climate fair haze 90 metar 3000_RA");
    EXPECT_TRUE(repairAll(*document));
    EXPECT_EQ(textOf(*document), "weather climate fair metar \"3000_RA\" haze 90 endweather");
    EXPECT_EQ(meant(*document).visibility, 3000);
}

TEST(NewerEntries, AreReadInTheTextOfACell) {
    EXPECT_EQ(scenery::readCell("wind,270,20", {}, ReadingMode::AsGame).target.value().cloudWind, (Wind{270, 30}));
    const scenery::CellReading storm = scenery::readCell("climate,storm", {}, ReadingMode::Meant);
    EXPECT_TRUE(storm.target.value().precipitation.falls());
    EXPECT_THAT(codesOf(storm.diagnostics), ElementsAre(SectionCode::GeneratedWeather));
}

TEST(NewerEntries, AGeneratedDayHasCloudsAndItsPictureSaysWhatItIs) {
    const auto document = sectionWith("climate precipitation");
    EXPECT_THAT(codesOf(*document), ElementsAre(SectionCode::GeneratedWeather, SectionCode::ClimateKindIsKeyword));
    EXPECT_FALSE(meant(*document).clouds.empty());
    const Conditions saved = decodeConditions(encodeConditions(meant(*document))).value();
    EXPECT_THAT(pictureCaveat(saved).toStdString(), testing::HasSubstr("the game generates this weather"));
    EXPECT_EQ(pictureCaveat(meant(*sectionWith("snowcover 0.2"))), "Lying snow is not shown.");
    EXPECT_EQ(pictureCaveat(meant(*sectionWith("wind 270 20"))), "");
}

TEST(NewerEntries, TheHourAndTheMoistureDecideBetweenRainAndSnow) {
    using namespace std::chrono;
    const auto snowsAt = [](const std::string& entries, hours hour) {
        const auto document = sectionWith(entries + " precipitation auto 0.5");
        const DocumentContents& contents = document->contents();
        const Instant time = contents.site.zone.toInstant(local_days(2027y / January / 2) + hour);
        return fallsAsSnow(makeShot(WorldTimeline::of(contents, {}, {}).value(), {.time = time}).sky()->conditions,
                           contents.air());
    };
    EXPECT_TRUE(snowsAt("temperaturerange -2 8", 5h));
    EXPECT_FALSE(snowsAt("temperaturerange -2 8", 15h));
    EXPECT_TRUE(snowsAt("temperature 3 humidity 50", 12h));
    EXPECT_FALSE(snowsAt("temperature 3 dewpoint 3", 12h));
    EXPECT_TRUE(snowsAt("metar \"27010KT 03/M06\"", 12h));
    EXPECT_FALSE(snowsAt("metar \"27010KT 03/03\"", 12h));
}

TEST(NewerEntries, HumidityWithoutATemperatureGoesByTheScenerysOwn) {
    const auto document = documentOf("weather humidity 100 endweather\n"
                                     "config scenario.weather.temperature 3 endconfig\n"
                                     "event dry updatevalues -60 __simulation.metar humidity,50 0 * endevent\n");
    EXPECT_NEAR(meant(*document).dewPoint.value(), 3, 0.01);
    EXPECT_NEAR(scenery::keysOf(document->contents()).at(0).weather.dewPoint.value(), -6.4, 0.1);
}

} // namespace
} // namespace welkin::test
