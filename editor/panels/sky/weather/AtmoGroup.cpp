#include "editor/panels/sky/weather/AtmoGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/Quantities.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"
#include "model/maszyna/SettingsEdit.h"

#include <QCheckBox>

namespace welkin {

AtmoGroup::AtmoGroup(Session& session)
    : Group(tr("Atmo"), "atmo"), m_session(session), m_overcast(add(new ValueRow(Quantities::overcast()))),
      m_fogNear(add(new ValueRow(Quantities::fogRange(tr("Fog range from"))))),
      m_fogFar(add(new ValueRow(Quantities::fogRange(tr("Fog range to"))))),
      m_random(new QCheckBox(tr("Random overcast"))) {
    m_random->setToolTip(
        plainTip(tr("At each start, the game picks the overcast at random between 0 and the value below.")));
    addBesideTitle(m_random);
    add(hintLabel(tr("These figures make the weather until you change something below. That adds a weather section, "
                     "which takes over from them.")));

    for (const ValueRow* row : {m_overcast, m_fogNear, m_fogFar}) session.followDrags(row);
    connect(m_overcast, &ValueRow::edited, this, [this](float value) {
        change(tr("Overcast"), [=](Atmo& atmo) { atmo.overcast = atmo.overcast < 0 ? -value : value; });
    });
    connect(m_random, &QCheckBox::clicked, this,
            [this] { change(tr("Overcast"), [](Atmo& atmo) { atmo.overcast *= -1; }); });
    connect(m_fogNear, &ValueRow::edited, this, [this](float value) {
        // Ends that are equal move together, so that a fixed fog does not turn random unasked.
        change(tr("Fog range"), [=](Atmo& atmo) {
            Range& fog = atmo.fogRange;
            fog = {value, fog.low == fog.high ? value : std::max(value, fog.high)};
        });
    });
    connect(m_fogFar, &ValueRow::edited, this, [this](float value) {
        change(tr("Fog range"), [=](Atmo& atmo) { atmo.fogRange = {std::min(value, atmo.fogRange.low), value}; });
    });
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

void AtmoGroup::change(const QString& stepName, const std::function<void(Atmo&)>& change) {
    m_session.edit(stepName, [&](Document& document) {
        Atmo wanted = scenery::atmoOf(document.contents()).value_or(Atmo());
        change(wanted);
        return scenery::setAtmo(document, wanted);
    });
}

void AtmoGroup::refresh() {
    const std::optional<Atmo>& atmo = scenery::atmoOf(m_session.contents());
    // Hiding it would shift the panel under the hand whose drag has just added a section.
    setEnabled(atmo.has_value());
    if (!m_session.isDragging()) setHidden(!atmo || m_session.selectedKey());
    if (!atmo) return;
    m_overcast->display(std::abs(atmo->overcast));
    m_random->setChecked(atmo->overcast < 0);
    m_fogNear->display(atmo->fogRange.low);
    m_fogFar->display(atmo->fogRange.high);
}

} // namespace welkin
