#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Slider.h"
#include "preview/widgets/PixelView.h"
#include "tests/ui/Studio.h"
#include "tests/ui/monkey/Hands.h"

#include <QPushButton>

namespace welkin::test {
namespace {

class PanelDrag : public Studio {
protected:
    Dock& dock(const char* name) const { return *window->dockArea().dock(name); }

    void moveHands(QPoint to) {
        hands.moveTo(to);
        // Title bars follow in a later turn of the loop.
        for (int turn = 0; turn < 3; ++turn) QApplication::processEvents();
    }

    /// By its title or its grip, to the middle of the picture, where nothing can dock.
    void pickUp(const char* name) {
        dock(name).raise();
        moveHands({});
        hands.press(dock(name), {30, 7}, Qt::LeftButton);
        moveHands(hands.pointer() + QPoint(-30, -30));
        const QWidget& picture = *window->dockArea().centralWidget();
        moveHands(picture.mapToGlobal(picture.rect().center()));
    }

    void carryFloating(const char* name, QPoint to) {
        Dock& carried = dock(name);
        if (carried.windowFlags().testFlag(Qt::FramelessWindowHint)) {
            pickUp(name);
            moveHands(to);
            hands.release();
            return;
        }
        // On Windows its title is the system's, which moves the window by itself and tells Qt of the start and the end.
        const QPoint title(30, -7);
        const auto tell = [&](QEvent::Type type, Qt::MouseButton button) {
            QMouseEvent event(type, title, carried.mapToGlobal(title), button, button, {});
            QApplication::sendEvent(&carried, &event);
        };
        tell(QEvent::NonClientAreaMouseButtonPress, Qt::LeftButton);
        carried.move(carried.pos() + to - carried.mapToGlobal(title));
        QApplication::processEvents();
        tell(QEvent::NonClientAreaMouseMove, Qt::NoButton);
    }

    Hands hands;
};

TEST_F(PanelDrag, ATabbedPanelFollowsThePointerFloatsAndIsTabbedAgain) {
    press(Qt::Key_F7);
    pickUp("text");
    ASSERT_TRUE(dock("text").isFloating());
    const QPoint before = dock("text").pos();
    moveHands(hands.pointer() + QPoint(20, 10));
    EXPECT_EQ(dock("text").pos(), before + QPoint(20, 10));
    hands.release();
    EXPECT_TRUE(eventually([&] { return dock("text").titleBarWidget() == nullptr; }));
    EXPECT_TRUE(dock("text").isFloating());

    carryFloating("text", dock("find").mapToGlobal(dock("find").rect().center()));
    EXPECT_FALSE(dock("text").isFloating());
    EXPECT_THAT(window->dockArea().tabifiedDockWidgets(&dock("find")), testing::Contains(&dock("text")));
}

TEST_F(PanelDrag, AnotherWorkspaceEndsTheDragOfAPanel) {
    for (const char* name : {"find", "text"}) {
        press(Qt::Key_F7);
        pickUp(name);
        Hands::hitKey(*window, Qt::Key_F6);
        moveHands(hands.pointer() + QPoint(40, 40));
        hands.release();
        EXPECT_EQ(window->workspaces().current(), Workspace::Design);
        EXPECT_FALSE(dock(name).isFloating());
        EXPECT_EQ(QWidget::mouseGrabber(), nullptr);
    }
}

TEST_F(PanelDrag, AKeyOrAButtonDocksAPanelThatIsHeldOverItsPlace) {
    press(Qt::Key_F7);
    const std::array<std::function<void()>, 2> interruptions{[&] { hands.clickRightButton(); },
                                                             [&] { Hands::hitKey(dock("text"), Qt::Key_Escape); }};
    for (const auto& interrupt : interruptions) {
        pickUp("text");
        moveHands(dock("bookmarks").mapToGlobal(dock("bookmarks").rect().center()));
        interrupt();
        EXPECT_FALSE(dock("text").isFloating());
        hands.release();
        window->workspaces().resetLayout();
    }
}

TEST_F(PanelDrag, ANewLayoutEndsTheDragOfASeparator) {
    const QWidget& picture = *window->dockArea().centralWidget();
    const int width = picture.width();
    hands.press(window->dockArea(), {picture.geometry().right() + 2, 100}, Qt::LeftButton);
    moveHands(hands.pointer() - QPoint(60, 0));
    ASSERT_TRUE(eventually([&] { return picture.width() < width; }));
    window->workspaces().resetLayout();
    moveHands(hands.pointer() - QPoint(60, 0));
    hands.release();
    EXPECT_EQ(picture.width(), width);
}

TEST_F(PanelDrag, TextCanBeTypedIntoAPanelThatIsOffTheScreen) {
    open("weather ");
    SourceView* view = editor();
    dock("text").setFloating(true);
    dock("text").move(-dock("text").width() + 10, 100);
    QTest::keyClick(view, Qt::Key_End);
    QTest::keyClicks(view, "vis");
    EXPECT_EQ(text(), "weather vis");
    EXPECT_FALSE(view->isListActive());
}

TEST_F(PanelDrag, ASliderDoesNotGoOnInAnotherDocument) {
    const std::string scenery = "weather visibility 800 endweather";
    open(scenery, "other.scn");
    open(scenery);
    const auto* slider = find<Slider>("Visibility");
    hands.press(*slider, slider->rect().center(), Qt::LeftButton);
    moveHands(hands.pointer() + QPoint(20, 0));
    ASSERT_NE(text(), scenery);
    Hands::hitKey(*window, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab);
    moveHands(hands.pointer() + QPoint(20, 0));
    hands.release();
    EXPECT_EQ(document().path(), folder.path("other.scn"));
    EXPECT_EQ(text(), scenery);
}

TEST_F(PanelDrag, ADialogEndsTheDragOfASlider) {
    open("weather visibility 800 endweather");
    const auto* slider = find<Slider>("Visibility");
    hands.press(*slider, slider->rect().center(), Qt::LeftButton);
    moveHands(hands.pointer() + QPoint(20, 0));
    willAnswer(QMessageBox::Ok);
    window->files().open(folder.path("absent.scn"));
    EXPECT_FALSE(window->session().isDragging());
    EXPECT_EQ(steps(), 1);
    hands.release();
}

TEST_F(PanelDrag, PlacingLampsEndsInAnotherPanel) {
    window->files().openSample("ambient.ts");
    const std::array<std::function<void()>, 3> waysToLeave{[&] { dock("day").raise(); }, [&] { dock("text").enter(); },
                                                           [&] { press(Qt::Key_F8); }};
    for (const auto& leave : waysToLeave) {
        const int before = steps();
        click("Place by clicking");
        click(find<PixelView>());
        ASSERT_EQ(steps(), before + 1);
        leave();
        QApplication::processEvents();
        const auto* view = find<PixelView>();
        drag(view, {view->rect().center() + QPoint(40, 20)});
        EXPECT_EQ(steps(), before + 1);
        press(Qt::Key_Z, Qt::ControlModifier);
    }
}

} // namespace
} // namespace welkin::test
