#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/maszyna/realday/RealDayWriting.h"
#include "tests/support/Documents.h"
#include "tests/support/Reports.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;
using Use = scenery::RealDayPlan::Use;

/// A scenery, and reports that are to become its day.
struct RealDay {
    RealDay(std::string_view reports, const std::string& start, int dayOfYear = 172)
        : document(documentOf("atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\ntime " + start + " endtime\nconfig movelight " +
                              std::to_string(dayOfYear) + " endconfig\nFirstInit\n")),
          setting(scenery::RealDaySetting::of(document->contents(), std::chrono::sys_days(2027y / 1 / 2))),
          station(archive::readArchive(reports, dateOf(setting.start)).value().stations.at(0)),
          choice(scenery::RealDayChoice::usualFor(station)) {}

    scenery::RealDayPlan plan() const { return scenery::planDay(station, setting, choice); }

    std::vector<Use> uses() const {
        std::vector<Use> result;
        for (const scenery::RealDayPlan::Row& row : plan().rows) result.push_back(row.use);
        return result;
    }

    /// Each as its hour and the minutes that its change takes.
    std::vector<std::string> keys() const {
        const scenery::RealDayPlan planned = plan();
        std::vector<std::string> result;
        result.reserve(planned.keys.size());
        for (const scenery::RealDayPlan::Key& key : planned.keys)
            result.push_back(clockText(timeOfDay(planned.start + key.time)) + '/' +
                             std::to_string(std::lround(key.length / 1min)));
        return result;
    }

    /// The groups that hold when each period is reached.
    std::vector<std::string> rows() const {
        std::vector<std::string> result;
        for (const scenery::RealDayPlan::Row& row : plan().rows) result.push_back(row.elements.text());
        return result;
    }

    std::vector<Code> findings() const {
        archive::Findings all = station.findings;
        all.append(plan().findings);
        std::vector<Code> codes;
        for (const archive::Finding& each : all.list()) codes.push_back(each.diagnostic.code);
        return codes;
    }

    /// Writes it, and expects the game to have each key's weather at its hour.
    void expectGamePlaysIt() const {
        const scenery::RealDayPlan planned = plan();
        ASSERT_EQ(scenery::writeDay(*document, planned, scenery::TimedKeys::Replace).value(), planned.keys.size());
        const auto saved = documentOf(textOf(*document));
        for (const Diagnostic& each : saved->contents().diagnostics)
            EXPECT_EQ(severityOf(each.code), Severity::Note) << nameOf(each.code);
        EXPECT_TRUE(sameConditions(asGame(*saved), planned.startWeather));
        scenery::EventPlayer player(saved->contents(), ReadingMode::AsGame);
        for (const scenery::RealDayPlan::Key& key : planned.keys) {
            player.playUntil(key.time);
            Conditions shown = player.cells().run().present();
            std::erase_if(shown.clouds, [](const CloudLayer& layer) { return layer.coverage < 0.01F; });
            EXPECT_TRUE(sameConditions(shown, key.weather)) << entriesOf(shown) << "\nnot " << entriesOf(key.weather);
        }
    }

    std::unique_ptr<Document> document;
    scenery::RealDaySetting setting;
    archive::Station station;
    scenery::RealDayChoice choice;
};

TEST(RealDay, TheLastReportUpToTheStartOpensIt) {
    const RealDay day(morningReports, "7:00");
    EXPECT_THAT(day.uses(),
                ElementsAre(Use::Earlier, Use::Start, Use::Key, Use::Key, Use::NoChange, Use::Key, Use::Key, Use::Key));
    EXPECT_THAT(day.keys(), ElementsAre("07:30/20", "08:00/20", "09:00/20", "09:12/8", "10:00/30"));
    EXPECT_THAT(day.findings(), IsEmpty());
    EXPECT_EQ(day.plan().keys[3].weather.precipitation, (Precipitation{PrecipitationKind::Rain, 1}));
    day.expectGamePlaysIt();
    EXPECT_EQ(scenery::writeDay(*day.document, day.plan(), scenery::TimedKeys::Refuse).error().code,
              KeyCode::KeysExist);
    const std::string once = textOf(*day.document);
    day.expectGamePlaysIt();
    EXPECT_EQ(textOf(*day.document), once);
}

TEST(RealDay, SummerTimeGoesByTheReportsDate) {
    constexpr int inJanuary = 20;
    EXPECT_EQ(RealDay(morningReports, "5:00", inJanuary).keys().front(), "05:30/20");
    EXPECT_EQ(RealDay("2026/07/15 04:30\n" + std::string(morningReports), "5:00", inJanuary).keys().front(),
              "06:30/30");
    EXPECT_THAT(RealDay("2027-03-28\nEPWA 280030Z 1000\nEPWA 280100Z 2000", "1:00").keys(),
                ElementsAre("01:30/20", "03:00/30"));
    const RealDay autumn("2027-10-31\nEPWA 310030Z 1000\nEPWA 310100Z 2000\nEPWA 310200Z 3000", "2:30");
    EXPECT_THAT(autumn.keys(), ElementsAre("03:00/20"));
    EXPECT_THAT(autumn.findings(), ElementsAre(ReportCode::HourRepeated));
}

TEST(RealDay, SaysWhereTheStartMissesTheReports) {
    const RealDay late(morningReports, "10:30");
    EXPECT_THAT(late.keys(), IsEmpty());
    EXPECT_EQ(late.uses().back(), Use::Start);
    EXPECT_THAT(late.findings(), ElementsAre(ReportCode::AllBeforeStart));
    const RealDay early(morningReports, "4:00");
    EXPECT_THAT(early.findings(), ElementsAre(ReportCode::NoReportAtStart));
    early.expectGamePlaysIt();
}

TEST(RealDay, FindsTheDayThatTheSceneryStartsOn) {
    const auto dayOf = [](std::string_view reports, const std::string& start, int dayOfYear = 172) {
        return dateText(RealDay(reports, start, dayOfYear).plan().day);
    };
    EXPECT_EQ(dayOf("EPWA 142230Z 1000\nEPWA 142300Z 2000", "23:30"), "2027-06-14");
    EXPECT_EQ(dayOf("EPWA 142100Z 1000\nEPWA 142300Z 2000", "0:30"), "2027-06-15");
    constexpr int thirdOfJuly = 184;
    EXPECT_EQ(dayOf(halfHourlyReports(4), "0:00"), "2026-07-01");
    EXPECT_EQ(dayOf(halfHourlyReports(4), "6:00", thirdOfJuly), "2026-07-03");
}

TEST(RealDay, ReportsCanBeLeftOutAndShifted) {
    RealDay day(morningReports, "10:30");
    day.choice.shift = 4h;
    day.choice.isUsed = {true, false, false, true, true, false, true, false};
    EXPECT_THAT(day.keys(), ElementsAre("12:00/30", "13:12/28"));
    EXPECT_EQ(day.plan().startWeather.groundFog.visibility, 300);
    day.expectGamePlaysIt();
}

TEST(RealDay, TwoDaysOfChangingSkiesPlayAsReported) {
    const RealDay day(halfHourlyReports(2), "2:00");
    EXPECT_EQ(day.keys().size(), 95);
    day.expectGamePlaysIt();
}

constexpr auto fullForecast = "TAF AMD EPWA 150500Z 1506/1524 17005KT 0800 FG VV002 TX21/1514Z TN08/1506Z\n"
                              "  BECMG 1507/1509 9999 SCT030\n"
                              "  TEMPO 1510/1514 4000 TSRAGR BKN020CB\n"
                              "  PROB30 TEMPO 1512/1514 25020G35KT\n"
                              "  FM151600 28012KT 6000 -RA OVC010 WS020/24045KT\n"
                              "  BECMG 1518/1519 NSW\n"
                              "  PROB40 1520/1522 2000 BR NSC\n"
                              "  BECMG 1522/1524 CAVOK RMK FM151200 MOD TURB BLW 5000FT NXT FCST BY 151100Z=";

TEST(Forecast, AChangeTakesOverWhatItDoesNotState) {
    const RealDay day(fullForecast, "8:00");
    EXPECT_THAT(day.rows(), ElementsAre("17005KT 0800 FG VV002", "17005KT 9999 SCT030", "17005KT 4000 TSRA BKN020CB",
                                        "25020G35KT 4000 TSRA BKN020CB", "28012KT 6000 -RA OVC010",
                                        "28012KT 6000 OVC010", "28012KT 2000 BR NSC", "28012KT 9999 NSC"));
    EXPECT_THAT(day.uses(),
                ElementsAre(Use::Start, Use::Key, Use::Key, Use::LeftOut, Use::Key, Use::Key, Use::LeftOut, Use::Key));
    EXPECT_THAT(day.keys(), ElementsAre("11:00/120", "13:00/10", "15:00/10", "18:00/10", "21:00/60", "02:00/120"));
    EXPECT_TRUE(sameClouds(day.plan().keys[2].weather, day.plan().keys[0].weather));
    EXPECT_THAT(day.findings(), IsEmpty());
    day.expectGamePlaysIt();
}

TEST(Forecast, SpellsMayOverlap) {
    RealDay day(fullForecast, "8:00");
    day.choice.isUsed.assign(8, true);
    EXPECT_THAT(day.keys(), ElementsAre("11:00/120", "13:00/10", "14:30/10", "15:00/10", "15:30/10", "18:00/10",
                                        "21:00/60", "22:00/10", "00:00/10", "02:00/119"));
    day.expectGamePlaysIt();
}

TEST(Forecast, ASpellLeavesNothingBehindThatTheForecastLeftOpen) {
    const RealDay day("TAF EPWA 150500Z 1506/1512 VRB02KT FEW020 TEMPO 1507/1511 09020KT 2000 RA", "8:00");
    EXPECT_TRUE(sameConditions(day.plan().keys.at(1).weather, day.plan().startWeather));
}

TEST(Forecast, ReadsTheSameInOlderAndLooserForms) {
    const RealDay usual("TAF EPWA 302000Z 3021/0106 20005KT 9999 FEW020 TEMPO 3022/0102 4000 RA FM010300 27010KT CAVOK "
                        "BECMG 0104/0106 0500 FG",
                        "23:00");
    EXPECT_THAT(usual.keys(), ElementsAre("01:00/10", "03:00/10", "05:00/10", "08:00/120"));
    for (const char* text :
         {"TAF EPWA 302000Z 302106 20005KT 9999 FEW020 TEMPO 2202 4000 RA FM0300 27010KT CAVOK BECMG 0406 0500 FG",
          "TAF\nTAF EPWA 3021/0106 20005KT 9999 FEW020 QNH2992INS\nINTER\n3022/0102 4000 RA\nFM 010300Z 27010KT CAVOK\n"
          "BECMG0104/0106 0500 FG LAST NO AMDS AFT 0103 NEXT 0110",
          "epwa 302000 3021/0106 20005kt 9999 few020 temp0 3022/0102 4000 ra fm010300 27010kt cavok becomg 0104/0106 "
          "0500 fg"}) {
        const RealDay day(text, "23:00");
        EXPECT_EQ(day.keys(), usual.keys()) << text;
        EXPECT_EQ(day.rows(), usual.rows()) << text;
        EXPECT_THAT(day.findings(), IsEmpty()) << text;
    }
}

TEST(Forecast, AChangeWithoutAPeriodIsNamedAtItsLine) {
    const RealDay day("TAF EPWA 150500Z 1506/1512 20005KT 9999 FEW020\n TEMPO 4000 RA\n BECMG 1606/1608 0500 FG",
                      "8:00");
    const std::vector<archive::Finding> findings = day.station.findings.list();
    EXPECT_THAT(day.findings(), ElementsAre(ReportCode::BadPeriod, ReportCode::BadPeriod));
    EXPECT_EQ(findings.at(1).line, 3);
    EXPECT_THAT(day.rows(), ElementsAre("20005KT 9999 FEW020"));
}

TEST(Forecast, GivesWayToALaterOneAndToObservations) {
    const std::string first =
        "TAF EPWA 150500Z 1506/1524 20005KT 9999 FEW020 FM150900 20005KT 5000 FM151500 20005KT 1000=\n";
    const RealDay amended("TAF AMD EPWA 151150Z 1512/1524 20005KT 3000=\n" + first, "8:00");
    EXPECT_THAT(amended.keys(), ElementsAre("11:00/10", "14:00/10"));
    EXPECT_THAT(amended.findings(), ElementsAre(ReportCode::ForecastReplaced));
    const RealDay cancelled(first + "TAF AMD EPWA 151000Z 1506/1524 CNL=", "8:00");
    EXPECT_THAT(cancelled.keys(), ElementsAre("11:00/10"));
    const RealDay observed(first + "METAR EPWA 151000Z 18003KT 8000 NSC 10/05=", "12:00");
    EXPECT_THAT(observed.uses(), ElementsAre(Use::Overruled, Use::Overruled, Use::Start, Use::Key));
    EXPECT_THAT(observed.findings(), ElementsAre(ReportCode::ForecastOverruled));
}

} // namespace
} // namespace welkin::test
