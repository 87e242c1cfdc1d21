#include "editor/panels/realday/RealDayLanes.h"

#include "editor/core/Playback.h"
#include "editor/panels/realday/RealDayWording.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/WeatherLanes.h"
#include "model/viewing/timeline/TimeWindow.h"

#include <QKeyEvent>
#include <QPainter>

namespace welkin {
namespace {

using scenery::RealDayPlan;

constexpr int dayRulerHeight = 20;
constexpr int dayLightHeight = 7;
constexpr int dayMarksHeight = 17;
constexpr int dayLaneHeight = 32;
constexpr int dayLaneGap = 2;
constexpr int dayLanesTop = dayRulerHeight + dayLightHeight + dayMarksHeight;
constexpr std::chrono::minutes dayShiftStep{5};

/// The first one after `time`.
auto rowAfter(const std::vector<RealDayPlan::Row>& rows, Seconds time) {
    // Where summer time ends, an hour's rows are out of order, which does no harm here.
    return std::partition_point(rows.begin(), rows.end(),
                                [=](const RealDayPlan::Row& row) { return row.time <= time; });
}

} // namespace

RealDayLanes::RealDayLanes(RealDayDraft& draft, const Playback& playback)
    : DragWidget(tr("The day along time")), m_draft(draft), m_playback(playback) {
    setToolTip(plainTip(tr("Click to choose a report. Drag the start, or press Left and Right, to shift the day.")));
    setFixedHeight(dayLanesTop + static_cast<int>(allWeatherLanes.size()) * (dayLaneHeight + dayLaneGap));
    connect(&draft, &RealDayDraft::changed, this, &RealDayLanes::refresh);
}

void RealDayLanes::showChosen(int row) {
    m_chosen = row;
    update();
}

int RealDayLanes::startX() const {
    return qRound(xOf(Seconds(0)));
}

void RealDayLanes::refresh() {
    if (!m_gripOnStart) fitToReports();
    setAccessibleValue(*this, RealDayWording::shift(m_draft.choice().shift));
    update();
}

void RealDayLanes::fitToReports() {
    if (!m_draft.planned()) return;
    const RealDayPlan& plan = m_draft.planned()->plan;
    const Seconds first = std::min(plan.rows.front().time, Seconds(0));
    const Seconds last =
        std::max({plan.rows.back().time, plan.keys.empty() ? Seconds(0) : plan.keys.back().time, Seconds(0)});
    const Seconds margin = std::max<Seconds>((last - first) / 16, std::chrono::minutes(15));
    m_begin = start() + first - margin;
    m_span = last - first + 2 * margin;
}

LocalTime RealDayLanes::start() const {
    return m_draft.planned()->plan.start - m_draft.planned()->choice.shift;
}

QRect RealDayLanes::area() const {
    int names = 0;
    for (const WeatherLane lane : allWeatherLanes)
        names = std::max(names, fontMetrics().horizontalAdvance(WeatherLanes::nameOf(lane)));
    return rect().adjusted(names + 14, 0, 0, 0);
}

double RealDayLanes::xOf(Seconds sinceStart) const {
    const QRect lanes = area();
    return lanes.left() + lanes.width() * ((start() + sinceStart - m_begin) / m_span);
}

LocalTime RealDayLanes::timeAt(double x) const {
    const QRect lanes = area();
    return m_begin + m_span * std::clamp((x - lanes.left()) / lanes.width(), 0., 1.);
}

bool RealDayLanes::isOnStart(QPointF point) const {
    if (!m_draft.planned()) return false;
    const double right =
        point.y() < dayRulerHeight ? fontMetrics().horizontalAdvance(tr("Start", "of a scenery")) + 14 : 5;
    return point.x() >= startX() - 5 && point.x() <= startX() + right;
}

bool RealDayLanes::grab(QPointF point) {
    if (isOnStart(point)) m_gripOnStart = point.x() - xOf(Seconds(0));
    return m_draft.planned() != nullptr;
}

void RealDayLanes::dragTo(QPointF point) {
    if (!m_draft.planned()) return;
    if (m_gripOnStart) {
        // Where a pixel is minutes wide, whole hours are easier to hit.
        const Seconds step = m_span > 2 * wholeDay ? std::chrono::hours(1) : dayShiftStep;
        m_draft.startAt(start() + step * std::round((timeAt(point.x() - *m_gripOnStart) - start()) / step));
        return;
    }
    const std::vector<RealDayPlan::Row>& rows = m_draft.planned()->plan.rows;
    const Seconds time = timeAt(point.x()) - start();
    auto nearest = rowAfter(rows, time);
    if (nearest == rows.end() || (nearest != rows.begin() && time - nearest[-1].time < nearest->time - time)) --nearest;
    emit rowPicked(static_cast<int>(nearest - rows.begin()));
}

void RealDayLanes::hover(QPointF point) {
    setCursor(isOnStart(point) ? Qt::SizeHorCursor : Qt::ArrowCursor);
}

void RealDayLanes::letGo() {
    m_gripOnStart.reset();
    refresh();
}

void RealDayLanes::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left)
        m_draft.shiftBy(dayShiftStep);
    else if (event->key() == Qt::Key_Right)
        m_draft.shiftBy(-dayShiftStep);
    else
        DragWidget::keyPressEvent(event);
}

/// Before the start, as it was reported.
Conditions RealDayLanes::weatherAt(Seconds sinceStart) const {
    const RealDayPlan& plan = m_draft.planned()->plan;
    if (sinceStart >= Seconds(0) || !plan.opening) return plan.weatherAt(sinceStart);
    const auto after = rowAfter(plan.rows, sinceStart);
    return (after == plan.rows.begin() ? after : after - 1)->weather;
}

void RealDayLanes::paintEvent(QPaintEvent* /*event*/) {
    if (!m_draft.planned()) return;
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const QRect lanes = area();
    paintLanes(painter);
    painter.setClipRect(lanes);
    paintRuler(painter, {lanes.left(), 0, lanes.width(), dayRulerHeight});
    painter.setRenderHint(QPainter::Antialiasing);
    paintStart(painter);
    paintReports(painter, {lanes.left(), dayRulerHeight + dayLightHeight, lanes.width(), dayMarksHeight});
}

void RealDayLanes::paintLanes(QPainter& painter) const {
    QRect lane(area().left(), dayLanesTop, area().width(), dayLaneHeight);
    const WeatherLanes weather([this](double share) { return weatherAt(m_begin + m_span * share - start()); },
                               lane.width(), m_playback.worldTimeline().contents().air());
    for (const WeatherLane each : allWeatherLanes) {
        painter.setPen(theme::dim);
        painter.drawText(QRect(0, lane.top(), lane.left(), lane.height()), Qt::AlignVCenter,
                         WeatherLanes::nameOf(each));
        weather.paint(painter, each, lane);
        lane.translate(0, dayLaneHeight + dayLaneGap);
    }
}

/// In the scenery's hours, over its daylight.
void RealDayLanes::paintRuler(QPainter& painter, QRect ruler) const {
    const WorldTimeline& world = m_playback.worldTimeline();
    const TimeWindow window{world.start() + (m_begin - start()), m_span};
    const int room = painter.fontMetrics().horizontalAdvance(QStringLiteral("00:00:00 UTC"));
    for (const TimeWindow::Mark& mark : window.marks(world.daylight(), std::max(ruler.width() / room, 1))) {
        const int x = ruler.left() + qRound(ruler.width() * window.shareOf(mark.time));
        painter.fillRect(x, ruler.top() + 4, 1, ruler.height() - 4, theme::line);
        painter.setPen(mark.startsDay ? theme::text : theme::dim);
        const QRect words(x + 5, ruler.top(), painter.fontMetrics().horizontalAdvance(mark.label) + 1, ruler.height());
        const bool isUnderStart = isOnStart(words.topLeft()) || isOnStart(words.topRight());
        if (!isUnderStart && words.right() <= ruler.right()) painter.drawText(words, Qt::AlignVCenter, mark.label);
    }
    for (int column = 0; column < ruler.width(); column += 2) {
        const Instant time = window.timeAt((column + 1.) / ruler.width());
        painter.fillRect(ruler.left() + column, ruler.bottom() + 1, 2, dayLightHeight,
                         QColor(QRgb(world.daylight().colourAt(time))));
    }
}

void RealDayLanes::paintReports(QPainter& painter, QRect strip) const {
    const std::vector<RealDayPlan::Row>& rows = m_draft.planned()->plan.rows;
    const double middle = strip.center().y() + 1;
    const double radius = std::clamp(0.4 * strip.width() / static_cast<double>(rows.size()), 1.5, 4.);
    const auto xOfRow = [&, startAt = xOf(Seconds(0))](const RealDayPlan::Row& row) {
        return startAt + strip.width() * (row.time / m_span);
    };
    double lastX = -radius;
    for (const RealDayPlan::Row& row : rows) {
        const double x = xOfRow(row);
        if (x - lastX < radius) continue;
        lastX = x;
        const bool isStart = row.use == RealDayPlan::Use::Start;
        const bool isWritten = isStart || row.use == RealDayPlan::Use::Key;
        painter.setPen(isWritten ? QPen(Qt::NoPen) : QPen(theme::faint));
        painter.setBrush(isWritten ? QBrush(isStart ? theme::green : theme::accent) : QBrush());
        painter.drawEllipse(QPointF(x, middle), radius, radius);
    }
    if (m_chosen < 0 || m_chosen >= std::ssize(rows)) return;
    const double x = xOfRow(rows[m_chosen]);
    painter.setPen(QPen(theme::text, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(x, middle), 6, 6);
    painter.drawLine(QPointF(x, middle + 6), QPointF(x, height() - dayLaneGap));
}

void RealDayLanes::paintStart(QPainter& painter) const {
    const int x = startX();
    QColor veil = theme::window;
    veil.setAlpha(170);
    painter.fillRect(QRect(QPoint(0, dayLanesTop), QPoint(x, height())), veil);
    painter.fillRect(x - 1, 2, 2, height() - 2 - dayLaneGap, theme::green);
    const QRect flag(x - 1, 2, fontMetrics().horizontalAdvance(tr("Start", "of a scenery")) + 12, dayRulerHeight - 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::green);
    painter.drawRoundedRect(flag, 3, 3);
    painter.setPen(theme::window);
    painter.drawText(flag, Qt::AlignCenter, tr("Start", "of a scenery"));
}

} // namespace welkin
