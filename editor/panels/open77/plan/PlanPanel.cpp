#include "editor/panels/open77/plan/PlanPanel.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/ForecastGroup.h"
#include "editor/panels/open77/plan/PlanTimeline.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/panels/open77/plan/RuleGroup.h"
#include "editor/panels/open77/plan/SceneGroup.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/plan/CommandLines.h"

#include <QBoxLayout>
#include <QButtonGroup>

namespace welkin {
namespace {

/// The timeline's spans in hours, which are also the ids of their buttons.
constexpr int forecastSpan = 2;
constexpr int weekSpan = 7 * 24;

} // namespace

PlanPanel::PlanPanel(LiveSession& live)
    : m_live(live), m_timeline(new PlanTimeline(live)), m_spans(new QButtonGroup(this)), m_notice(hintLabel()),
      m_renew(primaryButton(tr("Renew"))) {
    m_notice->setAccessibleName(tr("Note on the plan"));
    m_notice->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_renew->setToolTip(plainTip(tr("Send the server the rules' next dates.")));
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(12, 0, 12, 10);
    rows->setSpacing(4);
    rows->addLayout(makeTopRow());
    rows->addWidget(m_timeline);
    rows->addSpacing(2);
    rows->addLayout(makeColumns(), 1);
    connect(m_renew, &QPushButton::clicked, this, [this] { m_live.editPlan(plan::renewCommand(), {}); });
    connect(&live, &LiveSession::changed, this, &PlanPanel::display);
    connect(&live, &LiveSession::planChanged, this, &PlanPanel::display);
    display();
}

QBoxLayout* PlanPanel::makeTopRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_notice, 1);
    row->addWidget(m_renew);
    row->addSpacing(12);
    for (const auto& [hours, name] :
         {std::pair(forecastSpan, tr("Hours")), {24, tr("Day")}, {weekSpan, tr("Week")}, {5 * weekSpan, tr("Month")}}) {
        QToolButton* button = iconButton({}, name);
        setRole(*button, "choice");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setToolTip(plainTip(tr("How much of the plan the timeline shows")));
        button->setCheckable(true);
        button->setChecked(hours == weekSpan);
        m_spans->addButton(button, hours);
        row->addWidget(button);
    }
    connect(m_spans, &QButtonGroup::idClicked, this,
            [this](int hours) { m_timeline->showSpan(std::chrono::hours(hours)); });
    for (const auto& [button, halves] :
         {std::pair(iconButton("previous", tr("Earlier")), -1), {iconButton("next", tr("Later")), 1}}) {
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, by = halves] { m_timeline->turnPages(by); });
    }
    return row;
}

QBoxLayout* PlanPanel::makeColumns() {
    auto* rules = new RuleGroup(m_live);
    auto* forecast = new ForecastGroup(m_live);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(14);
    columns->addWidget(new SceneGroup(m_live), 34);
    columns->addWidget(rules, 38);
    columns->addWidget(forecast, 28);

    // Null for the forecast of a scope that is not the chosen one.
    const auto select = [=, this](const plan::Spell& spell) -> PlanGroup* {
        if (spell.rule > 0) {
            rules->select(QString::number(spell.rule));
            return rules;
        }
        if (spell.scope != m_live.chosen()) return nullptr;
        forecast->selectStepAt(spell.start);
        return forecast;
    };
    connect(m_timeline, &PlanTimeline::picked, this, select);
    connect(m_timeline, &PlanTimeline::opened, this, [select](const plan::Spell& spell) {
        if (PlanGroup* group = select(spell)) group->editSelected();
    });
    connect(m_timeline, &PlanTimeline::ruleWanted, rules, &RuleGroup::addAt);
    connect(forecast, &ForecastGroup::rolled, m_spans->button(forecastSpan), &QAbstractButton::click);
    connect(rules, &RuleGroup::saved, this, [this] {
        if (m_spans->checkedId() < weekSpan) m_spans->button(weekSpan)->click();
    });
    return columns;
}

PlanPanel::Notice PlanPanel::notice() const {
    const net::Link* link = m_live.link();
    if (!link) return {tr("Attach to a server, or start one, to plan its weather."), "hint"};
    if (!link->isAttached()) return {tr("The server is not attached. This is what was last known of its plan.")};
    if (const QString why = link->whyNoPlan(); !why.isEmpty()) return {why};
    const net::LivePlan& known = m_live.plan();
    const Instant now = m_live.planNow();
    if (known.runsOutSoon(now)) {
        const QString pattern = *known.reach > now ? tr("The server knows the weekly rules' dates only until %1.")
                                                   : tr("The weekly rules have stopped: their dates ran out at %1.");
        return {pattern.arg(PlanWording::realTime(*known.reach, now)), *known.reach > now ? "warning" : "error", true};
    }
    if (!known.isKept && !m_live.embedded())
        return {m_live.server().isRcon()
                    ? tr("This Open77 is too old to store anything, so the plan is lost when it restarts.")
                    : tr("The plan is lost when this server restarts. Start it with --state to keep it.")};
    return {tr("The latest change wins: what you change while a rule runs stays as you set it."), "hint"};
}

void PlanPanel::display() {
    const Notice shown = notice();
    m_notice->setText(shown.text);
    setRole(*m_notice, shown.role);
    m_renew->setVisible(shown.offersRenewal);
}

} // namespace welkin
