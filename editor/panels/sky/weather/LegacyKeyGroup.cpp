#include "editor/panels/sky/weather/LegacyKeyGroup.h"

#include "editor/core/Session.h"
#include "editor/panels/sky/weather/Quantities.h"
#include "editor/widgets/InSight.h"
#include "editor/widgets/StockWidgets.h"

#include <QCheckBox>

namespace welkin {

std::optional<float> LegacyKeyGroup::Figure::value() const {
    return isSet->isChecked() ? std::optional(static_cast<float>(row->value())) : std::nullopt;
}

LegacyKeyGroup::LegacyKeyGroup(Session& session, const Playback& playback, QWidget* parent)
    : Group(tr("Cloud and fog, set at once")), m_session(session), m_editor(session, playback) {
    setParent(parent);
    m_overcast = addFigure(Quantities::overcast());
    m_fogRange = addFigure(Quantities::fogRange(tr("Fog range")));
    m_adds = add(hintLabel(tr("This event adds its figures to the present ones.")));
    add(hintLabel(tr("This older kind of event has only these two figures, and the game makes the weather below out "
                     "of them. For a gradual change, or for any other value, add a key.")));
    InSight::refresh(this, [this] { refresh(); }).after(&session, &Session::changed);
    refresh();
}

LegacyKeyGroup::Figure LegacyKeyGroup::addFigure(const Quantity& quantity) {
    const Figure figure{add(new ValueRow(quantity)), new QCheckBox};
    figure.isSet->setAccessibleName(tr("Set: %1").arg(quantity.label));
    figure.isSet->setToolTip(tr("Unticked, this is left as it is"));
    figure.row->add(figure.isSet);
    const auto write = [this, label = quantity.label] {
        m_editor.setFigures(label, m_overcast.value(), m_fogRange.value());
    };
    m_session.followDrags(figure.row);
    connect(figure.isSet, &QCheckBox::clicked, this, write);
    connect(figure.row, &ValueRow::edited, this, [figure, write] {
        figure.isSet->setChecked(true);
        write();
    });
    return figure;
}

void LegacyKeyGroup::refresh() {
    const scenery::WeatherKey* key = m_session.selectedKey();
    setVisible(key && key->isLegacy);
    if (isHidden()) return;
    m_adds->setVisible(key->adds);
    const Legacy present = key->adds ? Legacy{0, 0} : legacyOf(key->weather);
    m_overcast.row->display(key->overcast.value_or(present.overcast));
    m_overcast.isSet->setChecked(key->overcast.has_value());
    m_fogRange.row->display(key->fogRange.value_or(present.fogRange));
    m_fogRange.isSet->setChecked(key->fogRange.has_value());
}

} // namespace welkin
