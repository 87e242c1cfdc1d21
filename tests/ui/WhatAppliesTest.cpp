#include "editor/panels/open77/live/LiveSession.h"
#include "editor/shell/commands/CommandSearch.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/shell/window/DocumentTabs.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Pages.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/StockWidgets.h"
#include "preview/widgets/PixelView.h"
#include "tests/ui/Studio.h"
#include "translations/Language.h"

#include <QScrollBar>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

class WhatApplies : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        // What a 1366x768 screen leaves beside a title bar and a task bar.
        window->resize(1366, 700);
    }

    void TearDown() override {
        language::choose({});
        language::use(language::english);
    }

    void openSample(const QString& name) const {
        window->files().openSample(name);
        QApplication::processEvents();
    }

    void restart(const QStringList& paths = {}) {
        window.reset();
        start();
        window->resume(folder.path("recovery"), paths);
        QApplication::processEvents();
    }

    bool hasButton(const QString& name) const {
        return std::ranges::any_of(window->findChildren<QToolButton*>(),
                                   [&](const QToolButton* each) { return each->text() == name && isShowing(*each); });
    }

    bool hasEntry(const QString& name) const {
        return std::ranges::count(commandsIn(*window->findChild<QMenuBar*>()), name, &Command::name) > 0;
    }

    bool hasSunLane() const { return !peek<TrackView>()->areaOfLane("Sun, moon").isEmpty(); }

    static bool isWhollyInSight(const QWidget* widget) {
        return widget->visibleRegion().boundingRect().height() == widget->height();
    }

    std::string titles() const {
        QStringList all;
        const QTabBar& bar = window->tabs();
        for (int index = 1; index < bar.count(); ++index)
            all << (index == bar.currentIndex() ? u'[' + bar.tabText(index) + u']' : bar.tabText(index));
        return all.join(u' ').toStdString();
    }

    static void settleLayouts() {
        for (int round = 0; round < 6; ++round) QApplication::processEvents();
    }
};

TEST_F(WhatApplies, EachUserSeesTheirOwnControlsAndFindsTheOtherPreviewInTheMenu) {
    open("weather seed 1 endweather");
    EXPECT_TRUE(hasButton("Trackside"));
    EXPECT_TRUE(hasEntry("A Real Day from Reports…"));
    EXPECT_FALSE(hasButton("Village"));
    pickFromMenu("Preview in Pixel Art");
    EXPECT_TRUE(peek<PixelView>()->isVisible());
    settleLayouts();
    click(peek<QToolButton>("Village"));
    EXPECT_FALSE(peek<PixelView>()->isVisible());
    EXPECT_FALSE(hasButton("Village"));

    for (const char* sample : {"config.lua", "ambient.ts"}) {
        openSample(sample);
        for (const char* name : {"Trackside", "Village", "Distance markers", "As the game reads it"})
            EXPECT_FALSE(hasButton(name)) << sample << ": " << name;
        for (const char* name : {"Trackside", "A Real Day from Reports…", "The Game's Scenery Folder…"})
            EXPECT_FALSE(hasEntry(name)) << sample << ": " << name;
        EXPECT_FALSE(hasSunLane()) << sample;
    }
    EXPECT_TRUE(peek<PixelView>()->isVisible());
    pickFromMenu("Preview in 3D");
    EXPECT_FALSE(peek<PixelView>()->isVisible());

    open(R"({"welkin": 1, "sky": "weather seed 1 endweather"})", "a.welkin");
    EXPECT_TRUE(hasSunLane());
}

TEST_F(WhatApplies, FogAndRainAreInSightAndAGroupStaysFoldedUntilItsValueIsSought) {
    open("weather clouds cumulus 3 1200 endweather");
    settleLayouts();
    for (const char* name : {"Precipitation", "Fog thickness", "Visibility in fog"}) {
        const auto* row = peek<QWidget>(name, &panel("weather"));
        EXPECT_TRUE(isWhollyInSight(row)) << name;
    }
    peek<QToolButton>("Fold or unfold: Ground fog")->setFocus();
    press(Qt::Key_Space);
    EXPECT_FALSE(peek<Row>("Fog thickness")->isVisible());

    restart({folder.path("route.scn")});
    EXPECT_FALSE(peek<Row>("Fog thickness")->isVisible());
    press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
    auto* query = find<QLineEdit>({}, find<CommandSearch>());
    QTest::keyClicks(query, "groundfog thickness");
    QTest::keyClick(query, Qt::Key_Return);
    EXPECT_TRUE(eventually([&] { return peek<Row>("Fog thickness")->isVisible(); }));
}

TEST_F(WhatApplies, ASliderStaysUnderThePointerWhenItsDragTakesAGroupAway) {
    open("atmo 0.4 0.6 1 500 900 0.7 0.8 0.9 0.3 endatmo");
    const Slider* slider = find<Slider>({}, peek<Row>("Precipitation"));
    settleLayouts();
    const QPoint before = slider->mapToGlobal(QPoint());
    mouse(QTest::MouseMove, slider, slider->rect().center());
    slide(slider, {0.3, 0.6});
    settleLayouts();
    ASSERT_TRUE(peek<Group>("Atmo")->isHidden());
    EXPECT_EQ(slider->mapToGlobal(QPoint()), before);
}

TEST_F(WhatApplies, ANoteMovesNothingUnderThePointerWhetherOrNotItsPageScrolls) {
    for (const int noteHeight : {30, 400}) {
        Page page;
        QLabel* note = page.add(hintLabel("A note"));
        note->setFixedHeight(noteHeight);
        note->hide();
        const auto* button = page.add(new QPushButton("Remove"));
        page.resize(300, 200);
        page.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&page));
        const auto place = [&] { return QRect(button->mapTo(&page, QPoint()), button->size()); };
        const QRect before = place();
        // A synthetic move does not enter a window.
        QEnterEvent entering({}, {}, button->mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(page.viewport(), &entering);
        for (const int x : {5, 10}) mouse(QTest::MouseMove, button, {x, 5});
        for (const bool isShown : {true, false, true}) {
            note->setVisible(isShown);
            settleLayouts();
            EXPECT_EQ(place(), before) << noteHeight << ' ' << isShown;
        }
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(page.viewport(), &leave);
        page.verticalScrollBar()->setValue(0);
        EXPECT_GT(note->mapTo(&page, QPoint()).y(), 0);
    }
}

TEST_F(WhatApplies, TabsComeBackInTheirOrderButForFilesThatAreGone) {
    window->resume(folder.path("recovery"), {});
    for (const char* name : {"a.scn", "b.scn", "gone.scn"}) open("weather seed 1 endweather", name);
    openSample("config.lua");
    window->tabs().moveTab(2, 1);
    window->files().open(folder.path("a.scn"));
    window.reset();
    ASSERT_TRUE(QFile::remove(folder.path("gone.scn")));
    restart();
    EXPECT_EQ(titles(), "b.scn [a.scn] config.lua");
    restart({folder.write("c.scn", "weather seed 1 endweather")});
    EXPECT_EQ(titles(), "b.scn a.scn config.lua [c.scn]");

    window->files().open(folder.path("b.scn"));
    enter(find<NumberBox>("Seed"), "2");
    willAnswer(QMessageBox::Yes);
    restart();
    EXPECT_EQ(titles(), "[b.scn •] a.scn config.lua c.scn");
}

TEST_F(WhatApplies, AChangeOfLanguageKeepsTheWorkTheViewAndTheServer) {
    openSample("config.lua");
    press(Qt::Key_F8);
    click("Start");
    auto* live = window->findChild<LiveSession*>();
    ASSERT_TRUE(eventually([&] { return live->link() && live->link()->isAttached(); }));
    const net::Link* link = live->link();
    pickTab("script");
    const auto* run = find<QPushButton>("Run");
    pickTab("live");
    pickFromMenu("Français");
    ASSERT_TRUE(eventually([&] { return window->tabs().tabText(0) != "Start"; }));
    settleLayouts();
    EXPECT_EQ(live->link(), link);
    EXPECT_TRUE(link->isAttached() && live->embedded());
    EXPECT_TRUE(eventually([&] { return run->text() != "Run"; }));
    EXPECT_TRUE(isShowing(*peek<QPushButton>(QCoreApplication::translate("welkin::ServerBar", "Stop"))));

    press(Qt::Key_F6);
    open("time 10:00 endtime weather seed 1 endweather");
    window->session().edit("Seed", [](Document& edited) { return edited.set("seed", {"2"}); });
    window->playback().scrubToHour(15h);
    press(Qt::Key_2, Qt::ControlModifier);
    pickTab("report");
    const Moment moment = window->playback().moment();
    const QRect geometry = window->geometry();
    pickFromMenu("English");
    ASSERT_TRUE(eventually([&] { return window->tabs().tabText(0) == "Start"; }));
    settleLayouts();
    EXPECT_EQ(window->playback().moment(), moment);
    EXPECT_EQ(window->geometry(), geometry);
    EXPECT_EQ(titles(), "config.lua [route.scn •]");
    EXPECT_TRUE(isInSight("report"));
    EXPECT_TRUE(eventually([&] { return editor()->text().toStdString() == text(); }));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown().seed, 1);
    EXPECT_EQ(live->link(), link);
}

} // namespace
} // namespace welkin::test
