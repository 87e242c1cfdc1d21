#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/maszyna/Atmo.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

std::string section(const std::string& entries) {
    return entriesOf(meant(*documentOf("weather " + entries + " endweather")));
}

TEST(SceneryReading, KnowsEveryEntry) {
    const std::string all = "visibility 1200; haze 300; groundfog 40 180; fognoise 0.6; clouds cumulus sct 1100 2600; "
                            "clouds cirrus 3 8500 9200 0.8; precipitation rain 0.5; cloudwind 250 12; temperature 8; "
                            "elevation 310; seed 7";
    EXPECT_EQ(section(all), all);
}

TEST(SceneryReading, NoWordThatMattersIsLostAmongTheNumbers) {
    std::string numbers;
    for (int count = 0; count < 2100; ++count) numbers += " 1.5";
    std::string farApart;
    for (const char* entry :
         {"METAR 9999", "clouds st 8", "clear", "visibility 1200", "HAZE 300", "groundfog 40 180", "fognoise 0.6",
          "clouds ci 3", "precipitation rain", "cloudwind 250 12", "temperature 8", "elevation 310", "seed 7"})
        farApart += numbers + " x " + entry + " x";
    EXPECT_EQ(section(farApart), section(QByteArray::fromStdString(farApart).replace(" 1.5", "").toStdString()));

    const Folder folder;
    folder.write("closer.inc", "endline");
    folder.write("node.inc", "node 0 0 a lines 1 2 (p1)");
    for (const std::string closed :
         {"1 2 ENDLINE", "1 en\"dl\"ine", "1 /* endline */ 2 \"3 endline\" // endline\n;endline",
          "1 include closer.inc end", "endline include node.inc endline end"}) {
        const auto document = folder.open("node 0 0 a lines " + closed + " weather haze 5000 endweather");
        EXPECT_EQ(meant(*document).haze, 5000) << closed;
        EXPECT_THAT(codesOf(*document), IsEmpty()) << closed;
    }
}

TEST(SceneryReading, KnowsEveryGenusByNameAndAbbreviation) {
    for (const GenusTraits& genus : genera)
        for (const std::string_view word : {genus.name, genus.abbreviation})
            EXPECT_THAT(meant(*documentOf("weather clouds " + ascii::uppered(word) + " ovc endweather")).clouds,
                        ElementsAre(CloudLayer{genus.genus, 1, genus.base, genus.base + genus.depth}));
}

TEST(SceneryReading, HoldsValuesToTheirLimitsAndKeepsTheFourLayersThatCoverMost) {
    EXPECT_EQ(section("visibility 1 cloudwind -30 250 seed 12.9 clouds cu 12 1500 1000"),
              "visibility 10; clouds cumulus ovc 1500 1550; cloudwind 330 100; seed 12");
    EXPECT_EQ(section("clouds ci 2 8000 clouds st 1 300 clouds cu 4 1100 clouds ac 3 3500 clouds as 5 4000"),
              "clouds cumulus 4 1100; clouds altocumulus 3 3500; clouds altostratus 5 4000; clouds cirrus 2 8000");
}

TEST(SceneryReading, ReadsTheSameHoweverTheFileIsSaved) {
    for (const char* text : {"\xEF\xBB\xBFweather haze 300 endweather", "WEATHER;HAZE;+3e2;EndWeather",
                             "weather\r\n\thaze\t300\r\n\r\nendweather\r\n",
                             "weather // haze 1\n\"haze\" /* endweather */ 300//x\nendweather"}) {
        EXPECT_EQ(entriesOf(meant(*documentOf(text))), "haze 300") << text;
        EXPECT_THAT(codesOf(*documentOf(text)), IsEmpty()) << text;
    }
}

TEST(SceneryReading, StepsOverOtherBlocks) {
    const auto document =
        documentOf("description weather haze 1 endweather enddescription\n"
                   "node -1 0 weather memcell 0 0 0 weather 0 0 none endmemcell\n"
                   "trainset weather time atmo config endtrainset event weather multiple 0 none endevent");
    EXPECT_EQ(document->contents().sectionCount, 0);
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(SceneryReading, AtmoCountsUntilAnySectionCancelsIt) {
    const std::string atmo = "atmo 0 0 0 1000 3000 0 0 0 -1.2 endatmo ";
    const auto legacy = documentOf(atmo);
    EXPECT_EQ(scenery::legacyOfAtmo(legacy->contents()), (Legacy{0.6F, 2000}));
    EXPECT_EQ(legacy->contents().meant.originOf(Field::Visibility).source, Source::Atmo);
    EXPECT_THAT(codesOf(*legacy), ElementsAre(SectionCode::RandomFogRange, SectionCode::RandomOvercast));
    const auto described = documentOf("weather endweather sky a.t3d endsky " + atmo);
    EXPECT_EQ(meant(*described), Conditions());
    EXPECT_THAT(codesOf(*described), ElementsAre(SectionCode::SkyNotLoaded, SectionCode::AtmoCancelled,
                                                 SectionCode::FogRangeFixed, SectionCode::OvercastFixed));
}

TEST(SceneryReading, TimeAndConfigGiveTheStart) {
    const auto start = [](const char* text) { return documentOf(text)->contents().start; };
    EXPECT_EQ(start(""), (Start{10h + 30min}));
    EXPECT_EQ(start("time 6:25 0 0 endtime config movelight 130 endconfig"), (Start{6h + 25min, 130}));
    EXPECT_EQ(start("time 23:00 endtime config scenario.time.offset 2.5 endconfig").timeOfDay, 1h + 30min);
    EXPECT_EQ(start("config scenario.time.override 7.5 endconfig time 23:00 endtime").timeOfDay, 7h + 30min);
    EXPECT_EQ(start("config scenario.time.current yes endconfig").timeOfDay, std::nullopt);
    EXPECT_EQ(documentOf("config scenario.weather.temperature -40 endconfig")->contents().air(), -15);
}

TEST(SceneryReading, IncludesAreFoundInAnyCaseAndTakeParameters) {
    const Folder folder;
    folder.write("Pogoda/Mgła x.inc", "weather groundfog (p1) 1(p2) seed (p3) include wind.scm end endweather");
    folder.write("wind.scm", "cloudwind 110 3");
    const auto document = folder.open("include \"POGODA\\\\MG\xA3"
                                      "A X.INC\" 45 20 end");
    EXPECT_EQ(entriesOf(meant(*document)), "groundfog 45 120; cloudwind 110 3");
    EXPECT_EQ(document->contents().meant.originOf(Field::FogThickness).source, Source::IncludeArgument);
    EXPECT_EQ(document->contents().includes.size(), 2);
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(SceneryReading, BadInputIsReportedWithItsPlaceAndTheRestIsRead) {
    const std::vector<std::pair<std::string, Code>> cases{
        {"include gone.inc end", SceneryCode::MissingInclude},
        {"include route.scn end", SceneryCode::IncludeLoop},
        {"weather fognoise 0,5 endweather", SectionCode::DecimalComma},
        {"weather visibility 800m endweather", SectionCode::NotANumber},
        {"weather visibility endweather", SectionCode::MissingValue},
        {"weather visibilty 800 endweather", SectionCode::UnknownWord},
        {"weather clouds fractus bkn 300 endweather", SectionCode::UnknownGenus},
        {"weather fognoise 3 endweather", SectionCode::OutOfRange},
        {"weather dewpoint 2 endweather", SectionCode::NewerEntry},
        {"weather metar \"hello\" endweather", ReportCode::ReportNotUnderstood},
        {"wether seed 1 endweather", SceneryCode::StrayEndweather},
        {"time 25:99 endtime", EventCode::BadTime},
        {std::string("a\0b", 3), FileCode::BinaryFile},
    };
    for (const auto& [line, code] : cases) {
        const Folder folder;
        const auto document = folder.open("// title\r\n" + line + "\r\nweather haze 300 endweather\r\n");
        ASSERT_THAT(codesOf(*document), ElementsAre(code)) << line;
        EXPECT_EQ(document->sources().positionOf(document->contents().diagnostics[0].span).line, 2) << line;
        EXPECT_EQ(meant(*document).haze, 300) << line;
    }
}

TEST(SceneryReading, WhatIsNeverClosedIsReportedWhereItOpens) {
    const std::vector<std::pair<std::string, Code>> cases{
        {"weather seed 2\nFirstInit 1 2", SceneryCode::UnclosedSection},
        {"\"a b", SceneryCode::UnclosedQuote},
        {"/* a", SceneryCode::UnclosedComment},
        {"event a", SceneryCode::UnclosedBlock}};
    for (const auto& [text, code] : cases) {
        const auto document = documentOf("weather haze 300 endweather\n" + text);
        ASSERT_THAT(codesOf(*document), ElementsAre(code)) << text;
        EXPECT_EQ(document->contents().diagnostics[0].span.begin, 28) << text;
        EXPECT_EQ(meant(*document).haze, 300);
    }
}

TEST(SceneryReading, IncludesThatMultiplyWithoutEndAreRefused) {
    const Folder folder;
    for (int level = 0; level < 40; ++level) {
        const std::string include = "include " + std::to_string(level + 1) + ".inc end\n";
        folder.write(QString("%1.inc").arg(level), include + include + "/*" + std::string(100000, ' ') + "*/");
    }
    folder.write("40.inc", "");
    EXPECT_THAT(codesOf(*folder.open("include 0.inc end")), ElementsAre(SceneryCode::TooManyIncludes));
}

TEST(SceneryReading, TheFixOfEachMisreadingMakesTheGameShowWhatWasMeant) {
    const std::vector<std::tuple<std::string, Code, std::string>> cases{
        {"weather\n  visibility 700 // mine\n  metar \"8000 RA\"\nendweather", ReportCode::ReportAfterEntries,
         "weather\n  metar \"8000 RA\"\n  visibility 700 // mine\nendweather"},
        {"weather metar 18010KT 3000 RA haze 500 endweather", ReportCode::ReportUnquoted,
         "weather metar \"18010KT 3000 RA\" haze 500 endweather"},
        {"weather metar BKN010_11/10_GRN endweather", ReportCode::ColourCodeReadAsSnow,
         "weather metar BKN010_11/10 endweather"},
    };
    for (const auto& [text, code, fixed] : cases) {
        const auto document = documentOf(text);
        const Conditions before = meant(*document);
        EXPECT_NE(asGame(*document), before);
        ASSERT_THAT(codesOf(*document), ElementsAre(code));
        document->apply(document->contents().diagnostics[0].fix);
        EXPECT_EQ(textOf(*document), fixed);
        EXPECT_EQ(asGame(*document), before);
        EXPECT_THAT(codesOf(*document), IsEmpty());
    }
}

TEST(SceneryReading, AMisreadingSaysWhatTheGameWillShow) {
    const auto document = documentOf("weather visibility 700 metar 8000 endweather");
    EXPECT_THAT(messageOf(document->contents().diagnostics.at(0)).toStdString(),
                testing::HasSubstr("show: visibility 8000."));
}

TEST(SceneryReading, SlipsHaveFixes) {
    for (const auto& [text, fixed] :
         {std::pair("weather fognoise 0,5 endweather", "weather fognoise 0.5 endweather"),
          std::pair("//$n A\rweather\rendweather", "//$n A\r\nweather\r\nendweather"),
          std::pair("weather\n seed 2 // a\nFirstInit\n", "weather\n seed 2 // a\nendweather\nFirstInit\n")}) {
        const auto document = documentOf(text);
        document->apply(document->contents().diagnostics.at(0).fix);
        EXPECT_EQ(textOf(*document), fixed);
    }
}

TEST(Messages, UsersTextIsNeverTakenForAPlaceholder) {
    EXPECT_THAT(messageOf({FileCode::CannotRead, {}, {"100%2.scn", "gone"}}).toStdString(),
                testing::HasSubstr("100%2.scn: gone"));
}

} // namespace
} // namespace welkin::test
