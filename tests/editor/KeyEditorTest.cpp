#include "editor/core/KeyEditor.h"

#include "tests/editor/Editing.h"

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr std::string_view plainMorning = "time 6:00 endtime\nweather visibility 9000 endweather\nFirstInit\n";
constexpr std::string_view withTrainsEvent =
    "time 6:00 endtime\nweather visibility 9000 endweather\n"
    "event haze updatevalues -3000 __simulation.metar haze,200 600 * endevent\n"
    "event main:event1 updatevalues 0 __simulation.metar visibility,400 120 * endevent\nFirstInit\n";

class EditingKeys : public Editing {
protected:
    std::vector<Seconds> times() const {
        std::vector<Seconds> all;
        for (const scenery::WeatherKey& key : scenery::keysOf(session.contents()))
            if (key.time) all.push_back(*key.time);
        return all;
    }

    std::optional<Seconds> selected() const {
        return session.selectedKey() ? session.selectedKey()->time : std::nullopt;
    }

    /// Fog at 07:00 and a clear view at 09:00, with the second selected.
    void openStory() {
        open(plainMorning);
        ASSERT_TRUE(keys.add(1h) && setVisibility(300) && keys.add(3h) && setVisibility(20000));
    }

    KeyEditor keys{session, playback};
};

TEST_F(EditingKeys, ADragTellsOnlyOfTheChangeThatItsDropShortens) {
    openStory();
    std::vector<QStringList> told;
    QObject listener;
    QObject::connect(&session, &Session::remarked, &listener,
                     [&](const Diagnostic& each) { told.push_back(each.arguments); });
    session.beginDrag();
    ASSERT_TRUE(keys.move(62min) && keys.move(2h) && keys.move(65min));
    EXPECT_TRUE(told.empty());
    session.endDrag();
    EXPECT_THAT(told, ElementsAre(QStringList{"07:05", "300"}));
}

TEST_F(EditingKeys, ThePanelsAndThePictureTurnToTheSelectedKey) {
    openStory();
    EXPECT_EQ(session.contents().meant.conditions.visibility, 9000);
    for (const auto& [time, visibility] : {std::pair(1h, 300), std::pair(0h, 9000)}) {
        keys.selectNeighbour(Direction::Back);
        EXPECT_EQ(playback.sinceStart(), time);
        EXPECT_EQ(session.sky().conditions.visibility, visibility);
        EXPECT_EQ(shown().visibility, visibility);
    }
    EXPECT_FALSE(keys.selectNeighbour(Direction::Back));
}

TEST_F(EditingKeys, ScrubbingShowsTheStoryWhateverIsSelectedOrWasEditedFirst) {
    open(plainMorning);
    setVisibility(8000);
    keys.add(1h);
    setVisibility(300);
    playback.scrubToHour(6h + 30min);
    EXPECT_EQ(shown().visibility, 8000);
    EXPECT_EQ(selected(), 1h);
    session.selectKey(std::nullopt);
    playback.showOwnSky();
    playback.scrubToHour(8h);
    EXPECT_EQ(shown().visibility, 300);
}

TEST_F(EditingKeys, AnEditMovesThePlayheadOnlyIfItWouldNotBeSeen) {
    openStory();
    keys.selectNeighbour(Direction::Back);
    playback.scrubToHour(8h);
    setVisibility(500);
    EXPECT_EQ(playback.sinceStart(), 2h);
    for (const Seconds hour : {6h + 55min, 8h + 55min}) {
        playback.scrubToHour(hour);
        setVisibility(static_cast<Metres>(hour / 1min));
        EXPECT_EQ(playback.sinceStart(), 1h);
    }
}

TEST_F(EditingKeys, UndoAndRedoSelectWhatTheyChange) {
    openStory();
    keys.selectNeighbour(Direction::Back);
    keys.remove();
    EXPECT_EQ(selected(), std::nullopt);
    session.undo();
    EXPECT_EQ(selected(), 1h);
    session.undo();
    EXPECT_EQ(selected(), 3h);
    EXPECT_EQ(shown().visibility, 300);
    session.undo();
    EXPECT_EQ(selected(), 1h);
    session.redo();
    EXPECT_EQ(selected(), 3h);
    while (session.history().canUndo()) session.undo();
    EXPECT_EQ(text(), plainMorning);
    EXPECT_FALSE(session.selectedKey());
}

TEST_F(EditingKeys, ADragPastAnotherKeyIsOneStepAndKeepsItsKey) {
    openStory();
    const int before = session.history().index();
    session.beginDrag();
    for (const Seconds time : {150min, 90min, 30min}) EXPECT_TRUE(keys.move(time));
    session.endDrag();
    EXPECT_THAT(times(), ElementsAre(30min, 1h));
    EXPECT_EQ(shown().visibility, 20000);
    EXPECT_EQ(session.history().index(), before + 1);
    session.undo();
    EXPECT_EQ(selected(), 3h);
}

TEST_F(EditingKeys, EachDocumentHasItsOwnSelection) {
    openStory();
    const DocumentId story = session.current().id;
    open(text(), "twin.scn");
    EXPECT_FALSE(session.selectedKey());
    session.bringForward(story);
    EXPECT_EQ(selected(), 3h);
}

TEST_F(EditingKeys, AKeyThatTypingBreaksIsSelectedAgainOnceItIsWhole) {
    openStory();
    const Span event = session.selectedKey()->span;
    session.type({event.front(), "// "});
    EXPECT_FALSE(session.selectedKey());
    EXPECT_EQ(session.sky().conditions.visibility, 9000);
    session.undo();
    EXPECT_EQ(selected(), 3h);
}

TEST_F(EditingKeys, AKeyAtATakenPlayheadGoesToAFreeTime) {
    open(plainMorning);
    keys.addAtPlayhead();
    keys.addAtPlayhead();
    keys.selectNeighbour(Direction::Back);
    keys.addAtPlayhead();
    playback.scrubToHour(8h + 10min + 20s);
    keys.addAtPlayhead();
    keys.copyToPlayhead();
    EXPECT_THAT(times(), ElementsAre(30min, 45min, 1h, 130min, 160min));
}

TEST_F(EditingKeys, ATypedHourMeansTheNearestOneAfterTheStart) {
    open("time 22:00 endtime weather endweather FirstInit");
    keys.add(90min);
    EXPECT_TRUE(keys.moveToHour(30min));
    EXPECT_EQ(selected(), 150min);
    open(plainMorning, "morning.scn");
    keys.add(1h);
    EXPECT_TRUE(keys.moveToHour(21h));
    EXPECT_EQ(selected(), 15h);
    keys.moveToHour(10h);
    EXPECT_FALSE(keys.moveToHour(5h + 30min));
    EXPECT_EQ(selected(), 4h);
}

TEST_F(EditingKeys, ANudgeHopsOverOtherKeysAndStopsAtTheStart) {
    openStory();
    keys.move(70min);
    EXPECT_TRUE(keys.nudge(Direction::Back, 30min));
    EXPECT_EQ(selected(), 30min);
    EXPECT_FALSE(keys.nudge(Direction::Back, 30min));
}

TEST_F(EditingKeys, PlayingAKeyGoesThroughItsChangeAndStopsThere) {
    openStory();
    playback.playSelectedKey();
    EXPECT_EQ(shown().visibility, 300);
    playback.advance(6min);
    EXPECT_THAT(shown().visibility, testing::AllOf(testing::Gt(1000), testing::Lt(10000)));
    playback.advance(1h);
    EXPECT_FALSE(playback.isPlaying());
    EXPECT_EQ(playback.sinceStart(), 3h);
}

TEST_F(EditingKeys, ATrainsEventIsPartOfTheStoryOnlyWhileItIsSelected) {
    open(withTrainsEvent);
    playback.scrubToHour(8h);
    session.selectKey(scenery::KeyId{"main:event1"});
    EXPECT_EQ(playback.setOffAt(), 2h);
    EXPECT_EQ(shown().visibility, 400);
    EXPECT_EQ(shown().haze, 200);
    setVisibility(600);
    EXPECT_EQ(shown().visibility, 600);
    EXPECT_THAT(text(), testing::HasSubstr("main:event1 updatevalues 0 __simulation.metar visibility,600 120"));

    playback.playSelectedKey();
    EXPECT_EQ(playback.setOffAt(), 2h);
    EXPECT_EQ(shown().visibility, 9000);
    playback.scrubToHour(6h + 10min);
    playback.playSelectedKey();
    EXPECT_EQ(playback.setOffAt(), 10min);

    session.selectKey(std::nullopt);
    playback.scrubToHour(9h);
    EXPECT_EQ(shown().visibility, 9000);
}

} // namespace
} // namespace welkin::test
