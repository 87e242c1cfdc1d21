#pragma once

#include "editor/panels/open77/plan/PlanGroup.h"
#include "model/open77/plan/Plan.h"

namespace welkin {

/// What is still to come of the chosen scope's forecast. A row's key is the step's index.
class ForecastGroup : public PlanGroup {
    Q_OBJECT

public:
    explicit ForecastGroup(LiveSession& live);

    void selectStepAt(Instant time);

signals:
    void rolled();

private:
    std::vector<Entry> entries() const override;
    void add() override;
    void edit(const QString& key) override;
    void remove(const QString& key) override;
    QString whyNot(const QString& key) const override;
    QString caption() const override;
    /// Null if the chosen scope has none.
    const plan::Forecast* forecast() const;
    void roll(std::chrono::hours span);
    void clear();

    authority::ScopeId m_scope;
};

} // namespace welkin
