#include "editor/panels/sky/weather/WindDial.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace welkin {
namespace {

constexpr int dialStep = 5;

} // namespace

WindDial::WindDial() : DragWidget(tr("Wind direction")) {
    setFixedSize(72, 72);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Drag to where the wind blows from, or turn it with the arrow keys."));
}

void WindDial::display(Degrees direction) {
    if (std::exchange(m_direction, direction) != direction) update();
    setAccessibleValue(*this, tr("%1°").arg(locale().toString(direction)));
}

void WindDial::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double radius = width() / 2. - 6;
    painter.setPen(QPen(theme::line, 1.5));
    painter.setBrush(theme::field);
    painter.drawEllipse(QPointF(), radius, radius);

    QFont small = font();
    small.setPixelSize(9);
    painter.setFont(small);
    painter.setPen(theme::faint);
    const QRectF face(5 - radius, 3 - radius, 2 * radius - 10, 2 * radius - 6);
    painter.drawText(face, Qt::AlignHCenter | Qt::AlignTop, tr("N", "north"));
    painter.drawText(face, Qt::AlignRight | Qt::AlignVCenter, tr("E", "east"));
    painter.drawText(face, Qt::AlignHCenter | Qt::AlignBottom, tr("S", "south"));
    painter.drawText(face, Qt::AlignLeft | Qt::AlignVCenter, tr("W", "west"));

    painter.rotate(m_direction);
    painter.setPen(QPen(theme::accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(0, -13), QPointF(0, 13));
    painter.drawPolyline(QPolygonF({{-5, 7}, {0, 13}, {5, 7}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    painter.drawEllipse(QPointF(0, -radius), 5, 5);
}

void WindDial::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Up)
        editTo(m_direction + dialStep);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Down)
        editTo(m_direction - dialStep);
    else
        DragWidget::keyPressEvent(event);
}

void WindDial::dragTo(QPointF point) {
    const QPointF arm = point - QRectF(rect()).center();
    editTo(qRadiansToDegrees(std::atan2(arm.x(), -arm.y())));
}

void WindDial::editTo(double direction) {
    const auto snapped = static_cast<Degrees>((qRound(direction / dialStep) * dialStep + 360) % 360);
    if (snapped != m_direction) emit edited(snapped);
}

} // namespace welkin
