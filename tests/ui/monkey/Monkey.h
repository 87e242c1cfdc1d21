#pragma once

#include "editor/shell/window/MainWindow.h"
#include "tests/ui/monkey/Hands.h"

#include <QDir>
#include <QEventLoop>
#include <QTimer>

#include <random>

class QFileDialog;

namespace welkin::test {

/// Uses the window at random, and prints each event before it is sent.
///
/// Each event is a turn of the event loop, so the monkey goes on inside menus and dialogs. It keeps to its folder and
/// to the server inside the studio: it answers a file dialog with a path of its own, and closes the dialog for a
/// server's address and the manual, which has links, before any event reaches them.
class Monkey : public QObject {
public:
    Monkey(MainWindow& window, const QDir& folder, unsigned seed);

    /// Afterwards no button is held, and no menu or dialog is open.
    void run(int events);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeTurn();
    void act();
    /// Deals with what must get no random input. False if nothing of that kind is open.
    bool handleForbidden();
    void answer(QFileDialog& dialog);
    /// Takes one step towards the bare window. False if it is there.
    bool backOut();
    void paint();

    void actInWindow(QWidget& window);
    void actInMenu(QWidget& popup);
    void goOnDragging();
    void click(QWidget& window);
    void startDrag(QWidget& window);
    void turnToPanel();
    void startMovingPanel();
    void startMovingSeparator();
    void turnWheel(QWidget& window);
    void typeIntoField(QWidget& window);
    void hitKey(QWidget& window);
    void hitShortcut();
    void press(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void send(QWidget& window, QKeyCombination keys);

    /// The main window or a floating panel.
    QWidget& someWindow();
    /// All of it, or one of its panels.
    QWidget& partOf(QWidget& window);
    QWidgetList panelsInSight() const;
    QPoint somePointIn(const QWidget& widget);
    int below(qsizetype limit);
    bool chance(int percent) { return below(100) < percent; }
    template <typename List>
    auto oneOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }
    void log(const std::string& event) const;

    MainWindow& m_window;
    QDir m_folder;
    unsigned m_seed;
    std::mt19937 m_random;
    Hands m_hands;
    QList<QKeyCombination> m_shortcuts;
    QEventLoop m_loop;
    QTimer m_turns;
    int m_event = 0;
    int m_lastEvent = 0;
    int m_unfinished = 0; ///< Events whose handlers still run, each waiting in an event loop of its own.
    int m_inDialog = 0;   ///< Events since the window last had the input.
    bool m_mayPaint = true;
};

} // namespace welkin::test
