#include "model/weather/archive/Archive.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "tests/support/Documents.h"
#include "tests/support/Reports.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

archive::Archive archiveOf(std::string_view text, const char* date = "2027-06-21") {
    return archive::readArchive(text, parseDate(date).value()).value();
}

/// Each report as its time and its groups, and then each finding as its line and its code.
std::vector<std::string> accountOf(std::string_view text, const char* date = "2027-06-21") {
    const archive::Archive archive = archiveOf(text, date);
    std::vector<std::string> lines;
    archive::Findings findings = archive.findings;
    for (const archive::Station& station : archive.stations) {
        for (const metar::Period& period : station.periods)
            lines.push_back(archive::utcText(period.begin).toStdString() + ' ' + period.elements.text());
        findings.append(station.findings);
    }
    for (const archive::Finding& each : findings.list())
        lines.push_back(std::to_string(each.line) + ' ' + std::string(nameOf(each.diagnostic.code)));
    return lines;
}

TEST(Archive, ReadsTheSameHoweverItIsPrinted) {
    for (
        const char* text : {
            // NOAA.
            "2019/11/30 23:30\nEPKK 302330Z 24008KT 3000 BR OVC004 02/01 Q1020 NOSIG\n\n"
            "2019/12/01 00:00\nEPKK 010000Z 25010KT 9999 -RA BKN010 03/01 Q1020\n",
            // Ogimet's text, newest first.
            "####\n# Query made at 01/19/2020 16:18:32 UTC\n# EPKK, Krakow (Poland)\n####\n\n#  METAR/SPECI from EPKK\n"
            "201912010000 METAR EPKK 010000Z 25010KT 9999 -RA\n           BKN010 03/01 Q1020 RMK\n           AO2 "
            "SLP261=\n"
            "201911302330 METAR COR EPKK 302330Z 24008KT 3000 BR OVC004 02/01\n           Q1020 NOSIG=\n-----------\n",
            // Ogimet's table, with and without its header.
            "ESTACION,ANO,MES,DIA,HORA,MINUTO,PARTE\nEPKK,2019,11,30,23,30,METAR EPKK 302330Z 24008KT 3000 BR OVC004 "
            "02/01=\n"
            "EPKK,2019,12,01,00,00,METAR EPKK 010000Z 25010KT 9999 -RA BKN010 03/01=\n",
            "EPKK,2019,11,30,23,30,METAR EPKK 302330Z 24008KT 3000 BR OVC004 02/01=\n"
            "EPKK,2019,12,01,00,00,METAR EPKK 010000Z 25010KT 9999 -RA BKN010 03/01=\n",
            // Iowa State, in local time.
            "#DEBUG: Format Typ -> comma\nstation,valid,tmpf,skyc1,skyl1,metar,snowdepth\n"
            "EPKK,2019-12-01 00:30,35.60,OVC,400.00,EPKK 302330Z 24008KT 3000 BR OVC004 02/01 Q1020,M\n"
            "EPKK,2019-12-01 01:00,37.40,BKN,1000.00,EPKK 010000Z 25010KT 9999 -RA BKN010 03/01 Q1020,M\n",
            // aviationweather.gov.
            "No errors\nNo warnings\n4 ms\ndata source=metars\n2 "
            "results\nraw_text,station_id,observation_time,metar_type\n"
            "\"METAR EPKK 010000Z 25010KT 9999 -RA BKN010 03/01 RMK CB, \"\"TCU\"\"\",EPKK,2019-12-01T00:00:00Z,METAR\n"
            "\"SPECI EPKK 302330Z 24008KT\n3000 BR OVC004 02/01\",EPKK,2019-11-30T23:30:00.000Z,SPECI\n",
            // Saved by a spreadsheet, here and in America.
            "\xEF\xBB\xBFstation;valid;metar\r\nEPKK;30.11.2019 23:30;EPKK 302330Z 24008KT 3000 BR OVC004 "
            "02/01\r\n;;\r\n"
            "EPKK;01.12.2019 00:00;EPKK 010000Z 25010KT 9999 -RA BKN010 03/01\r\n",
            "valid\tmetar\n11/30/19 23:30\tEPKK 302330Z 24008KT 3000 BR OVC004 02/01\n"
            "12/1/19 0:00\tEPKK 010000Z 25010KT 9999 -RA BKN010 03/01",
            // Bulletins.
            "1 December 2019\rZCZC 123\rSAPL31 EPKK 302330\rMETAR\rEPKK 302330Z 24008KT 3000 BR\rOVC004 02/01=\rNNNN\r"
            "SAPL31 EPKK 010000\rMETAR EPKK\r010000Z 25010KT 9999 -RA BKN010 03/01=",
            // As typed.
            "# Krakow, Nov 30, 2019\nepkk 302330z 24008kt 3000 br ovc004 02/01 epkk 010000z 25010kt 9999 -ra bkn010 "
            "03/01",
            "EPKK\t302330Z\t24008KT\t3000\tBR\tOVC004\t02/01 # "
            "misty\nEPKK,010000Z,25010KT,9999,-RA,BKN010,03/01\n2019-12-01",
            "2019 11 30 2330 EPKK 24008KT 3000 BR OVC004 02/01\n2019-12-01 00:00 EPKK 25010KT 9999 -RA BKN010 03/01",
        })
        EXPECT_THAT(accountOf(text), ElementsAre("2019-11-30 23:30 24008KT 3000 BR OVC004 02/01",
                                                 "2019-12-01 00:00 25010KT 9999 -RA BKN010 03/01"))
            << text;
}

TEST(Archive, OrderDoesNotMatter) {
    const std::string month = halfHourlyReports(31);
    std::vector<std::string_view> reports;
    for (const std::string_view line : ascii::split(month, [](char byte) { return byte == '\n'; }))
        if (line.ends_with("NOSIG") && line.find(":00,") != std::string_view::npos)
            reports.push_back(line.substr(line.rfind(',') + 1));
    const std::vector<std::string> inOrder = accountOf(ascii::join(reports, "\n"), "2026-07-20");
    ASSERT_EQ(inOrder.size(), 31 * 24);
    EXPECT_THAT(inOrder.front(), testing::StartsWith("2026-07-01 00:00"));
    std::ranges::reverse(reports);
    EXPECT_EQ(accountOf(ascii::join(reports, "\n"), "2026-07-20"), inOrder);
    std::ranges::shuffle(reports, std::minstd_rand(1));
    EXPECT_EQ(accountOf(ascii::join(reports, "\n"), "2026-07-20"), inOrder);
}

TEST(Archive, WithoutADateTheMonthIsTheScenerysOrOneThatFits) {
    EXPECT_THAT(accountOf("EPWA 151200Z CAVOK"), ElementsAre("2027-06-15 12:00 9999 NSC"));
    EXPECT_THAT(accountOf("EPWA 311200Z CAVOK"), ElementsAre("2027-05-31 12:00 9999 NSC"));
    EXPECT_THAT(accountOf("EPWA 010000Z 9999\nEPWA 312330Z 5000", "2027-01-02"),
                ElementsAre("2026-12-31 23:30 5000", "2027-01-01 00:00 9999"));
    EXPECT_THAT(accountOf("EPWA 302330Z 5000\nEPWA 010000Z 9999", "2027-07-20"),
                ElementsAre("2027-06-30 23:30 5000", "2027-07-01 00:00 9999"));
}

TEST(Archive, ADateLineMayBeJustPastTheMonthsEnd) {
    EXPECT_THAT(accountOf("2027/01/01 00:05\nEPWA 312350Z 9999"), ElementsAre("2026-12-31 23:50 9999"));
    EXPECT_THAT(accountOf("March 2020\nEPWA 281200Z 9999"), ElementsAre("2020-03-28 12:00 9999"));
}

TEST(Archive, NamesWhatItLeavesOutAndMergesNoneOfIt) {
    EXPECT_THAT(accountOf("EPWA 151200Z 27010KT 9999 FEW020 10/05 Q1013\n"
                          "Snow is falling, they say\n"
                          "EPWA 151230Z 27010KT 8000 FEW020 10/05 Q1013 NOSIG\n"
                          "EPWA 15I300Z 09020KT 0100 FG 01/01\n"
                          "EPWA 151300Z 27010KT 7000 FEW020 10/05\n"
                          "OVC002 BKN003\n"
                          "METAR EPWA 151330Z NIL=\n"
                          "EPWA 152760Z 27010KT 9999\n"
                          "EPWA 151400Z XYZZY\n"
                          "EPWA 151700Z 27O10KT 6000 BKN02 10/05\n"),
                ElementsAre("2027-06-15 12:00 27010KT 9999 FEW020 10/05", "2027-06-15 12:30 27010KT 8000 FEW020 10/05",
                            "2027-06-15 13:00 27010KT 7000 FEW020 10/05", "2027-06-15 17:00 27010KT 6000 10/05",
                            "2 unreadable-line", "4 report-without-time", "6 report-without-time", "7 report-missing",
                            "8 report-without-time", "9 unreadable-line", "10 group-respelt", "10 group-skipped",
                            "10 reports-gap"));
}

TEST(Archive, AReportEndsAtItsQuote) {
    EXPECT_THAT(accountOf(R"({"rawOb":"EPWA 150500Z 17003KT 2500 BR 05/05","name":"Warsaw, PL"})"),
                ElementsAre("2027-06-15 05:00 17003KT 2500 BR 05/05", "1 unreadable-line"));
}

TEST(Archive, RemarksOpenNoReport) {
    EXPECT_THAT(accountOf("KJFK 151151Z 22003KT 1 1/2SM BR BKN250 04/03 A3034 RMK AO2 PK WND 28045/1155\n"
                          "T00440033 10094 NEXT 151300Z\n"
                          "KJFK 151251Z /////KT 6SM CLR 03/02 A3035"),
                ElementsAre("2027-06-15 11:51 22003KT 1 1/2SM BR BKN250 04/03", "2027-06-15 12:51 6SM CLR 03/02"));
}

TEST(Archive, ACorrectionWinsWhereverItStands) {
    EXPECT_THAT(accountOf("METAR COR EPWA 151200Z 3000\nMETAR EPWA 151200Z 0300\n"
                          "EPWA 151230Z 4000 Q1013\nEPWA 151230Z 4000 Q1014\n"
                          "EPWA 151300Z 5000\nEPWA 151300Z 6000\n"
                          "EPWA 151330Z 7000\nEPWA 151330Z CCA 8000\n"),
                ElementsAre("2027-06-15 12:00 3000", "2027-06-15 12:30 4000", "2027-06-15 13:00 6000",
                            "2027-06-15 13:30 8000", "2 report-corrected", "5 reports-disagree", "7 report-corrected"));
}

TEST(Archive, KeepsStationsApart) {
    const archive::Archive archive = archiveOf("EPWA 151200Z 9999\nEPKK 151200Z 0300 FG\nEPWA 151230Z 8000\n");
    ASSERT_EQ(archive.stations.size(), 2);
    EXPECT_EQ(archive.stations[0].periods.size(), 2);
    EXPECT_EQ(archive.mixedStations().value().diagnostic.arguments, QStringList{"EPWA (line 1), EPKK (line 2)"});
    EXPECT_FALSE(archiveOf(morningReports).mixedStations());
    EXPECT_THAT(archiveOf(morningReports).stations.at(0).findings.list(), IsEmpty());
}

TEST(Archive, HasLimits) {
    const std::string endless((archive::mostMegabytes << 20) + 1, 'x');
    EXPECT_EQ(archive::readArchive(endless, {}).error().code, ReportCode::TooManyReports);
    std::string noise;
    for (int line = 0; line < 600; ++line) noise += "noise\n";
    const std::vector<archive::Finding> findings = archiveOf(noise).findings.list();
    EXPECT_EQ(findings.size(), 501);
    EXPECT_EQ(findings.back().diagnostic, (Diagnostic{ReportCode::FurtherFindings, {}, {"100"}}));
}

} // namespace
} // namespace welkin::test
