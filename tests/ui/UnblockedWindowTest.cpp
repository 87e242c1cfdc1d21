#include "editor/shell/files/Waiting.h"
#include "editor/widgets/Preferences.h"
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
