#include "editor/panels/open77/lab/ErrorPlot.h"
#include "editor/panels/open77/live/IdleMonitor.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/LogModel.h"
#include "editor/panels/open77/live/ScopeList.h"
#include "editor/panels/open77/live/ServerDialog.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Thumbnail.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Patterns.h"
#include "tests/support/ServerProcess.h"
#include "tests/ui/Studio.h"

#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QStandardPaths>
#include <QTableView>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

std::string spokenValueOf(QWidget* widget) {
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Value).toStdString();
}

class Live : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        press(Qt::Key_F8);
    }

    LiveSession& live() const { return *window->findChild<LiveSession*>(); }
    const authority::Authority& embedded() const { return live().embedded()->authority(); }
    std::string label(const QString& name) const { return find<QLabel>(name)->text().toStdString(); }

    QStringList logLines() const {
        const auto* log = window->findChild<LogModel*>();
        QStringList lines;
        for (int row = 0; row < log->rowCount(); ++row) lines << log->index(row).data().toString();
        return lines;
    }

    void setWeather(const char* preset, authority::Bucket bucket) const {
        live().embedded()->call(net::Caller::console(),
                                authority::Call{authority::Verb::SetWeather, {preset, 0.0}}.on(bucket));
    }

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
    awaitAttached();
    EXPECT_TRUE(QFile::remove(key));

    auto* weather = find<QComboBox>("Weather on the server");
    EXPECT_TRUE(find<QAbstractButton>("Get the right to change it…")->isVisible());
    EXPECT_FALSE(weather->isEnabled());
    EXPECT_THAT(weather->toolTip().toStdString(), HasSubstr("does not list this identity"));
    folder.write("acl.json", R"({"version":1,"principals":[)" + QApplication::clipboard()->text().toStdString() + "]}");
    ASSERT_TRUE(eventually([&] { return weather->isEnabled(); }));

    const auto other = attachedLink({server.url});
    draftRainAtEleven();
    EXPECT_EQ(timeOfDay(window->playback().localTime()), 23h);
    EXPECT_GT(shown().precipitation.intensity, 0);
    EXPECT_THAT(window->playback().live()->name.toStdString(), HasSubstr("not applied"));
    EXPECT_EQ(answerOf(*other, {authority::Verb::GetState, {}})->buckets.size(), 0);
    EXPECT_EQ(find<QAbstractButton>("Apply to the server")->text(), "Apply to Bucket 5 on <b>Race && co");
    click("Apply to the server");
    ASSERT_TRUE(eventually(
        [&] { return other->scopes().contains(5) && other->scopes().at(5).shown.received().weather == "rain"; }));
    const authority::Snapshot pinned = other->scopes().at(5).shown.received();
    EXPECT_TRUE(pinned.timeOfDay == 23h && pinned.frozen && !pinned.randomWeather);
    EXPECT_EQ(other->scopes().at({}).shown.received().revision, 1);

    server.killNow();
    EXPECT_TRUE(eventually([&] { return window->playback().live()->name.contains("connection lost"); }));
    EXPECT_FALSE(weather->isEnabled());
}

TEST_F(Live, ScrubbingLeavesTheServerAloneAndTheLogRevertsAnApply) {
    startEmbedded();
    draftRainAtEleven();
    click("Apply to the server");
    ASSERT_TRUE(
        eventually([&] { return live().draft().isEmpty() && live().scopesUsing("rain") == QStringList{"Bucket 5"}; }));
    const std::int64_t revision = embedded().snapshotFor(5, "").revision;

    window->playback().scrubToHour(6h);
    EXPECT_FALSE(window->playback().live());
    EXPECT_FALSE(find<QAbstractButton>("Live picture")->isChecked());
    click("Default");
    EXPECT_EQ(authority::ClockFace::of(timeOfDay(window->playback().localTime())).hour, 12);
    EXPECT_EQ(embedded().snapshotFor(5, "").revision, revision);

    ASSERT_TRUE(eventually([&] { return !logLines().filter("rain").isEmpty(); }));
    const auto* log = find<QListView>("Log of changes");
    drag(log->viewport(), {log->visualRect(log->model()->index(0, 0)).center()});
    click("Revert");
    EXPECT_TRUE(eventually([&] { return embedded().snapshots().size() == 1; }));
    click("Stop");
    EXPECT_FALSE(window->playback().live());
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
    click("Return to Default");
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
    draftRainAtEleven();
    EXPECT_TRUE(comesToSay("A player's world jumps every 15.5 s."));
    click("Default");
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

    auto* plot = find<ErrorPlot>();
    plot->setFocus();
    press(Qt::Key_Down);
    EXPECT_EQ(find<QTableView>("Simulated players")->currentIndex().row(), 1);
    press(Qt::Key_Right);
    EXPECT_EQ(spokenValueOf(plot), "At 3 s: not joined yet");
    press(Qt::Key_End);
    EXPECT_THAT(spokenValueOf(plot), HasPattern("^At 3 min: .* s (ahead|behind)\\z"));
}

TEST_F(Live, ManyBucketsShrinkToTilesAndAllOfItWorksFromTheKeyboard) {
    startEmbedded();
    auto* list = find<ScopeList>();
    EXPECT_EQ(find<QAbstractButton>("Default")->width(), list->width());
    for (authority::Bucket bucket = 1; bucket <= 64; ++bucket) setWeather("fog", bucket);
    ASSERT_TRUE(eventually([&] { return live().hasOverride(64); }));
    EXPECT_EQ(find<QAbstractButton>("Bucket 1")->y(), 0);

    list->setFocus();
    press(Qt::Key_Right);
    EXPECT_EQ(live().chosen(), 1U);
    press(Qt::Key_End);
    EXPECT_EQ(live().chosen(), 64U);
    EXPECT_THAT(spokenValueOf(list), HasSubstr("fog"));
    EXPECT_LT(list->widget()->y(), 0);

    QStringList stops;
    for (int step = 0; step < 8; ++step) {
        press(Qt::Key_Tab);
        const QWidget* focus = QApplication::focusWidget();
        stops << (focus->accessibleName().isEmpty() ? focus->property("text").toString() : focus->accessibleName());
    }
    EXPECT_EQ(stops.join(u'|').toStdString(), "Follow the real clock|Save as a scene|Name this bucket|Return to "
                                              "Default|Hour on the server|Time on the server|Rate|Rate");

    enter(find<NumberBox>("Bucket"), "99");
    enter(find<QLineEdit>("Time on the server"), "23:00");
    pick("Weather on the server", "rain");
    press(Qt::Key_Return, Qt::ControlModifier);
    live().runCommand("weather.status");
    ASSERT_TRUE(eventually([&] { return !logLines().filter("has no weather of its own").isEmpty(); }));
    EXPECT_EQ(logLines().filter("own weather already").size(), 1);
    EXPECT_FALSE(live().draft().isEmpty());
}

TEST_F(Live, WithNobodyThereOnlyAChangeMovesThePicture) {
    startEmbedded();
    live().choose(5);
    live().findChild<IdleMonitor*>()->expire();
    int pictures = 0;
    QObject listener;
    QObject::connect(&window->playback(), &Playback::changed, &listener, [&] { ++pictures; });
    setWeather("fog", 7);
    ASSERT_TRUE(eventually([&] { return !logLines().filter("Bucket 7").isEmpty(); }));
    EXPECT_EQ(pictures, 0);
    setWeather("rain", 5);
    ASSERT_TRUE(eventually([&] { return shown().precipitation.intensity > 0; }));
    EXPECT_EQ(pictures, 1);

    const Moment rested = window->playback().moment();
    press(Qt::Key_Shift);
    EXPECT_TRUE(eventually([&] { return pictures > 3; }));
    EXPECT_NE(window->playback().moment().cloudDrift, rested.cloudDrift);
}

TEST_F(Live, TheEmbeddedServerKeepsToTheFileThatItStartedWith) {
    const auto withPreset = [](const std::string& name) {
        return R"({"welkin":1,"authority":{"initialWeather":")" + name + R"("},"presets":[{"name":")" + name +
               R"(","preset":"24h_weather_fog","weight":1,"minSeconds":60,"maxSeconds":90,"transitionSeconds":5}]})";
    };
    open(withPreset("mist"), "served.welkin");
    const DocumentId served = window->session().current().id;
    startEmbedded();
    EXPECT_THAT(label("Connection"), HasSubstr("served.welkin"));
    open(withPreset("haar"), "other.welkin");
    EXPECT_EQ(live().serversDocument()->id, served);
    EXPECT_THAT(live().scopesUsing("mist"), testing::IsEmpty());
    EXPECT_EQ(live().embeddedPresets(), QStringList{"mist"});

    window->session().bringForward(served);
    EXPECT_EQ(live().scopesUsing("mist"), QStringList{"Default"});
    window->session().close(served);
    EXPECT_EQ(live().serversDocument(), nullptr);
    EXPECT_TRUE(live().link()->isAttached());
}

TEST(LiveLog, TakesOneApplyAsOneRowEvenAmongPrintedLinesAndKeepsTheNewest) {
    LogModel log;
    const auto change = [](const char* who, const char* from, const char* to, Milliseconds at) {
        return net::LogEntry{.who = who,
                             .change = net::ScopeChange{{{.weather = from}}, {{.weather = to}}, Instant(at)}};
    };
    log.add(change("ops", "sunny", "fog", 0ms));
    log.flush();
    log.add({.who = "race", .text = "heard it"});
    log.add(change("ops", "fog", "rain", 50ms));
    log.flush();
    EXPECT_EQ(log.rowCount(), 2);
    EXPECT_EQ(log.changeAt(log.lastChangeOf({}))->before->weather, "sunny");
    EXPECT_EQ(log.changeAt(log.lastChangeOf({}))->after->weather, "rain");
    EXPECT_EQ(log.changeAt(log.index(1)), nullptr);

    log.add(change("scheduler", "rain", "fog", 60ms));
    log.add(change("ops", "fog", "sunny", 70ms));
    log.flush();
    EXPECT_EQ(log.changeAt(log.lastChangeOf({}))->before->weather, "fog");
    for (int line = 0; line < 2000; ++line) log.add({.text = QString::number(line)});
    log.flush();
    EXPECT_EQ(log.rowCount(), LogModel::mostRows);
    EXPECT_TRUE(log.index(LogModel::mostRows - 1).data().toString().endsWith("1999"));
    EXPECT_EQ(log.changeAt(log.lastChangeOf({})), nullptr);
}

TEST(LiveWording, TurnsRefusalsIntoWhatToDoAndLeavesUnknownOnesAlone) {
    EXPECT_EQ(refusalText("permission_denied:command.weather.set"), "That needs the permission command.weather.set.");
    EXPECT_EQ(refusalText("usage: weather.time.set <HH:MM[:SS]>"), "Write it as: weather.time.set <HH:MM[:SS]>");
    EXPECT_TRUE(refusalText("invalid time: invalid_time").startsWith("Write a time"));
    EXPECT_EQ(refusalText("unknown_step: weather.forecast lists them"), "The forecast has no such step.");
    EXPECT_EQ(refusalText("out: of tea"), "out: of tea");
}

TEST(SavedServers, SuggestACommandThatKeepsThePortAndThePath) {
    EXPECT_TRUE(serverCommand("acl.json", "localhost:9000").endsWith(" --listen 127.0.0.1:9000"));
    EXPECT_FALSE(serverCommand("acl.json", "").contains("--listen"));
#ifdef Q_OS_WIN
    EXPECT_TRUE(serverCommand("C:/my servers/acl.json", "").contains(R"( --acl "C:\my servers\acl.json" )"));
#else
    EXPECT_TRUE(serverCommand("/it's $(mine)/acl.json", "").contains(R"( --acl '/it'\''s $(mine)/acl.json' )"));
#endif
}

TEST(SavedServers, CompleteAnAddressSafelyAndWriteAnAclThatTheServerReads) {
    EXPECT_EQ(completedAddress(" localhost:9 "), "ws://localhost:9");
    EXPECT_EQ(completedAddress("game.example"), "wss://game.example");
    EXPECT_EQ(completedAddress("rcon://127.0.0.1"), "rcon://127.0.0.1");

    const Folder folder;
    const net::Identity identity = net::Identity::generate();
    ASSERT_TRUE(identity.saveAs(folder.path("ops.key")));
    EXPECT_TRUE(writeNewAcl(folder.path("acl.json"), folder.path("ops.key")));
    EXPECT_FALSE(writeNewAcl(folder.path("acl.json"), folder.path("ops.key")));
    EXPECT_NE(net::Acl::parse(folder.read("acl.json")).value().find(identity.publicKey()), nullptr);
}

} // namespace
} // namespace welkin::test
