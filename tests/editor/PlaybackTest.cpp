#include "tests/editor/Editing.h"
#include "tests/preview/GrassPlain.h"

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view fogComes = "time 8:00 endtime weather visibility 9000 endweather\n"
                                      "event fog updatevalues -600 __simulation.metar \"visibility 300\" 60 * endevent";

TEST_F(Editing, ScrubbingShowsWhatTheEventsBringAndAnEditOfTheStartGoesBackToIt) {
    open(fogComes);
    EXPECT_EQ(shown().visibility, 9000);
    playback.scrubToHour(8h + 12min);
    EXPECT_EQ(shown().visibility, 300);
    setVisibility(5000);
    EXPECT_EQ(shown().visibility, 5000);
    EXPECT_TRUE(playback.isAtStart());
}

TEST_F(Editing, APresetThatIsPickedOrEditedIsShownInPlaceOfTheSchedulersRun) {
    open(viewOf(formatOf("config.lua")->blank), "config.lua");
    EXPECT_EQ(playback.weatherSource().kind, WeatherSourceId::Kind::Scheduler);
    setVisibility(777);
    playback.scrubToHour(23h);
    EXPECT_EQ(shown().visibility, 777);
    playback.setWeatherSource(std::nullopt);
    session.focusPreset(3);
    EXPECT_EQ(shown().clouds, session.sky().conditions.clouds);
}

TEST_F(Editing, AnOwnGroundAndTheSampleEachKeepACameraAndASavedMomentGetsOnlyItsOwnGround) {
    open(fogComes);
    const auto plain = GrassPlain::around({5000, 200, 0});
    playback.setGround(plain);
    EXPECT_EQ(playback.moment().camera, plain->route()->viewpoints.front().camera);
    const Camera aloft{{5000, 900, 40}};
    playback.setCamera(aloft);
    Shot saved = playback.shot(View::Sky, {});
    EXPECT_EQ(std::exchange(saved.ground, nullptr), plain);

    playback.setGroundChoice(GroundChoice::Sample);
    EXPECT_EQ(playback.moment().ground, std::nullopt);
    EXPECT_EQ(playback.moment().camera, Camera());
    playback.setGroundChoice(GroundChoice::Own);
    EXPECT_EQ(playback.moment().camera, aloft);

    playback.recall(Recalled{.shot = saved});
    EXPECT_EQ(playback.shownGround(), plain);
    playback.setGround(GrassPlain::around({5000, 200, 0}, 8));
    EXPECT_EQ(playback.shot(View::Sky, {}), saved);
}

TEST_F(Editing, ChoosingAWeatherEndsATrial) {
    open(fogComes);
    int ended = 0;
    QObject::connect(&playback, &Playback::trialEnded, [&] { ++ended; });
    playback.setPreviewed(Conditions{.visibility = 123});
    playback.scrubToHour(9h);
    EXPECT_EQ(shown().visibility, 123);
    playback.setWeatherSource(WeatherSourceId{WeatherSourceId::Kind::Cells});
    EXPECT_EQ(shown().visibility, 300);
    EXPECT_EQ(ended, 1);
}

TEST_F(Editing, OneThingAtATimeStandsInForTheFilesWeather) {
    open(fogComes);
    int left = 0;
    QObject::connect(&playback, &Playback::leftLive, [&] { ++left; });
    const LiveSky live{"ops", 23h, {.visibility = 222}};
    playback.setPreviewed(Conditions{.visibility = 111});
    playback.setLive(live);
    playback.setPreviewed(Conditions{.visibility = 111});
    EXPECT_EQ(shown().visibility, 222);
    playback.recall(
        Recalled{"bug", {Moment{.time = playback.worldTimeline().start(), .conditions = {.visibility = 333}}}});
    EXPECT_EQ(shown().visibility, 333);
    EXPECT_EQ(left, 1);
    playback.setLive(live);
    EXPECT_FALSE(playback.recalled());
    playback.scrubToHour(8h);
    EXPECT_EQ(shown().visibility, 9000);
    EXPECT_EQ(left, 2);
}

TEST_F(Editing, AServersSunIsTheSameWhateverFileIsOpen) {
    const LiveSky live{"ops", 19h, {}};
    playback.setLive(live);
    const Moment before = playback.moment();
    open(R"({"welkin": 1, "site": {"latitude": -40, "longitude": 170, "date": "2020-01-01"}})", "south.welkin");
    playback.setLive(live);
    EXPECT_EQ(playback.moment().time, before.time);
    EXPECT_EQ(playback.moment().place, before.place);
}

TEST_F(Editing, PlaybackGoesRoundItsLoop) {
    open(fogComes);
    const WholeInstant start = wholeInstant(playback.worldTime());
    playback.setLoop(TimeRange{start, start + 1h});
    playback.advance(75min);
    EXPECT_EQ(playback.worldTime(), start + 15min);
}

} // namespace
} // namespace welkin::test
