#include "editor/core/Playback.h"
#include "editor/shell/timeline/LanePainter.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/Theme.h"

#include <QPainter>

namespace welkin {

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    if (m_painted.isNull() || m_painted.devicePixelRatio() != devicePixelRatio()) paintLanes();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_painted);
    painter.setFont(smallFont());
    paintNames(painter);
    if (m_playback.live()) coverWeatherLanes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarkers(painter);
    paintReadouts(painter);
}

void TrackView::paintLanes() {
    m_painted = QPixmap(size() * devicePixelRatio());
    m_painted.setDevicePixelRatio(devicePixelRatio());
    m_painted.fill(theme::window);
    QPainter painter(&m_painted);
    painter.setFont(smallFont());
    LanePainter lanes(painter, m_playback.worldTimeline(), m_window);
    for (const auto& [lane, area] : m_inSight) lanes.paint(lane, area);
}

void TrackView::paintNames(QPainter& painter) const {
    const WeatherSourceId shown = m_playback.weatherSource();
    for (const auto& [lane, area] : m_inSight) {
        const QRect room(4, area.top(), area.left() - 8, area.height());
        const bool isWeather = lane.type == Lane::Type::Weather;
        const bool isShown = isWeather && lane.weatherSource == shown;
        if (isShown) painter.fillRect(room, theme::selection);
        painter.setPen(isWeather || lane.type == Lane::Type::Keys ? theme::text : theme::dim);
        painter.drawText(room.adjusted(6, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(lane.name(), Qt::ElideRight, room.width() - 8));
    }
}

/// Beside a server's picture, the file's own weather would pass for that server's forecast.
void TrackView::coverWeatherLanes(QPainter& painter) const {
    QRect covered;
    for (const auto& [lane, area] : m_inSight)
        if (lane.isOfWeather()) covered |= area;
    if (covered.isEmpty()) return;
    painter.fillRect(covered, theme::raised);
    painter.setPen(theme::dim);
    const QString text = tr("The picture is the server's. Drag here to leave it and see the open file's weather.");
    const QRect room = covered.adjusted(6, 0, -6, 0);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

void TrackView::paintMarkers(QPainter& painter) const {
    const double rulerEnd = m_inSight.front().area.bottom() + 1;
    const double bottom = m_inSight.back().area.bottom() + 1;
    painter.setClipRect(trackArea().adjusted(-4, 0, 4, 0));
    painter.setPen(Qt::NoPen);
    if (const std::optional<TimeRange>& loop = m_playback.loop()) {
        const QRectF range(QPointF(xOf(loop->begin), 0), QPointF(xOf(loop->end), bottom));
        QColor wash = theme::accent;
        wash.setAlpha(40);
        painter.fillRect(range, wash);
        painter.fillRect(QRectF(range.left(), 0, range.width(), 2), theme::accent);
    }
    painter.setBrush(theme::dim);
    if (!m_playback.worldTimeline().daylight().clock())
        painter.drawPolygon(
            QPolygonF({{-4, 5}, {4, 5}, {0, 0}}).translated(xOf(m_playback.worldTimeline().start()), bottom));
    const double x = std::round(xOf(m_playback.worldTime()));
    painter.fillRect(QRectF(x - 2, rulerEnd, 4, bottom - rulerEnd), theme::field);
    painter.fillRect(QRectF(x - 1, rulerEnd - 2, 2, bottom - rulerEnd + 2), theme::text);
    painter.setBrush(theme::text);
    painter.drawPolygon(QPolygonF({{-5, -7}, {5, -7}, {5, -4}, {0, 1}, {-5, -4}}).translated(x, rulerEnd));
    painter.setClipping(false);
}

void TrackView::paintReadouts(QPainter& painter) const {
    const QStringList texts = readouts();
    if (texts.isEmpty()) return;
    const double x = std::round(xOf(*readTime()));
    const double top = m_inSight.front().area.bottom();
    if (!isDragging() && !m_readsPlayhead)
        painter.fillRect(QRectF(x, top, 1, m_inSight.back().area.bottom() - top), theme::dim);
    const QFontMetrics metrics = painter.fontMetrics();
    const bool toTheLeft = x > trackArea().left() + trackArea().width() * 0.6;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        if (texts[index].isEmpty()) continue;
        QRectF pill(0, 0, metrics.horizontalAdvance(texts[index]) + 12, metrics.height() + 1);
        pill.moveCenter(QRectF(m_inSight[index].area).center());
        // Close enough to cover the words that a story's lane has there.
        const int gap = m_inSight[index].lane.type == Lane::Type::Story ? 2 : 10;
        pill.moveLeft(toTheLeft ? x - gap - pill.width() : x + gap);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::raised);
        painter.drawRoundedRect(pill, 4, 4);
        painter.setPen(theme::text);
        painter.drawText(pill, Qt::AlignCenter, texts[index]);
    }
}

} // namespace welkin
