#pragma once

#include "editor/panels/open77/plan/PlanGroup.h"
#include "model/open77/plan/Plan.h"

namespace welkin {

/// The rules and the timed changes, the soonest first. A row's key is the rule's number.
class RuleGroup : public PlanGroup {
    Q_OBJECT

public:
    explicit RuleGroup(LiveSession& live);

    /// Offers a one-off rule that begins then.
    void addAt(authority::ScopeId scope, Instant start);

signals:
    void saved();

private:
    std::vector<Entry> entries() const override;
    void add() override;
    void edit(const QString& key) override;
    void remove(const QString& key) override;
    QString whyNot(const QString& key) const override;
    bool isEditable(const QString& key) const override;
    void openDialog(const plan::Rule& rule);
    const plan::Rule* ruleOf(const QString& key) const;
};

} // namespace welkin
