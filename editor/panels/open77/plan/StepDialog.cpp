#include "editor/panels/open77/plan/StepDialog.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/DurationField.h"
#include "model/open77/plan/CommandLines.h"

#include <QComboBox>
#include <QFormLayout>

namespace welkin {

StepDialog::StepDialog(LiveSession& live, authority::ScopeId scope, std::size_t step, QWidget* parent)
    : PlanDialog(live, tr("Change the forecast"), tr("Save"), parent), m_scope(scope), m_step(step),
      m_forecast(live.plan().plan.forecasts.at(scope)), m_length(m_forecast.steps.at(step).length),
      m_weather(presetBox(m_forecast.steps.at(step).weather)) {
    auto* length = new DurationField(tr("How long, in real time"));
    length->display(m_length);
    form().addRow(tr("Weather"), m_weather);
    addRow(tr("Lasts"), {length});
    m_weather->setFocus();
    connect(length, &DurationField::edited, this, [this, length](Seconds typed) {
        m_length = typed;
        length->display(typed);
        check();
    });
}

tl::expected<PlanDialog::Edit, QString> StepDialog::edit() const {
    const auto& forecasts = live().plan().plan.forecasts;
    if (!forecasts.contains(m_scope) || forecasts.at(m_scope) != m_forecast)
        return tl::make_unexpected(tr("The forecast has changed meanwhile. Cancel, and choose the step again."));
    if (m_length < Seconds(1) || m_length > plan::limits::forecast)
        return tl::make_unexpected(tr("A step lasts from a second to a day."));
    const Instant start = m_forecast.startOf(m_step);
    const Instant now = live().planNow();
    return Edit{plan::setStepCommand(static_cast<int>(m_step) + 1, {m_weather->currentText().toStdString(), m_length}),
                m_scope,
                tr("From %1 to %2 real time. The later steps move with its end.")
                    .arg(PlanWording::realTime(start, now), PlanWording::realTime(start + m_length, now))};
}

} // namespace welkin
