#include "editor/panels/sky/weather/OktaBar.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace welkin {

OktaBar::OktaBar() : DragWidget(tr("Cover")) {
    setCursor(Qt::PointingHandCursor);
}

void OktaBar::display(float oktas) {
    if (std::exchange(m_oktas, oktas) != oktas) update();
    setAccessibleValue(*this, tr("%1 of 8 oktas").arg(locale().toString(oktas, 'g', 3)));
}

void OktaBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double pitch = (width() + 2) / 8.;
    for (int cell = 0; cell < 8; ++cell) {
        const QRectF whole(cell * pitch, height() / 2. - 6, pitch - 2, 12);
        painter.setClipping(false);
        painter.setBrush(theme::line);
        painter.drawRoundedRect(whole, 3, 3);
        painter.setClipRect(
            QRectF(whole.topLeft(), QSizeF(whole.width() * std::clamp<double>(m_oktas - cell, 0, 1), whole.height())));
        painter.setBrush(isEnabled() ? theme::accent : theme::disabled);
        painter.drawRoundedRect(whole, 3, 3);
    }
}

void OktaBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Up)
        editTo(std::floor(m_oktas) + 1);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Down)
        editTo(std::ceil(m_oktas) - 1);
    else
        DragWidget::keyPressEvent(event);
}

void OktaBar::dragTo(QPointF point) {
    editTo(std::ceil(point.x() * 8 / width()));
}

void OktaBar::editTo(double oktas) {
    // No cover at all would remove the layer from under the hand.
    if (const auto held = static_cast<float>(std::clamp(oktas, 1., 8.)); held != m_oktas) emit edited(held);
}

} // namespace welkin
