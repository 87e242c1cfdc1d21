#include "editor/panels/maszyna/route/HeightProfile.h"

#include "editor/panels/maszyna/route/RouteWording.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/Opacity.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/Theme.h"
#include "model/ground/Curve.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace welkin {
namespace {

constexpr double profileScaleWidth = 46;

/// On a patch of the ground colour, so that it can be read over lines.
void paintProfileTag(QPainter& painter, QRectF row, Qt::Alignment side, const QString& text, QColor colour) {
    const QRectF words = painter.boundingRect(row, static_cast<int>(side | Qt::AlignVCenter), text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(theme::field, 0.8F));
    painter.drawRoundedRect(words.adjusted(-3, 0, 3, 0), 3, 3);
    painter.setPen(colour);
    painter.drawText(words, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

HeightProfile::HeightProfile() : DragWidget(tr("Top of the fog")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setToolTip(plainTip(tr("The height of the tracks along the route. Drag the line to set how high the fog reaches.\n"
                           "Up and Down move it by 1 m, and Page Up and Page Down by 10 m.")));
}

void HeightProfile::setRoute(std::shared_ptr<const ground::RouteSurvey> survey) {
    m_survey = std::move(survey);
    m_driver.reset();
    m_tracedFor.reset();
    update();
}

void HeightProfile::display(const ground::WeatherLevels& levels, std::optional<ground::RailPlace> driver) {
    m_levels = levels;
    m_driver = driver;
    if (!isDragging()) chooseRange();
    setAccessibleValue(*this, fogText());
    update();
}

// In round steps, so that it seldom changes while the story plays.
void HeightProfile::chooseRange() {
    constexpr double leastSpan = 50;
    const ground::HeightRange line{fogLine(), fogLine()};
    const ground::HeightRange tracks = m_survey ? m_survey->heights().range().value_or(line) : line;
    const double low = std::min(tracks.low, line.low);
    const double span = std::max(std::max(tracks.high, line.high) - low, leastSpan);
    double high = low + 1.25 * span;
    // A base far above would squeeze the tracks flat.
    if (!m_levels.clouds.empty() && m_levels.clouds.front().low < low + 3 * span)
        high = std::max(high, m_levels.clouds.front().low + 0.3 * span);
    m_heightStep = roundStepFrom((high - low) / 4);
    const double grain = m_heightStep / 2;
    m_range = {std::floor((low - 0.06 * span) / grain) * grain, std::ceil(high / grain) * grain};
}

QRectF HeightProfile::plot() const {
    return QRectF(rect()).adjusted(profileScaleWidth, 8, -10, -19);
}

double HeightProfile::yOf(double height) const {
    return plot().bottom() - plot().height() * (height - m_range.low) / (m_range.high - m_range.low);
}

double HeightProfile::xOf(double chainage) const {
    return plot().left() + plot().width() * chainage / std::max(m_survey->longestChainage(), 1.);
}

bool HeightProfile::isOnFogLine(QPointF point) const {
    constexpr double reach = 9;
    return m_survey && std::abs(point.y() - yOf(fogLine())) <= reach;
}

QString HeightProfile::fogText() const {
    return m_levels.fogTop ? tr("Fog up to %1 m").arg(qRound(*m_levels.fogTop)) : tr("No fog: drag this line up");
}

bool HeightProfile::grab(QPointF point) {
    m_grabbedY = point.y();
    m_grabbedHeight = fogLine();
    m_hasMoved = false;
    return isOnFogLine(point);
}

void HeightProfile::dragTo(QPointF point) {
    const double rise = m_grabbedY - point.y();
    // A click alone edits nothing.
    m_hasMoved = m_hasMoved || std::abs(rise) >= 1;
    if (m_hasMoved) emit fogTopDragged(m_grabbedHeight + rise * (m_range.high - m_range.low) / plot().height());
}

void HeightProfile::hover(QPointF point) {
    setCursor(isOnFogLine(point) ? Qt::SizeVerCursor : Qt::ArrowCursor);
}

void HeightProfile::letGo() {
    chooseRange();
    update();
}

void HeightProfile::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, double> steps{
        {Qt::Key_Up, 1}, {Qt::Key_Down, -1}, {Qt::Key_PageUp, 10}, {Qt::Key_PageDown, -10}};
    if (!m_survey || isDragging() || !steps.contains(event->key())) return DragWidget::keyPressEvent(event);
    emit fogTopStepped(steps.at(event->key()));
}

void HeightProfile::traceTracks() {
    m_trace = HeightTrace(size(), devicePixelRatioF(), 2.2);
    m_lowestByColumn.assign(width() + 1, 0);
    const std::vector<ground::RailNetwork::Rail>& rails = m_survey->network().rails();
    for (std::size_t index = 0; index < rails.size(); ++index) {
        const double start = xOf(m_survey->chainageOf({index, 0}));
        const double end = xOf(m_survey->chainageOf({index, rails[index].length}));
        // At least a piece for each column.
        const int pieces = 1 + static_cast<int>(std::abs(end - start));
        std::optional<HeightTrace::End> from;
        for (int piece = 0; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            const double height = ground::pointAt(rails[index].path, t).y;
            const HeightTrace::End to{{std::lerp(start, end, t), yOf(height)}, height};
            if (from) m_trace.add(*from, to);
            from = to;
            double& lowest = m_lowestByColumn[std::clamp(static_cast<int>(to.point.x()), 0, width())];
            lowest = std::max(lowest, to.point.y());
        }
    }
}

void HeightProfile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 6, 6);
    painter.fillPath(outline, theme::field);
    if (!m_survey) return;
    if (const std::tuple wanted(size(), m_range.low, m_range.high); m_tracedFor != wanted) {
        traceTracks();
        m_tracedFor = wanted;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    paintScales(painter);

    painter.setClipRect(QRectF(plot().left() - 2, 0, plot().width() + 4, plot().bottom()));
    if (m_levels.fogTop)
        painter.fillRect(QRectF(QPointF(plot().left(), yOf(*m_levels.fogTop)), plot().bottomRight()),
                         withOpacity(trackColourIn(ground::Air::Fog), 0.18F));
    for (int x = 0; x < width(); ++x)
        if (const double y = m_lowestByColumn[x]; y > 0)
            painter.fillRect(QRectF(QPointF(x, y), QPointF(x + 1, plot().bottom())), theme::raised);
    paintClouds(painter);
    painter.drawImage(0, 0, m_trace.coloured(m_levels));
    painter.setClipping(false);
    paintFogLine(painter);
    if (!m_driver) return;
    painter.setPen(QPen(theme::field, 1.5));
    painter.setBrush(theme::text);
    painter.drawEllipse(
        QPointF(xOf(m_survey->chainageOf(*m_driver)), yOf(m_survey->network().poseAt(*m_driver).point.y)), 4.5, 4.5);
}

void HeightProfile::paintScales(QPainter& painter) const {
    const auto firstStep = static_cast<int>(std::ceil(m_range.low / m_heightStep));
    for (int step = firstStep; step * m_heightStep <= m_range.high; ++step) {
        const double y = std::round(yOf(step * m_heightStep)) + 0.5;
        painter.setPen(theme::raised);
        painter.drawLine(QPointF(plot().left(), y), QPointF(plot().right(), y));
        painter.setPen(theme::faint);
        painter.drawText(QRectF(0, y - 8, profileScaleWidth - 5, 16), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 m").arg(qRound(step * m_heightStep)));
    }
    constexpr double labelWidth = 52;
    const double apart = roundStepFrom(std::max(m_survey->longestChainage() * labelWidth / plot().width(), 1.));
    for (int step = 1; xOf(step * apart) < width() - labelWidth / 2; ++step)
        painter.drawText(QRectF(xOf(step * apart) - labelWidth / 2, plot().bottom(), labelWidth, 19), Qt::AlignCenter,
                         RouteWording::distance(step * apart));
}

void HeightProfile::paintClouds(QPainter& painter) const {
    if (m_levels.clouds.empty()) return;
    const QColor colour = trackColourIn(ground::Air::Cloud);
    for (const ground::HeightRange& cloud : m_levels.clouds)
        painter.fillRect(QRectF(QPointF(plot().left(), yOf(cloud.high)), QPointF(plot().right(), yOf(cloud.low))),
                         withOpacity(colour, 0.18F));
    const double base = m_levels.clouds.front().low;
    const double y = yOf(base);
    painter.setPen(QPen(colour, 1.2, Qt::DashLine));
    painter.drawLine(QPointF(plot().left(), y), QPointF(plot().right(), y));
    const QString text = tr("Cloud base %1 m").arg(qRound(base));
    const QRectF row(plot().left(), std::clamp(y - 18, 2., plot().bottom() - 18), plot().width() - 4, 16);
    paintProfileTag(painter, row, Qt::AlignRight, y < 0 ? u'↑' + (u' ' + text) : text, colour);
}

void HeightProfile::paintFogLine(QPainter& painter) const {
    const QColor colour = isEnabled() ? trackColourIn(ground::Air::Fog) : theme::disabled;
    const double y = std::clamp(yOf(fogLine()), 2., plot().bottom());
    painter.setPen(QPen(colour, 1.5, m_levels.fogTop ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(QPointF(plot().left(), y), QPointF(plot().right(), y));
    painter.setPen(QPen(colour, 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(plot().right() - 34, y), QPointF(plot().right() - 14, y));
    paintProfileTag(painter, {plot().left() + 6, y > 20 ? y - 18 : y + 2, plot().width(), 16}, Qt::AlignLeft, fogText(),
                    colour);
}

} // namespace welkin
