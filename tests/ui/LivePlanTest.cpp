#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanDialog.h"
#include "editor/panels/open77/plan/PlanTimeline.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Preferences.h"
#include "tests/standin/StandIn.h"
#include "tests/support/ServerProcess.h"
#include "tests/ui/Studio.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Planning : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        window->resize(1366, 728);
        press(Qt::Key_F8);
    }

    LiveSession& live() const { return *window->findChild<LiveSession*>(); }
    const plan::Plan& known() const { return live().plan().plan; }
    const authority::Snapshot& scope(authority::ScopeId id) const { return live().scopeOf(id)->shown.received(); }
    std::string words(const QString& label) const { return find<QLabel>(label)->text().toStdString(); }

    std::vector<std::string> rowsOf(const QString& list) const {
        const auto* view = find<QListWidget>(list);
        std::vector<std::string> rows(view->count());
        for (int row = 0; row < view->count(); ++row) rows[row] = view->item(row)->text().toStdString();
        return rows;
    }

    void attachToWelkinServer(const QStringList& arguments = {}) {
        const QString key = folder.path("ops.key");
        ASSERT_TRUE(net::Identity::generate().saveAs(key) && writeNewAcl(folder.path("acl.json"), key));
        server.emplace(QStringList{"--acl", folder.path("acl.json")} + arguments);
        live().attach({"Race", server->url.toString(), key});
        ASSERT_TRUE(eventually([&] { return live().whyNotPlan().isEmpty(); }));
    }

    void attachOverRcon(const StandIn& standIn) {
        live().attach({"Night City", standIn.url()});
        enter(QApplication::activeModalWidget()->findChild<QLineEdit*>(), StandIn::password);
        ASSERT_TRUE(eventually([&] { return live().link()->isAttached(); }));
        activate();
    }

    static PlanDialog* dialog() { return qobject_cast<PlanDialog*>(QApplication::activeModalWidget()); }

    /// Without Enter, which would send a dialog.
    void fill(const QString& name, const QString& text) const {
        const QWidgetList all = dialog()->findChildren<QWidget*>();
        const auto named = std::ranges::find(all, name, &QWidget::accessibleName);
        ASSERT_NE(named, all.end());
        QWidget* field = *named;
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        if (QWidget* completions = QApplication::activePopupWidget()) completions->hide();
    }

    void choose(const QString& box, const QString& item) const {
        auto* combo = find<QComboBox>(box, dialog());
        QTest::keyClicks(combo, item);
        ASSERT_TRUE(combo->currentText().startsWith(item));
    }

    void clickInDialog(const QString& button) const {
        dialog()->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(dialog()) && QTest::qWaitForWindowActive(dialog()));
        QApplication::processEvents();
        click(find<QAbstractButton>(button, dialog()));
    }

    void finishWith(const QString& button) const {
        clickInDialog(button);
        ASSERT_TRUE(
            eventually([&] { return !dialog() || find<QLabel>("Outcome", dialog())->property("role") != "hint"; }));
        ASSERT_FALSE(dialog()) << words("Outcome");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        activate();
    }

    void selectRow(const QString& list, int row) const {
        const auto* view = find<QListWidget>(list);
        drag(view->viewport(), {view->visualItemRect(view->item(row)).topLeft() + QPoint(20, 8)});
    }

    void planFridaysSandstorm() const {
        enter(find<NumberBox>("Bucket"), "5");
        click("Name this bucket");
        fill("Name", "event");
        finishWith("Save");
        ASSERT_TRUE(eventually([&] { return live().titleOf(5) == "event (5)"; }));

        click("New rule");
        choose("Weather or scene", "sandstorm");
        EXPECT_EQ(words("Outcome"), "Choose the days of the week.");
        clickInDialog("Friday");
        fill("Time zone", "Europe/Warsaw");
        finishWith("Add the rule");
        ASSERT_TRUE(eventually([&] { return known().rules.size() == 1; }));
        EXPECT_THAT(rowsOf("Rules"),
                    ElementsAre(HasSubstr("sandstorm in event (5) · Every Friday, 20:00–23:00, Europe/Warsaw")));
    }

    std::optional<ServerProcess> server;
};

TEST_F(Planning, ARuleThatTheServerCannotApplyIsShownAsFailing) {
    attachToWelkinServer();
    for (std::size_t bucket = 1; bucket <= authority::maxOverrides; ++bucket)
        server->command("weather.rate 1 bucket=" + QByteArray::number(bucket));
    server->command("weather.rule.add weather=fog daily 00:00 UTC for=1d bucket=99");
    ASSERT_TRUE(eventually([&] { return !live().plan().holds.empty() && !rowsOf("Rules").empty(); }));
    EXPECT_THAT(rowsOf("Rules"), ElementsAre(HasSubstr("failing")));
}

TEST_F(Planning, AWeeklyRuleTakesAFewClicksAndCanBecomeASingleOneAndBeRemoved) {
    attachToWelkinServer({"--state", folder.path("state.json")});
    EXPECT_THAT(words("Who is attached"), HasSubstr("(you)"));
    ASSERT_NO_FATAL_FAILURE(planFridaysSandstorm());
    EXPECT_THAT(words("Note on the plan"), HasSubstr("The latest change wins"));

    click("Default");
    click("Month");
    auto* timeline = find<PlanTimeline>();
    drag(timeline->viewport(), {timeline->areaOfRule(known().rules.at(0).number).center()});
    EXPECT_EQ(live().chosen(), 5U);
    click("Edit the rule");
    clickInDialog("Once");
    fill("Date", "2001-06-01");
    EXPECT_EQ(words("Outcome"), "That time is over.");
    fill("Date", "2099-01-09");
    fill("Begins, in real time", "22:00");
    fill("Ends, in real time", "02:00");
    fill("Bucket", "lobby");
    EXPECT_THAT(words("Outcome"), HasSubstr("Default, event (5)"));
    fill("Bucket", "9");
    finishWith("Save the rule");
    ASSERT_TRUE(eventually([&] { return known().rules.size() == 1 && known().rules[0].scope == 9U; }));
    EXPECT_EQ(std::get<Instant>(known().rules[0].when), std::chrono::sys_days(2099y / 1 / 9) + 21h);
    EXPECT_EQ(known().rules[0].length, 4h);

    selectRow("Rules", 0);
    willAnswer(QMessageBox::Yes);
    press(Qt::Key_Delete);
    EXPECT_TRUE(eventually([&] { return known().rules.empty(); }));
}

TEST_F(Planning, AChangeForThreeHoursShowsWhatWinsAndGoesBackWhenItIsEnded) {
    attachToWelkinServer();
    EXPECT_THAT(words("Note on the plan"), HasSubstr("--state"));
    choose("Weather on the server", "fog");
    click("Freeze the clock");
    click("Go back after");
    EXPECT_EQ(find<QAbstractButton>("Apply to the server")->text(), "Apply for 3 h to Default on Race");
    click("Apply to the server");
    ASSERT_TRUE(eventually(
        [&] { return live().draft().isEmpty() && scope({}).weather == "fog" && !live().plan().holds.empty(); }));
    EXPECT_EQ(known().rules.at(0).length, 3h);
    EXPECT_THAT(words("What holds now"), HasSubstr("fog, clock frozen, set by"));
    EXPECT_THAT(find<QAbstractButton>("Default")->toolTip().toStdString(), HasSubstr("Goes back at"));

    server->command("weather.set rain 0");
    EXPECT_TRUE(eventually([&] { return words("What wins") == "Changed since, and will stay so: the weather."; }));
    EXPECT_THAT(rowsOf("Rules"), ElementsAre(HasSubstr("overruled")));
    click("End now");
    ASSERT_TRUE(eventually([&] { return !scope({}).frozen && known().rules.empty(); }));
    EXPECT_EQ(scope({}).weather, "rain");
    EXPECT_FALSE(find<QLabel>("What holds now")->isVisible());
}

TEST_F(Planning, ADraftIsSavedAsASceneThatOneClickApplies) {
    attachToWelkinServer();
    enter(find<QLineEdit>("Time on the server"), "23:00");
    choose("Weather on the server", "rain");
    click("Save as a scene");
    fill("Name", "<b>wet");
    EXPECT_THAT(words("Outcome"), HasSubstr("begins with a letter"));
    fill("Name", "wet night");
    clickInDialog("Freeze");
    QTest::keyClick(find<QComboBox>("Freeze", dialog()), Qt::Key_Down);
    finishWith("Save the scene");
    ASSERT_TRUE(eventually([&] { return !known().scenes.empty(); }));
    EXPECT_THAT(rowsOf("Scenes"), ElementsAre("wet_night · rain, game time 23:00, clock frozen"));

    enter(find<NumberBox>("Bucket"), "7");
    const auto* scenes = find<QListWidget>("Scenes");
    const QRect row = scenes->visualItemRect(scenes->item(0));
    drag(scenes->viewport(), {{row.right() - 20, row.center().y()}});
    ASSERT_TRUE(
        eventually([&] { return live().hasOverride(7) && scope(7).weather == "rain" && scope(7).timeOfDay == 23h; }));
    EXPECT_FALSE(scope({}).frozen);

    server->command("weather.rule.add wet_night 2099-01-01 10:00 UTC");
    willAnswer(QMessageBox::Yes);
    QString refusal;
    QObject listener;
    QObject::connect(&live(), &LiveSession::failed, &listener, [&](const QString& why) { refusal = why; });
    click("Remove the scene");
    EXPECT_TRUE(eventually([&] { return refusal.startsWith("A rule applies that scene"); }));
}

TEST_F(Planning, AForecastIsRolledEditedAndThenWhatHappens) {
    attachToWelkinServer();
    click("Roll");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu);
    for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) QTest::keyClick(menu, key);
    ASSERT_TRUE(eventually([&] { return !known().forecasts.empty(); }));
    const plan::Forecast rolled = known().forecasts.at({});
    EXPECT_EQ(rolled.end() - rolled.start, 3h);
    EXPECT_FALSE(find<PlanTimeline>()->areaOfRule(0).isEmpty());

    activate();
    selectRow("Forecast", 0);
    press(Qt::Key_Return);
    choose("Weather", "sandstorm");
    fill("How long, in real time", "2 h");
    finishWith("Save");
    ASSERT_TRUE(eventually([&] { return scope({}).weather == "sandstorm" && known().forecasts.at({}) != rolled; }));
    EXPECT_THAT(rowsOf("Forecast").front(), HasSubstr("sandstorm · 2 h"));
    EXPECT_THAT(find<QAbstractButton>("Default")->toolTip().toStdString(), HasSubstr("follows the forecast"));

    selectRow("Forecast", 1);
    press(Qt::Key_Delete);
    EXPECT_TRUE(eventually([&] { return known().forecasts.at({}).steps.size() == rolled.steps.size() - 1; }));
}

TEST_F(Planning, TheSamePanelPlansThroughTheCompanionAndLeavesOutWhatRconLacks) {
    Instant today = std::chrono::sys_days(2027y / 6 / 1);
    const StandIn standIn({.requestsPerSecond = 30, .calendar = [&] { return today; }});
    attachOverRcon(standIn);
    ASSERT_TRUE(eventually([&] { return live().whyNotPlan().isEmpty(); }));
    ASSERT_NO_FATAL_FAILURE(planFridaysSandstorm());
    EXPECT_FALSE(find<QAbstractButton>("Renew")->isVisible());
    EXPECT_FALSE(find<QLabel>("Who is attached")->isVisible());

    today = live().plan().reach.value() - std::chrono::days(10);
    attachOverRcon(standIn);
    ASSERT_TRUE(eventually([&] { return !known().rules.empty(); }));
    EXPECT_THAT(words("Note on the plan"), HasSubstr("only until"));
    click("Renew");
    EXPECT_TRUE(eventually([&] { return !peek<QAbstractButton>("Renew")->isVisible(); }));

    live().detach();
    const StandIn bare({.hasCompanionResource = false, .requestsPerSecond = 30});
    attachOverRcon(bare);
    EXPECT_THAT(words("Note on the plan"), HasSubstr("welkin_companion"));
    EXPECT_THAT(rowsOf("Rules"), testing::IsEmpty());
    for (const char* control : {"New rule", "New scene", "Roll", "Go back after"})
        EXPECT_FALSE(find<QAbstractButton>(control)->isEnabled()) << control;
}

TEST_F(Planning, BucketsPlanAndHistoryAreInSightTogetherAndEachLargerThanThePicture) {
    preferences::flush();
    QSettings().clear();
    start();
    window->resize(1366, 728);
    QApplication::processEvents();
    window->showStartPage();
    click("Attach to a server");
    attachToWelkinServer();
    QApplication::processEvents();
    const auto areaOf = [](const QWidget& widget) { return widget.width() * widget.height(); };
    for (const char* name : {"live", "plan", "history"}) {
        EXPECT_TRUE(isInSight(name)) << name;
        EXPECT_GT(areaOf(panel(name)), areaOf(*peek<PreviewArea>())) << name;
    }
    EXPECT_EQ(window->size(), QSize(1366, 728));
}

TEST_F(Planning, ALiveLayoutOfVersionOneIsRestoredAndTheNewPanelsJoinTheScript) {
    window.reset();
    QMainWindow earlier;
    for (const auto& [name, area] :
         {std::pair("live", Qt::RightDockWidgetArea), {"script", Qt::BottomDockWidgetArea}}) {
        auto* dock = new QDockWidget(&earlier);
        dock->setObjectName(name);
        earlier.addDockWidget(area, dock);
    }
    preferences::setValue("window/liveLayout", earlier.saveState());
    start();
    const DockArea& docks = window->dockArea();
    EXPECT_EQ(docks.dockWidgetArea(&panel("live")), Qt::RightDockWidgetArea);
    for (const char* name : {"plan", "history", "console"})
        EXPECT_TRUE(docks.tabifiedDockWidgets(&panel("script")).contains(&panel(name))) << name;
    window->workspaces().resetLayout();
    EXPECT_EQ(docks.dockWidgetArea(&panel("plan")), Qt::TopDockWidgetArea);
}

TEST(PlanWording, SaysARulesTimesOnItsOwnZonesClocks) {
    const auto when = [](std::variant<plan::Weekly, Instant> start, std::optional<Seconds> length) {
        return PlanWording::whenOf({.when = start, .length = length, .zone = "Europe/Warsaw"}, {}).toStdString();
    };
    EXPECT_EQ(when(plan::Weekly{0b1100000, 22h}, 4h), "Every Sat, Sun, 22:00–02:00, Europe/Warsaw");
    EXPECT_EQ(when(plan::Weekly{0b1111111, 6h}, {}), "Every day, from 06:00 on, Europe/Warsaw");
    EXPECT_EQ(when(plan::Weekly{0b0010000, 18h}, 60h), "Every Friday, from 18:00 for 2 d 12 h, Europe/Warsaw");
    // The clocks go forward in that night.
    EXPECT_EQ(when(Instant(std::chrono::sys_days(2027y / 3 / 28)), 2h), "Sun 28 Mar 2027, 01:00–04:00, Europe/Warsaw");
}

} // namespace
} // namespace welkin::test
