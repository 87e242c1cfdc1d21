#include "editor/live/LiveSession.h"
#include "editor/live/ServerDialog.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Thumbnail.h"
#include "preview/SkyView.h"
#include "tests/support/ServerProcess.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStandardPaths>
#include <QTableView>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Live : public Studio {
protected:
    LiveSession& live() const { return *window->findChild<LiveSession*>(); }
    const authority::Authority& embedded() const { return live().embedded()->authority(); }
    std::string label(const QString& name) const { return find<QLabel>(name)->text().toStdString(); }

    void awaitAttached() {
        ASSERT_TRUE(eventually([&] { return live().link() && live().link()->isAttached(); })) << label("Connection");
        QApplication::processEvents();
    }

    void startEmbedded() {
        click("Start");
        awaitAttached();
    }

    void pick(const QString& box, const QString& item) const {
        auto* combo = find<QComboBox>(box);
        combo->setFocus();
        QTest::keyClicks(combo, item);
        ASSERT_EQ(combo->currentText(), item);
    }

    void draftRainAtEleven() {
        enter(find<NumberBox>("Bucket"), "5");
        enter(find<QLineEdit>("Time on the server"), "23:00");
        pick("Weather on the server", "rain");
        for (const char* box : {"Freeze the clock", "Pin the weather"})
            QTest::keyClick(find<QAbstractButton>(box), Qt::Key_Space);
    }
};

TEST_F(Live, AnAdminPinsABucketOfARealServerAndASecondClientSeesIt) {
    QStandardPaths::setTestModeEnabled(true);
    ServerProcess server({"--acl", folder.write("acl.json", R"({"version":1,"principals":[]})")});
    click("Add a server");
    auto* dialog = window->findChild<ServerDialog*>();
    QTest::keyClicks(find<QLineEdit>("Name", dialog), "<b>Race & co");
    find<QAbstractButton>("Create an identity", dialog)->click();
    find<QAbstractButton>("Copy its ACL entry", dialog)->click();
    const QString key = dialog->server().identityFile;
    enter(find<QLineEdit>("Address", dialog), server.url.toString());
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    EXPECT_EQ(loadServers().size(), 1);
    click("Attach");
    awaitAttached();
    EXPECT_TRUE(QFile::remove(key));

    auto* weather = find<QComboBox>("Weather on the server");
    EXPECT_FALSE(weather->isEnabled());
    EXPECT_THAT(weather->toolTip().toStdString(), HasSubstr("does not list this identity"));
    folder.write("acl.json", R"({"version":1,"principals":[)" + QApplication::clipboard()->text().toStdString() + "]}");
    ASSERT_TRUE(eventually([&] { return weather->isEnabled(); }));

    const auto other = attachedLink({server.url});
    draftRainAtEleven();
    EXPECT_EQ(timeOfDay(window->timeline().localTime()), 23h);
    EXPECT_GT(shown().precipitation.intensity, 0);
    EXPECT_THAT(window->timeline().live()->name.toStdString(), HasSubstr("not applied"));
    EXPECT_EQ(answerOf(*other, {authority::Verb::GetState, {}})->buckets.size(), 0);
    EXPECT_EQ(find<QAbstractButton>("Apply to the server")->text(), "Apply to Bucket 5 on <b>Race && co");
    click("Apply to the server");
    ASSERT_TRUE(eventually(
        [&] { return other->scopes().contains(5) && other->scopes().at(5).shown.received().weather == "rain"; }));
    const authority::Snapshot pinned = other->scopes().at(5).shown.received();
    EXPECT_TRUE(pinned.timeOfDay == 23h && pinned.frozen && !pinned.randomWeather);
    EXPECT_EQ(other->scopes().at({}).shown.received().revision, 1);

    server.killNow();
    EXPECT_TRUE(eventually([&] { return window->timeline().live()->name.contains("connection lost"); }));
    EXPECT_FALSE(weather->isEnabled());
}

TEST_F(Live, ScrubbingLeavesTheServerAloneAndTheLogRevertsAnApply) {
    startEmbedded();
    draftRainAtEleven();
    click("Apply to the server");
    ASSERT_TRUE(
        eventually([&] { return live().draft().isEmpty() && live().scopesUsing("rain") == QStringList{"Bucket 5"}; }));
    const std::int64_t revision = embedded().snapshotFor(5, "").revision;

    window->timeline().scrubToHour(6h);
    EXPECT_FALSE(window->timeline().live());
    EXPECT_FALSE(find<QAbstractButton>("Live picture")->isChecked());
    click("Default");
    EXPECT_EQ(authority::ClockFace::of(timeOfDay(window->timeline().localTime())).hour, 12);
    EXPECT_EQ(embedded().snapshotFor(5, "").revision, revision);

    const auto* log = find<QListWidget>("Log of changes");
    ASSERT_TRUE(eventually([&] { return log->count() > 0 && log->item(log->count() - 1)->text().contains("rain"); }));
    drag(log->viewport(), {log->visualItemRect(log->item(0)).center()});
    click("Revert");
    EXPECT_TRUE(eventually([&] { return embedded().snapshots().size() == 1; }));
    click("Stop");
    EXPECT_FALSE(window->timeline().live());
}

TEST_F(Live, OneClickFollowsTheRealClockAndTheConsoleActsOnTheChosenScope) {
    startEmbedded();
    auto* console = find<QLineEdit>("Console");
    enter(console, "weather.time.freeze");
    ASSERT_TRUE(eventually([&] { return embedded().snapshots()[0].frozen; }));
    click("Follow the real clock");
    const auto isOnTime = [&] {
        const Milliseconds real(QTime::currentTime().msecsSinceStartOfDay());
        const authority::Snapshot scope = embedded().snapshots()[0];
        return scope.runningRate() == 1 && std::chrono::abs(authority::shortWay(scope.timeOfDay, real)) < 5min;
    };
    EXPECT_TRUE(eventually(isOnTime));

    enter(find<NumberBox>("Bucket"), "7");
    console->setFocus();
    QTest::keyClicks(console, "weather.set f");
    EXPECT_EQ(console->completer()->currentCompletion(), "weather.set fog");
    enter(console, "weather.set fog 0");
    EXPECT_TRUE(eventually([&] { return live().scopesUsing("fog") == QStringList{"Bucket 7"}; }));
    click("Clear the override");
    EXPECT_TRUE(eventually([&] { return embedded().snapshots().size() == 1; }));
}

TEST_F(Live, ARunningWorldIsDrawnSharpAndLeavesTimeForItsThumbnail) {
    startEmbedded();
    const auto* view = window->findChild<SkyView*>();
    const auto* thumbnail = find<QAbstractButton>("Default")->findChild<Thumbnail*>();
    EXPECT_TRUE(eventually([&] { return view->isSharp() && !thumbnail->picture().isNull(); }));
    const QImage first = view->picture();
    EXPECT_TRUE(eventually([&] { return view->isSharp() && view->picture() != first; }));
}

TEST_F(Live, TheLabShowsAFrozenClockJumpingAndRateEightNever) {
    startEmbedded();
    const auto comesToSay = [&](const char* text) { return eventually([&] { return label("Verdict") == text; }); };
    EXPECT_TRUE(comesToSay("No world time-jump."));
    pick("Clock to try", "Frozen");
    EXPECT_TRUE(comesToSay("A player's world jumps every 15.5 s."));
    EXPECT_FALSE(embedded().snapshots()[0].frozen);
    QTest::keyClick(find<QComboBox>("Clock to try"), Qt::Key_Down);
    EXPECT_TRUE(comesToSay("No world time-jump."));
    QAbstractItemModel* players = find<QTableView>("Simulated players")->model();
    EXPECT_FALSE(players->setData(players->index(0, 4), "5@soon"));
    EXPECT_TRUE(players->setData(players->index(0, 3), "06:30"));
    EXPECT_TRUE(comesToSay("World time-jumps in all: 1."));
}

} // namespace
} // namespace welkin::test
