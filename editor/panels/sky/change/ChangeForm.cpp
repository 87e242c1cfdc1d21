#include "editor/panels/sky/change/ChangeForm.h"

#include "editor/panels/sky/weather/Quantities.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/text/Encoding.h"

#include <QCheckBox>
#include <QLineEdit>

namespace welkin {

std::optional<float> ChangeForm::OptionalValue::value() const {
    return given->isChecked() ? std::optional(static_cast<float>(row->value())) : std::nullopt;
}

ChangeForm::ChangeForm() : m_text(new QLineEdit), m_adds(new QCheckBox(tr("Add to the present values"))) {
    m_adds->setToolTip(plainTip(tr("As an addvalues event does. Unticked, the values replace the present ones.")));
    m_adds->hide();
    m_text->setAccessibleName(tr("Cell text"));
    m_text->setPlaceholderText(tr("A report, or entries such as: visibility 800 clouds st ovc 150"));
    m_text->setToolTip(
        plainTip(tr("What an event writes into the memory cell: a METAR, or entries of a weather section.")));
    m_text->setClearButtonEnabled(true);
    m_seconds = optionalValue({tr("Duration"),
                               tr("How long the change takes. Without it, the cell keeps its last duration."),
                               tr(" s"),
                               {0, 86400},
                               {0, 1800},
                               Quantity::Scale::Square,
                               1,
                               1},
                              120);
    m_seconds.given->setChecked(true);
    m_overcast = optionalValue(Quantities::overcast(), 1.2);
    m_fogRange = optionalValue(Quantities::fogRange(tr("Fog range")), 2000);
    m_takeoverAt = new ValueRow({tr("Set at"),
                                 tr("How far the change above has come when these are set."),
                                 tr(" %"),
                                 {0, 1},
                                 {0, 1},
                                 Quantity::Scale::Linear,
                                 0.01,
                                 0,
                                 100});
    m_takeoverAt->display(0.5);
    m_takeoverAt->addResetGap();

    auto* cell = new Group(tr("Text of __simulation.metar"));
    cell->add(m_text);
    cell->add(m_seconds.row);
    auto* legacy = new Group(tr("Legacy takeover"));
    legacy->add(hintLabel(tr("The game's sliders, __simulation.weather and the network's setweather set these, and "
                             "they take over at once.")));
    for (ValueRow* row : {m_overcast.row, m_fogRange.row, m_takeoverAt}) legacy->add(row);
    auto* groups = new QVBoxLayout(this);
    groups->setContentsMargins({});
    groups->setSpacing(12);
    groups->addWidget(m_adds);
    groups->addWidget(cell);
    groups->addWidget(legacy);
    setFocusProxy(m_text);

    connect(m_text, &QLineEdit::textEdited, this, &ChangeForm::edited);
    connect(m_adds, &QCheckBox::clicked, this, &ChangeForm::edited);
    connect(m_takeoverAt, &ValueRow::edited, this, &ChangeForm::edited);
    connect(this, &ChangeForm::edited, this, &ChangeForm::refresh);
    refresh();
}

ChangeForm::OptionalValue ChangeForm::optionalValue(const Quantity& quantity, double initial) {
    const OptionalValue value{new QCheckBox, new ValueRow(quantity)};
    value.given->setAccessibleName(tr("Set: %1").arg(quantity.label));
    value.given->setToolTip(tr("Unticked, this is left as it is"));
    value.row->add(value.given);
    value.row->display(initial);
    connect(value.given, &QCheckBox::clicked, this, &ChangeForm::edited);
    connect(value.row, &ValueRow::edited, this, [this, value] {
        value.given->setChecked(true);
        emit edited();
    });
    return value;
}

WeatherChange ChangeForm::change() const {
    WeatherChange change{.overcast = m_overcast.value(), .fogRange = m_fogRange.value(), .adds = m_adds->isChecked()};
    if (const QString text = m_text->text().trimmed(); !text.isEmpty()) change.text = text.toStdString();
    if (!change.text && (change.overcast || change.fogRange))
        change.cell = WeatherChange::Cell::Legacy;
    else
        change.seconds = m_seconds.value();
    return change;
}

void ChangeForm::display(const WeatherChange& change) {
    m_text->setText(fromUtf8(change.text.value_or("")));
    m_text->setCursorPosition(0);
    m_adds->setChecked(change.adds);
    m_adds->setVisible(change.adds);
    for (const auto& [control, value] : {std::pair(m_seconds, change.seconds), std::pair(m_overcast, change.overcast),
                                         std::pair(m_fogRange, change.fogRange)}) {
        control.given->setChecked(value.has_value());
        if (value) control.row->display(*value);
    }
    refresh();
}

Fraction ChangeForm::takeoverAt() const {
    // Alone, the legacy figures act as soon as the change has begun.
    return m_takeoverAt->isEnabled() ? static_cast<Fraction>(m_takeoverAt->value()) : 0.001F;
}

void ChangeForm::refresh() {
    const WeatherChange present = change();
    m_takeoverAt->setEnabled(present.text && (present.overcast || present.fogRange));
}

} // namespace welkin
