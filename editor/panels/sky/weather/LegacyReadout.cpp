#include "editor/panels/sky/weather/LegacyReadout.h"

#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"

namespace welkin {

LegacyReadout::LegacyReadout()
    : m_overcast(plainLabel({})), m_overcastEffect(hintLabel()), m_fogRange(plainLabel({})),
      m_fogRangeEffect(hintLabel()) {
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    for (const auto& [name, value, effect] : {std::tuple(tr("Overcast"), m_overcast, m_overcastEffect),
                                              std::tuple(tr("Fog range"), m_fogRange, m_fogRangeEffect)}) {
        auto* row = new Row(name);
        value->setAccessibleName(name);
        value->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("00,000 m")) + 4);
        // Room for the longest wording, so that the panel keeps its height during a drag.
        effect->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
        row->add(value);
        row->add(effect, 1);
        rows->addWidget(row);
    }
}

void LegacyReadout::display(Legacy legacy, bool overcastRules, bool fogRangeRules) {
    m_overcast->setText(QLocale().toString(legacy.overcast, 'f', 2));
    m_fogRange->setText(tr("%1 m").arg(QLocale().toString(legacy.fogRange, 'f', 0)));
    const QString drives = legacy.overcast > 1 ? tr("Above 1: drives lamps, the rain sound and wet friction.")
                                               : tr("Drives lamps; above 1, the rain sound and friction too.");
    m_overcastEffect->setText(overcastRules ? tr("Rules the clouds, lamps, rain sound and friction.") : drives);
    m_fogRangeEffect->setText(fogRangeRules ? tr("Rules the visibility and the haze.")
                                            : tr("Scripts read both from __simulation.weather."));
}

} // namespace welkin
