#include "preview/widgets/SkyView.h"

#include "preview/sky/OffscreenSky.h"
#include "preview/widgets/DrawingNote.h"
#include "tests/preview/Skies.h"

#include <QApplication>
#include <QOpenGLWidget>
#include <QProcess>
#include <QScopeGuard>
#include <QScreen>
#include <QSignalSpy>
#include <QTest>
#include <QWindow>

#include <gtest/gtest.h>

#include <future>

namespace welkin {
namespace {

using namespace std::chrono_literals;

/// A view in an application of its own, which may start with an environment variable set.
class Preview {
public:
    explicit Preview(const char* variable = nullptr, const char* value = nullptr) {
        const QByteArray before = variable ? qgetenv(variable) : QByteArray();
        if (variable) qputenv(variable, value);
        m_application.emplace(m_argumentCount, &m_program);
        view.emplace(m_thread);
        if (variable) before.isNull() ? qunsetenv(variable) : qputenv(variable, before);
        view->resize(160, 90);
        view->show();
    }

    bool settles() { return view->isSettled() || QSignalSpy(&*view, &SkyView::settled).wait(120000); }

    void holdRenderThreadUntil(std::future<void> release) {
        struct Holder : RenderClient {
            RenderPriority priority() const override { return RenderPriority::Preview; }
            bool work(RenderDevice& /*device*/, const Interrupt& /*interrupt*/) override {
                held.set_value();
                release.wait();
                return false;
            }
            void fail(const QString& /*reason*/) override {}

            std::promise<void> held;
            std::future<void> release;
        };
        const auto holder = std::make_shared<Holder>();
        holder->release = std::move(release);
        m_thread.wake(holder);
        holder->held.get_future().wait();
    }

private:
    int m_argumentCount = 1;
    QByteArray m_name = "preview";
    char* m_program = m_name.data();
    std::optional<QApplication> m_application;
    RenderThread m_thread;

public:
    std::optional<SkyView> view;
};

QImage freshRender(const Moment& moment, QSize size) {
    return std::async(std::launch::async,
                      [&] { return OffscreenSky::create().value()->render(moment, size, SkyQuality::Final); })
        .get();
}

/// A newer Qt grabs what was last painted, so this waits for the paint.
bool comesToShow(SkyView& view, const QImage& picture) {
    return QTest::qWaitFor([&] { return psnr(view.grab().toImage(), picture) > 50; }, 30000);
}

TEST(SkyView, WhatWasSharpStaysSoWhileLookingAroundAndGoesWithTheWeather) {
    Preview preview;
    const QSize size(320, 180);
    preview.view->resize(size);
    Moment moment = noonWith({layerOf(Genus::Cumulus, 4)});
    moment.conditions.visibility = 40'000;
    preview.view->setMoment(moment);
    ASSERT_TRUE(preview.settles());
    // The first picture of a change, as it is shown and as it was drawn.
    const auto draftOf = [&] {
        std::pair<QImage, QImage> first;
        const QObject listener;
        QObject::connect(&*preview.view, &SkyView::frameShown, &listener, [&] {
            if (first.first.isNull())
                first = {preview.view->findChild<QOpenGLWidget*>()->grabFramebuffer(), preview.view->picture()};
        });
        preview.view->setMoment(moment);
        EXPECT_TRUE(QTest::qWaitFor([&] { return !first.first.isNull(); }, 120000));
        return first;
    };

    moment.camera.azimuth += 12;
    moment.camera.altitude += 4;
    const auto [shown, drawn] = draftOf();
    const QImage settled = freshRender(moment, size);
    EXPECT_GT(psnr(shown, settled), psnr(drawn, settled) + 2);

    moment.conditions.clouds[0].base += 300;
    const auto [shownLater, drawnLater] = draftOf();
    EXPECT_GT(psnr(shownLater, drawnLater), 50);
}

TEST(SkyView, TheWindowIsRepaintedThoughAnAwaitedPictureNeverComes) {
    Preview preview;
    Moment moment = noonWith({});
    preview.view->setMoment(moment);
    ASSERT_TRUE(preview.settles());
    std::promise<void> release;
    preview.holdRenderThreadUntil(release.get_future());
    const auto letGo = qScopeGuard([&] { release.set_value(); });
    moment.time += 1h;
    preview.view->setMoment(moment);
    auto* surface = preview.view->findChild<QOpenGLWidget*>();
    for (int repaint = 0; repaint < 5; ++repaint) {
        QSignalSpy composed(surface, &QOpenGLWidget::frameSwapped);
        surface->update();
        ASSERT_TRUE(composed.wait(30000));
    }
}

TEST(SkyView, AfterADragTheSettledPictureEqualsAFreshRender) {
    Preview preview;
    Moment moment = foulWeather();
    QSignalSpy frames(&*preview.view, &SkyView::frameShown);
    for (int step = 0; step < 8; ++step) {
        moment.time += 40min;
        if (step % 3 == 0) moment.conditions.clouds[1].top += 200;
        preview.view->setMoment(moment);
        ASSERT_TRUE(frames.wait(120000));
    }
    ASSERT_TRUE(preview.settles());
    EXPECT_EQ(preview.view->picture(), freshRender(moment, {160, 90}));
    EXPECT_TRUE(comesToShow(*preview.view, preview.view->picture()));

    preview.view->setMoment(moment);
    EXPECT_TRUE(preview.view->isSettled()) << "the same Moment needs no drawing";
}

TEST(SkyView, SaysThatItsPictureIsOutOfDateUntilANewOneHasSettled) {
    Preview preview;
    preview.view->setMoment({});
    ASSERT_TRUE(preview.settles());
    const auto* note = preview.view->findChild<DrawingNote*>();
    EXPECT_FALSE(note->isVisible());

    std::promise<void> release;
    preview.holdRenderThreadUntil(release.get_future());
    preview.view->setMoment(noonWith({}));
    EXPECT_TRUE(QTest::qWaitFor([&] { return note->isVisible() && note->text().contains("Out of date"); }, 120000));
    release.set_value();
    ASSERT_TRUE(preview.settles());
    EXPECT_FALSE(note->isVisible());
}

TEST(SkyView, DrawsEveryDevicePixelOfAScaledScreen) {
    for (const auto& [scale, pixels] : {std::pair("1.25", QSize(200, 113)), std::pair("1.5", QSize(240, 135))}) {
        Preview preview("QT_SCALE_FACTOR", scale);
        preview.view->setMoment(noonWith({layerOf(Genus::Cumulus, 3)}));
        ASSERT_TRUE(preview.settles());
        ASSERT_EQ(preview.view->picture().size(), pixels);
        EXPECT_TRUE(comesToShow(*preview.view, preview.view->picture())) << scale;
    }
}

TEST(SkyView, SurvivesBeingHiddenReparentedAndResizedToNothing) {
    Preview preview;
    SkyView& view = *preview.view;
    Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    view.setMoment(moment);
    ASSERT_TRUE(preview.settles());
    view.hide();
    moment.time += 5h;
    view.setMoment(moment);
    QWidget window;
    window.resize(200, 200);
    view.setParent(&window);
    view.resize(0, 0);
    window.show();
    QCoreApplication::processEvents();
    view.resize(96, 64);
    view.show();
    EXPECT_TRUE(preview.settles());
    EXPECT_TRUE(comesToShow(view, freshRender(moment, {96, 64})));
    preview.view.reset();
}

TEST(SkyView, SurvivesBeingMovedToAnotherScreenAndBack) {
    QProcess display;
    display.start("Xvfb",
                  QProcess::splitCommand(u"-displayfd 1 -dpi 96 -noreset -screen 0 640x480x24 -screen 1 640x480x24"));
    ASSERT_TRUE(display.waitForReadyRead(120000));
    const auto ended = qScopeGuard([&] {
        display.terminate();
        display.waitForFinished();
    });
    Preview preview("DISPLAY", QByteArray(':' + display.readLine().trimmed()).constData());
    SkyView& view = *preview.view;
    const Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    view.setMoment(moment);
    for (const int index : {0, 1, 0}) {
        QScreen* screen = QGuiApplication::screens().at(index);
        const QSize size(160 + 40 * index, 90);
        view.hide();
        view.setScreen(screen);
        view.setGeometry({screen->geometry().topLeft() + QPoint(50, 50), size});
        view.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&view));
        ASSERT_TRUE(preview.settles());
        EXPECT_EQ(view.windowHandle()->screen(), screen);
        EXPECT_EQ(view.picture(), freshRender(moment, size)) << index;
        EXPECT_TRUE(comesToShow(view, view.picture())) << index;
    }
}

TEST(SkyView, AsksForACameraWhenDraggedOrSteered) {
    Preview preview;
    SkyView& view = *preview.view;
    Moment moment;
    view.setMoment(moment);
    QObject::connect(&view, &SkyView::cameraChanged, [&](const Camera& camera) {
        moment.camera = camera;
        view.setMoment(moment);
    });
    QTest::mousePress(view.windowHandle(), Qt::LeftButton, {}, {80, 45});
    QTest::mouseMove(view.windowHandle(), {71, 54});
    QTest::mouseRelease(view.windowHandle(), Qt::LeftButton, {}, {71, 54});
    EXPECT_NEAR(moment.camera.azimuth, Camera{}.azimuth + Camera{}.fieldOfView / 10, 0.01);
    EXPECT_NEAR(moment.camera.altitude, Camera{}.altitude + Camera{}.fieldOfView / 10, 0.01);

    QWheelEvent wheel({}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
    EXPECT_LT(moment.camera.fieldOfView, Camera{}.fieldOfView);

    QTest::keyClick(&view, Qt::Key_W);
    EXPECT_LT(moment.camera.position.x, -1) << "it looks west";
    for (int press = 0; press < 60; ++press) QTest::keyClick(&view, Qt::Key_PageUp);
    EXPECT_GT(moment.camera.position.y, 2500);
    for (int press = 0; press < 200; ++press) QTest::keyClick(&view, Qt::Key_PageDown);
    EXPECT_NEAR(moment.camera.position.y, 1.7, 0.1);
}

TEST(SkyView, SaysWhyItIsEmptyWithoutOpenGl) {
    Preview preview("QT_XCB_GL_INTEGRATION", "none");
    preview.view->setMoment({});
    EXPECT_TRUE(preview.view->failure().contains("OpenGL"));
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&*preview.view));
}

} // namespace
} // namespace welkin
