#pragma once

#include "editor/panels/open77/plan/PlanGroup.h"

namespace welkin {

/// The saved scenes, each with a button that applies it to the chosen scope. A row's key is the scene's name.
class SceneGroup : public PlanGroup {
    Q_OBJECT

public:
    explicit SceneGroup(LiveSession& live);

private:
    std::vector<Entry> entries() const override;
    void add() override;
    void edit(const QString& key) override;
    void remove(const QString& key) override;
    QString whyNot(const QString& key) const override;
    void pressRowButton(const QString& key) override;
    QString caption() const override;
};

} // namespace welkin
