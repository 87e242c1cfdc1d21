#include "tests/editor/Editing.h"

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

/// Each stands in for the file's weather, and is known by its visibility.
enum Override { OwnWeather = 9000, Trial = 111, Server = 222, SavedMoment = 333 };

class OverridePairs : public Editing, public testing::WithParamInterface<std::tuple<Override, Override>> {
protected:
    void SetUp() override {
        open("time 8:00 endtime weather visibility 9000 endweather");
        begin(first);
        begin(second);
    }

    void begin(Override which) {
        const Conditions weather{.visibility = static_cast<Metres>(which)};
        if (which == Trial) playback.setPreviewed(weather);
        if (which == Server) playback.setLive(LiveSky{"ops", 23h, weather});
        if (which == SavedMoment)
            playback.recall(Recalled{"bug", {Moment{.time = playback.worldTimeline().start(), .conditions = weather}}});
    }

    void end(Override which) {
        if (which == Trial) playback.setPreviewed(std::nullopt);
        if (which == Server) playback.setLive(std::nullopt);
        if (which == SavedMoment) playback.recall(std::nullopt);
    }

    /// The picture and what the playback says of itself have to agree.
    void expectShown(Override which) const {
        EXPECT_EQ(shown().visibility, static_cast<Metres>(which));
        EXPECT_EQ(playback.isTrying(), which == Trial);
        EXPECT_EQ(playback.live() != nullptr, which == Server);
        EXPECT_EQ(playback.recalled() != nullptr, which == SavedMoment);
    }

    const Override first = std::get<0>(GetParam());
    const Override second = std::get<1>(GetParam());
    /// The later one, but a trial displaces nothing.
    const Override winner = second == Trial ? first : second;
};

TEST_P(OverridePairs, OneIsShownAndWhenItEndsTheOtherDoesNotComeBack) {
    expectShown(winner);
    end(winner);
    expectShown(OwnWeather);
}

TEST_P(OverridePairs, TheEndOfATrialOrAServerThatIsNotShownChangesNothing) {
    for (const Override other : {Trial, Server})
        if (other != winner) end(other);
    expectShown(winner);
}

TEST_P(OverridePairs, OnlyATrialOutlastsScrubbing) {
    playback.scrubToHour(9h);
    expectShown(winner == Trial ? Trial : OwnWeather);
    EXPECT_EQ(timeOfDay(playback.localTime()), 9h);
}

INSTANTIATE_TEST_SUITE_P(Each, OverridePairs,
                         testing::Combine(testing::Values(Trial, Server, SavedMoment),
                                          testing::Values(Trial, Server, SavedMoment)));

} // namespace
} // namespace welkin::test
