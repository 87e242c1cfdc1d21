#include "editor/panels/qa/compare/WipeHandle.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace welkin {

WipeHandle::WipeHandle(QWidget* parent) : DragWidget(tr("Edge between the pictures")) {
    setParent(parent);
    setCursor(Qt::SplitHCursor);
    moveTo(m_share);
    setToolTip(plainTip(tr("Drag to wipe from one picture to the other, or use Left, Right, Home and End.")));
}

void WipeHandle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF centre = QRectF(rect()).center();
    const QColor colour = hasFocus() ? theme::dark.accent : theme::dark.text;
    painter.fillRect(QRectF(centre.x() - 1, 0, 2, height()), colour);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(theme::dark.field);
    painter.drawEllipse(centre, 12, 12);
    for (const double side : {-1, 1})
        painter.drawPolyline(QPolygonF({{3 * side, -4}, {7 * side, 0}, {3 * side, 4}}).translated(centre));
}

void WipeHandle::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: moveTo(m_share - 0.05); break;
    case Qt::Key_Right: moveTo(m_share + 0.05); break;
    case Qt::Key_Home: moveTo(0); break;
    case Qt::Key_End: moveTo(1); break;
    default: DragWidget::keyPressEvent(event);
    }
}

void WipeHandle::dragTo(QPointF point) {
    moveTo((x() + point.x()) / std::max(parentWidget()->width(), 1));
}

void WipeHandle::moveTo(double share) {
    m_share = std::clamp(share, 0.01, 0.99);
    setAccessibleValue(*this, tr("%1% from the left").arg(qRound(m_share * 100)));
    emit moved();
}

} // namespace welkin
