#pragma once

#include "editor/panels/open77/plan/PlanDialog.h"

namespace welkin {

/// Changes the weather or the length of one step of a forecast.
class StepDialog : public PlanDialog {
    Q_OBJECT

public:
    /// `step` counts from 0.
    StepDialog(LiveSession& live, authority::ScopeId scope, std::size_t step, QWidget* parent);

private:
    tl::expected<Edit, QString> edit() const override;

    authority::ScopeId m_scope;
    std::size_t m_step;
    plan::Forecast m_forecast; ///< As it was when the dialog opened.
    Seconds m_length;
    QComboBox* m_weather;
};

} // namespace welkin
