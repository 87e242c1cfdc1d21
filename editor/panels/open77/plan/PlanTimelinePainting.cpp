#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanTimeline.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/Theme.h"

#include <QDateTime>
#include <QPainter>

namespace welkin {
namespace {

QColor thinned(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

/// The shortest round step of a ruler that is no shorter than `least`.
std::chrono::minutes rulerStepOver(Seconds least) {
    for (const int minutes : {15, 30, 60, 120, 180, 360, 720, 1440, 2880})
        if (std::chrono::minutes(minutes) >= least) return std::chrono::minutes(minutes);
    return std::chrono::weeks(1);
}

} // namespace

void PlanTimeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme::window);
    QFont lettering = font();
    lettering.setPointSizeF(lettering.pointSizeF() * 0.9);
    painter.setFont(lettering);
    const QRect track = trackArea();
    painter.fillRect(track, theme::field);
    painter.setPen(theme::dim);
    painter.drawText(QRect(6, 0, track.left() - 6, rulerHeight()), Qt::AlignVCenter, tr("Real time"));
    paintRuler(painter);
    for (const Lane& lane : m_lanes) {
        const QRect area = areaOf(lane);
        if (area.top() < track.top() || area.top() > track.bottom() || !m_live.link()) continue;
        const QRect name(0, area.top(), track.left() - 2, area.height());
        painter.setClipping(false);
        if (lane.scope == m_chosen) painter.fillRect(name, theme::selection);
        painter.setPen(theme::text);
        painter.drawText(
            name.adjusted(6, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(m_live.titleOf(lane.scope), Qt::ElideMiddle, name.width() - 8));
        painter.setClipRect(track);
        painter.fillRect(area.left(), area.bottom() + 1, area.width(), 2, theme::window);
        paintForecast(painter, lane);
        paintRules(painter, lane);
    }
    painter.setClipRect(track);
    paintMarkers(painter);
}

void PlanTimeline::paintRuler(QPainter& painter) const {
    const QRect track = trackArea();
    const int room = painter.fontMetrics().horizontalAdvance(QStringLiteral("Wed 30 Sep")) + 16;
    const std::chrono::minutes step = rulerStepOver(m_span * room / std::max(track.width(), 1));
    const auto everyDays = static_cast<int>(std::chrono::ceil<std::chrono::days>(step).count());
    const QDate last = localDateTimeOf(m_begin + m_span).date();
    for (QDate day = localDateTimeOf(m_begin).date(); day <= last; day = day.addDays(1)) {
        for (std::chrono::minutes hour{0}; hour < wholeDay; hour += step) {
            const QTime clock = QTime(0, 0).addSecs(static_cast<int>(Seconds(hour).count()));
            const bool startsDay = hour.count() == 0;
            const QDateTime time = startsDay ? day.startOfDay() : QDateTime(day, clock);
            const int x = xOf(instantOf(time));
            if (!time.isValid() || time.time() < clock || x < track.left() || x > track.right()) continue;
            // Julian day 0 is a Monday.
            const bool isNamed = day.toJulianDay() % everyDays == 0 && (startsDay || time.time() == clock);
            const int top = isNamed ? 3 : track.top();
            painter.fillRect(x, top, 1, track.bottom() - top + 1, startsDay && isNamed ? theme::line : theme::raised);
            const QString label = startsDay ? locale().toString(day, u"ddd d MMM") : clock.toString(u"HH:mm");
            painter.setPen(startsDay ? theme::text : theme::dim);
            if (isNamed && x + 5 + painter.fontMetrics().horizontalAdvance(label) < track.right())
                painter.drawText(QRect(x + 5, 0, 2 * room, rulerHeight()), Qt::AlignVCenter, label);
        }
    }
}

void PlanTimeline::paintForecast(QPainter& painter, const Lane& lane) const {
    for (const plan::Spell& spell : lane.spells) {
        if (spell.kind != plan::Spell::Kind::Forecast) continue;
        const QRect area = areaOf(lane, spell);
        painter.fillRect(area.adjusted(0, 0, area.width() > 6 ? -1 : 0, 0),
                         thinned(colourOfScene(spell.scene), theme::isDark() ? 0.4 : 0.3));
        const QString name = nameOf(spell);
        painter.setPen(theme::text);
        if (painter.fontMetrics().horizontalAdvance(name) + 6 < area.width())
            painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, name);
    }
}

void PlanTimeline::paintRules(QPainter& painter, const Lane& lane) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto spell = lane.spells.begin(); spell != lane.spells.end(); ++spell) {
        if (spell->rule == 0) continue;
        const QRect area = areaOf(lane, *spell);
        const QColor colour = colourOfScene(spell->scene);
        const plan::Hold* hold = holdOf(*spell);
        const bool isOverruled = hold && !hold->overruled.empty();
        const QRectF outline = QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setPen(QPen(colour, 1, isOverruled ? Qt::DashLine : Qt::SolidLine));
        for (const QColor fill : {theme::field, thinned(colour, isOverruled ? 0.12 : 0.45)}) {
            painter.setBrush(fill);
            painter.drawRoundedRect(outline, 3, 3);
        }

        // Inside if it fits, and else in the gap before the next.
        const QString name = isOverruled ? tr("%1, overruled").arg(nameOf(*spell)) : nameOf(*spell);
        const auto next = std::find_if(spell + 1, lane.spells.end(),
                                       [&](const plan::Spell& each) { return each.rule > 0 || each.end > spell->end; });
        const int limit = next == lane.spells.end() ? trackArea().right() : xOf(next->start);
        const int width = painter.fontMetrics().horizontalAdvance(name);
        QRect room = (area & trackArea()).adjusted(5, 0, -3, 0);
        if (room.width() < width && limit - area.right() > area.width())
            room = QRect(QPoint(area.right() + 5, area.top()), QPoint(limit - 3, area.bottom()));
        painter.setPen(theme::text);
        if (room.width() > std::min(width, 40))
            painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                             painter.fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void PlanTimeline::paintMarkers(QPainter& painter) const {
    const QRect track = trackArea();
    if (const std::optional<Instant> reach = m_live.plan().reach; reach && *reach < m_begin + m_span) {
        QRect untold = track;
        untold.setLeft(std::max(xOf(*reach), track.left()));
        painter.fillRect(untold, QBrush(thinned(theme::amber, 0.5), Qt::BDiagPattern));
    }
    if (m_now < m_begin) return;
    const int x = xOf(m_now);
    painter.fillRect(QRect(track.topLeft(), QPoint(x, track.bottom())), thinned(theme::window, 0.6));
    painter.fillRect(x - 1, track.top(), 2, track.height(), theme::green);
}

} // namespace welkin
