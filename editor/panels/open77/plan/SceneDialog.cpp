#include "editor/panels/open77/plan/SceneDialog.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/ScopeForm.h"
#include "editor/panels/open77/plan/PlanWording.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/StockWidgets.h"
#include "editor/widgets/TimeFields.h"
#include "model/open77/plan/CommandLines.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>

namespace welkin {
namespace {

plan::Scene presentSceneIn(const LiveSession& live) {
    const net::LiveScope* scope = live.scopeOf(live.chosen());
    plan::Scene scene = plan::Scene::of(scope ? scope->shown.at(net::steadyNow()) : authority::Snapshot());
    scene.time = std::chrono::floor<std::chrono::minutes>(*scene.time);
    return scene;
}

} // namespace

SceneDialog::SceneDialog(LiveSession& live, const std::string& name, const plan::Scene& scene, QWidget* parent)
    : PlanDialog(live, name.empty() ? tr("New scene") : tr("Edit the scene"), tr("Save the scene"), parent),
      m_formerName(name), m_name(new QLineEdit(QString::fromStdString(name))), m_transition(transitionBox()),
      m_time(new HourField(tr("Game time"), HourField::Precision::Minutes)), m_rate(new NumberBox(tr("Rate"), {}, 2)) {
    using plan::Part;
    const plan::Scene present = presentSceneIn(live);
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Such as storm"));
    m_weather = presetBox(scene.weather.value_or(*present.weather));
    m_transition->display(scene.transition ? scene.transition->count() : -1);
    m_pinned = flagBox(tr("Pin"), tr("random weather"), tr("weather pinned"), scene.pinned.value_or(*present.pinned));
    m_time->display(scene.time.value_or(*present.time));
    m_frozen = flagBox(tr("Freeze"), tr("clock running"), tr("clock frozen"), scene.frozen.value_or(*present.frozen));
    m_rate->setRange(0, authority::maxRate);
    m_rate->display(scene.rate.value_or(*present.rate));
    m_rate->setToolTip(plainTip(ScopeForm::tr("Game seconds to a real one, from 0 to 120. The game's own is 8.")));

    form().addRow(tr("Name"), m_name);
    addPart(Part::Weather, tr("Weather"), scene.weather.has_value(), {m_weather, m_transition});
    addPart(Part::Pinned, tr("Pin"), scene.pinned.has_value(), {m_pinned});
    addPart(Part::Time, tr("Game time"), scene.time.has_value(), {m_time});
    addPart(Part::Frozen, tr("Freeze"), scene.frozen.has_value(), {m_frozen});
    addPart(Part::Rate, tr("Rate"), scene.rate.has_value(), {m_rate});
    m_name->setFocus();
    connect(m_name, &QLineEdit::textChanged, this, &SceneDialog::check);
}

void SceneDialog::openForNew(LiveSession& live, QWidget* parent) {
    (new SceneDialog(live, {}, live.draft().isEmpty() ? presentSceneIn(live) : live.draft().scene(), parent))->open();
}

QComboBox* SceneDialog::flagBox(const QString& name, const QString& off, const QString& on, bool isOn) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->addItems({off, on});
    box->setCurrentIndex(isOn ? 1 : 0);
    connect(box, &QComboBox::currentIndexChanged, this, &SceneDialog::check);
    return box;
}

void SceneDialog::addPart(plan::Part part, const QString& label, bool isSet, const QWidgetList& controls) {
    auto* isPart = m_parts[part] = new QCheckBox(label);
    isPart->setChecked(isSet);
    isPart->setMinimumHeight(controls.front()->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (QWidget* control : controls) {
        row->addWidget(control, qobject_cast<QComboBox*>(control) ? 1 : 0);
        control->setEnabled(isSet);
        connect(isPart, &QCheckBox::toggled, control, &QWidget::setEnabled);
    }
    row->addStretch();
    form().addRow(isPart, row);
    connect(isPart, &QCheckBox::toggled, this, &SceneDialog::check);
}

plan::Scene SceneDialog::scene() const {
    using plan::Part;
    const auto has = [this](Part part) { return m_parts.at(part)->isChecked(); };
    plan::Scene scene;
    if (has(Part::Weather)) scene.weather = m_weather->currentText().toStdString();
    if (has(Part::Weather) && m_transition->value() >= 0) scene.transition = Seconds(m_transition->value());
    if (has(Part::Pinned)) scene.pinned = m_pinned->currentIndex() == 1;
    if (has(Part::Time)) scene.time = m_time->hour();
    if (has(Part::Frozen)) scene.frozen = m_frozen->currentIndex() == 1;
    if (has(Part::Rate)) scene.rate = m_rate->value();
    return scene;
}

tl::expected<PlanDialog::Edit, QString> SceneDialog::edit() const {
    const std::string name = PlanWording::nameFrom(m_name->text());
    if (name.empty()) return tl::make_unexpected(tr("Give the scene a name."));
    if (!plan::isName(name)) return tl::make_unexpected(PlanWording::nameRule());
    const auto* namesake = live().plan().plan.findScene(name);
    if (namesake && namesake->first != m_formerName)
        return tl::make_unexpected(tr("There is a scene of that name already."));
    if (scene() == plan::Scene()) return tl::make_unexpected(tr("Tick what the scene sets."));
    QString remark = tr("What is not ticked stays as the bucket has it.");
    if (!m_formerName.empty())
        remark += u' ' + (namesake ? tr("Rules that apply this scene change with it.")
                                   : tr("Under another name it is saved as a copy."));
    return Edit{plan::saveSceneCommand(name, scene()), {}, remark};
}

} // namespace welkin
