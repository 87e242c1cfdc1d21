#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/weather/metar/ReportExplanation.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

std::string weatherOf(const metar::Report& report) {
    Conditions conditions;
    metar::applyReport(report, conditions);
    return entriesOf(conditions);
}

std::string meantBy(std::string_view report) {
    return weatherOf(metar::repairReport(report).report);
}

TEST(Report, GivesWindVisibilityWeatherCloudsAndTemperature) {
    EXPECT_EQ(
        meantBy("EPWA 011200Z 18010MPS 3000 -RA BR BKN010 OVC020 M08/M09 Q1013"),
        "visibility 3000; haze 300; fognoise 0.4; clouds stratus bkn 304.8 509.6; clouds stratocumulus ovc 609.6; "
        "precipitation rain 0.3; cloudwind 180 15; temperature -8");
}

TEST(Report, FogLiesOnTheGroundAndThunderAddsAStorm) {
    EXPECT_EQ(meantBy("0300 FG VV002"), "visibility 4000; groundfog 60.96; precipitation none");
    EXPECT_THAT(meantBy("TS BKN030"), HasSubstr("clouds cumulonimbus 2.4 900;"));
}

TEST(Report, MilesMayHaveAFraction) {
    EXPECT_NEAR(*metar::readReport("1 1/2SM").visibility, 2414, 0.1);
    EXPECT_NEAR(*metar::readReport("M1/4SM").visibility, 402.3, 0.1);
}

TEST(Report, ReadsTheSameHoweverItIsTyped) {
    const std::string clean = meantBy("EPWA 011200Z 18010KT 3000 RA OVC010");
    for (const char* typed :
         {"epwa 011200z 18010kt 3000 ra ovc010",
          "METAR EPWA 011200Z\r\n\t18010KT 3000\n RA OVC010=", "EPWA_011200Z_18010KT,3000;RA__OVC010"})
        EXPECT_EQ(meantBy(typed), clean) << typed;
}

TEST(Report, FiguresBeforeTheStationAreADate) {
    EXPECT_EQ(meantBy("2027 01 02 1200 EPWA 27015KT"), meantBy("27015KT"));
    EXPECT_EQ(meantBy("0800 RAIN 27015KT"), meantBy("27015KT 0800 RA"));
}

TEST(Report, NdvMakesNoDifferenceToTheVisibility) {
    for (const std::string metres : {"9999", "3100", "0050"})
        EXPECT_EQ(meantBy(metres + "NDV FEW020"), meantBy(metres + " FEW020"));
}

TEST(Report, ForecastGroupsAddNothing) {
    for (const std::string word :
         {"TEMPO", "BECMG", "INTER 0730/0830", "FM0200", "FM021530", "PROB30", "TL1200", "RMK"})
        EXPECT_EQ(meantBy("9999 BKN007 " + word + " 24020KT 2000 +SHRA SCT007"), meantBy("9999 BKN007")) << word;
}

TEST(Report, NoColourCodeIsWeather) {
    for (const std::string code : {"GRN", "BLU+", "WHT", "YLO1", "AMB", "RED", "BLACKGRN", "GRN GRN"})
        EXPECT_EQ(meantBy("BKN010 11/10 Q1011 " + code), meantBy("BKN010 11/10 Q1011")) << code;
}

TEST(Report, EachMisreadingIsNamedAndRespelt) {
    const std::vector<std::tuple<std::string, Code, std::string>> cases{
        {"FEW020 BKN///", ReportCode::SlashedCloudDropped, "FEW020 BKN050"},
        {"SCT010 //////CB", ReportCode::SlashedCloudDropped, "SCT010 FEW030CB"},
        {"9999 ///015///", ReportCode::SlashedCloudDropped, "9999 FEW015"},
        {"FEW005 SCT007 BKN009 OVC060 FEW030TCU", ReportCode::ConvectiveCloudCut, "SCT007 BKN009 OVC060 FEW030TCU"},
        {"11/10 GRN", ReportCode::ColourCodeReadAsSnow, "11/10"},
        {"9999 SNOCLO", ReportCode::WordReadAsWeather, "9999"},
        {"3100NDV", ReportCode::NdvVisibilityIgnored, "3100"},
        {"9000N NSC", ReportCode::DirectionalVisibilityIgnored, "9000 NSC"},
        {"5KM NSC", ReportCode::KilometreVisibilityIgnored, "5000 NSC"},
        {"9000 2300 NSC", ReportCode::LaterGroupOverrides, "9000 NSC"},
        {"15SM DRSN FEW045", ReportCode::BlowingSnowReadAsSnowfall, "15SM FEW045"},
        {"9999 FM0200 5000 RA", ReportCode::ForecastReadAsObservation, "9999"},
        {"///28KT", ReportCode::SlashedWindIgnored, "VRB28KT"},
        {"METAR SAWH 092100Z 9999", ReportCode::StationReadAsWeather, "METAR 092100Z 9999"},
        {"METAR SASA 092100Z 9999", ReportCode::StationReadAsWeather, "METAR 092100Z 9999"},
        {"TSRA BKN030CB", ReportCode::WeatherReadAsStation, "AUTO TSRA BKN030CB"},
        {"9999 +TSGRRA 25/16", ReportCode::HailReadAsSnow, "9999 +TSRA 25/16"},
    };
    for (const auto& [written, cause, respelt] : cases) {
        const metar::RepairedReport repaired = metar::repairReport(written);
        ASSERT_EQ(repaired.repairs.size(), 1) << written;
        EXPECT_EQ(repaired.repairs[0].cause, cause) << written;
        EXPECT_EQ(repaired.text, respelt);
        EXPECT_NE(weatherOf(metar::readReport(written)), weatherOf(repaired.report)) << written;
    }
}

TEST(Report, WhatTheGameReadsRightIsLeftAlone) {
    for (const char* report :
         {"SASA 011200Z 5000 1000E VCSH RERA BLU", "3000 SHGS 02/01", "9999 SN BLSN", "METAR EPWA 9999"})
        EXPECT_THAT(metar::repairReport(report).repairs, testing::IsEmpty()) << report;
}

TEST(Report, DoubtfulGroupsGetANoteOnly) {
    for (const auto& [report, note] : {std::pair("9999 BCFG", ReportCode::FogWithGoodVisibility),
                                       std::pair("P6SM", ReportCode::BoundTakenAsExact)}) {
        const metar::RepairedReport repaired = metar::repairReport(report);
        ASSERT_EQ(repaired.repairs.size(), 1);
        EXPECT_EQ(repaired.repairs[0].cause, note);
        EXPECT_EQ(repaired.text, report);
    }
}

TEST(Report, IsWrittenFromTheConditions) {
    const auto written = [](const std::string& entries, Celsius air = 15) {
        return metar::writeReport(meant(*documentOf("weather " + entries + " endweather")), air);
    };
    EXPECT_EQ(written(""), "27010KT 9999 NSC");
    EXPECT_EQ(written("cloudwind 357 3 visibility 2480 clouds cb bkn 900 precipitation rain 0.9 temperature -2.5"),
              "00004KT 2500 +RA BR BKN030CB M03/");
    EXPECT_EQ(written("groundfog 20 400 precipitation auto 0.2", -5), "27010KT 0400 -SN MIFG NSC");
}

TEST(Report, EveryGroupIsExplainedAndLinkedOrSkipped) {
    const auto rows = metar::explainReport("EPWA 27015KT 3100NDV -SHRA BKN008 08/06 Q1011 GRN TEMPO 2000 RA");
    ASSERT_EQ(rows.size(), 9);
    EXPECT_TRUE(rows[0].skipped);
    EXPECT_EQ(rows[1].field, Field::WindSpeed);
    EXPECT_EQ(rows[2].field, Field::Visibility);
    EXPECT_THAT(rows[2].correction.toStdString(), HasSubstr("3100NDV"));
    EXPECT_EQ(rows[3].meaning, "Rain showers, light");
    EXPECT_EQ(rows[4].layer->genus, Genus::Cumulus);
    EXPECT_EQ(rows[5].field, Field::Temperature);
    EXPECT_TRUE(rows[7].skipped);
    EXPECT_EQ(rows[8].group, "TEMPO 2000 RA");
    EXPECT_TRUE(rows[8].skipped);
}

} // namespace
} // namespace welkin::test
