#include "editor/shell/previewarea/DaySlider.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/Contrast.h"
#include "editor/widgets/Theme.h"
#include "model/viewing/timeline/Daylight.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTime>

namespace welkin {

using namespace std::chrono_literals;

DaySlider::DaySlider() : DragWidget(tr("Time of day")) {
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Drag to see another hour. This does not change the file."));
}

void DaySlider::display(LocalTime time, const Site& site, std::optional<Seconds> start) {
    if (const std::pair day(dateOf(time), site); m_colouredDay != day) {
        constexpr int samples = 72;
        m_colours.clear();
        for (int index = 0; index <= samples; ++index) {
            const double share = static_cast<double>(index) / samples;
            m_colours.emplace_back(
                share, QRgb(skyColourUnderSun(
                           ephemerisAt(site.zone.toInstant(day.first + wholeDay * share), site.place).sun.altitude)));
        }
        m_colouredDay = day;
    } else if (m_time == timeOfDay(time) && m_start == start) {
        return;
    }
    m_time = timeOfDay(time);
    m_start = start;
    setAccessibleValue(*this, QTime::fromMSecsSinceStartOfDay(static_cast<int>(m_time / 1ms)).toString(u"HH:mm"));
    update();
}

QRectF DaySlider::track() const {
    return QRectF(rect()).adjusted(4, 3, -4, -3);
}

double DaySlider::xOf(Seconds timeOfDay) const {
    return track().left() + track().width() * (timeOfDay / wholeDay);
}

void DaySlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient day(track().topLeft(), track().topRight());
    day.setStops(m_colours);
    painter.setBrush(day);
    painter.setPen(theme::line);
    painter.drawRoundedRect(track().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    for (auto hour = 3h; hour < 24h; hour += 3h) {
        painter.setPen(inkOn(m_colours.value(m_colours.size() * hour / 24h).second));
        painter.drawText(QRectF(xOf(hour) - 15, 0, 30, height()), Qt::AlignCenter, QString::number(hour.count()));
    }

    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::text);
    if (m_start) painter.drawPolygon(QPolygonF({{-4, 0}, {4, 0}, {0, -5}}).translated(xOf(*m_start), height()));
    painter.setPen(QPen(theme::field, 1));
    painter.drawRoundedRect(QRectF(xOf(m_time) - 3, 0.5, 6, height() - 1), 3, 3);
}

void DaySlider::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: scrubTo(m_time - 5min); break;
    case Qt::Key_Right: scrubTo(m_time + 5min); break;
    case Qt::Key_PageDown: scrubTo(m_time - 1h); break;
    case Qt::Key_PageUp: scrubTo(m_time + 1h); break;
    default: DragWidget::keyPressEvent(event);
    }
}

void DaySlider::dragTo(QPointF point) {
    scrubTo(std::clamp<Seconds>(wholeDay * (point.x() - track().left()) / track().width(), 0s, wholeDay - 1min));
}

void DaySlider::scrubTo(Seconds timeOfDay) {
    emit scrubbed(std::chrono::round<std::chrono::minutes>(timeOfDay));
}

} // namespace welkin
