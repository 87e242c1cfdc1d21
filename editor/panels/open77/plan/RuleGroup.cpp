#include "editor/panels/open77/plan/RuleGroup.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/Wording.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/panels/open77/plan/RuleDialog.h"
#include "model/open77/plan/CommandLines.h"

namespace welkin {
namespace {

bool lacksPresetOf(const plan::Scene& scene, const net::Catalogue& offered) {
    return scene.weather && !offered.presets.empty() &&
           std::ranges::count(offered.presets, *scene.weather, &authority::Preset::name) == 0;
}

} // namespace

RuleGroup::RuleGroup(LiveSession& live)
    : PlanGroup(live, {.title = tr("Rules"),
                       .placeholder = tr(
                           "A rule sets a weather or a scene at a real time, each week or once, and then goes back."),
                       .addIcon = "add",
                       .add = tr("New rule"),
                       .edit = tr("Edit the rule"),
                       .remove = tr("Remove the rule")}) {
    display();
}

std::vector<PlanGroup::Entry> RuleGroup::entries() const {
    const net::LivePlan& known = live().plan();
    const Instant now = live().planNow();
    std::multimap<Instant, Entry> bySoonest;
    for (const plan::Rule& rule : known.plan.rules) {
        const plan::Scene scene = known.plan.sceneOf(rule);
        //: A weather or a scene, and a bucket.
        Entry entry{.key = QString::number(rule.number),
                    .colour = colourOfScene(scene),
                    .title = tr("%1 in %2").arg(PlanWording::whatOf(rule), live().titleOf(rule.scope)),
                    .detail = PlanWording::whenOf(rule, now)};
        QStringList tip{entry.title, entry.detail, PlanWording::scene(scene),
                        tr("Number %1, by %2").arg(rule.number).arg(actorText(QString::fromStdString(rule.author)))};
        Instant start = plan::never;
        if (const auto hold = std::ranges::find(known.holds, rule.number, &plan::Hold::rule);
            hold != known.holds.end() && !hold->failure.empty()) {
            start = {};
            entry.status = tr("failing");
            tip << PlanWording::whatWins(*hold);
        } else if (rule.length && hold != known.holds.end()) {
            start = {};
            entry.isRunning = true;
            entry.status = (hold->overruled.empty() ? tr("now, until %1") : tr("overruled, until %1"))
                               .arg(PlanWording::realTime(hold->end, now));
            tip << PlanWording::whatWins(*hold);
        } else if (const std::optional<plan::Spell> next = plan::nextSpellOf(known.plan, rule, now)) {
            start = next->start;
            entry.status = PlanWording::wait(start, now);
            if (lacksPresetOf(scene, live().catalogue())) {
                entry.status = tr("will fail");
                tip << tr("The server has no preset %1.").arg(excerptOf(*scene.weather));
            }
        }
        entry.tip = tip.join(u'\n');
        bySoonest.emplace(start, entry);
    }
    std::vector<Entry> rows;
    rows.reserve(bySoonest.size());
    for (const auto& each : bySoonest) rows.push_back(each.second);
    return rows;
}

const plan::Rule* RuleGroup::ruleOf(const QString& key) const {
    return live().plan().plan.findRule(key.toInt());
}

QString RuleGroup::whyNot(const QString& key) const {
    const plan::Rule* rule = ruleOf(key);
    return rule ? live().whyNotPlan(live().plan().plan.sceneOf(*rule), rule->scope) : live().whyNotPlan();
}

bool RuleGroup::isEditable(const QString& key) const {
    return ruleOf(key) && !ruleOf(key)->isTimedChange();
}

void RuleGroup::openDialog(const plan::Rule& rule) {
    auto* dialog = new RuleDialog(live(), rule, this);
    connect(dialog, &QDialog::accepted, this, &RuleGroup::saved);
    dialog->open();
}

void RuleGroup::add() {
    openDialog(RuleDialog::suggestion(live(), live().chosen()));
}

void RuleGroup::addAt(authority::ScopeId scope, Instant start) {
    if (!whyNot({}).isEmpty()) return;
    plan::Rule rule = RuleDialog::suggestion(live(), scope);
    rule.when = start;
    openDialog(rule);
}

void RuleGroup::edit(const QString& key) {
    if (isEditable(key)) openDialog(*ruleOf(key));
}

void RuleGroup::remove(const QString& key) {
    const plan::Rule* rule = ruleOf(key);
    if (!rule) return;
    const QString question =
        tr("Remove %1 in %2?\n%3\n\nIf it is running, the bucket goes back now.")
            .arg(PlanWording::whatOf(*rule), live().titleOf(rule->scope), PlanWording::whenOf(*rule, live().planNow()));
    if (confirms(question)) live().editPlan(plan::removeRuleCommand(key.toInt()), {});
}

} // namespace welkin
