#include "editor/shell/previewarea/Compass.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QtMath>

namespace welkin {
namespace {

constexpr int compassSide = 26;
constexpr int compassStep = 15;

} // namespace

Compass::Compass() : DragWidget(tr("Compass")) {
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(compassSide + 8 + fontMetrics().horizontalAdvance(QStringLiteral("NW 000°")), compassSide);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainTip(tr("Which way the camera looks. The dot is the sun. Drag the needle, or use the arrow keys.")));
}

void Compass::display(Degrees azimuth, Bearing sun) {
    m_azimuth = azimuth;
    m_sun = sun;
    setAccessibleValue(*this, heading());
    update();
}

QRectF Compass::dial() const {
    return {0, 0, compassSide, compassSide};
}

QString Compass::heading() const {
    const std::array points{tr("N", "north"), tr("NE", "north-east"), tr("E", "east"), tr("SE", "south-east"),
                            tr("S", "south"), tr("SW", "south-west"), tr("W", "west"), tr("NW", "north-west")};
    const int degrees = (qRound(m_azimuth) % 360 + 360) % 360;
    return QStringLiteral("%1 %2°").arg(points.at(qRound(degrees / 45.) % points.size())).arg(degrees);
}

bool Compass::grab(QPointF point) {
    return dial().contains(point);
}

void Compass::dragTo(QPointF point) {
    const QPointF arm = point - dial().center();
    emit turned(static_cast<Degrees>(std::round(qRadiansToDegrees(std::atan2(arm.x(), -arm.y())))));
}

void Compass::keyPressEvent(QKeyEvent* event) {
    const int nearest = qRound(m_azimuth / compassStep) * compassStep;
    if (event->key() == Qt::Key_Right || event->key() == Qt::Key_Up)
        emit turned(static_cast<Degrees>(nearest + compassStep));
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Down)
        emit turned(static_cast<Degrees>(nearest - compassStep));
    else
        DragWidget::keyPressEvent(event);
}

void Compass::paintEvent(QPaintEvent* /*event*/) {
    constexpr double radius = compassSide / 2. - 3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEnabled() ? theme::dim : theme::disabled);
    painter.drawText(rect().adjusted(compassSide + 4, 0, 0, 0), Qt::AlignVCenter, heading());
    painter.translate(dial().center());
    painter.setPen(QPen(theme::line, 1.3));
    painter.setBrush(theme::field);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setPen(QPen(theme::faint, 1.3));
    painter.drawLine(QPointF(0, -radius - 2), QPointF(0, -radius + 1));
    if (!isEnabled()) return;

    painter.rotate(m_azimuth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF({{0, -7.5}, {4.2, 5.5}, {0, 3}, {-4.2, 5.5}}));
    painter.rotate(m_sun.azimuth - m_azimuth);
    // Hollow while it is below the horizon.
    painter.setPen(QPen(theme::amber, 1));
    painter.setBrush(m_sun.altitude > 0 ? theme::amber : theme::window);
    painter.drawEllipse(QPointF(0, -radius), 2.2, 2.2);
}

} // namespace welkin
