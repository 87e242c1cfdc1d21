#include "editor/panels/engine1681/day/DayStrip.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/base/Arithmetic.h"
#include "model/base/text/Encoding.h"
#include "model/engine1681/objects/DayEdit.h"

#include <QKeyEvent>
#include <QPainter>

namespace welkin {
namespace {

constexpr double handleReach = 10;
constexpr double bandHeight = 20;
constexpr Rgb daylight = 0xB9D9E8; ///< What the clock's colour is laid over.

double toHundredths(double value) {
    return std::round(saturate(value) * 100) / 100;
}

QColor colourOf(Rgb colour) {
    return QColor(static_cast<QRgb>(colour));
}

} // namespace

DayStrip::DayStrip() : DragWidget(tr("Keys of the day")) {
    setMinimumHeight(sizeHint().height());
    setToolTip(plainTip(tr("Drag a key sideways for its hour and upwards for its alpha, or drag where a phase begins. "
                           "Double-click to add a key. The dashed line is how much night it is.\nThe arrows move the "
                           "key, Space picks the next, Insert adds one and Delete removes it.")));
}

void DayStrip::display(const ambient::DayClockOptions& clock, std::size_t selected) {
    m_clock = clock;
    m_selected = selected;
    const ambient::DayKey& key = clock.keys.at(selected);
    setAccessibleValue(*this, tr("Key %1 of %2, at %3, alpha %4")
                                  .arg(selected + 1)
                                  .arg(clock.keys.size())
                                  .arg(fromUtf8(ambient::phaseText(key.at)), locale().toString(key.alpha)));
    update();
}

void DayStrip::displayPhase(double phase) {
    m_phase = phase;
    update();
}

QRectF DayStrip::plot() const {
    return QRectF(rect()).adjusted(10, 10, -10, -(m_clock.phases.empty() ? 1 : 2) * bandHeight - 6);
}

double DayStrip::phaseAt(double x) const {
    return saturate((x - plot().left()) / plot().width());
}

QPointF DayStrip::handleOf(std::size_t key) const {
    return {xOf(saturate(m_clock.keys[key].at)), yOf(saturate(m_clock.keys[key].alpha))};
}

std::optional<std::size_t> DayStrip::keyAt(QPointF point) const {
    std::optional<std::size_t> nearest;
    const auto distanceOf = [&](std::size_t key) { return QLineF(handleOf(key), point).length(); };
    for (std::size_t key = 0; key < m_clock.keys.size(); ++key)
        if (distanceOf(key) < (nearest ? distanceOf(*nearest) : handleReach)) nearest = key;
    return nearest;
}

std::optional<std::size_t> DayStrip::phaseStartAt(QPointF point) const {
    for (std::size_t phase = 0; point.y() > height() - bandHeight && phase < m_clock.phases.size(); ++phase)
        if (std::abs(xOf(m_clock.phases[phase].from) - point.x()) < handleReach / 2) return phase;
    return std::nullopt;
}

void DayStrip::hover(QPointF point) {
    setCursor(keyAt(point) ? Qt::SizeAllCursor : phaseStartAt(point) ? Qt::SizeHorCursor : Qt::PointingHandCursor);
}

bool DayStrip::grab(QPointF point) {
    m_grabbedAt = point;
    const auto phase = phaseStartAt(point);
    m_grabbedPhase = phase.value_or(0);
    m_grip = phase ? Grip::Phase : Grip::Time;
    if (const auto key = keyAt(point)) {
        m_grip = Grip::Key;
        m_grabbedKey = m_clock.keys[*key];
        emit selected(*key);
    }
    return true;
}

void DayStrip::dragTo(QPointF point) {
    const QPointF travel = point - m_grabbedAt;
    // A drag along one axis leaves the other value as it was written.
    const auto beyondSlip = [](double pixels) { return std::abs(pixels) < 3 ? 0 : pixels; };
    if (m_grip == Grip::Key) {
        moveKey(m_grabbedKey, beyondSlip(travel.x()) / plot().width(), -beyondSlip(travel.y()) / plot().height());
        return;
    }
    if (m_grip == Grip::Phase && beyondSlip(travel.x()) != 0)
        emit phaseMoved(m_grabbedPhase, snappedPhase(m_clock, phaseAt(point.x())));
    emit scrubbed(phaseAt(point.x()));
}

void DayStrip::moveKey(ambient::DayKey key, double later, double stronger) {
    // The keys at midnight stay there.
    const double step = dragStepOf(m_clock);
    if (later != 0 && key.at != 0 && key.at != 1)
        key.at = snappedPhase(m_clock, std::clamp(key.at + later, step, 1 - step));
    if (stronger != 0) key.alpha = toHundredths(key.alpha + stronger);
    if (key != m_clock.keys[m_selected]) emit edited(key);
    emit scrubbed(key.at);
}

void DayStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    if (keyAt(event->position()) || !plot().contains(event->position()))
        mousePressEvent(event);
    else
        emit additionAsked(snappedPhase(m_clock, phaseAt(event->position().x())));
}

void DayStrip::keyPressEvent(QKeyEvent* event) {
    if (m_clock.keys.empty() || isDragging()) return;
    const ambient::DayKey key = m_clock.keys[m_selected];
    switch (event->key()) {
    case Qt::Key_Left: moveKey(key, -dragStepOf(m_clock), 0); break;
    case Qt::Key_Right: moveKey(key, dragStepOf(m_clock), 0); break;
    case Qt::Key_Up: moveKey(key, 0, 0.01); break;
    case Qt::Key_Down: moveKey(key, 0, -0.01); break;
    case Qt::Key_Space: emit selected((m_selected + 1) % m_clock.keys.size()); break;
    case Qt::Key_Insert: askToAddAtPhase(); break;
    case Qt::Key_Delete: emit removalAsked(); break;
    default: DragWidget::keyPressEvent(event);
    }
}

void DayStrip::askToAddAtPhase() {
    emit additionAsked(snappedPhase(m_clock, m_phase));
}

void DayStrip::paintEvent(QPaintEvent* /*event*/) {
    if (m_clock.keys.empty()) return;
    const ambient::DayClock clock(m_clock);
    const QRectF area = plot();
    QPainter painter(this);
    QPolygonF alpha;
    QPolygonF night;
    QGradientStops colours;
    for (int x = qRound(area.left()); x <= area.right(); ++x) {
        const ambient::DayState day = clock.atPhase(phaseAt(x));
        colours.emplace_back(phaseAt(x), colourOf(mixRgb(daylight, day.color, saturate(day.alpha))));
        alpha << QPointF(x, yOf(saturate(day.alpha)));
        night << QPointF(x, yOf(saturate(day.night)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient day(area.topLeft(), area.topRight());
    day.setStops(colours);
    painter.setPen(Qt::NoPen);
    painter.setBrush(day);
    painter.drawRoundedRect(area, 4, 4);
    paintPhases(painter, clock);
    painter.setPen(QPen(theme::dark.selection, 1.2, Qt::DashLine));
    painter.drawPolyline(night);
    painter.setPen(QPen(theme::dark.field, 1.5));
    painter.drawPolyline(alpha);
    painter.setPen(QPen(theme::amber, 1.5));
    painter.drawLine(QPointF(xOf(m_phase), area.top() - 4), QPointF(xOf(m_phase), area.bottom() + 4));
    for (std::size_t key = 0; key < m_clock.keys.size(); ++key) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::accent);
        if (key == m_selected) painter.drawEllipse(handleOf(key), 9, 9);
        painter.setPen(QPen(key == m_selected ? theme::field : theme::dim, 1.5));
        painter.setBrush(colourOf(m_clock.keys[key].color));
        painter.drawEllipse(handleOf(key), 6, 6);
    }
}

void DayStrip::paintPhases(QPainter& painter, const ambient::DayClock& clock) const {
    const double top = height() - bandHeight;
    painter.setPen(theme::dim);
    for (int hour = 3; hour < 24; hour += 3)
        painter.drawText(QRectF(xOf(hour / 24.) - 15, plot().bottom() + 6, 30, bandHeight), Qt::AlignCenter,
                         QString::number(hour));
    const std::vector<ambient::DayPhase>& phases = clock.options().phases;
    for (std::size_t next = 0; !phases.empty() && next <= phases.size(); ++next) {
        const double from = next > 0 ? saturate(phases[next - 1].from) : 0;
        const double to = next < phases.size() ? saturate(phases[next].from) : 1;
        const QRectF band(QPointF(xOf(from) + 1, top), QPointF(xOf(to) - 1, height()));
        if (band.width() <= 0) continue;
        painter.fillRect(band, theme::raised);
        painter.setPen(theme::text);
        painter.drawText(band, Qt::AlignCenter,
                         fontMetrics().elidedText(fromUtf8(clock.idAt(from)), Qt::ElideRight, qRound(band.width())));
    }
}

} // namespace welkin
