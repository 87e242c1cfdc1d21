#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/document/Repairing.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportExplanation.h"
#include "model/weather/metar/ReportRepair.h"
#include "tests/support/Documents.h"
#include "tests/support/Properties.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;

std::unique_ptr<Document> sceneryWithReport(const std::string& report) {
    return documentOf("\xEF\xBB\xBFweather metar \"" + report + "\" endweather");
}

TEST(ReportSlips, WholeMilesThatHaveLostTheirSpaceAreRead) {
    EXPECT_NEAR(meant(*sceneryWithReport("05012KT 11/2SM BR OVC008")).visibility, 2414, 0.1);
    EXPECT_NEAR(meant(*sceneryWithReport("05012KT 21/2SM BR OVC008")).visibility, 4023.4, 0.1);
    EXPECT_NEAR(asGame(*sceneryWithReport("05012KT 11/2SM BR OVC008")).visibility, 8851.4, 0.1);
}

TEST(ReportSlips, APlainSlipIsNamedReadAndRespeltForTheGame) {
    const std::vector<std::string> sound{"26026KT", "3000", "-SN", "BKN030", "02/M01"};
    const std::vector<std::tuple<std::size_t, std::string, std::string>> slips{{0, "26026G40", "26026G40KT"},
                                                                               {0, "E26026KT", "26026KT"},
                                                                               {0, "26026KTS", "26026KT"},
                                                                               {0, "26O26KT", "26026KT"},
                                                                               {0, "26026 KT", "26026KT"},
                                                                               {0, "260 26KT", "26026KT"},
                                                                               {0, "26026", "26026KT"},
                                                                               {0, "VBR03KT", "VRB03KT"},
                                                                               {0, "CALM", "00000KT"},
                                                                               {0, "26010m/s", "26010MPS"},
                                                                               {1, "0800M", "0800"},
                                                                               {1, "1/2 SM", "1/2SM"},
                                                                               {1, "M0400", "0400"},
                                                                               {1, "8OOO", "8000"},
                                                                               {1, "999", "9999"},
                                                                               {1, "11/2SM", "1 1/2SM"},
                                                                               {1, "2 1/2", "2 1/2SM"},
                                                                               {1, "1/2", "1/2SM"},
                                                                               {1, "1.5 km", "1500"},
                                                                               {2, "–SN", "-SN"},
                                                                               {2, "- SN", "-SN"},
                                                                               {2, "SN+", "+SN"},
                                                                               {2, "rain", "RA"},
                                                                               {2, "-SH SN", "-SHSN"},
                                                                               {3, "BKNO3O", "BKN030"},
                                                                               {3, "0VC030", "OVC030"},
                                                                               {3, "BKN 030", "BKN030"},
                                                                               {3, "BKN30", "BKN030"},
                                                                               {3, "BNK030", "BKN030"},
                                                                               {3, "BKN030 CB", "BKN030CB"},
                                                                               {3, "SCT020BKN030", "SCT020 BKN030"},
                                                                               {4, "-02/-04", "M02/M04"}};
    for (const auto& [place, slip, spelling] : slips) {
        const auto reportWith = [&, at = place](const std::string& group) {
            std::vector<std::string> groups = sound;
            groups[at] = group;
            return "XXAA 101200Z " + ascii::join(groups, " ");
        };
        const auto document = sceneryWithReport(reportWith(slip));
        const auto right = sceneryWithReport(reportWith(spelling));
        ASSERT_THAT(codesOf(*document), ElementsAre(ReportCode::MisspeltGroup)) << slip;
        EXPECT_EQ(document->sources().bytes(document->contents().diagnostics[0].span), slip);
        EXPECT_EQ(entriesOf(meant(*document)), entriesOf(asGame(*right))) << slip;
        repairAll(*document);
        EXPECT_EQ(textOf(*document), textOf(*right));
    }
}

TEST(ReportSlips, AGroupThatCouldMeanSeveralThingsIsNamedAndKept) {
    for (const std::string group :
         {"2605KT", "260266KT", "46026KT", "80000", "RASM", "BKN02", "BKN0300", "SCT", "VV02"}) {
        const auto document = sceneryWithReport("XXAA 101200Z " + group + " 02/M01");
        ASSERT_THAT(codesOf(*document), ElementsAre(ReportCode::UnreadableGroup)) << group;
        EXPECT_EQ(document->contents().diagnostics[0].arguments[0], fromUtf8(group));
        EXPECT_FALSE(repairAll(*document)) << group;
    }
}

TEST(ReportSlips, NoTypoInAWindAVisibilityOrALayerLosesItInSilence) {
    checkProperty([] {
        std::vector<std::string> groups{"26026KT", anyOf({"3000", "10SM", "1/2SM"}), "BKN030", "02/M01"};
        std::string& group = groups[anyBelow(3)];
        group.replace(anyBelow(static_cast<int>(group.size())), anyBelow(2), anyOf({"", "O", "0", " ", "X", "5", "K"}));
        const std::string report = "XXAA 101200Z " + ascii::join(groups, " ");
        RC_LOG() << report << '\n';
        const metar::RepairedReport repaired = metar::repairReport(report);
        const metar::Report& read = repaired.report;
        RC_ASSERT(!repaired.repairs.empty() || (read.windSpeed && read.visibility && read.layers.size() == 1));
        RC_ASSERT(metar::readReport(repaired.text) == read);
        RC_ASSERT(!metar::explainReport(fromUtf8(report)).empty());
    });
}

TEST(ReportSlips, SoundReportsOfManyCountriesRaiseNothing) {
    for (const char* report :
         {"METAR CYQI 201400Z CCA 11021G33KT 1 1/4SM R24/5000FT/N -PL OVC011 M02/M03 A2981 RMK NEXT 201800Z",
          "SCAP 231100Z AUTO /////KT ///V/// //// // ////// 12/// Q////",
          "MHNO 262100Z 19008KT 9999 SCT035TCU 26/21 TCU N NE E SW",
          "ENNE 262120Z AUTO 27042KT 9999 BKN028/// 10/06 Q0977 W09/S/",
          "epwa 150700z 22012kt 9999 vcsh sct025tcu 13/09 q1013 tempo\n27020kt 3000 tsra=",
          "TAF EPWA 150500Z 1506/1606 24010KT 9999 SCT030 TX15/1513Z BECMG 1512/1514 30015KT"})
        EXPECT_THAT(codesOf(*sceneryWithReport(report)), testing::IsEmpty()) << report;
}

TEST(ReportSlips, DatesPressuresAndStationsAreNoWeather) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"XXAA 101200Z 27///KT 9999 FEW030", "9999 FEW030"},
        {"02/01/2027 09005KT FEW030", "09005KT FEW030"},
        {"Sat 2 Jan 2027 12:00 SASA 09005KT FEW030", "09005KT FEW030"},
        {"09005KT FEW030 25/12 QNH 1013", "09005KT FEW030 25/12"},
        {"09005KT FEW030 25/12 Q1013 02/01/2027", "09005KT FEW030 25/12"},
        {"2027/01/02 12:00 SASA 021200Z 09005KT 9999 FEW030 25/12", "09005KT 9999 FEW030 25/12"},
        {"TAF SASA 021200Z 09005KT 9999 FEW030", "09005KT 9999 FEW030"}};
    for (const auto& [written, weather] : cases) {
        const auto document = sceneryWithReport(written);
        EXPECT_EQ(entriesOf(meant(*document)), entriesOf(asGame(*sceneryWithReport(weather)))) << written;
        EXPECT_TRUE(repairAll(*document)) << written;
        EXPECT_EQ(asGame(*document), meant(*document)) << written;
    }
}

TEST(ReportSlips, TheObservationEndsAtAColourStateOrAMisspeltTrend) {
    const std::string observed = "XXAA 101200Z 25006KT 9999 FEW040 20/15 Q1020 ";
    for (const char* forecast : {"BLU 25018KT 3000 SHRA BKN008", "BLACKWHT BLU+ SHRA", "TEMP0 SHRA BKN008"}) {
        const auto document = sceneryWithReport(observed + forecast);
        EXPECT_EQ(meant(*document), meant(*sceneryWithReport(observed))) << forecast;
        EXPECT_THAT(codesOf(*document), ElementsAre(ReportCode::ForecastReadAsObservation));
    }
}

TEST(SeveralReports, ArePartedHoweverTheyAreListed) {
    const std::vector<std::pair<std::string, std::string>> pairs{
        {"METAR EPWA 150430Z 00000KT 0300 FG VV001 04/04 Q1018 NOSIG", "SPECI EPWA 150512Z 25018KT 2000 +TSRA"},
        {"EPWA 150430Z 27015KT 9999 RMK NEXT 151800Z", "2027/01/15 05:00\nEPKK 150500Z AUTO 18005KT\n  3000 RA"},
        {"27015KT 9999 FEW030 10/05", "18005KT 3000 RA OVC010 08/07"},
        {"EPWA 021200Z 27015KT 3000 RA OVC008 05/04", "EPKK 09005KT CAVOK"},
        {"METAR EPWA 150430Z NIL", "METAR EPKK 150430Z 18005KT CAVOK"}};
    for (const auto& [first, second] : pairs)
        for (const char* gap : {" ", "\r\n", "=", "=\n\n"}) {
            const std::string text = std::string(first).append(gap).append(second);
            EXPECT_THAT(metar::splitReports(text), ElementsAre(first, second)) << text;
        }
}

TEST(SeveralReports, AreNeitherWrittenNorReadAsOne) {
    const std::string first = "EPWA 150430Z 00000KT 0300 FG VV001 04/04 Q1018";
    const std::string both = first + "= EPWA 150500Z 27012KT 7000 -SHRA FEW012 10/09 Q1014=";
    const auto empty = documentOf("weather endweather");
    EXPECT_EQ(refusalOf(empty->set("metar", {fromUtf8(both)})), ReportCode::SeveralReports);
    EXPECT_EQ(textOf(*empty), "weather endweather");

    const auto document = sceneryWithReport(both);
    EXPECT_THAT(codesOf(*document), ElementsAre(ReportCode::SeveralReports));
    EXPECT_EQ(meant(*document), meant(*sceneryWithReport(first)));
    EXPECT_FALSE(repairAll(*document));
}

TEST(ReportSlips, NeitherAnUnmeasuredStormNorAShowerInFrontIsLost) {
    for (const char* group : {"///CB", "///////CB"}) {
        const std::string text = metar::repairReport(std::string("27015KT 9999 FEW030 ") + group).text;
        EXPECT_THAT(text, testing::EndsWith("CB")) << group;
    }
    EXPECT_GT(meant(*sceneryWithReport("SHRA 27015KT 3000 OVC008")).precipitation.intensity, 0);
}

TEST(ReportSlips, SettingAReportSaysWhatWasRespelt) {
    const auto document = documentOf("weather endweather");
    ASSERT_TRUE(document->set("metar", {"26026KT 3000 –SN BKN02"}));
    EXPECT_EQ(textOf(*document), "weather metar \"26026KT 3000 -SN BKN02\" endweather");
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(ReportCode::MisspeltGroup));
    EXPECT_THAT(codesOf(*document), ElementsAre(ReportCode::UnreadableGroup));
}

TEST(ReportSlips, AMisspeltKeywordIsNoPartOfAnUnquotedReport) {
    for (const std::string word : {"visibilty", "VISIBILTY", "hase", "rainbow"}) {
        const auto document = documentOf("weather metar 27015KT_9999\n " + word + " 3000 endweather");
        ASSERT_THAT(codesOf(*document), ElementsAre(SectionCode::UnknownWord)) << word;
        EXPECT_EQ(document->contents().diagnostics[0].arguments[0], fromUtf8(word));
        EXPECT_EQ(meant(*document), asGame(*document));
    }
}

} // namespace
} // namespace welkin::test
