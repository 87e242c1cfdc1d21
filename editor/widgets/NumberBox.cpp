#include "editor/widgets/NumberBox.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace welkin {

QString withRange(const QString& meaning, double low, double high, const QString& suffix) {
    const auto shown = [](double value) { return QLocale().toString(value, 'g', std::abs(value) < 1e6 ? 6 : 12); };
    return meaning + u'\n' + NumberBox::tr("From %1 to %2%3.").arg(shown(low), shown(high), suffix);
}

NumberBox::NumberBox(const QString& name, const QString& suffix, int decimals) {
    setAccessibleName(name);
    setSuffix(suffix);
    setDecimals(decimals);
    setButtonSymbols(NoButtons);
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void NumberBox::display(double value) {
    const QSignalBlocker silent(this);
    if (value != this->value()) setValue(value);
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("000000 m")) + 18, fontMetrics().height() + 8};
}

QString NumberBox::textFromValue(double value) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(value, 'f', QLocale::FloatingPointShortest);
}

double NumberBox::valueFromText(const QString& text) const {
    return std::clamp(parsed(text).value_or(value()), minimum(), maximum());
}

QValidator::State NumberBox::validate(QString& text, int& /*position*/) const {
    return parsed(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

bool NumberBox::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    // Unless a number is half typed, undo means the document's. Scrolling past a value must not change it.
    if ((key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && !lineEdit()->isModified()) ||
        (event->type() == QEvent::Wheel && !hasFocus())) {
        event->ignore();
        return false;
    }
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] {
            if (!lineEdit()->isModified()) selectAll();
        });
    return QDoubleSpinBox::event(event);
}

std::optional<double> NumberBox::parsed(QString text) const {
    text = text.trimmed();
    if (const QString unit = suffix().trimmed(); text.endsWith(unit)) text.chop(unit.size());
    text.remove(u' ')
        .replace(locale().decimalPoint(), QStringLiteral("."))
        .replace(locale().negativeSign(), QStringLiteral("-"));
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace welkin
