#pragma once

#include "editor/panels/text/SourceView.h"
#include "editor/shell/commands/WidgetCommands.h"
#include "editor/shell/window/MainWindow.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/Row.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/ui/DialogWatch.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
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
        preferences::flush();
        QSettings().clear();
        start();
    }

    void start() {
        using namespace std::chrono;
        window = std::make_unique<MainWindow>(renderThread, [] { return sys_days(2027y / June / 1); });
        window->show();
        activate();
    }

    /// Without a window manager, nobody hands the focus back after a dialog, and shortcuts would go nowhere.
    void activate() const {
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    template <typename Condition>
    static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, static_cast<int>(testPatience.count()));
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

    /// By accessible name, or by a button's text. It is left where it is, in sight or not.
    template <typename Widget>
    Widget* peek(const QString& name = {}, const QWidget* within = nullptr) const {
        QList<Widget*> named = (within ? within : window.get())->findChildren<Widget*>();
        named.removeIf([&](const Widget* each) {
            return !name.isEmpty() && each->accessibleName() != name && each->property("text") != name;
        });
        if (named.isEmpty()) throw std::runtime_error("no widget " + name.toStdString());
        // Of namesakes, the one that the user would get to first.
        return *std::ranges::min_element(named, {}, [](Widget* each) {
            const QDockWidget* dock = dockOf(each);
            return std::pair(dock && dock->isHidden(), dock && !isShowing(*dock));
        });
    }

    /// Likewise, and brought into view as the user would: by its panel's tab, by unfolding and by scrolling.
    /// It fails if that panel is not open. To test that a panel comes forward by itself, use `isInSight`.
    template <typename Widget>
    Widget* find(const QString& name = {}, const QWidget* within = nullptr) const {
        auto* widget = peek<Widget>(name, within);
        if (widget->window() != window.get()) return widget;
        if (QDockWidget* dock = dockOf(widget)) pickTab(dock->objectName());
        Group::unfoldAround(*widget);
        for (QWidget* parent = widget->parentWidget(); parent; parent = parent->parentWidget()) {
            QApplication::processEvents();
            if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(widget);
        }
        return widget;
    }

    /// Null if it lies in none.
    static QDockWidget* dockOf(QWidget* widget) {
        while (widget && !qobject_cast<QDockWidget*>(widget)) widget = widget->parentWidget();
        return static_cast<QDockWidget*>(widget);
    }

    // These take a panel's name, as in Panels.cpp.
    QDockWidget& panel(const QString& name) const {
        auto* dock = window->findChild<QDockWidget*>(name);
        if (!dock) throw std::runtime_error("no panel " + name.toStdString());
        return *dock;
    }

    bool isInSight(const QString& name) const { return isShowing(panel(name)); }

    void pickTab(const QString& name) const {
        if (panel(name).isHidden())
            throw std::runtime_error("the panel " + name.toStdString() + " is not open for this file and workspace");
        panel(name).raise();
    }

    /// As from View → Panels.
    void openPanel(const QString& name) const {
        if (panel(name).isHidden()) panel(name).toggleViewAction()->trigger();
        pickTab(name);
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
        // A change of focus that the screen still has to report would let go of a pressed button.
        QGuiApplication::sync();
        mouse(QTest::MousePress, widget, path.front());
        for (const QPoint point : path) mouse(QTest::MouseMove, widget, point);
        mouse(QTest::MouseRelease, widget, path.back());
    }

    static void click(const QWidget* widget) { drag(widget, {widget->rect().center()}); }
    void click(const QString& button) const { click(find<QAbstractButton>(button)); }

    /// From the menus, by its text. It fails if they do not offer it.
    void pickFromMenu(const QString& entry) const {
        for (const Command& each : commandsIn(*window->findChild<QMenuBar*>()))
            if (each.name == entry) return each.run();
        throw std::runtime_error("no menu entry " + entry.toStdString());
    }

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
        dialogs.expect<QMessageBox>([this, answer](QMessageBox* box) {
            asked = box->text().toStdString();
            ASSERT_TRUE(box->button(answer)) << "That is no answer to: " << asked;
            box->button(answer)->click();
        });
    }

    /// Types that name in the folder into the next file dialog.
    void willChooseFile(const QString& name) {
        dialogs.expect<QFileDialog>([this, name](QFileDialog* dialog) {
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.path(name));
            static_cast<QDialog*>(dialog)->accept();
        });
    }

    DialogWatch dialogs;
    Folder folder;
    RenderThread renderThread;
    std::unique_ptr<MainWindow> window;
    std::string asked;
};

} // namespace welkin::test
