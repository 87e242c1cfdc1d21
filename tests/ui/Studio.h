#pragma once

#include "editor/panels/text/SourceView.h"
#include "editor/shell/window/MainWindow.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QTest>
#include <QWindow>

#include <gmock/gmock.h>

namespace welkin::test {

/// The real window, driven by mouse and keyboard events.
class Studio : public testing::Test {
protected:
    void SetUp() override {
        QSettings().clear();
        start();
    }

    void start() {
        using namespace std::chrono;
        window = std::make_unique<MainWindow>(renderThread, [] { return sys_days(2027y / June / 1); });
        window->show();
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    template <typename Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 120'000);
    }

    void open(std::string_view bytes, const QString& name = "route.scn") {
        window->files().open(folder.write(name, bytes));
        ASSERT_TRUE(eventually([&] { return document().path() == folder.path(name); }));
        QApplication::processEvents();
    }

    const Document& document() const { return window->session().document(); }
    std::string text() const { return textOf(document()); }
    Conditions shown() const { return window->playback().moment().conditions; }
    int steps() const { return window->session().history().index(); }
    SourceView* editor() const { return find<SourceView>(); }

    /// By accessible name, or by a button's text, and brought into view.
    template <typename Widget>
    Widget* find(const QString& name = {}, const QWidget* within = nullptr) const {
        for (Widget* widget : (within ? within : window.get())->findChildren<Widget*>()) {
            if (!name.isEmpty() && widget->accessibleName() != name && widget->property("text") != name) continue;
            for (QWidget* parent = widget->parentWidget(); parent && widget->window() == window.get();
                 parent = parent->parentWidget()) {
                if (qobject_cast<QDockWidget*>(parent)) {
                    parent->show();
                    parent->raise();
                }
                QApplication::processEvents();
                if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(widget);
            }
            return widget;
        }
        throw std::runtime_error("no widget " + name.toStdString());
    }

    /// Through the window, so that an event goes to whatever really lies at that point.
    static void mouse(QTest::MouseAction action, const QWidget* widget, QPoint point) {
        QWindow* target = widget->window()->windowHandle();
        // The pause is only a time stamp: it keeps two clicks from counting as a double one.
        if (action == QTest::MousePress) QTest::lastMouseTimestamp += 1000;
        QTest::mouseEvent(action, target, action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          widget->mapTo(widget->window(), point));
    }

    static void drag(const QWidget* widget, const std::vector<QPoint>& path) {
        mouse(QTest::MousePress, widget, path.front());
        for (const QPoint point : path) mouse(QTest::MouseMove, widget, point);
        mouse(QTest::MouseRelease, widget, path.back());
    }

    static void click(const QWidget* widget) { drag(widget, {widget->rect().center()}); }
    void click(const QString& button) const { click(find<QAbstractButton>(button)); }

    /// Along a horizontal control, by shares of its width.
    static void slide(const QWidget* widget, std::initializer_list<double> shares) {
        std::vector<QPoint> path;
        for (const double share : shares) path.emplace_back(qRound(widget->width() * share), widget->height() / 2);
        drag(widget, path);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window->windowHandle(), key, modifiers);
    }

    static void enter(QWidget* field, const QString& value) {
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, value);
        QTest::keyClick(field, Qt::Key_Return);
    }

    /// Answers the next question, and keeps its text in `asked`.
    void willAnswer(QMessageBox::StandardButton answer) {
        asked.clear();
        auto* watcher = new QTimer(window.get());
        QObject::connect(watcher, &QTimer::timeout, watcher, [this, watcher, answer] {
            auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            if (!box) return;
            watcher->stop();
            asked = box->text().toStdString();
            box->button(answer)->click();
        });
        watcher->start(0);
    }

    Folder folder;
    RenderThread renderThread;
    std::unique_ptr<MainWindow> window;
    std::string asked;
};

} // namespace welkin::test
