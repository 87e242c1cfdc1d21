#include "editor/panels/open77/plan/PlanTimeline.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/Accessible.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace welkin {
namespace {

/// Of the span, before now.
constexpr double shareOfThePast = 0.03;
constexpr int leastSpellWidth = 5;

} // namespace

PlanTimeline::PlanTimeline(LiveSession& live) : m_live(live) {
    setAccessibleName(tr("The plan in real time"));
    setAccessibleRole(*this, QAccessible::Chart);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    InSight::refresh(this, [this] { readPlan(); }).after(&live, &LiveSession::planChanged);
    connect(&live, &LiveSession::changed, this, &PlanTimeline::followChoice);
    readPlan();
}

void PlanTimeline::showSpan(Seconds span) {
    m_span = span;
    m_halvesAhead = 0;
    readPlan();
}

void PlanTimeline::turnPages(int halves) {
    m_halvesAhead = std::max(m_halvesAhead + halves, 0);
    readPlan();
}

void PlanTimeline::readPlan() {
    m_now = m_live.planNow();
    m_begin = m_now + m_span * (m_halvesAhead / 2.0 - shareOfThePast);
    m_chosen = m_live.chosen();
    const plan::Plan& plan = m_live.plan().plan;
    std::map<authority::ScopeId, std::vector<plan::Spell>> spells{{std::nullopt, {}}, {m_chosen, {}}};
    for (const plan::Rule& rule : plan.rules) spells.try_emplace(rule.scope);
    for (const auto& each : plan.forecasts) spells.try_emplace(each.first);
    QStringList spoken;
    for (plan::Spell& spell : plan::spellsOf(plan, m_begin, m_begin + m_span)) {
        if (spell.kind == plan::Spell::Kind::Lasting && spell.start < m_begin) continue;
        if (spell.scope == m_chosen && spoken.size() < 3) spoken << tipOf(spell);
        spells[spell.scope].push_back(std::move(spell));
    }
    m_lanes.clear();
    for (auto& [scope, own] : spells) m_lanes.push_back({scope, std::move(own)});
    setAccessibleValue(*this, spoken.isEmpty() ? tr("Nothing is planned for %1.").arg(m_live.titleOf(m_chosen))
                                               : spoken.join(u'\n'));
    fitScrollBar();
    viewport()->update();
}

void PlanTimeline::followChoice() {
    if (m_chosen == m_live.chosen()) return;
    // The lanes stay where they are under the pointer, until the plan is read again.
    m_chosen = m_live.chosen();
    if (std::ranges::count(m_lanes, m_chosen, &Lane::scope) == 0) readPlan();
    const auto row = static_cast<int>(std::ranges::find(m_lanes, m_chosen, &Lane::scope) - m_lanes.begin());
    QScrollBar* bar = verticalScrollBar();
    bar->setValue(std::clamp(bar->value(), row + 1 - bar->pageStep(), row));
    viewport()->update();
}

void PlanTimeline::fitScrollBar() {
    const int inSight = std::max(trackArea().height() / laneHeight(), 1);
    verticalScrollBar()->setPageStep(inSight);
    verticalScrollBar()->setRange(0, std::max(static_cast<int>(m_lanes.size()) - inSight, 0));
}

int PlanTimeline::laneHeight() const {
    return fontMetrics().height() + 10;
}

int PlanTimeline::rulerHeight() const {
    return fontMetrics().height() + 2;
}

QSize PlanTimeline::sizeHint() const {
    return {400, rulerHeight() + 4 * laneHeight()};
}

QSize PlanTimeline::minimumSizeHint() const {
    return {300, rulerHeight() + laneHeight()};
}

QRect PlanTimeline::trackArea() const {
    return viewport()->rect().adjusted(fontMetrics().averageCharWidth() * 15, rulerHeight(), 0, 0);
}

QRect PlanTimeline::areaOf(const Lane& lane) const {
    const auto row = static_cast<int>(&lane - m_lanes.data()) - verticalScrollBar()->value();
    return {0, rulerHeight() + row * laneHeight(), viewport()->width(), laneHeight() - 2};
}

QRect PlanTimeline::areaOf(const Lane& lane, const plan::Spell& spell) const {
    QRect area = areaOf(lane);
    area.setLeft(xOf(spell.start));
    const int width = spell.kind == plan::Spell::Kind::Lasting ? 0 : xOf(spell.end) - area.left();
    if (spell.kind == plan::Spell::Kind::Forecast) {
        area.setWidth(width);
        return area;
    }
    area.setWidth(std::max(width, leastSpellWidth));
    return area.adjusted(0, 2, 0, -2);
}

QRect PlanTimeline::areaOfRule(int number) const {
    for (const Lane& lane : m_lanes)
        if (const auto found = std::ranges::find(lane.spells, number, &plan::Spell::rule); found != lane.spells.end())
            return areaOf(lane, *found) & trackArea();
    return {};
}

int PlanTimeline::xOf(Instant time) const {
    const QRect track = trackArea();
    return track.left() + qRound(track.width() * std::clamp((time - m_begin) / m_span, -0.1, 1.1));
}

auto PlanTimeline::laneAt(QPoint point) const -> const Lane* {
    if (point.y() < rulerHeight()) return nullptr;
    const auto found = std::ranges::find_if(m_lanes, [&](const Lane& lane) { return areaOf(lane).contains(point); });
    return found == m_lanes.end() ? nullptr : &*found;
}

const plan::Spell* PlanTimeline::spellAt(QPoint point) const {
    const Lane* lane = trackArea().contains(point) ? laneAt(point) : nullptr;
    if (!lane) return nullptr;
    const plan::Spell* foremost = nullptr;
    for (const plan::Spell& spell : lane->spells)
        if (areaOf(*lane, spell).contains(point) && (!foremost || spell.rule > 0)) foremost = &spell;
    return foremost;
}

const plan::Hold* PlanTimeline::holdOf(const plan::Spell& spell) const {
    if (spell.start > m_now || spell.kind == plan::Spell::Kind::Lasting) return nullptr;
    const std::vector<plan::Hold>& holds = m_live.plan().holds;
    const auto found = std::ranges::find(holds, spell.id(), &plan::Hold::spell);
    return found == holds.end() ? nullptr : &*found;
}

QString PlanTimeline::nameOf(const plan::Spell& spell) const {
    const plan::Rule* rule = m_live.plan().plan.findRule(spell.rule);
    return rule ? PlanWording::whatOf(*rule) : QString::fromStdString(spell.scene.weather.value_or(""));
}

QString PlanTimeline::tipOf(const plan::Spell& spell) const {
    const QString start = PlanWording::realTime(spell.start, m_now);
    QStringList lines{spell.rule > 0 ? nameOf(spell) : tr("Forecast: %1").arg(nameOf(spell)),
                      spell.kind == plan::Spell::Kind::Lasting
                          ? tr("At %1 real time, and it stays").arg(start)
                          : tr("From %1 to %2 real time").arg(start, PlanWording::realTime(spell.end, m_now))};
    if (const plan::Hold* hold = holdOf(spell)) lines << PlanWording::whatWins(*hold);
    return lines.join(u'\n');
}

void PlanTimeline::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void PlanTimeline::mousePressEvent(QMouseEvent* event) {
    const Lane* lane = laneAt(event->pos());
    if (!lane || event->button() != Qt::LeftButton) return;
    const plan::Spell* found = spellAt(event->pos());
    const std::optional<plan::Spell> spell = found ? std::optional(*found) : std::nullopt;
    // Another scope would discard the draft.
    if (m_live.draft().isEmpty()) m_live.choose(lane->scope);
    if (spell) emit picked(*spell);
}

void PlanTimeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const Lane* lane = laneAt(event->pos());
    const QRect track = trackArea();
    if (!lane || !track.contains(event->pos())) return;
    if (const plan::Spell* spell = spellAt(event->pos())) return emit opened(plan::Spell(*spell));
    const Instant time = m_begin + m_span * (event->pos().x() - track.left()) / track.width();
    using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;
    emit ruleWanted(lane->scope, std::chrono::ceil<Quarters>(std::max(time, m_now)));
}

void PlanTimeline::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: turnPages(-1); break;
    case Qt::Key_Right: turnPages(1); break;
    case Qt::Key_Home: showSpan(m_span); break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

bool PlanTimeline::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const plan::Spell* spell = spellAt(help->pos());
    const Lane* lane = laneAt(help->pos());
    const QString tip = spell  ? tipOf(*spell)
                        : lane ? tr("Double-click to add a rule for %1.").arg(m_live.titleOf(lane->scope))
                               : QString();
    QToolTip::showText(help->globalPos(), plainTip(tip), this);
    return true;
}

} // namespace welkin
