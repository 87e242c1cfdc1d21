
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QLineEdit>
#include <QTreeView>

namespace welkin::test {
namespace {

TEST_F(Studio, TheChangePanelSaysWhenEachEventRunsAndPlaysItAfterTheEarlierOnes) {
    open("time 8:00 endtime\n"
         "event later updatevalues -1200 __simulation.metar seed,4 10 * endevent\n"
         "event first updatevalues -600 __simulation.metar haze,200 10 * endevent\n"
         "event keyctrl01 updatevalues 0 __simulation.metar haze,300 10 * endevent\n"
         "event unused updatevalues 0 __simulation.metar haze,400 10 * endevent\n");
    auto* events = find<QTreeView>("Weather events");
    QStringList times;
    for (int row = 0; row < events->model()->rowCount(); ++row)
        times << events->model()->index(row, 1).data().toString();
    EXPECT_EQ(times.join(u", "), "08:20:00, 08:10:00, no known time, never");

    drag(events->viewport(), {events->visualRect(events->model()->index(0, 0)).center()});
    EXPECT_EQ(shown().seed, 4);
    EXPECT_EQ(shown().haze, 200);
}

TEST_F(Studio, ACopiedEventRunsAtTheTimeOnTheTimeline) {
    open("time 8:00 endtime\n");
    window->playback().scrubToHour(std::chrono::hours(9));
    QTest::keyClicks(find<QLineEdit>("Cell text"), "haze 200");
    click("Copy event line");
    const auto pasted = documentOf(text() + QApplication::clipboard()->text().toStdString() + "FirstInit");
    EXPECT_EQ(pasted->contents().diagnostics, Diagnostics());
    ASSERT_EQ(scenery::eventRunsOf(pasted->contents()).size(), 1);
    EXPECT_EQ(scenery::eventRunsOf(pasted->contents())[0].time, std::chrono::hours(1));
}

} // namespace
} // namespace welkin::test
