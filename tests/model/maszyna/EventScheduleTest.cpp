#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/document/Repairing.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/viewing/find/Find.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/support/Properties.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

std::string hazeEvent(const std::string& name, const std::string& delay = "0", const std::string& options = "") {
    return "event " + name + " updatevalues " + delay + " __simulation.metar haze,200 0 * " + options + " endevent\n";
}

std::string launcherOf(const std::string& words) {
    return "node -1 0 none eventlauncher 0 0 0 " + words + " end\n";
}

/// As `name@seconds`.
std::string runsOf(const Document& document, Seconds until = 24h) {
    std::vector<std::string> runs;
    for (const EventRun& run : scenery::eventRunsOf(document.contents()))
        if (run.time < until)
            runs.push_back(scenery::eventsOf(document.contents())[run.event].name.toStdString() + '@' +
                           std::to_string(std::lround(run.time.count())));
    return ascii::join(runs, " ");
}

WeatherRun weatherAfter(const Document& document, Seconds time) {
    scenery::EventPlayer player(document.contents(), ReadingMode::AsGame);
    player.playUntil(time);
    return player.cells().run();
}

std::string afterFirstFix(const std::string& text) {
    const auto document = documentOf(text);
    const Diagnostics found = document->contents().diagnostics;
    const auto fixable = std::ranges::find_if(found, [](const Diagnostic& each) { return !each.fix.empty(); });
    if (fixable == found.end()) return "no fix";
    document->apply(fixable->fix);
    return textOf(*document);
}

TEST(EventSchedule, EventsRunWhenTheGameRunsThem) {
    const std::string rain = hazeEvent("rain");
    const std::vector<std::pair<std::string, std::string>> cases{
        {hazeEvent("a_OnStart_b", "30"), "a_OnStart_b@30"},
        {hazeEvent("a", "-1200") + "FirstInit", "a@1200"},
        {hazeEvent("onstart", "-5"), "onstart@5"},
        {"EVENT Go MULTIPLE -10 NONE Next ENDEVENT event next multiple 20 none RAIN endevent " + hazeEvent("rain", "3"),
         "rain@33"},
        {rain + "event onstart multiple 7 none rain condition probability 1 endevent", "rain@7"},
        {rain + "event onstart multiple 7 none rain condition memcompare a * * endevent", "rain@7"},
        {rain + "event onstart multiple 30000 none rain onstart endevent", "rain@30000 rain@60000"},
        {rain + "event onstart multiple 4 none rain onstart endevent", "rain@4"},
        {rain + "event loop multiple -600 none rain loop endevent", "rain@600"},
        {rain + "event onstart multiple 0 none b endevent event b multiple 0 none rain onstart endevent", "rain@0"},
        // It is still in the queue when it is called again.
        {hazeEvent("rain", "-100") + "event onstart multiple 50 none rain endevent", "rain@100"},
        {hazeEvent("rain", "-100") + "event onstart multiple 150 none rain endevent", "rain@100 rain@250"},
        {rain + "event m multiple -1 none x endevent event m multiple 9 none rain endevent", "rain@1"},
        {rain + launcherOf("-1 none 1050 rain none"), "rain@1200"},
        {rain + launcherOf("-1 none 1030 rain"), "rain@0"},
        {"time 23:30 endtime " + hazeEvent("rain", "5") + launcherOf("-1 none 0015 rain none"), "rain@2705"},
        {"config scenario.time.override 5:00 endconfig time 10:30 endtime " + rain + launcherOf("-1 none 1050 rain"),
         "rain@1200"},
        {rain + launcherOf("-1 none 1250 rain") + "config scenario.time.offset 2 endconfig", "rain@1200"},
        {"config joinduplicatedevents yes endconfig " + rain + hazeEvent("Rain") + launcherOf("-1 none 1031 rain"),
         "rain@60 Rain@60"},
        {"node -1 0 Log memcell 0 0 0 a 0 0 none endmemcell "
         "event a updatevalues -2 log|__Simulation.Metar haze,200 0 * endevent",
         "a@2"},
    };
    for (const auto& [text, runs] : cases) {
        const auto document = documentOf(text);
        EXPECT_EQ(runsOf(*document), runs) << text;
        EXPECT_THAT(codesOf(*document), IsEmpty()) << text;
    }
}

TEST(EventSchedule, AnEventThatNeverRunsIsAFindingAndIsNotPlayed) {
    const std::string rain = hazeEvent("rain");
    const std::vector<std::pair<std::string, Code>> cases{
        {hazeEvent("rain", "600"), EventCode::EventNeverSetOff},
        {rain + "event m multiple 0 none rain endevent", EventCode::EventNeverSetOff},
        {rain + "event onstart multiple 0 none x else rain endevent", EventCode::EventNeverSetOff},
        {rain + launcherOf("-1 none 1050 other rain"), EventCode::EventNeverSetOff},
        {rain + launcherOf("-1 none 0 rain none"), EventCode::EventNeverSetOff},
        {"FirstInit\n" + hazeEvent("w_onstart"), EventCode::EventAfterFirstInit},
        {rain + "FirstInit\n" + launcherOf("-1 none 1050 rain"), EventCode::TriggerAfterFirstInit},
        {rain + "FirstInit event onstart multiple 0 none rain endevent", EventCode::TriggerAfterFirstInit},
        {hazeEvent("none_rain", "-5"), EventCode::EventNameIgnored},
        {hazeEvent("a", "-5") + "event a lights 0 lamp 1 endevent", EventCode::EventNameTaken},
        {"event a updatevalues -1 __simulation.metar|other 4000_RA 1 * endevent", EventCode::EventCellMissing},
        {"event a updatevalues -1 __simulation.meter 4000_RA 1 * endevent", EventCode::EventCellMissing},
        {"event a updatevalue -1 __simulation.metar 4000_RA 1 * endevent", EventCode::EventTypeUnknown},
        {"event updatevalues -1 __simulation.metar 4000_RA 1 * endevent", EventCode::EventTypeUnknown},
        {"event m multiple 0 none x\n" + hazeEvent("a", "-1"), EventCode::EventSwallowed},
        {"event m lights 0 lamp 1\n" + hazeEvent("a", "-1"), EventCode::EventSwallowed},
        {"event onstart addvalues 0 __simulation.weather * 0.1 * endevent", EventCode::EventAddsTooEarly},
    };
    for (const auto& [text, code] : cases) {
        const auto document = documentOf(text);
        EXPECT_THAT(codesOf(*document), ElementsAre(code)) << text;
        EXPECT_EQ(severityOf(code), Severity::Warning);
        EXPECT_EQ(runsOf(*document), "") << text;
    }
}

TEST(EventSchedule, AnEventWithNoKnownTimeHasANoteAndIsNotPlayed) {
    const std::string rain = hazeEvent("rain");
    const std::vector<std::pair<std::string, Code>> cases{
        {rain + "node -1 0 t track normal 1 1 0 0 0 0 flat unvis 0 0 0 0 0 0 0 0 0 0 0 0 9 0 0 Event1 Rain endtrack",
         EventCode::EventSetOffByTrain},
        {rain + "event t:event2 multiple 0 none rain endevent", EventCode::EventSetOffByTrain},
        {hazeEvent("circuit:busy"), EventCode::EventSetOffByTrain},
        {hazeEvent("KeyCtrl03"), EventCode::EventSetOffByPlayer},
        {rain + launcherOf("50 t 0 other rain"), EventCode::EventSetOffByPlayer},
        {rain + launcherOf("-1 none -600 rain none"), EventCode::EventSetOffNearCamera},
        {rain + launcherOf("300 none 1050 rain none"), EventCode::EventSetOffNearCamera},
        {rain + launcherOf("-1 none 1050 rain condition cell * 1 *"), EventCode::EventSetOffByCondition},
        {hazeEvent("rain", "-5", "condition probability 0.5"), EventCode::EventSetOffByCondition},
        {rain + "event onstart multiple 0 cell x else rain condition memcompare * 1 * endevent",
         EventCode::EventSetOffByCondition},
        {rain + "lua story.lua", EventCode::EventSetOffByScript},
        {"event a copyvalues -1 __simulation.metar other endevent", EventCode::EventCopiesCell},
    };
    for (const auto& [text, code] : cases) {
        const auto document = documentOf(text);
        EXPECT_THAT(codesOf(*document), ElementsAre(code)) << text;
        EXPECT_EQ(severityOf(code), Severity::Note);
        EXPECT_EQ(runsOf(*document), "") << text;
    }
}

TEST(EventSchedule, OfTwoEventsWithOneNameTheFirstIsDisabled) {
    const auto started = documentOf(hazeEvent("onstart", "10") + hazeEvent("ONSTART", "600"));
    EXPECT_EQ(runsOf(*started), "ONSTART@10");
    EXPECT_THAT(codesOf(*started), ElementsAre(EventCode::EventNameTaken, EventCode::EventNameTaken));
    EXPECT_EQ(runsOf(*documentOf(hazeEvent("a", "-10") + hazeEvent("A", "-600"))), "A@600");
    EXPECT_EQ(runsOf(*documentOf(hazeEvent("a") + hazeEvent("a") + launcherOf("-1 none 1050 a"))), "");
    EXPECT_EQ(runsOf(*documentOf(hazeEvent("#a", "-10") + hazeEvent("#A", "-600"))), "#a@10");
}

TEST(EventSchedule, FixesMakeEventsRun) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {hazeEvent("a", "600"), "a@600"},
        {hazeEvent("a"), "a@1"},
        {"FirstInit\r\n" + hazeEvent("a", "-7"), "a@7"},
        {hazeEvent("a", "-1") + hazeEvent("a", "-2"), "a@1 a_2@2"},
        {hazeEvent("a") + launcherOf("-1 none 10:50 a"), "a@1200"},
        {hazeEvent("a") + launcherOf("-1 none 11.00 a"), "a@1800"},
    };
    for (const auto& [text, runs] : cases) {
        const auto fixed = documentOf(afterFirstFix(text));
        EXPECT_EQ(runsOf(*fixed), runs) << text;
        EXPECT_THAT(codesOf(*fixed), IsEmpty()) << text;
    }
}

TEST(EventSchedule, ARandomDelayIsTakenAtItsMiddle) {
    const auto document = documentOf(hazeEvent("rain", "10", "randomdelay 20") +
                                     "event m multiple -100 none rain randomdelay 60 endevent");
    EXPECT_EQ(runsOf(*document), "rain@150");
    ASSERT_THAT(codesOf(*document), ElementsAre(EventCode::EventRandomDelay));
    EXPECT_THAT(document->contents().diagnostics[0].arguments, ElementsAre("rain", "110", "190"));
}

TEST(EventSchedule, AFastLoopIsCutOffWithANote) {
    const auto document = documentOf("event w addvalues 0 __simulation.weather * 0.001 * endevent "
                                     "event onstart multiple 0.5 none w b endevent "
                                     "event b multiple 0 none onstart endevent " +
                                     hazeEvent("late", "-80000"));
    EXPECT_THAT(codesOf(*document), ElementsAre(EventCode::EventRepeatsCut));
    EXPECT_EQ(scenery::eventRunsOf(document->contents()).back().time, 80000s);
}

TEST(EventSchedule, EventsInIncludesTakeTheirParameters) {
    const Folder folder;
    folder.write("key.inc", hazeEvent("(p1)_key") + launcherOf("-1 none (p2) (p1)_key none"));
    const auto document =
        folder.open("include key.inc A 1031 end include key.inc b 1032 end include key.inc none 1033 end");
    EXPECT_EQ(runsOf(*document), "A_key@60 b_key@120");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_THAT(codesOf(*folder.open(
                    "visibility 500\nevent a updatevalues (p1) __simulation.metar (p2) (p3) * endevent", "part.scm")),
                ElementsAre(EventCode::EventSetOffByIncluder));
}

constexpr auto morning = "time 7:40 endtime\nweather visibility 15000 groundfog 40 150 clouds cumulus 1 1200 2160 "
                         "endweather\n";

TEST(EventPlay, TheSamplesEventsSetThemselvesOff) {
    const auto document = openDocument(QStringLiteral(WELKIN_DOCS "/../resources/samples/summer.scn")).value();
    EXPECT_EQ(runsOf(*document), "weather_1@360 weather_2@1260 weather_3_step@2159 weather_3@2160 weather_4@3960");
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(EventPlay, LaunchersBringRainAtTheirHour) {
    const auto document =
        documentOf(std::string(morning) +
                   "event lift updatevalues 0 __simulation.metar groundfog,0,visibility,20000 900 * endevent\n"
                   "event storm updatevalues 0 __simulation.metar 24015G30KT_3000_+TSRA_BKN025CB 600 * endevent\n"
                   "event over updatevalues 0 __simulation.metar 27008KT_9999_SCT035 900 * endevent\n" +
                   launcherOf("-1 none 0745 lift none") + launcherOf("-1 none 0850 storm none") +
                   launcherOf("-1 none 0925 over none") + "FirstInit");
    const WorldTimeline worldTimeline =
        std::move(WorldTimeline::of(document->contents(), {}, Date() + Seconds(7h + 40min)).value());
    const TimeRange rain =
        findWeather(worldTimeline, {{WeatherSourceId::Kind::Cells}, "rain"}, worldTimeline.start())->next.value();
    EXPECT_NEAR((rain.begin - worldTimeline.start()) / 1min, 70, 1);
    EXPECT_NEAR((rain.end - worldTimeline.start()) / 1min, 120, 1);
    // The launchers fire again each day.
    EXPECT_NEAR(findWeather(worldTimeline, {{WeatherSourceId::Kind::Cells}, "rain"}, worldTimeline.start())->share,
                50. / (24 * 60), 0.001);
}

TEST(EventPlay, EachChangeIsJudgedFromTheWeatherBeforeIt) {
    const std::string clearing =
        "event onstart_b updatevalues 6300 __simulation.metar 27008KT_9999_SCT035 900 * endevent\n";
    EXPECT_THAT(codesOf(*documentOf(morning + clearing)), IsEmpty());
    const auto document = documentOf(morning + clearing +
                                     "event onstart_a updatevalues 4200 __simulation.metar 3000_BKN025CB 0 * endevent\n"
                                     "event c updatevalues -5000 __simulation.metar 3000_OVC020CB 60 * endevent\n");
    ASSERT_THAT(codesOf(*document), ElementsAre(EventCode::SkyEmptiesMidway));
    EXPECT_EQ(document->sources().positionOf(document->contents().diagnostics[0].span).line, 3);
    EXPECT_THAT(weatherAfter(*document, 6750s).present().clouds, IsEmpty());
}

TEST(EventPlay, ARunningChangeKeepsItsProgressWhenTheOvercastTakesOver) {
    const auto document = documentOf("weather visibility 20000 endweather\n"
                                     "event a_onstart updatevalues 0 __simulation.metar visibility,150 600 * endevent\n"
                                     "event b_onstart updatevalues 60 __simulation.weather * 0.3 * endevent\n");
    const WorldTimeline worldTimeline =
        std::move(WorldTimeline::of(document->contents(), {}, Date() + Seconds(12h)).value());
    const TimeRange fog =
        findWeather(worldTimeline, {{WeatherSourceId::Kind::Cells}, "fog", 0.9}, worldTimeline.start())->next.value();
    // The blend starts over from the 12,261 m of that moment, but is still a tenth through.
    EXPECT_NEAR((fog.begin - worldTimeline.start()) / 1s, 559, 1);
}

TEST(EventPlay, AddValuesAddsToThePresentFigures) {
    const auto document = documentOf("atmo 0 0 0 3000 3000 0 0 0 0.5 endatmo\n"
                                     "event more addvalues 0 __simulation.weather * 0.2 -500 endevent\n"
                                     "event onstart multiple 100 none more onstart endevent\n");
    EXPECT_FLOAT_EQ(weatherAfter(*document, 250s).legacy().overcast, 0.9F);
    EXPECT_EQ(weatherAfter(*document, 250s).legacy().fogRange, 2000);
    EXPECT_EQ(weatherAfter(*document, 1h).legacy(), (Legacy{2, 10}));
}

TEST(EventPlay, OfTwoTextsInOneFrameOnlyTheLaterIsSeen) {
    const auto document =
        documentOf(hazeEvent("a", "-5") + "event b updatevalues -5 __simulation.metar seed,4 * * endevent");
    EXPECT_THAT(codesOf(*document), ElementsAre(EventCode::EventOverwritten));
    EXPECT_EQ(weatherAfter(*document, 10s).present().seed, 4);
    EXPECT_EQ(weatherAfter(*document, 10s).present().haze, 800);
}

TEST(BrokenEvent, IsAnErrorThatTheRepairMends) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"__simulation.metar 24015KT 4000 RA BKN010 120 * endevent",
         "__simulation.metar 24015KT_4000_RA_BKN010 120 * endevent"},
        {"__simulation.metar 4000_RA 120 endevent", "__simulation.metar 4000_RA 120 * endevent"},
        {"__simulation.metar 4000_RA endevent", "__simulation.metar 4000_RA * * endevent"},
        {"__simulation.metar groundfog;60;300 120 * endevent", "__simulation.metar groundfog,60,300 120 * endevent"},
        {"__simulation.metar 24015KT 4000 RA 120 endevent", "__simulation.metar 24015KT_4000_RA 120 * endevent"},
        {"__simulation.metar 4000_RA 120 * * endevent", "__simulation.metar 4000_RA 120 * endevent"},
        {"__simulation.metar 4000_RA 120 randomdelay 5 endevent",
         "__simulation.metar 4000_RA 120 * randomdelay 5 endevent"},
        {"__simulation.metar 4000_RA 120 *", "__simulation.metar 4000_RA 120 * endevent"},
        {"__simulation.metar 4000_BKN020/// 120 * endevent", "__simulation.metar \"4000_BKN020///\" 120 * endevent"},
        {"__simulation.weather 1.2 2500 endevent", "__simulation.weather * 1.2 2500 endevent"},
        {"signal Wait here 1 2 endevent", "signal \"Wait here\" 1 2 endevent"},
    };
    const auto scenery = [](const std::string& rest) {
        return "event w updatevalues -1 " + rest + "\nevent b multiple 0 none x endevent\nFirstInit\n";
    };
    for (const auto& [broken, mended] : cases) {
        const auto document = documentOf(scenery(broken));
        ASSERT_THAT(codesOf(*document), ElementsAre(EventCode::EventHangsLoader)) << broken;
        EXPECT_EQ(afterFirstFix(scenery(broken)), scenery(mended));
        repairAll(*document);
        EXPECT_EQ(firstError(document->contents().diagnostics), nullptr) << broken;
    }
}

TEST(BrokenEvent, MayLackItsDelayOrItsCell) {
    EXPECT_EQ(afterFirstFix("event w updatevalues __simulation.metar 4000_RA 120 * endevent"),
              "event w updatevalues 0 __simulation.metar 4000_RA 120 * endevent");
    EXPECT_THAT(codesOf(*documentOf("event w addvalues 0 endevent")), ElementsAre(EventCode::EventHangsLoader));
}

TEST(BrokenEvent, WithAMisspeltConditionHasNoFix) {
    EXPECT_EQ(
        afterFirstFix("event w updatevalues 0 __simulation.metar 4000_RA 120 0 conditon probability 0.5 endevent"),
        "no fix");
}

TEST(StrayWords, AnEntryOrASettingOutsideItsBlockIsAFinding) {
    EXPECT_THAT(codesOf(*documentOf("clouds tcu bkn 900\nVisibility 500\nmovelight 20\nFirstInit")),
                ElementsAre(EventCode::StrayEntry, EventCode::StrayEntry, EventCode::StraySetting));
}

TEST(StartClock, IsTheGamesAndAFixMakesItTheMeantOne) {
    struct Case {
        std::string text;
        Code code;
        Seconds read;
        Seconds meant;
    };
    const std::vector<Case> cases{
        {"time 10:30 endtime config scenario.time.override 5:15 endconfig", EventCode::SettingTooLate, 10h + 30min,
         5h + 15min},
        {"time 6.15 endtime", EventCode::TimeWithoutColon, 6h + 30min, 6h + 15min},
        {"time 6 endtime", EventCode::TimeWithoutColon, 6h + 30min, 6h},
        {"time 0615 endtime", EventCode::TimeWithoutColon, 15h + 30min, 6h + 15min},
    };
    for (const Case& each : cases) {
        const auto document = documentOf(each.text);
        EXPECT_THAT(codesOf(*document), ElementsAre(each.code)) << each.text;
        EXPECT_EQ(document->contents().start.timeOfDay, each.read) << each.text;
        const auto fixed = documentOf(afterFirstFix(each.text));
        EXPECT_THAT(codesOf(*fixed), IsEmpty()) << each.text;
        EXPECT_EQ(fixed->contents().start.timeOfDay, each.meant) << each.text;
    }
    for (const char* late : {"FirstInit config scenario.time.override 5 endconfig",
                             "time 10:30 endtime config scenario.time.current yes endconfig"}) {
        EXPECT_THAT(codesOf(*documentOf(late)), ElementsAre(EventCode::SettingTooLate));
        EXPECT_EQ(documentOf(late)->contents().start.timeOfDay, 10h + 30min);
    }
}

TEST(StartClock, ANewStartDoesNotRestOnTheOverride) {
    const Folder folder;
    folder.write("early.inc", "config scenario.time.override 4:00 endconfig");
    const auto started = [&](const std::string& text) {
        const auto document = folder.open(text);
        EXPECT_EQ(refusalOf(document->setStart(Date() + Seconds(7h))), std::nullopt) << text;
        EXPECT_EQ(document->contents().start.timeOfDay, 7h) << text;
        EXPECT_THAT(codesOf(*document), IsEmpty()) << text;
        return textOf(*document);
    };
    const std::string wanted = "config movelight 1 endconfig\ntime 7:00 endtime\n";
    EXPECT_EQ(started("config movelight 1 scenario.time.override 5:15 endconfig\ntime 10:30 endtime\n"), wanted);
    EXPECT_EQ(started("config scenario.time.override 7 movelight 1 endconfig\n"), wanted);
    EXPECT_EQ(started("time 10:30 endtime\nconfig scenario.time.override 5:15 endconfig\n"),
              "time 7:00 endtime\nconfig movelight 1 endconfig\n");
    EXPECT_THAT(started("include early.inc end\ntime 10:30 endtime\n"), testing::Not(testing::HasSubstr("10:30")));
}

std::string anyEventStatement() {
    const auto name = [] { return anyOf({"a", "B", "c", "d_onstart", "keyctrl01"}); };
    const std::string delay = anyOf({"0", "-60", "9000"});
    switch (anyBelow(8)) {
    case 0: return launcherOf(anyOf({"-1 none 1050 ", "-1 none 11:00 ", "9 t 0 "}) + name());
    case 1: return "node -1 0 t track normal 1 event1 " + name() + " endtrack\n";
    case 2:
    case 3: return "event " + name() + " multiple " + delay + " none " + name() + ' ' + name() + " endevent\n";
    case 4: return anyOf({"FirstInit\n", "include part.inc c end\n", "time 9:00 endtime\n", "clouds\n"});
    default: return hazeEvent(name(), delay);
    }
}

TEST(EventProperties, RescanningAroundAPatchSchedulesAsReadingAfresh) {
    checkProperty([] {
        const Folder folder;
        folder.write("part.inc", anyEventStatement() + "event e multiple -5 none (p1) endevent");
        std::string text;
        for (int count = anyBelow(8); count > 0; --count) text += anyEventStatement();
        const auto document = folder.open(text);
        for (int count = 5; count > 0; --count) {
            const std::string before = textOf(*document);
            auto begin = static_cast<std::size_t>(anyBelow(static_cast<int>(before.size()) + 1));
            if (anyBelow(4) > 0) begin = std::min(before.find('\n', begin), before.size());
            const std::size_t end = anyBelow(2) == 0 ? begin : std::min(before.find('\n', begin + 1), before.size());
            document->apply({{{FileId::Root, begin, end}, anyBelow(3) == 0 ? "" : '\n' + anyEventStatement()}});
            RC_LOG() << textOf(*document) << "\n---\n";
            const auto fresh = folder.open(textOf(*document), "copy.scn");
            RC_ASSERT(runsOf(*document) == runsOf(*fresh));
            RC_ASSERT(codesOf(*document) == codesOf(*fresh));
        }
    });
}

TEST(EventRepair, AFixThatAnOpenQuoteSwallowsIsNotRepeated) {
    const std::string text = "event e updatevalues 5 cell\"EPKK 56 * endevent\n";
    const auto document = documentOf(text);
    repairAll(*document);
    EXPECT_LT(textOf(*document).size(), 2 * text.size());
}

} // namespace
} // namespace welkin::test
