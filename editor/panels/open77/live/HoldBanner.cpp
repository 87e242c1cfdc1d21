#include "editor/panels/open77/live/HoldBanner.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/ElidedLabel.h"
#include "editor/widgets/StockWidgets.h"
#include "model/open77/plan/CommandLines.h"

#include <QGridLayout>

namespace welkin {

HoldBanner::HoldBanner(LiveSession& live)
    : m_live(live), m_what(new ElidedLabel("")), m_whatWins(new ElidedLabel("hint")),
      m_end(new QPushButton(tr("End now"))) {
    setRole(*this, "holdBanner");
    m_what->setAccessibleName(tr("What holds now"));
    m_whatWins->setAccessibleName(tr("What wins"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 3, 3, 3);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_what, 0, 0, 1, 2);
    grid->addWidget(m_whatWins, 1, 0);
    grid->addWidget(m_end, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(m_end, &QPushButton::clicked, this, [this] { m_live.editPlan(plan::endRuleCommand(m_rule), {}); });
    connect(&live, &LiveSession::changed, this, &HoldBanner::display);
}

void HoldBanner::display() {
    const net::LivePlan& known = m_live.plan();
    const plan::Hold* hold = foremostHold(known, m_live.chosen());
    if (!hold) return;
    m_rule = hold->rule;
    m_what->display(PlanWording::hold(known, *hold, m_live.planNow()));
    m_whatWins->display(PlanWording::whatWins(*hold));
    setRole(*m_whatWins, hold->overruled.empty() && hold->failure.empty() ? "hint" : "warning");
    const plan::Rule* rule = known.plan.findRule(m_rule);
    m_end->setVisible(rule != nullptr);
    if (!rule) return;
    const QString why = m_live.whyNotPlan(known.plan.sceneOf(*rule), rule->scope);
    m_end->setEnabled(why.isEmpty());
    m_end->setToolTip(plainTip(why.isEmpty() ? tr("Go back at once. A weekly rule comes again the next time.") : why));
}

} // namespace welkin
