#include "preview/SkyView.h"

#include "preview/OffscreenSky.h"
#include "tests/preview/Skies.h"
#include "tests/support/Folder.h"

#include <QApplication>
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
    EXPECT_GT(psnr(preview.view->grab().toImage(), preview.view->picture()), 50);

    preview.view->setMoment(moment);
    EXPECT_TRUE(preview.view->isSettled()) << "the same Moment needs no drawing";
}

TEST(SkyView, DrawsEveryDevicePixelOfAScaledScreen) {
    for (const auto& [scale, pixels] : {std::pair("1.25", QSize(200, 113)), std::pair("1.5", QSize(240, 135))}) {
        Preview preview("QT_SCALE_FACTOR", scale);
        preview.view->setMoment(noonWith({layerOf(Genus::Cumulus, 3)}));
        ASSERT_TRUE(preview.settles());
        ASSERT_EQ(preview.view->picture().size(), pixels);
        EXPECT_GT(psnr(preview.view->grab().toImage(), preview.view->picture()), 50) << scale;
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
    EXPECT_GT(psnr(view.grab().toImage(), freshRender(moment, {96, 64})), 50);
    preview.view.reset();
}

TEST(SkyView, SurvivesBeingMovedToAScreenOfAnotherScaleAndBack) {
    const test::Folder folder;
    const QString screens = folder.write("screens.json", R"({"screens": [
        {"name": "plain", "width": 800, "height": 600},
        {"name": "fine", "x": 800, "width": 800, "height": 600, "logicalDpi": 144}]})");
    Preview preview("QT_QPA_PLATFORM", qPrintable("offscreen:configfile=" + screens));
    SkyView& view = *preview.view;
    const Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    view.setMoment(moment);
    for (const auto& [index, scale] : {std::pair(0, 1.), {1, 1.5}, {0, 1.}}) {
        QScreen* screen = QGuiApplication::screens().at(index);
        view.windowHandle()->setScreen(screen);
        view.setGeometry({screen->geometry().topLeft() + QPoint(50, 50), QSize(160, 90)});
        QCoreApplication::processEvents();
        ASSERT_TRUE(preview.settles());
        EXPECT_EQ(view.picture(), freshRender(moment, QSize(160, 90) * scale)) << index;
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
