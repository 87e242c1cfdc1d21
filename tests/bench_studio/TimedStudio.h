#pragma once

#include "editor/panels/text/SourceView.h"
#include "editor/shell/window/MainWindow.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Folder.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QTest>

namespace welkin::test {

inline void runFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

inline double secondsSince(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// The real window at 1440x900.
struct TimedStudio {
    explicit TimedStudio(bool drawing) {
        window.files().readInBackground();
        view->setVisible(drawing);
        window.resize(1440, 900);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) throw std::runtime_error("the window did not show");
    }

    void open(const QString& path) {
        window.files().open(path);
        while (window.findChild<SourceView*>()->isLoading()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    void settle() const {
        while (!view->isSettled()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    Folder folder;
    RenderThread renderThread;
    MainWindow window{renderThread, std::chrono::system_clock::now};
    SkyView* view = window.findChild<SkyView*>();
};

} // namespace welkin::test
