#include "editor/widgets/InputGuard.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>

namespace welkin {
namespace {

bool isModifierKey(int key) {
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_AltGr ||
           key == Qt::Key_Meta;
}

/// Null unless the keyboard is in a field, and no list of completions or other popup is open.
QWidget* focusedField() {
    QWidget* focused = QApplication::focusWidget();
    const bool isField = qobject_cast<QLineEdit*>(focused) || qobject_cast<QAbstractSpinBox*>(focused);
    return isField && !QApplication::activePopupWidget() ? focused : nullptr;
}

} // namespace

void finishTyping() {
    // A field hands over what was typed into it when it loses the focus.
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (!field) return;
    field->clearFocus();
    if (field && field->isVisible() && !QApplication::focusWidget()) field->setFocus();
}

InputGuard::InputGuard() {
    qApp->installEventFilter(this);
}

void InputGuard::endDrag() {
    if (!m_held) return;
    // Outside the widget, so that a button that was held is not clicked.
    const QPointF outside(-1, -1);
    QMouseEvent release(QEvent::MouseButtonRelease, outside, m_held->mapToGlobal(outside), Qt::LeftButton, {}, {});
    QApplication::sendEvent(m_held, &release);
}

bool InputGuard::eventFilter(QObject* watched, QEvent* event) {
    constexpr std::array followed{QEvent::MouseButtonPress,   QEvent::MouseButtonDblClick,
                                  QEvent::MouseButtonRelease, QEvent::KeyPress,
                                  QEvent::Shortcut,           QEvent::WindowBlocked};
    if (std::ranges::find(followed, event->type()) == followed.end()) return false;
    const QPointer<QObject> receiver = watched;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: followPress(*watched, static_cast<QMouseEvent*>(event)->button()); break;
    case QEvent::MouseButtonRelease:
        if (m_held && watched->isWidgetType() && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            const bool isElsewhere = watched != m_held && !m_held->isAncestorOf(static_cast<QWidget*>(watched));
            // A menu that has opened under the pointer takes the release, and its opener expects that.
            if (isElsewhere && !QApplication::activePopupWidget()) endDrag();
            m_held.clear();
            emit dragEnding();
        }
        break;
    case QEvent::KeyPress:
        if (!isModifierKey(static_cast<QKeyEvent*>(event)->key())) endDrag();
        break;
    case QEvent::WindowBlocked: endDrag(); break;
    case QEvent::Shortcut:
        endDrag();
        if (focusedField()) finishTyping();
        break;
    default: break;
    }
    // A floating panel loses its native window when it docks, and the event may have been for that.
    return receiver.isNull();
}

void InputGuard::followPress(QObject& receiver, Qt::MouseButton button) {
    // A press reaches the native window first, and then each widget up to the one that takes it.
    if (!receiver.isWidgetType()) {
        if (button != Qt::LeftButton) endDrag();
        return;
    }
    auto* pressed = static_cast<QWidget*>(&receiver);
    if (m_held && !pressed->isAncestorOf(m_held) && !m_held->isAncestorOf(pressed)) endDrag();
    // Tool buttons do not take the focus, and yet may change what the field stands for.
    if (const QWidget* field = focusedField(); field && !field->isAncestorOf(pressed)) finishTyping();
    if (button == Qt::LeftButton) m_held = pressed;
}

} // namespace welkin
