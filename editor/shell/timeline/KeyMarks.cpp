#include "editor/shell/timeline/KeyMarks.h"

#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/widgets/Theme.h"
#include "model/viewing/timeline/KeyWording.h"
#include "model/weather/Summary.h"

#include <QPainter>

namespace welkin {
namespace {

// In pixels.
constexpr double diamondRadius = 6.5;
constexpr double smallestDiamond = 2.5;
constexpr double diamondReach = 11;
constexpr double gripReach = 5;
constexpr double rampMargin = 4;
/// Farther out than this, a coordinate is only cut short.
constexpr double farOutOfLane = 1e6;

} // namespace

double KeyMarks::Mark::gripX() const {
    return std::min(begin, x - diamondReach - 1);
}

KeyMarks::KeyMarks(const Session& session, const Playback& playback, const TimeWindow& window, QSize size)
    : m_contents(session.contents()), m_selected(session.selectedKey()), m_start(playback.worldTimeline().localStart()),
      m_left(window.begin - playback.worldTimeline().start()), m_span(window.span), m_size(size) {
    m_marks.push_back({nullptr, Seconds(0), xOf(Seconds(0)), xOf(Seconds(0))});
    for (const scenery::WeatherKey& key : scenery::keysOf(m_contents)) {
        const std::optional<Seconds> time = &key == m_selected ? playback.timeOfSelectedKey() : key.time;
        if (!time) continue;
        const Mark mark{&key, *time, xOf(*time - key.length), xOf(*time)};
        if (mark.begin <= size.width() + diamondReach) m_marks.push_back(mark);
    }
    std::ranges::stable_sort(m_marks, {}, &Mark::time);
    const auto firstInSight = std::ranges::lower_bound(m_marks, -diamondReach, {}, &Mark::x);
    if (firstInSight != m_marks.begin()) m_marks.erase(m_marks.begin(), std::prev(firstInSight));
}

double KeyMarks::xOf(Seconds time) const {
    return std::clamp(m_size.width() * ((time - m_left) / m_span), -farOutOfLane, farOutOfLane);
}

Seconds KeyMarks::timeAt(double x) const {
    return m_left + m_span * x / std::max(m_size.width(), 1);
}

std::optional<KeyMarks::Hit> KeyMarks::hitAt(QPointF point) const {
    const Mark* nearest = nullptr;
    const Mark* byGrip = nullptr;
    const Mark* byRamp = nullptr;
    for (const Mark& mark : m_marks) {
        if (mark.isTrial()) continue;
        if (!nearest || std::abs(mark.x - point.x()) <= std::abs(nearest->x - point.x())) nearest = &mark;
        const bool isOnGrip = mark.hasBeginning() && std::abs(mark.gripX() - point.x()) <= gripReach;
        const bool showsGrip = mark.key == m_selected || mark.gripX() == mark.begin;
        if (isOnGrip && showsGrip && (!byGrip || mark.key == m_selected)) byGrip = &mark;
        if (mark.key && point.x() >= mark.begin - gripReach && point.x() <= mark.x + gripReach) byRamp = &mark;
    }
    if (nearest && (point - QPointF(nearest->x, m_size.height() / 2.)).manhattanLength() <= diamondReach)
        return Hit{nearest->key, Part::Diamond};
    if (byGrip) return Hit{byGrip->key, Part::Beginning};
    if (byRamp) return Hit{byRamp->key, Part::Ramp};
    return std::nullopt;
}

QColor KeyMarks::colourOf(const Mark& mark) const {
    if (mark.isTrial()) return theme::amber;
    return mark.key == m_selected ? theme::accent : theme::dim;
}

void KeyMarks::paint(QPainter& painter, const std::optional<Hit>& lit) const {
    const auto isLit = [&](const Mark& mark) { return lit && lit->key == mark.key; };
    painter.fillRect(QRectF(0, 0, std::clamp<double>(xOf(Seconds(0)), 0, m_size.width()), m_size.height()),
                     QBrush(theme::line, Qt::BDiagPattern));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : m_marks) paintRamp(painter, mark, isLit(mark));
    for (std::size_t index = 0; index < m_marks.size(); ++index) paintWords(painter, index);
    // Where keys crowd they shrink, and those that would be hidden are left out.
    double lastPainted = -farOutOfLane;
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        const Mark& mark = m_marks[index];
        if (mark.x - lastPainted < smallestDiamond) continue;
        const double next = index + 1 < m_marks.size() ? m_marks[index + 1].x : farOutOfLane;
        const double room = std::min(mark.x - lastPainted, next - mark.x);
        paintDiamond(painter, mark, std::clamp(room / 2, smallestDiamond, diamondRadius), false);
        lastPainted = mark.x;
    }
    for (const Mark& mark : m_marks) {
        if (mark.key != m_selected && !isLit(mark)) continue;
        const bool isByGrip = isLit(mark) && lit->part == Part::Beginning;
        const bool showsGrip = mark.key == m_selected || mark.gripX() == mark.begin;
        if (mark.hasBeginning() && showsGrip) paintGrip(painter, mark, isByGrip);
        paintDiamond(painter, mark, diamondRadius + 1.5, isLit(mark) && !isByGrip);
    }
}

void KeyMarks::paintRamp(QPainter& painter, const Mark& mark, bool isLit) const {
    if (mark.x - mark.begin < smallestDiamond) return;
    const double floor = m_size.height() - rampMargin;
    QColor colour = colourOf(mark);
    colour.setAlphaF(mark.key == m_selected || isLit ? 0.45F : 0.22F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{mark.begin, floor}, {mark.x, rampMargin}, {mark.x, floor}}));
}

void KeyMarks::paintDiamond(QPainter& painter, const Mark& mark, double radius, bool isLit) const {
    const QPointF centre(std::round(mark.x), m_size.height() / 2.);
    QColor edge = isLit ? theme::text : theme::field;
    if (mark.isTrial()) edge = colourOf(mark);
    painter.setPen(radius > smallestDiamond ? QPen(edge, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(mark.isTrial() ? theme::field : colourOf(mark));
    if (mark.key)
        painter.drawPolygon(QPolygonF({{-radius, 0}, {0, -radius}, {radius, 0}, {0, radius}}).translated(centre));
    else
        painter.drawEllipse(centre, radius * 0.8, radius * 0.8);
}

void KeyMarks::paintGrip(QPainter& painter, const Mark& mark, bool isLit) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(isLit ? theme::text : colourOf(mark));
    painter.drawRoundedRect(QRectF(std::round(mark.gripX()) - 2, 2, 4, m_size.height() - 4), 2, 2);
}

/// Beside the diamond, the longest wording that fits before the next.
void KeyMarks::paintWords(QPainter& painter, std::size_t index) const {
    constexpr double narrowestWord = 28;
    const Mark& mark = m_marks[index];
    double right = m_size.width();
    if (index + 1 < m_marks.size()) {
        const Mark& next = m_marks[index + 1];
        const bool showsGrip = next.key == m_selected && next.hasBeginning() && next.gripX() > mark.x + diamondReach;
        right = std::min(right, showsGrip ? next.gripX() - gripReach : next.x - diamondReach);
    }
    const QRectF room(QPointF(std::max(mark.x + diamondReach + 1, gripReach), 0), QPointF(right, m_size.height()));
    if (room.width() < narrowestWord) return;

    const QString outlook = summaryOf(mark.key ? mark.key->weather : m_contents.meant.conditions, m_contents.air());
    QString when = mark.key ? KeyWording::clock(m_start, mark.time) : tr("Start", "of a scenery");
    if (mark.isTrial()) when = KeyWording::cause(*mark.key);
    const QFontMetrics metrics = painter.fontMetrics();
    for (const QString& words : {tr("%1: %2").arg(when, outlook), outlook, when}) {
        const int width = metrics.horizontalAdvance(words);
        if (width > room.width()) continue;
        painter.setPen(mark.key == m_selected ? theme::text : theme::dim);
        painter.drawText(room, Qt::AlignVCenter, words);
        if (scenery::storyLength(m_contents) > Seconds(0) || m_marks.size() > 1) return;
        painter.setPen(theme::faint);
        painter.drawText(room.adjusted(width + 2 * diamondReach, 0, 0, 0), Qt::AlignCenter,
                         tr("Double-click at an hour to change the weather then"));
        return;
    }
}

} // namespace welkin
