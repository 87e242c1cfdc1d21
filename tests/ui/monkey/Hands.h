#pragma once

#include <QKeyCombination>
#include <QPointer>
#include <QWidget>
#include <QWindow>

namespace welkin::test {

/// A mouse and a keyboard. As with real ones, an event goes through the native window to whatever lies under the
/// pointer or has the focus, and a held button keeps the mouse with the window in which it was pressed.
/// Unlike QTest's functions these run no event loop, so nothing is painted between two events.
class Hands {
public:
    bool isHolding() const { return m_held != Qt::NoButton; }
    /// On the screen.
    QPoint pointer() const { return m_pointer; }

    /// `point` is in `widget`. Nothing may be held.
    void press(const QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers = {});
    /// In the same place, so soon that it makes a double click.
    void pressAgain();
    void moveTo(QPoint onScreen);
    void release();
    /// While the left button is held.
    void clickRightButton();
    void hover(const QWidget& widget, QPoint point);
    void turnWheel(const QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers);

    static void hitKey(QWidget& window, QKeyCombination keys, const QString& text = {});
    static void type(QWidget& window, const QString& text);

private:
    void send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held);

    QPointer<QWindow> m_window;
    QPoint m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    int m_timestamp = 0;
};

} // namespace welkin::test
