#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/NumberBox.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

TEST_F(Studio, ScrubbingNeverEditsAndUseAsStartDoes) {
    open("time 6:25 endtime\nconfig movelight 130 endconfig\n");
    const Moment atStart = window->playback().moment();
    auto* tracks = find<TrackView>();
    click("Zoom to the keys");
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

} // namespace
} // namespace welkin::test
