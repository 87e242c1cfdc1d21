#include "editor/compare/WipeHandle.h"

#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace welkin {

WipeHandle::WipeHandle(QWidget* parent) : DragWidget(tr("Edge between the pictures")) {
    setParent(parent);
    setCursor(Qt::SplitHCursor);
    setToolTip(tr("Drag to wipe from one picture to the other"));
}

void WipeHandle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre = QRectF(rect()).center();
    const QColor colour = hasFocus() ? theme::accent : theme::text;
    painter.fillRect(QRectF(centre.x() - 1, 0, 2, height()), colour);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(theme::field);
    painter.drawEllipse(centre, 12, 12);
    for (const double side : {-1, 1})
        painter.drawPolyline(QPolygonF({{3 * side, -4}, {7 * side, 0}, {3 * side, 4}}).translated(centre));
}

void WipeHandle::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return DragWidget::keyPressEvent(event);
    moveTo(m_share + (event->key() == Qt::Key_Left ? -0.05 : 0.05));
}

void WipeHandle::dragTo(QPointF point) {
    moveTo((x() + point.x()) / std::max(parentWidget()->width(), 1));
}

void WipeHandle::moveTo(double share) {
    m_share = std::clamp(share, 0.01, 0.99);
    emit moved();
}

} // namespace welkin
