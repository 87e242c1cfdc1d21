#include "tests/ui/monkey/Hands.h"

#include <QApplication>
#include <QTest>

namespace welkin::test {

void Hands::press(const QWidget& widget, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    m_window = widget.window()->windowHandle();
    m_pointer = widget.mapToGlobal(point);
    m_modifiers = modifiers;
    m_timestamp += 2 * QApplication::doubleClickInterval();
    if (!QApplication::activePopupWidget()) QApplication::setActiveWindow(widget.window());
    m_held = button;
    send(QEvent::MouseButtonPress, button, button);
}

void Hands::pressAgain() {
    m_held = Qt::LeftButton;
    send(QEvent::MouseButtonPress, m_held, m_held);
}

void Hands::moveTo(QPoint onScreen) {
    m_pointer = onScreen;
    send(QEvent::MouseMove, Qt::NoButton, m_held);
}

void Hands::release() {
    if (!isHolding()) return;
    const Qt::MouseButton button = m_held;
    m_held = Qt::NoButton;
    send(QEvent::MouseButtonRelease, button, {});
}

void Hands::clickRightButton() {
    if (m_held != Qt::LeftButton) return;
    send(QEvent::MouseButtonPress, Qt::RightButton, m_held | Qt::RightButton);
    send(QEvent::MouseButtonRelease, Qt::RightButton, m_held);
}

void Hands::hover(const QWidget& widget, QPoint point) {
    m_window = widget.window()->windowHandle();
    moveTo(widget.mapToGlobal(point));
}

void Hands::turnWheel(const QWidget& widget, QPoint point, int notches, Qt::KeyboardModifiers modifiers) {
    m_pointer = widget.mapToGlobal(point);
    QWheelEvent event(widget.mapTo(widget.window(), point), m_pointer, {},
                      {0, notches * QWheelEvent::DefaultDeltasPerStep}, m_held, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget.window()->windowHandle(), &event);
}

void Hands::hitKey(QWidget& window, QKeyCombination keys, const QString& text) {
    if (!QApplication::activePopupWidget()) QApplication::setActiveWindow(&window);
    const QPointer<QWindow> target = window.windowHandle();
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        if (target) qt_handleKeyEvent(target, type, keys.key(), keys.keyboardModifiers(), text);
}

void Hands::type(QWidget& window, const QString& text) {
    const QPointer<QWidget> alive = &window;
    for (const QChar letter : text)
        if (alive) hitKey(*alive, static_cast<Qt::Key>(letter.toUpper().unicode()), letter);
}

void Hands::send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held) {
    const QWidget* grabber =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QWidget::mouseGrabber();
    QWindow* target = grabber ? grabber->window()->windowHandle() : m_window.data();
    // The window may have gone, as that of a panel does when it docks.
    if (!target)
        target = QApplication::topLevelAt(m_pointer) ? QApplication::topLevelAt(m_pointer)->windowHandle() : nullptr;
    ++m_timestamp;
    if (target)
        qt_handleMouseEvent(target, target->mapFromGlobal(m_pointer), m_pointer, held, button, type, m_modifiers,
                            m_timestamp);
}

} // namespace welkin::test
