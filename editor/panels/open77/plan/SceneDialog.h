#pragma once

#include "editor/panels/open77/plan/PlanDialog.h"

class QCheckBox;
class QLineEdit;

namespace welkin {

class HourField;
class NumberBox;

/// Saves a scene under a name. Each of its parts can be left out.
class SceneDialog : public PlanDialog {
    Q_OBJECT

public:
    /// Without a name it is a new one. The parts that `scene` lacks are offered as the chosen scope has them.
    SceneDialog(LiveSession& live, const std::string& name, const plan::Scene& scene, QWidget* parent);

    /// A new one: of the draft, or without one of all that the chosen scope has now.
    static void openForNew(LiveSession& live, QWidget* parent);

private:
    tl::expected<Edit, QString> edit() const override;
    void addPart(plan::Part part, const QString& label, bool isSet, const QWidgetList& controls);
    QComboBox* flagBox(const QString& name, const QString& off, const QString& on, bool isOn);
    plan::Scene scene() const;

    std::string m_formerName;
    std::map<plan::Part, QCheckBox*> m_parts;
    QLineEdit* m_name;
    QComboBox* m_weather = nullptr;
    NumberBox* m_transition;
    QComboBox* m_pinned = nullptr;
    HourField* m_time;
    QComboBox* m_frozen = nullptr;
    NumberBox* m_rate;
};

} // namespace welkin
