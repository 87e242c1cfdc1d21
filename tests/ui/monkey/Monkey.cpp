#include "tests/ui/monkey/Monkey.h"

#include "editor/panels/open77/live/ServerDialog.h"
#include "editor/shell/help/ManualWindow.h"
#include "editor/shell/timeline/KeyLane.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/Toast.h"
#include "tests/ui/monkey/Targets.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QThreadPool>

#include <gtest/gtest.h>

#include <iostream>

namespace welkin::test {
namespace {

/// Painting takes most of the time.
constexpr int eventsPerPaint = 12;
constexpr int mostEventsInDialog = 10;

// None of these names a path or an address.
constexpr std::array monkeyWords{"0",
                                 "1",
                                 "-1",
                                 "0.5",
                                 "0,25",
                                 "12",
                                 "800",
                                 "99999",
                                 "1e308",
                                 "-0",
                                 "nan",
                                 "20%",
                                 "20:15",
                                 "24:00",
                                 "2027-02-28",
                                 "1000-01-01",
                                 "9999-12-31",
                                 "",
                                 " ",
                                 "rain",
                                 "fog",
                                 "meadow",
                                 "clear",
                                 "a.b",
                                 "żółć",
                                 "<b>&",
                                 "\"",
                                 "'",
                                 "{",
                                 "}",
                                 "(",
                                 "],",
                                 "--[[",
                                 "/*",
                                 "//",
                                 "\\",
                                 " endweather ",
                                 " clouds cb ovc 300 ",
                                 " visibility 50 ",
                                 "EPWA 121200Z 27015KT 0800 +TSRA BKN008CB 12/11 Q1002",
                                 "weather.set fog 2",
                                 "weather.time 23:00"};

constexpr std::array monkeyKeys{Qt::Key_Return,    Qt::Key_Escape, Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Space,
                                Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Insert, Qt::Key_Left,    Qt::Key_Right,
                                Qt::Key_Up,        Qt::Key_Down,   Qt::Key_Home,   Qt::Key_End,     Qt::Key_PageUp,
                                Qt::Key_PageDown,  Qt::Key_F2,     Qt::Key_Plus,   Qt::Key_Minus,   Qt::Key_W};

/// The popup or the dialog that has the input, if any has.
QWidget* foremostDialog() {
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
}

} // namespace

Monkey::Monkey(MainWindow& window, const QDir& folder, unsigned seed)
    : m_window(window), m_folder(folder), m_seed(seed) {
    for (const QAction* action : window.findChildren<QAction*>())
        if (!action->shortcut().isEmpty()) m_shortcuts << action->shortcut()[0];
    m_shortcuts << (Qt::CTRL | Qt::Key_A) << (Qt::CTRL | Qt::Key_C) << (Qt::CTRL | Qt::Key_V) << (Qt::CTRL | Qt::Key_X)
                << (Qt::CTRL | Qt::Key_Return);
    std::ranges::sort(m_shortcuts, {}, &QKeyCombination::toCombined);
    QApplication::clipboard()->setText(QStringLiteral("18:30"));
    QApplication::clipboard()->setText(QStringLiteral("7"), QClipboard::Selection);
    // Queued, since a timer does not fire while its own handler waits in a dialog.
    connect(&m_turns, &QTimer::timeout, this, &Monkey::takeTurn, Qt::QueuedConnection);
}

void Monkey::run(int events) {
    m_lastEvent = m_event + events;
    qApp->installEventFilter(this);
    m_mayPaint = false;
    m_turns.start(0);
    m_loop.exec();
    m_turns.stop();
    paint();
    qApp->removeEventFilter(this);
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Close && watched == &m_window) {
        event->ignore();
        return true;
    }
    return event->type() == QEvent::UpdateRequest && watched->isWidgetType() && !m_mayPaint;
}

void Monkey::paint() {
    const QScopedValueRollback painting(m_mayPaint, true);
    for (QWidget* each : QApplication::topLevelWidgets()) {
        QEvent request(QEvent::UpdateRequest);
        if (each->isVisible()) QApplication::sendEvent(each, &request);
    }
}

void Monkey::takeTurn() {
    if (!m_turns.isActive()) return;
    // A user's input would wait for the reading too.
    if (m_window.session().isReading() && QThread::currentThread()->loopLevel() > 1) return;
    if (m_unfinished > 0 && !foremostDialog()) {
        // A save takes no input until it is done, and dragged text waits for the button.
        // Qt's scroll timer can also start such a drag with no button down, and then only a click or Esc ends it.
        if (!m_hands.isHolding()) QDrag::cancel();
        m_hands.release();
        return;
    }
    // What depends on the time would keep a run from replaying.
    QThreadPool::globalInstance()->waitForDone();
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (Toast* toast : m_window.findChildren<Toast*>()) toast->hide();

    const QScopedValueRollback acting(m_unfinished, m_unfinished + 1);
    if (m_event < m_lastEvent) {
        ++m_event;
        // So that one event that goes otherwise does not change all that follow.
        std::seed_seq seeds{m_seed, static_cast<unsigned>(m_event)};
        m_random.seed(seeds);
        if (m_event % eventsPerPaint == 0) paint();
        act();
    } else if (!backOut() && m_unfinished == 1) {
        m_turns.stop();
        m_loop.quit();
    }
}

void Monkey::act() {
    if (handleForbidden()) return;
    QWidget* dialog = foremostDialog();
    m_inDialog = dialog ? m_inDialog + 1 : 0;
    if (m_hands.isHolding()) {
        goOnDragging();
    } else if (m_inDialog > mostEventsInDialog) {
        backOut();
    } else if (qobject_cast<QMenu*>(dialog) && !dialog->findChild<QWidget*>("qt_calendar_calendarview")) {
        actInMenu(*dialog);
    } else {
        if (!dialog) {
            EXPECT_FALSE(m_window.session().isDragging()) << "a drag has outlived its button";
        }
        actInWindow(dialog ? *dialog : someWindow());
    }
}

bool Monkey::handleForbidden() {
    for (ManualWindow* manual : m_window.findChildren<ManualWindow*>()) manual->close();
    QWidget* modal = QApplication::activeModalWidget();
    if (auto* files = qobject_cast<QFileDialog*>(modal)) {
        m_hands.release();
        answer(*files);
        return true;
    }
    if (auto* server = qobject_cast<ServerDialog*>(modal)) {
        log("cancel the server's dialog");
        server->reject();
        return true;
    }
    return false;
}

void Monkey::answer(QFileDialog& dialog) {
    QStringList names = m_folder.entryList(QDir::Files, QDir::Name);
    if (dialog.acceptMode() == QFileDialog::AcceptSave) names = QStringList{"saved", "other"};
    if (dialog.fileMode() == QFileDialog::Directory) names = QStringList{"."};
    const QString name = oneOf(names);
    const bool cancels = chance(25);
    log(cancels ? "cancel the file dialog" : "choose the file " + name.toStdString());
    if (cancels) {
        dialog.reject();
        return;
    }
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(QDir::cleanPath(m_folder.absoluteFilePath(name)));
    static_cast<QDialog&>(dialog).accept();
}

bool Monkey::backOut() {
    if (m_hands.isHolding()) {
        m_hands.release();
        return true;
    }
    QWidget* dialog = foremostDialog();
    if (!dialog) return false;
    log("close " + describe(*dialog));
    dialog->close();
    return true;
}

void Monkey::actInWindow(QWidget& window) {
    const int dice = below(foremostDialog() ? 70 : 106);
    if (dice >= 100)
        turnToPanel();
    else if (dice < 30)
        click(partOf(window));
    else if (dice < 40)
        startDrag(partOf(window));
    else if (dice < 44)
        turnWheel(window);
    else if (dice < 57)
        typeIntoField(window);
    else if (dice < 70)
        hitKey(window);
    else if (dice < 75)
        startMovingPanel();
    else if (dice < 77)
        startMovingSeparator();
    else if (dice < 83)
        send(window, Qt::CTRL | (chance(60) ? Qt::Key_Z : Qt::Key_Y));
    else if (dice < 88)
        send(window, oneOf(std::array{Qt::Key_F6, Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}));
    else if (dice < 91)
        send(window, Qt::ALT | oneOf(std::array{Qt::Key_F, Qt::Key_E, Qt::Key_V, Qt::Key_T, Qt::Key_H}));
    else
        hitShortcut();
}

void Monkey::actInMenu(QWidget& popup) {
    auto& menu = static_cast<QMenu&>(popup);
    if (menu.isEmpty() || chance(15)) {
        hitKey(menu);
        return;
    }
    QAction* action = oneOf(menu.actions());
    log("pick " + action->text().toStdString());
    menu.setActiveAction(action);
    // That has already opened it, if it is a menu.
    if (!action->menu()) Hands::hitKey(menu, Qt::Key_Return);
}

void Monkey::goOnDragging() {
    const int dice = below(100);
    if (dice < 30 || foremostDialog()) {
        log("release");
        m_hands.release();
    } else if (dice < 80) {
        const QPoint nearby = m_hands.pointer() + QPoint{below(161) - 80, below(81) - 40};
        const QPoint anywhere = m_window.mapToGlobal(somePointIn(m_window));
        const QPoint to = chance(60) ? nearby : anywhere;
        log("drag to " + std::to_string(to.x()) + ',' + std::to_string(to.y()));
        m_hands.moveTo(to);
    } else if (dice < 83) {
        log("right click while dragging");
        m_hands.clickRightButton();
    } else if (dice < 88) {
        hitKey(m_window);
    } else if (dice < 93) {
        send(m_window, oneOf(std::array{Qt::Key_F6, Qt::Key_F7, Qt::Key_F8}));
    } else {
        hitShortcut();
    }
}

void Monkey::click(QWidget& window) {
    const QWidgetList controls = controlsIn(window);
    if (controls.isEmpty()) return;
    QWidget& control = favouriteOf(controls, m_random());
    const QPoint point = somePointIn(control);
    const Qt::MouseButton button = chance(90) ? Qt::LeftButton : oneOf(std::array{Qt::RightButton, Qt::MiddleButton});
    const bool twice = button == Qt::LeftButton && chance(12);
    const int event = m_event;
    press(control, point, button);
    // Unless the press has waited for a dialog, in which other events came.
    if (event == m_event) m_hands.release();
    if (!twice || event != m_event || foremostDialog()) return;
    log("and again");
    m_hands.pressAgain();
    if (event == m_event) m_hands.release();
}

void Monkey::startDrag(QWidget& window) {
    QWidgetList controls = controlsIn(window);
    controls.removeIf([](const QWidget* each) { return each->inherits("QAbstractButton"); });
    if (controls.isEmpty()) return;
    QWidget& control = favouriteOf(controls, m_random());
    const QPoint point = somePointIn(control);
    press(control, point, Qt::LeftButton, chance(15) ? Qt::ShiftModifier : Qt::NoModifier);
}

void Monkey::turnToPanel() {
    if (chance(25)) {
        // New files pile up, and would leave the sample few events.
        log("go to the first document");
        m_window.files().show((*std::ranges::min_element(m_window.session().open(), {}, &OpenDocument::id))->id);
        return;
    }
    if (m_window.isAtStartPage()) return;
    QList<Dock*> docks = m_window.dockArea().docks();
    // View → Panels also opens those that do not apply to the file.
    if (chance(85)) docks.removeIf([](const Dock* each) { return each->isHidden(); });
    if (docks.isEmpty()) return;
    auto& dock = static_cast<Dock&>(favouriteOf({docks.begin(), docks.end()}, m_random()));
    log("turn to " + describe(dock));
    if (dock.isHidden())
        dock.toggleViewAction()->trigger();
    else
        dock.enter();
}

void Monkey::startMovingPanel() {
    const QWidgetList docks = panelsInSight();
    if (docks.isEmpty()) return;
    const int event = m_event;
    press(favouriteOf(docks, m_random()), {30, 6});
    if (event == m_event) m_hands.moveTo(m_hands.pointer() + QPoint(-25, 25));
}

void Monkey::startMovingSeparator() {
    if (m_window.isAtStartPage()) return;
    const QRect picture = m_window.dockArea().centralWidget()->geometry();
    press(m_window.dockArea(), chance(50) ? QPoint(picture.right() + 2, picture.center().y())
                                          : QPoint(picture.center().x(), picture.bottom() + 2));
}

void Monkey::turnWheel(QWidget& window) {
    const QWidgetList controls = controlsIn(window);
    if (controls.isEmpty()) return;
    const QWidget& control = favouriteOf(controls, m_random());
    const QPoint point = somePointIn(control);
    const int notches = below(21) - 10;
    log("wheel " + std::to_string(notches) + " over " + describe(control));
    scrollTo(control, point);
    m_hands.hover(control, point);
    m_hands.turnWheel(control, point, notches, chance(25) ? Qt::ControlModifier : Qt::NoModifier);
}

void Monkey::typeIntoField(QWidget& window) {
    const QWidgetList fields = fieldsIn(partOf(window));
    if (fields.isEmpty()) {
        hitKey(window);
        return;
    }
    QWidget& field = favouriteOf(fields, m_random());
    // A whole file is seldom replaced, or the panels would have little to show.
    const bool replaces = chance(field.inherits("QsciScintilla") ? 3 : 80);
    const QString word = oneOf(monkeyWords);
    const bool enters = chance(70);
    const QPoint point = somePointIn(field);
    const QPointer<QWidget> alive = &window;
    const int event = m_event;
    // Leaving the last field may bring up a question, which must not get these keys.
    const auto mayGoOn = [&, dialog = foremostDialog()] {
        return alive && event == m_event && foremostDialog() == dialog;
    };
    press(field, point);
    if (event == m_event) m_hands.release();
    log((replaces ? "select all, type '" : "type '") + word.toStdString() + (enters ? "', Enter" : "'"));
    if (mayGoOn() && replaces) Hands::hitKey(window, Qt::CTRL | Qt::Key_A);
    for (const QChar letter : word)
        if (mayGoOn()) Hands::type(window, letter);
    if (mayGoOn() && enters) Hands::hitKey(window, Qt::Key_Return);
}

void Monkey::hitKey(QWidget& window) {
    const Qt::Key key = oneOf(monkeyKeys);
    send(window, chance(80) ? QKeyCombination(key) : oneOf(std::array{Qt::SHIFT, Qt::CTRL}) | key);
}

void Monkey::hitShortcut() {
    send(m_window, oneOf(m_shortcuts));
}

void Monkey::press(QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    log("press button " + std::to_string(button) + " on " + describe(widget) + " at " + std::to_string(point.x()) +
        ',' + std::to_string(point.y()));
    scrollTo(widget, point);
    m_hands.press(widget, point, button, modifiers);
}

void Monkey::send(QWidget& window, QKeyCombination keys) {
    log("key " + QKeySequence(keys).toString().toStdString());
    Hands::hitKey(window, keys);
}

QWidgetList Monkey::panelsInSight() const {
    QWidgetList panels;
    for (Dock* each : m_window.dockArea().docks())
        if (isShowing(*each)) panels << each;
    return panels;
}

QWidget& Monkey::partOf(QWidget& window) {
    QWidgetList panels = panelsInSight();
    panels.removeIf([&](const QWidget* each) { return each->window() != &window; });
    return panels.isEmpty() || chance(45) ? window : favouriteOf(panels, m_random());
}

QWidget& Monkey::someWindow() {
    QList<Dock*> floating = m_window.dockArea().docks();
    floating.removeIf([](const Dock* each) { return !each->isFloating() || !each->isVisible(); });
    if (floating.isEmpty() || chance(65)) return m_window;
    return favouriteOf({floating.begin(), floating.end()}, m_random());
}

QPoint Monkey::somePointIn(const QWidget& widget) {
    // By chance alone it would seldom meet a key, or the beginning of its change.
    const auto* lane = qobject_cast<const KeyLane*>(&widget);
    const std::vector<scenery::WeatherKey>& keys = scenery::keysOf(m_window.session().contents());
    if (lane && !keys.empty() && chance(70)) {
        const scenery::WeatherKey& key = keys.at(below(std::ssize(keys)));
        const QPoint onKey = lane->pointAt((chance(70) ? key.time : key.begin()).value_or(Seconds(0)));
        if (lane->rect().contains(onKey)) return onKey;
    }
    return {below(widget.width()), below(widget.height())};
}

int Monkey::below(qsizetype limit) {
    return static_cast<int>(m_random() % std::max<qsizetype>(limit, 1));
}

void Monkey::log(const std::string& event) const {
    std::cerr << std::to_string(m_event) + ": " + event + '\n';
}

} // namespace welkin::test
