#include "editor/panels/open77/plan/ForecastGroup.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/panels/open77/plan/StepDialog.h"
#include "editor/shell/timeline/KindColour.h"
#include "model/open77/plan/CommandLines.h"
#include "model/viewing/timeline/TimeText.h"

#include <QDateTime>
#include <QMenu>
#include <QToolButton>

namespace welkin {

ForecastGroup::ForecastGroup(LiveSession& live)
    : PlanGroup(live, {.title = tr("Forecast"),
                       .placeholder = tr("Roll the next hours' random weather ahead, to see it and change it."),
                       .addIcon = "dice",
                       .add = tr("Roll"),
                       .edit = tr("Change this step"),
                       .remove = tr("Remove this step")}) {
    connect(&live, &LiveSession::changed, this, [this, &live] {
        if (m_scope == live.chosen()) return;
        m_scope = live.chosen();
        display();
    });
    display();
}

const plan::Forecast* ForecastGroup::forecast() const {
    const auto& all = live().plan().plan.forecasts;
    return all.contains(m_scope) ? &all.at(m_scope) : nullptr;
}

void ForecastGroup::selectStepAt(Instant time) {
    std::size_t step = 0;
    while (forecast() && step < forecast()->steps.size() && forecast()->startOf(step + 1) <= time) ++step;
    select(QString::number(step));
}

std::vector<PlanGroup::Entry> ForecastGroup::entries() const {
    std::vector<Entry> rows;
    if (!forecast()) return rows;
    const Instant now = live().planNow();
    Instant start = forecast()->start;
    for (int index = 0; const auto& [weather, length] : forecast()->steps) {
        const QString name = QString::fromStdString(weather);
        if (start + length > now)
            rows.push_back({.key = QString::number(index),
                            .colour = colourOfKind(weather),
                            .title = localDateTimeOf(start).toString(u"HH:mm  ") + name,
                            .status = durationText(length),
                            .tip = tr("%1 from %2 real time").arg(name, PlanWording::realTime(start, now)),
                            .isRunning = start <= now});
        start += length;
        ++index;
    }
    return rows;
}

QString ForecastGroup::caption() const {
    return live().link() ? live().titleOf(m_scope) : QString();
}

QString ForecastGroup::whyNot(const QString& /*key*/) const {
    return live().whyNotPlan({.weather = ""}, m_scope);
}

void ForecastGroup::add() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, since the menu must be gone before a question is asked.
    for (const int hours : {1, 3, 6, 12, 24})
        connect(
            menu->addAction(tr("The next %n hour(s)", nullptr, hours)), &QAction::triggered, this,
            [this, hours] { roll(std::chrono::hours(hours)); }, Qt::QueuedConnection);
    menu->addSeparator();
    QAction* clearing = menu->addAction(tr("Clear the forecast"));
    clearing->setEnabled(forecast() != nullptr);
    connect(clearing, &QAction::triggered, this, &ForecastGroup::clear, Qt::QueuedConnection);
    menu->popup(addButton().mapToGlobal(addButton().rect().bottomLeft()));
}

void ForecastGroup::roll(std::chrono::hours span) {
    if (forecast() && !confirms(tr("Replace the forecast of %1 with a new one?").arg(caption()))) return;
    live().editPlan(plan::rollCommand(span), m_scope);
    emit rolled();
}

void ForecastGroup::clear() {
    if (confirms(tr("Clear the forecast of %1?").arg(caption())))
        live().editPlan(plan::clearForecastCommand(), m_scope);
}

void ForecastGroup::edit(const QString& key) {
    if (forecast() && key.toUInt() < forecast()->steps.size())
        (new StepDialog(live(), m_scope, key.toUInt(), this))->open();
}

void ForecastGroup::remove(const QString& key) {
    live().editPlan(plan::removeStepCommand(key.toInt() + 1), m_scope);
}

} // namespace welkin
