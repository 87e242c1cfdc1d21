#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/MissingIncludes.h"
#include "model/maszyna/keys/KeyAtHour.h"
#include "model/viewing/find/Find.h"
#include "model/weather/Summary.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view sixOClock = "time 6:00 endtime\nweather clouds cu sct endweather\n";

std::unique_ptr<Document> storyOf(std::string_view events) {
    return documentOf(std::string(sixOClock).append(events));
}

std::string eventsIn(const Document& document) {
    return textOf(document).substr(sixOClock.size());
}

/// `words` as they follow `welkin set FILE --time HOUR`.
Outcome setAt(Document& document, Seconds hour, const QString& words, std::optional<Seconds> over = std::nullopt) {
    QStringList values = words.split(u' ');
    const QString name = values.takeFirst();
    return scenery::setAtHour(document, hour, over, name, values);
}

const scenery::WeatherKey& keyNamed(const Document& document, const QString& name) {
    const scenery::WeatherKey* key = scenery::findKey(document.contents(), {name});
    if (!key) throw std::runtime_error("no key " + name.toStdString());
    return *key;
}

WorldTimeline storyTimelineOf(const DocumentContents& contents) {
    return std::move(WorldTimeline::of(contents, {}, Date(2027y / 6 / 21) + Seconds(6h)).value());
}

Conditions shownAfter(const DocumentContents& contents, Seconds time) {
    const WorldTimeline worldTimeline = storyTimelineOf(contents);
    return worldTimeline.track({WeatherSourceId::Kind::Cells}).conditionsAt(worldTimeline.start() + time);
}

TEST(KeyEdit, AStoryInAnOldSceneryIsTheSectionAndALineOrTwoForEachKey) {
    const auto document = documentOf("atmo 0 0 0 400 400 0 0 0 0.3 endatmo\r\ntime 6:00 endtime\r\n"
                                     "node 9 0 a model 0 0 0 0 a.t3d none endmodel\r\nFirstInit\r\n");
    ASSERT_TRUE(setAt(*document, 9h + 40min, "precipitation none"));
    ASSERT_TRUE(setAt(*document, 8h, "visibility 20000", 30min));
    ASSERT_TRUE(setAt(*document, 9h, "clouds.0 cb ovc"));
    ASSERT_TRUE(setAt(*document, 9h, "precipitation rain 0.9"));
    EXPECT_EQ(
        textOf(*document),
        "atmo 0 0 0 400 400 0 0 0 0.3 endatmo\r\ntime 6:00 endtime\r\n"
        "weather\r\n  visibility 1000\r\n  clouds cumulus 2.16 1200 2480\r\n  clouds cirrus 1.92 8200\r\nendweather\r\n"
        "event weather_2 updatevalues -5400 __simulation.metar visibility,20000 1800 * endevent\r\n"
        "event weather_3_step updatevalues -10199 __simulation.metar noclouds,clouds,cumulonimbus,0.001,800,"
        "clouds,cumulus,2.16,1200,2480,clouds,cirrus,1.92,8200 0 * endevent\r\n"
        "event weather_3 updatevalues -10200 __simulation.metar noclouds,clouds,cumulonimbus,ovc,800,"
        "clouds,cirrus,1.92,8200,clouds,cumulus,0.001,1200,2480,precipitation,rain,0.9 600 * endevent\r\n"
        "event weather_1 updatevalues -12600 __simulation.metar precipitation,none 600 * endevent\r\n"
        "node 9 0 a model 0 0 0 0 a.t3d none endmodel\r\nFirstInit\r\n");
    EXPECT_EQ(scenery::keysOf(document->contents()).size(), 3);
    EXPECT_EQ(shownAfter(document->contents(), 3h).clouds.size(), 2);
}

TEST(KeyEdit, AKeyStandsAboveFirstInitWhereverTheSectionIs) {
    const auto document = documentOf("//$n A\nFirstInit\nweather haze 500 endweather\n");
    ASSERT_TRUE(scenery::addKey(*document, 1h));
    EXPECT_EQ(textOf(*document), "//$n A\nevent weather_1 updatevalues -3000 __simulation.metar * 600 * endevent\n"
                                 "FirstInit\nweather haze 500 endweather\n");
}

TEST(KeyEdit, OriginsTellWhatIsTakenOverAndAResetTakesItOverAgain) {
    const auto document =
        storyOf("event a updatevalues -60 __simulation.metar 4000_RA 60 * endevent\n"
                "event b updatevalues -600 __simulation.metar haze,300,cloudwind,90,3 60 * endevent\n");
    EXPECT_EQ(scenery::skyOfKey(keyNamed(*document, "a")).report, "4000 RA");
    const Sky sky = scenery::skyOfKey(keyNamed(*document, "b")).meant;
    EXPECT_EQ(sky.conditions.visibility, 4000);
    EXPECT_EQ(sky.originOf(Field::Visibility).source, Source::Default);
    EXPECT_EQ(sky.originOf(Field::Haze).source, Source::Entry);
    ASSERT_TRUE(
        scenery::editKey(*document, {"b"}, [](EditableSky& target) { return target.resetField(Field::WindSpeed); }));
    ASSERT_TRUE(setAt(*document, 6h + 2min, "visibility 900"));
    EXPECT_EQ(eventsIn(*document),
              "event a updatevalues -60 __simulation.metar metar,4000_RA,visibility,900 60 * endevent\n"
              "event b updatevalues -600 __simulation.metar haze,300,cloudwind,90 60 * endevent\n");
}

TEST(KeyEdit, AMovedKeyTakesItsStepAndItsCommentToItsPlaceInTime) {
    const auto document = storyOf("");
    ASSERT_TRUE(setAt(*document, 7h, "clouds ci 2"));
    ASSERT_TRUE(setAt(*document, 8h, "haze 300"));
    const std::size_t end = textOf(*document).find("\nevent weather_2");
    document->apply({{{FileId::Root, end, end}, " // veil"}});
    ASSERT_TRUE(scenery::moveKey(*document, {"weather_1"}, 3h));
    EXPECT_EQ(eventsIn(*document), "event weather_2 updatevalues -6600 __simulation.metar haze,300 600 * endevent\n"
                                   "event weather_1_step updatevalues -10199 __simulation.metar "
                                   "noclouds,clouds,cumulus,sct,1100,clouds,cirrus,0.001,8000 0 * endevent\n"
                                   "event weather_1 updatevalues -10200 __simulation.metar "
                                   "noclouds,clouds,cumulus,sct,1100,clouds,cirrus,2,8000 600 * endevent // veil\n");
    ASSERT_TRUE(scenery::deleteKey(*document, {"weather_1"}));
    EXPECT_EQ(eventsIn(*document),
              "event weather_2 updatevalues -6600 __simulation.metar haze,300 600 * endevent\n// veil\n");
}

TEST(KeyEdit, ALauncherMovesAndGoesWithItsKey) {
    const auto document = storyOf("event rain updatevalues 0 __simulation.metar 4000_RA 120 * endevent\n"
                                  "node -1 0 none eventlauncher 0 0 0 -1 none 0850 rain none end\n");
    EXPECT_EQ(keyNamed(*document, "rain").timing, scenery::KeyTiming::Launcher);
    EXPECT_EQ(keyNamed(*document, "rain").period, wholeDay);
    ASSERT_TRUE(scenery::moveKey(*document, {"rain"}, 3h + 30s));
    EXPECT_EQ(eventsIn(*document), "event rain updatevalues 30 __simulation.metar 4000_RA 120 * endevent\n"
                                   "node -1 0 none eventlauncher 0 0 0 -1 none 0858 rain none end\n");
    // A launcher cannot name midnight.
    ASSERT_TRUE(scenery::moveKey(*document, {"rain"}, 18h + 2min));
    EXPECT_THAT(eventsIn(*document), testing::AllOf(HasSubstr("updatevalues 60 "), HasSubstr(" 2359 ")));
    ASSERT_TRUE(scenery::deleteKey(*document, {"rain"}));
    EXPECT_EQ(eventsIn(*document), "");
}

TEST(KeyEdit, AStepFollowsItsLauncherWhenTheStartMoves) {
    const auto document = storyOf("event rain updatevalues 0 __simulation.metar 4000_RA 120 * endevent\n"
                                  "node -1 0 none eventlauncher 0 0 0 -1 none 0850 rain none end\n");
    ASSERT_TRUE(setAt(*document, 8h + 52min, "clouds ns ovc"));
    ASSERT_TRUE(document->set("time", {"8:00"}));
    EXPECT_THAT(textOf(*document), HasSubstr("event rain_step updatevalues -2999 "));
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(KeyEdit, KeysKeepTheirHoursWhenTheStartMovesIfAllCan) {
    const auto document = storyOf("");
    ASSERT_TRUE(setAt(*document, 9h, "clouds ci 2"));
    ASSERT_TRUE(document->set("time", {"8:00"}));
    EXPECT_EQ(keyNamed(*document, "weather_1").time, 1h);
    ASSERT_TRUE(document->set("time", {"23:00"}));
    EXPECT_EQ(keyNamed(*document, "weather_1").time, 10h);
    EXPECT_THAT(document->takeRemarks(), IsEmpty());
    ASSERT_TRUE(document->set("time", {"8:00"}));
    ASSERT_TRUE(document->set("time", {"9:30"}));
    EXPECT_EQ(keyNamed(*document, "weather_1").time, 1h);
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(KeyCode::KeysMovedWithStart));
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(KeyEdit, AKeyOfAMultipleMovesByItsOwnDelayAndNoEarlier) {
    const auto document = storyOf("event go multiple -600 none rain lights endevent\n"
                                  "event rain updatevalues 0 __simulation.metar 4000_RA 60 * endevent\n");
    EXPECT_EQ(refusalOf(scenery::moveKey(*document, {"rain"}, 5min)), KeyCode::KeySetOffLater);
    ASSERT_TRUE(scenery::moveKey(*document, {"rain"}, 20min));
    EXPECT_THAT(eventsIn(*document), HasSubstr("event rain updatevalues 540 "));
    ASSERT_TRUE(scenery::deleteKey(*document, {"rain"}));
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(KeyCode::KeyStillNamed));
}

TEST(KeyEdit, AnInheritedLengthIsWrittenOutBeforeItWouldChange) {
    const auto document = storyOf("event a updatevalues -60 __simulation.metar haze,100 30 * endevent\n"
                                  "event b updatevalues -600 __simulation.metar haze,300 * * endevent\n");
    ASSERT_TRUE(scenery::deleteKey(*document, {"a"}));
    EXPECT_EQ(eventsIn(*document), "event b updatevalues -600 __simulation.metar haze,300 30 * endevent\n");
}

TEST(KeyEdit, ATrainsKeyIsEditedInPlaceAndPlayedOnDemand) {
    const auto document = storyOf("event t:event1 updatevalues 5 __simulation.metar haze,100 60 * endevent\n");
    const scenery::KeyId id{"t:event1"};
    EXPECT_EQ(keyNamed(*document, id.name).timing, scenery::KeyTiming::OnDemand);
    EXPECT_EQ(refusalOf(scenery::moveKey(*document, id, 1h)), KeyCode::KeyIsNotTimed);
    // The start's own haze is stated, as the train may come in any weather.
    ASSERT_TRUE(
        scenery::editKey(*document, id, [&](EditableSky& target) { return target.setWeather(meant(*document)); }));
    ASSERT_TRUE(scenery::editKey(*document, id, [](EditableSky& target) {
        Conditions wanted = target.conditions();
        wanted.fogNoise = 0.5F;
        return target.setWeather(wanted);
    }));
    ASSERT_TRUE(scenery::setKeyLength(*document, id, 100s));
    EXPECT_EQ(eventsIn(*document),
              "event t:event1 updatevalues 5 __simulation.metar haze,800,fognoise,0.5 100 * endevent\n");
    EXPECT_FLOAT_EQ(shownAfter(scenery::withKeySetOff(document->contents(), id, 1h), 1h + 50s).fogNoise, 0.4F);
}

TEST(KeyEdit, AKeyInAnIncludeIsPatchedOnlyOnceThatIsUnlocked) {
    const Folder folder;
    folder.write("w.inc", "event a updatevalues -600 __simulation.metar haze,100 60 * endevent\n");
    const auto document = folder.open(std::string(sixOClock) + "include w.inc end\n");
    EXPECT_EQ(refusalOf(setAt(*document, 6h + 11min, "haze 200")), EditCode::LockedInclude);
    ASSERT_TRUE(setAt(*document, 7h, "clouds ci 2"));
    document->unlock(FileId{1});
    ASSERT_TRUE(setAt(*document, 6h + 11min, "haze 200"));
    EXPECT_THAT(textOf(*document, FileId{1}), HasSubstr("haze,200"));
}

TEST(KeyEdit, LegacyKeysHaveTheirTwoFiguresAndNothingElse) {
    const auto document = storyOf("");
    ASSERT_TRUE(setAt(*document, 7h, "overcast 1.2"));
    ASSERT_TRUE(setAt(*document, 7h, "fogrange 900"));
    EXPECT_EQ(eventsIn(*document), "event weather_1 updatevalues -3600 __simulation.weather * 1.2 900 endevent\n");
    EXPECT_EQ(refusalOf(setAt(*document, 7h, "haze 100")), KeyCode::KeyIsLegacy);
    EXPECT_EQ(refusalOf(setAt(*document, 7h, "overcast 3")), EditCode::ValueOutOfRange);
    EXPECT_EQ(refusalOf(setAt(*document, 8h, "overcast 1", 60s)), KeyCode::FiguresTakeNoTime);
}

TEST(KeyEdit, ChangesAreShortenedToFitAndTwoKeysNeverShareAnHour) {
    const auto document = storyOf("");
    ASSERT_TRUE(setAt(*document, 7h, "haze 100", 2h));
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(KeyCode::KeyShortened));
    EXPECT_EQ(keyNamed(*document, "weather_1").length, 1h);
    ASSERT_TRUE(setAt(*document, 6h + 40min, "haze 200"));
    EXPECT_EQ(keyNamed(*document, "weather_1").length, 20min);
    EXPECT_EQ(refusalOf(scenery::moveKey(*document, {"weather_2"}, 1h)), KeyCode::KeyHourTaken);
    ASSERT_TRUE(scenery::deleteKey(*document, {"weather_2"}));
    EXPECT_EQ(eventsIn(*document), "event weather_1 updatevalues -2400 __simulation.metar haze,100 1200 * endevent\n");
}

TEST(KeyEdit, AnHourBeforeTheStartIsTheNextDayOnlyWhereThatIsNearer) {
    const auto document = documentOf("time 22:00 endtime weather endweather\n");
    EXPECT_EQ(refusalOf(setAt(*document, 21h, "haze 100")), KeyCode::KeyBeforeStart);
    ASSERT_TRUE(setAt(*document, 1h, "haze 100"));
    EXPECT_EQ(keyNamed(*document, "weather_1").time, 3h);
    ASSERT_TRUE(setAt(*document, 22h, "haze 200"));
    EXPECT_EQ(meant(*document).haze, 200);
    EXPECT_EQ(scenery::keysOf(document->contents()).size(), 1);
}

TEST(KeyEdit, ARefusedValueLeavesNoKeyBehind) {
    const auto document = documentOf("atmo 0 0 0 400 400 0 0 0 0.3 endatmo");
    EXPECT_EQ(refusalOf(setAt(*document, 12h, "visibility 1")), EditCode::ValueOutOfRange);
    EXPECT_EQ(refusalOf(setAt(*document, 12h, "elevation 1")), KeyCode::KeyCannotElevate);
    EXPECT_EQ(refusalOf(setAt(*document, 12h, "movelight 1")), EditCode::UnknownKey);
    EXPECT_THAT(document->modifiedFiles(), IsEmpty());
    EXPECT_THAT(document->takeRemarks(), IsEmpty());
    EXPECT_EQ(refusalOf(setAt(*documentOf("{\"welkin\": 1}", "a.welkin"), 12h, "haze 100")), KeyCode::NoKeys);
}

TEST(KeyEdit, AStepThatTypingHasPutOutOfDateHasAFix) {
    const auto document = storyOf("");
    ASSERT_TRUE(setAt(*document, 7h, "clouds ci 2"));
    const std::size_t cover = textOf(*document).find("sct");
    document->apply({{{FileId::Root, cover, cover + 3}, "ovc"}});
    ASSERT_THAT(codesOf(*document), ElementsAre(KeyCode::StepOutOfDate));
    document->apply(document->contents().diagnostics[0].fix);
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_THAT(eventsIn(*document), HasSubstr("noclouds,clouds,cumulus,ovc,1100,clouds,cirrus,0.001"));
}

TEST(KeyEdit, OneOvercastGivesWayToAnotherWithoutShowingTheSky) {
    const auto document = documentOf("time 6:00 endtime weather clouds st ovc endweather\n");
    ASSERT_TRUE(setAt(*document, 7h, "clouds.0 ns ovc"));
    for (Seconds time = 50min; time <= 1h; time += 30s)
        EXPECT_FLOAT_EQ(totalCoverOf(shownAfter(document->contents(), time)), 1);
}

TEST(KeyEdit, AStoryLeavesOutIdleReportsAndReplacesKeysOnlyWhenTold) {
    const auto document = storyOf("event old updatevalues -60 __simulation.metar haze,100 30 * endevent\n"
                                  "event t:event1 updatevalues 0 __simulation.metar haze,100 60 * endevent\n");
    const std::vector<scenery::NewKey> story{{2h, 10min, "EPWA 020800Z 18010KT 4000 RA RMK WIND 1200FT"},
                                             {1h, 10min, "EPWA 020700Z 18010KT 4000 RA"}};
    EXPECT_EQ(scenery::writeStory(*document, {}, story, scenery::TimedKeys::Refuse).error().code, KeyCode::KeysExist);
    EXPECT_EQ(scenery::writeStory(*document, {}, story, scenery::TimedKeys::Replace), 1U);
    EXPECT_EQ(eventsIn(*document),
              "event weather_1 updatevalues -3000 __simulation.metar EPWA_020700Z_18010KT_4000_RA 600 * endevent\n"
              "event t:event1 updatevalues 0 __simulation.metar haze,100 60 * endevent\n");
}

TEST(EventFindings, WeatherThatOnlyATrainBringsIsNotRuledOut) {
    const auto document = storyOf("event t:event1 updatevalues 0 __simulation.metar 4000_RA 60 * endevent\n");
    const WorldTimeline worldTimeline = storyTimelineOf(document->contents());
    EXPECT_TRUE(
        findWeather(worldTimeline, {{WeatherSourceId::Kind::Cells}, "rain"}, worldTimeline.start())->mayComeUntimed);
}

TEST(EventFindings, AMissingIncludeMaySetAnEventOffAndIsFoundOnceItAppears) {
    const Folder folder;
    const auto document =
        folder.open("include sub/Go.inc end\nevent a updatevalues 0 __simulation.metar haze,100 60 * endevent\n");
    EXPECT_THAT(codesOf(*document), ElementsAre(SceneryCode::MissingInclude, EventCode::EventSetOffByMissingInclude));
    folder.write("sub/go.inc", "event go multiple -60 none a endevent");
    scenery::lookForMissingIncludes(*document);
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(keyNamed(*document, "a").time, 2min);
}

TEST(EventFindings, AMisspeltKeywordAfterAReportIsNamedAndMended) {
    const auto document =
        storyOf("event a updatevalues -5 __simulation.metar metar,24015KT,4000,visibilty,1800 5 * endevent\n");
    ASSERT_THAT(codesOf(*document), ElementsAre(EventCode::KeywordInReport));
    document->apply(document->contents().diagnostics[0].fix);
    EXPECT_THAT(eventsIn(*document), HasSubstr(" metar,24015KT_4000,visibility,1800 "));
}

} // namespace
} // namespace welkin::test
