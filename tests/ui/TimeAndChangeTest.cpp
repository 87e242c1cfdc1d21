#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTreeView>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

TEST_F(Studio, ScrubbingNeverEditsAndUseAsStartDoes) {
    open("time 6:25 endtime\nconfig movelight 130 endconfig\n");
    const Moment atStart = window->playback().moment();
    auto* tracks = find<TrackView>();
    const QPoint noon = tracks->areaOfLane("Sky").center();
    drag(tracks, {noon - QPoint(100, 0), noon});
    const Moment scrubbed = window->playback().moment();
    EXPECT_NEAR((scrubbed.time - atStart.time) / 1min, 335, 4);
    EXPECT_EQ(scrubbed.cloudDrift, atStart.cloudDrift);
    EXPECT_FALSE(window->isWindowModified());

    auto* time = find<QLineEdit>("Time");
    time->setFocus(Qt::TabFocusReason);
    QTest::keyClicks(time, "1840");
    click("Use as start");
    EXPECT_EQ(text(), "time 18:40 endtime\nconfig movelight 130 endconfig\n");
}

TEST_F(Studio, PlaybackDriftsTheCloudsThroughMidnight) {
    open("time 23:59 endtime weather cloudwind 270 10 endweather");
    Playback& playback = window->playback();
    const Moment before = playback.moment();
    const Date day = dateOf(playback.localTime());
    playback.advance(2min);
    EXPECT_EQ(dateOf(playback.localTime()), day + std::chrono::days(1));
    EXPECT_NEAR(playback.moment().cloudDrift.x - before.cloudDrift.x, 1200, 0.01);

    click("Play");
    const Instant started = playback.moment().time;
    EXPECT_TRUE(eventually([&] { return playback.moment().time > started; }));
    click("Pause");
    EXPECT_FALSE(playback.isPlaying());
}

TEST_F(Studio, ShowsWhatWasMeantOrWhatTheGameReads) {
    open("weather visibility 700 metar 8000 endweather");
    EXPECT_EQ(shown().visibility, 700);
    click("As the game reads it");
    EXPECT_EQ(shown().visibility, 8000);
}

TEST_F(Studio, APastedReportIsExplainedUsedAndCopiedBack) {
    open("weather endweather");
    find<QPlainTextEdit>("Weather report")->insertPlainText("EGDM 26016KT 3100NDV BKN010 11/10 GRN");
    auto* groups = find<QTableWidget>("Groups of the report");
    ASSERT_EQ(groups->rowCount(), 6);
    EXPECT_EQ(groups->item(0, 2)->text(), "skipped");
    click("Use this report");
    EXPECT_EQ(text(), "weather metar \"EGDM 26016KT 3100 BKN010 11/10\" endweather");
    click("Copy as a report");
    EXPECT_EQ(QApplication::clipboard()->text(), "26016KT 3100 BR BKN010 11/");
    click("Copy as a section");
    EXPECT_TRUE(sameConditions(meant(*documentOf(QApplication::clipboard()->text().toStdString())), meant(document())));

    drag(groups->viewport(), {groups->visualItemRect(groups->item(2, 1)).center()});
    EXPECT_TRUE(isInSight("weather"));
    EXPECT_EQ(QApplication::focusWidget(), peek<NumberBox>("Visibility"));
}

TEST_F(Studio, AChangeIsScrubbedTakenOverAndCopiedWithoutEditing) {
    open("weather haze 1000 endweather");
    QTest::keyClicks(find<QLineEdit>("Cell text"), "haze_200");
    EXPECT_EQ(shown().haze, 200);
    slide(find<Slider>("Progress of the change"), {0.5});
    EXPECT_NEAR(shown().haze, 600, 20);
    click("Copy event line");
    EXPECT_EQ(QApplication::clipboard()->text(),
              "event weather_103001 updatevalues -1 __simulation.metar haze,200 120 * endevent\n");

    click("Set: Overcast");
    click("Play the change");
    window->playback().advance(120s);
    EXPECT_FALSE(window->playback().isPlaying());
    EXPECT_EQ(shown().clouds.at(0).genus, Genus::Nimbostratus);

    pickTab("weather");
    EXPECT_EQ(shown().haze, 1000);
    EXPECT_EQ(steps(), 0);
}

TEST_F(Studio, TheScenerysEventsArePlayedAndEditedInPlace) {
    open("event storm updatevalues 600 __simulation.metar 3000_+RA 240 * endevent // x");
    auto* events = find<QTreeView>("Weather events");
    drag(events->viewport(), {events->visualRect(events->model()->index(0, 0)).center()});
    EXPECT_EQ(shown().precipitation, (Precipitation{PrecipitationKind::Rain, 1}));
    enter(find<QLineEdit>("Cell text"), "2000 SN");
    click("Write to the event");
    EXPECT_EQ(text(), "event storm updatevalues 600 __simulation.metar 2000_SN 240 * endevent // x");
}

} // namespace
} // namespace welkin::test
