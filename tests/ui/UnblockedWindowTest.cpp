#include "editor/shell/files/Waiting.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/StaleMoves.h"
#include "preview/widgets/RepaintHold.h"
#include "tests/ui/Studio.h"

#include <QSemaphore>

namespace welkin::test {
namespace {

TEST(Preferences, AreKnownAtOnceAndReachTheDiskLater) {
    QSettings().setValue("test/gone", 1);
    preferences::setValue("test/kept", 7);
    preferences::remove("test/gone");
    EXPECT_EQ(preferences::value("test/kept"), 7);
    EXPECT_EQ(preferences::value("test/gone", 2), 2);
    EXPECT_FALSE(QSettings().contains("test/kept"));
    ASSERT_TRUE(QTest::qWaitFor([] { return QSettings().value("test/kept") == 7; }, 60'000));

    preferences::setValue("test/kept", 8);
    preferences::flush();
    EXPECT_EQ(QSettings().value("test/kept"), 8);
    EXPECT_FALSE(QSettings().contains("test/gone"));
}

TEST(Waiting, KeepsAWidgetUntilItsHandlerHasReturned) {
    const QPointer widget(new QWidget);
    QSemaphore hasTurned;
    runAndWait(nullptr, {}, [&] {
        QMetaObject::invokeMethod(qApp, [&] {
            widget->deleteLater();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            hasTurned.release();
        });
        hasTurned.acquire();
    });
    EXPECT_TRUE(widget);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    EXPECT_FALSE(widget);
}

TEST(StaleMoves, GiveWayToTheLastWhichComesBeforeTheRelease) {
    struct Tracing : QWidget {
        void mouseMoveEvent(QMouseEvent* event) override { seen.push_back(event->pos().x()); }
        void mouseReleaseEvent(QMouseEvent* /*event*/) override { seen.push_back(0); }
        std::vector<int> seen;
    } window;
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
    const auto send = [&](QEvent::Type type, int x) {
        const QPointF point(x, 5);
        QMouseEvent event(type, point, window.mapToGlobal(point),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &event);
    };
    send(QEvent::MouseButtonPress, 1);
    skipStaleMoves();
    for (const int x : {2, 3}) send(QEvent::MouseMove, x);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window.seen.empty(); }));
    send(QEvent::MouseMove, 4);
    skipStaleMoves();
    for (const int x : {5, 6}) send(QEvent::MouseMove, x);
    send(QEvent::MouseButtonRelease, 6);
    EXPECT_THAT(window.seen, testing::ElementsAre(3, 4, 6, 0));
}

TEST(RepaintHold, MakesUpForTheRepaintsThatItHasHeld) {
    struct Counting : QWidget {
        void paintEvent(QPaintEvent* /*event*/) override { ++paints; }
        int paints = 0;
    } window;
    window.show();
    ASSERT_TRUE(QTest::qWaitFor([&] { return window.paints > 0; }));
    RepaintHold hold;
    hold.begin(window, std::chrono::hours(1));
    window.paints = 0;
    window.update();
    QApplication::sendPostedEvents(&window);
    EXPECT_EQ(window.paints, 0);
    hold.end();
    QApplication::sendPostedEvents(&window);
    EXPECT_EQ(window.paints, 1);

    repaintInLaterTurn(window);
    window.update();
    QApplication::sendPostedEvents(&window);
    EXPECT_EQ(window.paints, 1);
    EXPECT_TRUE(QTest::qWaitFor([&] { return window.paints > 1; }));
}

} // namespace
} // namespace welkin::test
