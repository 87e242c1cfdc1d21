#include "editor/panels/open77/lab/ErrorPlot.h"

#include "editor/widgets/Accessible.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/viewing/timeline/TimeText.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace welkin {
namespace {

constexpr double jumpLane = 9;

} // namespace

ErrorPlot::ErrorPlot() {
    setAccessibleName(tr("Clock error"));
    setToolTip(plainTip(tr("Game seconds by which each player's clock is ahead of the server's. Past the dashed line "
                           "the client sets the clock, which is a world time-jump: the marks below.\n"
                           "Left and Right read the values, and Up and Down pick the player.")));
    setAccessibleRole(*this, QAccessible::Chart);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    theme::follow(this, [this] { m_backdrop = {}; });
}

void ErrorPlot::display(std::vector<authority::LabTrace> traces, Seconds length, Seconds tolerance) {
    m_traces = std::move(traces);
    m_length = length;
    m_tolerance = tolerance.count();
    float worst = 0;
    for (const authority::LabTrace& trace : m_traces)
        for (const auto& sample : trace.samples) worst = std::max(worst, std::abs(sample.error));
    // A save is hours off for an instant, which would flatten everything else.
    m_reach = std::max(4.0, std::ceil(std::min<double>(worst, m_tolerance) * 1.25));
    m_backdrop = {};
    update();
}

void ErrorPlot::highlight(int player) {
    m_highlighted = std::max(player, 0);
    setCursorAt(m_cursor);
}

const authority::LabTrace* ErrorPlot::highlighted() const {
    return m_highlighted < std::ssize(m_traces) ? &m_traces[m_highlighted] : nullptr;
}

QString ErrorPlot::readout() const {
    if (!m_cursor || !highlighted()) return {};
    const auto& samples = highlighted()->samples;
    const auto after = std::ranges::upper_bound(samples, m_cursor->count(), {}, &authority::LabTrace::Sample::at);
    const QString time = durationText(*m_cursor);
    if (after == samples.begin()) return tr("At %1: not joined yet").arg(time);
    const float error = std::prev(after)->error;
    return (error < 0 ? tr("At %1: %2 s behind") : tr("At %1: %2 s ahead"))
        .arg(time, locale().toString(std::abs(error), 'f', 1));
}

void ErrorPlot::setCursorAt(std::optional<Seconds> time) {
    m_cursor = time ? std::optional(std::clamp(*time, Seconds(0), m_length)) : std::nullopt;
    setAccessibleValue(*this, readout());
    update();
}

void ErrorPlot::keyPressEvent(QKeyEvent* event) {
    const Seconds step = m_length / 60;
    const Seconds at = m_cursor.value_or(Seconds(0));
    switch (event->key()) {
    case Qt::Key_Left: setCursorAt(at - step); break;
    case Qt::Key_Right: setCursorAt(at + step); break;
    case Qt::Key_Home: setCursorAt(Seconds(0)); break;
    case Qt::Key_End: setCursorAt(m_length); break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        if (const int player = m_highlighted + (event->key() == Qt::Key_Up ? -1 : 1);
            player >= 0 && player < std::ssize(m_traces))
            emit playerPicked(player);
        return;
    default: QWidget::keyPressEvent(event);
    }
}

void ErrorPlot::mouseMoveEvent(QMouseEvent* event) {
    setCursorAt(m_length * (event->position().x() - area().left()) / area().width());
}

void ErrorPlot::leaveEvent(QEvent* /*event*/) {
    setCursorAt({});
}

void ErrorPlot::focusOutEvent(QFocusEvent* /*event*/) {
    setCursorAt({});
}

QRectF ErrorPlot::area() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(QStringLiteral("+000 s")) + 10, 6, -8,
                                   -fontMetrics().height() - jumpLane - 4);
}

QPointF ErrorPlot::pointOf(double at, double error) const {
    const QRectF box = area();
    return {box.left() + box.width() * at / m_length.count(),
            box.center().y() - box.height() / 2 * std::clamp(error / m_reach, -1.0, 1.0)};
}

void ErrorPlot::paintEvent(QPaintEvent* /*event*/) {
    if (m_backdrop.size() != size() * devicePixelRatio()) {
        m_backdrop = QPixmap(size() * devicePixelRatio());
        m_backdrop.setDevicePixelRatio(devicePixelRatio());
        m_backdrop.fill(theme::field);
        QPainter backdrop(&m_backdrop);
        drawAxes(backdrop);
        for (const authority::LabTrace& trace : m_traces) drawTrace(backdrop, trace, theme::disabled, theme::disabled);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (highlighted()) drawTrace(painter, *highlighted(), theme::accent, theme::amber);
    if (const QString text = readout(); !text.isEmpty()) {
        const double x = pointOf(m_cursor->count(), 0).x();
        painter.fillRect(QRectF(x, area().top(), 1, area().height()), theme::dim);
        const QRectF line(0, area().bottom() + jumpLane, width(), height() - area().bottom() - jumpLane);
        painter.fillRect(line, theme::field);
        painter.setPen(theme::text);
        painter.drawText(line, Qt::AlignCenter, text);
    }
}

void ErrorPlot::drawAxes(QPainter& painter) const {
    QFont lettering = font();
    lettering.setPointSizeF(lettering.pointSizeF() * 0.85);
    painter.setFont(lettering);
    const bool showsTolerance = m_tolerance <= m_reach;
    const double level = showsTolerance ? m_tolerance : std::floor(m_reach * 0.8);
    for (const double error : {-level, 0.0, level}) {
        const double y = pointOf(0, error).y();
        painter.setPen(QPen(theme::line, 1, error != 0 && showsTolerance ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(pointOf(0, error), pointOf(m_length.count(), error));
        painter.setPen(theme::dim);
        painter.drawText(QRectF(0, y - 10, area().left() - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                         error > 0 ? tr("+%1 s").arg(error) : tr("%1 s").arg(error));
    }
    const QRectF labels(area().left(), area().bottom() + jumpLane + 2, area().width(), fontMetrics().height());
    painter.drawText(labels, Qt::AlignLeft, QStringLiteral("0"));
    painter.drawText(labels, Qt::AlignRight, tr("%1 min").arg(m_length.count() / 60));
    if (std::ranges::all_of(m_traces, [](const auto& each) { return each.jumps.empty(); })) return;
    painter.setPen(theme::amber);
    painter.drawText(labels, Qt::AlignHCenter, tr("world time-jumps"));
}

/// A column of pixels needs only the first, the lowest, the highest and the last of its samples.
void ErrorPlot::drawTrace(QPainter& painter, const authority::LabTrace& trace, QColor line, QColor mark) const {
    const double perColumn = m_length.count() / area().width();
    const QTransform toScreen(area().width() / m_length.count(), 0, 0, -area().height() / 2 / m_reach, area().left(),
                              area().center().y());
    QPolygonF points;
    for (auto first = trace.samples.begin(); first != trace.samples.end();) {
        const auto end = std::find_if(first + 1, trace.samples.end(),
                                      [&](const auto& each) { return each.at >= first->at + perColumn; });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &authority::LabTrace::Sample::error);
        for (const auto each : {first, std::min(low, high), std::max(low, high), end - 1})
            points << QPointF(each->at, std::clamp<double>(each->error, -m_reach, m_reach));
        first = end;
    }
    painter.setPen(line);
    painter.drawPolyline(toScreen.map(points));
    painter.setPen(mark);
    const double top = area().bottom() + 3;
    for (double drawn = -1; const Seconds jump : trace.jumps) {
        const double x = std::floor(toScreen.map(QPointF(jump.count(), 0)).x()) + 0.5;
        if (x != drawn) painter.drawLine(QLineF(x, top, x, top + jumpLane - 3));
        drawn = x;
    }
}

} // namespace welkin
