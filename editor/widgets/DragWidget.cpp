#include "editor/widgets/DragWidget.h"

#include "editor/widgets/Accessible.h"

#include <QMouseEvent>

namespace welkin {

DragWidget::DragWidget(const QString& name) {
    setAccessibleName(name);
    setAccessibleRole(*this, QAccessible::Slider);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void DragWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !grab(event->position())) return;
    m_dragging = true;
    emit dragStarted();
    dragTo(event->position());
}

void DragWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragging)
        dragTo(event->position());
    else
        hover(event->position());
}

void DragWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) finishDrag();
}

void DragWidget::hideEvent(QHideEvent* /*event*/) {
    finishDrag();
}

void DragWidget::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    // A disabled widget gets no release.
    if (event->type() == QEvent::EnabledChange) finishDrag();
}

void DragWidget::finishDrag() {
    if (!m_dragging) return;
    m_dragging = false;
    letGo();
    emit dragFinished();
}

} // namespace welkin
