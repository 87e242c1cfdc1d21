#include "editor/widgets/Slider.h"

#include <QMouseEvent>

namespace welkin {

Slider::Slider(const QString& name) : QSlider(Qt::Horizontal) {
    setAccessibleName(name);
    setRange(0, steps);
    setSingleStep(steps / 100);
    setPageStep(steps / 10);
    setFocusPolicy(Qt::StrongFocus);
}

void Slider::displayShare(double share) {
    const QSignalBlocker silent(this);
    if (!m_dragging) setValue(qRound(std::clamp(share, 0., 1.) * maximum()));
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    // Before the press, which may already move the handle.
    m_dragging = true;
    emit dragStarted();
    QSlider::mousePressEvent(event);
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton) finishDrag();
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Slider::hideEvent(QHideEvent* /*event*/) {
    finishDrag();
}

void Slider::changeEvent(QEvent* event) {
    QSlider::changeEvent(event);
    // A disabled widget gets no release.
    if (event->type() == QEvent::EnabledChange) finishDrag();
}

void Slider::finishDrag() {
    if (!m_dragging) return;
    m_dragging = false;
    emit dragFinished();
}

} // namespace welkin
