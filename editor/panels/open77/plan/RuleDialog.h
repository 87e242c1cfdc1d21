#pragma once

#include "editor/panels/open77/plan/PlanDialog.h"
#include "model/weather/Calendar.h"

class QButtonGroup;
class QCheckBox;
class QStackedWidget;

namespace welkin {

class DurationField;
class HourField;

/// Adds a weekly or a one-off rule, or replaces one.
class RuleDialog : public PlanDialog {
    Q_OBJECT

public:
    /// A `rule` without a number is a suggestion for a new one.
    RuleDialog(LiveSession& live, const plan::Rule& rule, QWidget* parent);

    /// For a new rule, from 20:00 to 23:00 on no day yet, in the zone of the plan's last rule or else this computer's.
    static plan::Rule suggestion(const LiveSession& live, authority::ScopeId scope);

private:
    tl::expected<Edit, QString> edit() const override;
    void addWhat(const plan::Rule& rule);
    void addWhere(authority::ScopeId scope);
    void addDays(const plan::Weekly* weekly);
    void addHours();
    void addZone(const std::string& zone);
    void displayHours();
    tl::expected<authority::ScopeId, QString> typedScope() const;
    tl::expected<plan::Rule, QString> typedRule() const;

    int m_number;
    std::vector<std::variant<std::string, plan::Scene>> m_scenes; ///< Those of `m_what`.
    Date m_date;
    Seconds m_start{0};
    Seconds m_length{0}; ///< On the zone's clocks.
    QComboBox* m_what;
    QComboBox* m_where = nullptr;
    QButtonGroup* m_weekdays;
    QStackedWidget* m_days; ///< The weekdays, or the date.
    HourField* m_from;
    QCheckBox* m_goesBack;
    HourField* m_until;
    DurationField* m_lasts;
    QComboBox* m_zone = nullptr;
};

} // namespace welkin
