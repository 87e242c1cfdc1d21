#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/maszyna/SettingsEdit.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

/// The text after `welkin set`, or the code of the refusal.
std::string afterSet(Document& document, const QString& command) {
    const std::string before = textOf(document);
    const QStringList words = command.split(u' ');
    const Outcome outcome = document.set(words[0], words.mid(1));
    if (outcome) return textOf(document);
    EXPECT_EQ(textOf(document), before);
    return std::string(nameOf(outcome.error().code));
}

std::string afterSet(std::string_view text, const QString& command) {
    return afterSet(*documentOf(text), command);
}

std::string afterReset(std::string_view text, Field field) {
    const auto document = documentOf(text);
    EXPECT_TRUE(document->editSky([=](EditableSky& target) { return target.resetField(field); }));
    return textOf(*document);
}

TEST(SceneryEdit, ChangesOnlyTheBytesOfTheNumber) {
    EXPECT_EQ(afterSet("weather\r\n\tVisibility   1.2e4 // m\xB3\n rainbow 3 /* 12000 */ dewpoint 2\r\nendweather",
                       "visibility 800"),
              "weather\r\n\tVisibility   800 // m\xB3\n rainbow 3 /* 12000 */ dewpoint 2\r\nendweather");
    EXPECT_EQ(afterSet("weather groundfog 40.0 180 groundfog 0 endweather", "groundfog 0 90"),
              "weather groundfog 40.0 90 groundfog 0 endweather");
}

TEST(SceneryEdit, AddsWhatIsMissingInTheStyleOfItsNeighbours) {
    EXPECT_EQ(afterSet("weather\r\n\tseed 1\r\nendweather\n", "haze 300"),
              "weather\r\n\tseed 1\r\n\thaze 300\nendweather\n");
    EXPECT_EQ(afterSet("weather seed 1 endweather", "haze 300"), "weather seed 1 haze 300 endweather");
    EXPECT_EQ(afterSet("weather groundfog 25 // x\nendweather", "groundfog 25 90"),
              "weather groundfog 25 90 // x\nendweather");
}

TEST(SceneryEdit, ALayerKeepsItsAuthorsSpelling) {
    const std::string text = "weather CLOUDS Cu  SCT 1100 clouds cirrus 3 endweather";
    EXPECT_EQ(afterSet(text, "clouds.0 cu sct 1500"), "weather CLOUDS Cu  SCT 1500 clouds cirrus 3 endweather");
    EXPECT_EQ(afterSet(text, "clouds.0.genus stratus"), "weather CLOUDS st  SCT 1100 2300 clouds cirrus 3 endweather");
    EXPECT_EQ(afterSet(text, "clouds.1.cover ovc"), "weather CLOUDS Cu  SCT 1100 clouds cirrus 8 endweather");
    EXPECT_EQ(afterSet(text, "clouds.1.density 2"),
              "weather CLOUDS Cu  SCT 1100 clouds cirrus 3 8000 8800 2 endweather");
    EXPECT_EQ(afterSet(text, "clouds.0 none"), "weather clouds cirrus 3 endweather");
}

TEST(SceneryEdit, AReportsValuesAreOverriddenAndItsLayersRestatedOnce) {
    const auto document = documentOf("weather\n metar \"9999 SCT030 BKN100\"\n clouds ci 2 9000 // high\nendweather\n");
    afterSet(*document, "clouds.0.cover 2");
    afterSet(*document, "clouds.1.cover 5");
    EXPECT_EQ(afterSet(*document, "visibility 800"),
              "weather\n metar \"9999 SCT030 BKN100\"\n noclouds\n clouds cumulus 2 914.4\n"
              " clouds altostratus 5 3048\n clouds ci 2 9000 // high\n visibility 800\nendweather\n");
}

TEST(SceneryEdit, RemovingALayerDoesNotBringBackOneThatWasCut) {
    const auto document = documentOf("weather clouds st 1 clouds cu 4 clouds ac 4 clouds as 4 clouds ci 4 endweather");
    afterSet(*document, "clouds.0 none");
    EXPECT_EQ(entriesOf(asGame(*document)),
              "clouds altocumulus 4 3500; clouds altostratus 4 4000; clouds cirrus 4 8000");
}

TEST(SceneryEdit, TheFirstSectionIsAPureInsertionThatCarriesAtmoOver) {
    const auto document = documentOf("//$n T\r\natmo 0 0 0 1000 3000 0 0 0 1.5 endatmo  //fog\r\nFirstInit");
    EXPECT_EQ(
        afterSet(*document, "seed 3"),
        "//$n T\r\natmo 0 0 0 1000 3000 0 0 0 1.5 endatmo  //fog\r\nweather\r\n  visibility 1666.6666\r\n"
        "  clouds nimbostratus ovc 450 3500 1.25\r\n  precipitation auto 0.5\r\n  seed 3\r\nendweather\r\nFirstInit");
    EXPECT_THAT(codesOf(*document), testing::Contains(SectionCode::FogRangeFixed));
}

TEST(SceneryEdit, WithoutSettingsTheSectionGoesBelowTheHeader) {
    EXPECT_THAT(afterSet("\xEF\xBB\xBF//$n T\n//$d D\nFirstInit\n", "seed 3"),
                testing::AllOf(testing::StartsWith("\xEF\xBB\xBF//$n T\n//$d D\nweather\n"),
                               testing::EndsWith("endweather\nFirstInit\n")));
    EXPECT_THAT(afterSet("//$n T", "seed 3"), testing::StartsWith("//$n T\r\nweather\r\n"));
}

TEST(SceneryEdit, AnIncludeIsOverriddenUntilItIsUnlocked) {
    const Folder folder;
    folder.write("w.inc", "weather haze 200 seed (p1) endweather");
    const auto document = folder.open("include w.inc 4 end\nFirstInit\n");
    EXPECT_EQ(afterSet(*document, "seed 5"), "include w.inc 4 end\nweather\n  seed 5\nendweather\nFirstInit\n");
    EXPECT_THAT(document->modifiedFiles(), testing::ElementsAre(FileId::Root));
    const FileId include = document->contents().includes.at(0);
    document->unlock(include);
    afterSet(*document, "haze 300");
    EXPECT_EQ(textOf(*document, include), "weather haze 300 seed (p1) endweather");
}

TEST(SceneryEdit, RefusalsGiveTheReason) {
    const std::string full = "weather clouds st 1 clouds cu 4 clouds ac 4 clouds as 4 endweather";
    EXPECT_EQ(afterSet(full, "clouds ci 8"), "fifth-layer");
    EXPECT_EQ(afterSet(full, "visibility 5"), "value-out-of-range");
    EXPECT_EQ(afterSet(full, "seed -1"), "value-out-of-range");
    EXPECT_EQ(afterSet(full, "clouds.0.top 310"), "value-out-of-range");
    EXPECT_EQ(afterSet(full, "fognoise 0,5"), "decimal-comma");
    EXPECT_EQ(afterSet(full, "haze 1 2"), "not-an-entry");
    EXPECT_EQ(afterSet(full, "clouds.4.base 1"), "no-such-layer");
    EXPECT_EQ(afterSet(full, "rainbow 1"), "unknown-key");
    EXPECT_EQ(afterSet(full, "metar hello"), "report-not-understood");
    EXPECT_EQ(afterSet(full, "overcast 1"), "atmo-is-cancelled");
    EXPECT_EQ(afterSet("weather seed 1 FirstInit", "haze 300"), "text-is-broken");
    EXPECT_EQ(afterSet(std::string_view("\x89PNG\0\0", 6), "haze 300"), "text-is-broken");
}

TEST(SceneryEdit, APastedReportReplacesWhatItCoversAndIsWrittenRepaired) {
    EXPECT_EQ(afterSet("weather\n  visibility 700\n  seed 4\n  clouds cu 2\nendweather",
                       "metar “EGDM\n3100NDV BKN010 11/10 GRN=”"),
              "weather\n  metar \"EGDM 3100 BKN010 11/10\"\n  seed 4\nendweather");
    EXPECT_EQ(afterSet("weather metar \"9999 RA\" seed 4 endweather", "metar 5000 NSC"),
              "weather metar \"5000 NSC\" seed 4 endweather");
}

TEST(SceneryEdit, ResetRemovesAnEntryOrOverridesAReport) {
    EXPECT_EQ(afterReset("weather\n metar 3000\n visibility 700\nendweather", Field::Visibility),
              "weather\n metar 3000\nendweather");
    EXPECT_EQ(afterReset("weather\n haze 70 // why\nendweather", Field::Haze), "weather\n // why\nendweather");
    EXPECT_EQ(afterReset("weather metar 3000 endweather", Field::Visibility),
              "weather metar 3000 visibility 10000 endweather");
    EXPECT_EQ(afterReset("weather cloudwind 90 3 endweather", Field::WindSpeed), "weather cloudwind 90 8 endweather");
    EXPECT_EQ(afterReset("weather elevation 3 endweather", Field::Elevation), "weather endweather");
}

TEST(SceneryEdit, AtmoIsEditedInPlaceOrAdded) {
    EXPECT_EQ(afterSet("atmo 0 0 0 1200 2400 0 0 0 0.65 endatmo", "fogrange 500 2400"),
              "atmo 0 0 0 500 2400 0 0 0 0.65 endatmo");
    EXPECT_EQ(afterSet("atmo 0 0 0 1200 2400 0 0 0 endatmo", "overcast 1.2"), "atmo 0 0 0 1200 2400 0 0 0 1.2 endatmo");
    EXPECT_EQ(afterSet("FirstInit\n", "overcast 1.2"),
              "atmo 0.5 0.6 0.7 7500 7500 0.7 0.8 0.9 1.2 endatmo\nFirstInit\n");
}

TEST(SceneryEdit, TheStartWritesTimeAndMovelight) {
    using namespace std::chrono;
    const auto started = [](std::string_view text) {
        const auto document = documentOf(text);
        const Outcome outcome = document->setStart(Date(2027y / February / 1) + 5h + 7min + 20s);
        return outcome ? textOf(*document) : std::string(nameOf(outcome.error().code));
    };
    EXPECT_EQ(started("time 16:40 4:30 21:00 endtime config movelight 195 endconfig"),
              "time 5:07 4:30 21:00 endtime config movelight 32 endconfig");
    EXPECT_EQ(started("FirstInit\n"), "time 5:07 endtime\nconfig movelight 32 endconfig\nFirstInit\n");
    EXPECT_EQ(started("time 01:00 endtime\nconfig\nscenario.time.offset 6\nendconfig\n"),
              "time 23:07 endtime\nconfig\nscenario.time.offset 6\nmovelight 32\nendconfig\n");
    EXPECT_EQ(started("config scenario.time.current yes endconfig"), "clock-is-current");
}

} // namespace
} // namespace welkin::test
