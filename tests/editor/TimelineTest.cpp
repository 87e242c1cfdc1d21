#include "model/formats/lua/ConfigFile.h"
#include "tests/editor/Editing.h"

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view fogComes = "time 8:00 endtime weather visibility 9000 endweather\n"
                                      "event fog updatevalues -600 __simulation.metar \"visibility 300\" 60 * endevent";

TEST_F(Editing, ScrubbingShowsWhatTheEventsBringAndAnEditOfTheStartKeepsThat) {
    open(fogComes);
    EXPECT_EQ(shown().visibility, 9000);
    timeline.scrubToHour(8h + 12min);
    EXPECT_EQ(shown().visibility, 300);
    setVisibility(5000);
    EXPECT_EQ(shown().visibility, 300);
    timeline.showOwnSky();
    EXPECT_EQ(shown().visibility, 5000);
}

TEST_F(Editing, APresetThatIsPickedOrEditedIsShownInPlaceOfTheSchedulersRun) {
    open(lua::ConfigFile::textOf({}), "config.lua");
    EXPECT_EQ(timeline.showing().kind, Showing::Kind::Scheduler);
    setVisibility(777);
    timeline.scrubToHour(23h);
    EXPECT_EQ(shown().visibility, 777);
    timeline.setShowing(std::nullopt);
    session.focusPreset(3);
    EXPECT_EQ(shown().clouds, session.sky().conditions.clouds);
}

TEST_F(Editing, ChoosingAWeatherEndsATrial) {
    open(fogComes);
    int ended = 0;
    QObject::connect(&timeline, &Timeline::trialEnded, [&] { ++ended; });
    timeline.setPreviewed(Conditions{.visibility = 123});
    timeline.scrubToHour(9h);
    EXPECT_EQ(shown().visibility, 123);
    timeline.setShowing(Showing{Showing::Kind::Cells});
    EXPECT_EQ(shown().visibility, 300);
    EXPECT_EQ(ended, 1);
}

TEST_F(Editing, OneThingAtATimeStandsInForTheFilesWeather) {
    open(fogComes);
    int left = 0;
    QObject::connect(&timeline, &Timeline::leftLive, [&] { ++left; });
    const LiveSky live{"ops", 23h, {.visibility = 222}};
    timeline.setPreviewed(Conditions{.visibility = 111});
    timeline.setLive(live);
    timeline.setPreviewed(Conditions{.visibility = 111});
    EXPECT_EQ(shown().visibility, 222);
    timeline.recall(Recalled{"bug", {Moment{.time = timeline.course().start(), .conditions = {.visibility = 333}}}});
    EXPECT_EQ(shown().visibility, 333);
    EXPECT_EQ(left, 1);
    timeline.setLive(live);
    EXPECT_FALSE(timeline.recalled());
    timeline.scrubToHour(8h);
    EXPECT_EQ(shown().visibility, 9000);
    EXPECT_EQ(left, 2);
}

TEST_F(Editing, AServersSunIsTheSameWhateverFileIsOpen) {
    const LiveSky live{"ops", 19h, {}};
    timeline.setLive(live);
    const Moment before = timeline.moment();
    open(R"({"welkin": 1, "site": {"latitude": -40, "longitude": 170, "date": "2020-01-01"}})", "south.welkin");
    timeline.setLive(live);
    EXPECT_EQ(timeline.moment().time, before.time);
    EXPECT_EQ(timeline.moment().place, before.place);
}

TEST_F(Editing, PlaybackGoesRoundItsLoop) {
    open(fogComes);
    const WholeInstant start = wholeInstant(timeline.worldTime());
    timeline.setLoop(Stretch{start, start + 1h});
    timeline.advance(75min);
    EXPECT_EQ(timeline.worldTime(), start + 15min);
}

} // namespace
} // namespace welkin::test
