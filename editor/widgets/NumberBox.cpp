#include "editor/widgets/NumberBox.h"

#include "editor/widgets/Toast.h"
#include "editor/widgets/UndoKey.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>

namespace welkin {
namespace {

/// With seconds only where it has any. The end of the day is 24:00.
QString hourOfShare(double share) {
    // A share is rounded up to its decimals, by less than a second.
    const auto seconds = static_cast<int>(share * 86400 + 0.1);
    const QString minutes = QString::asprintf("%02d:%02d", seconds / 3600, seconds / 60 % 60);
    return seconds % 60 == 0 ? minutes : minutes + QString::asprintf(":%02d", seconds % 60);
}

} // namespace

QString withRange(const QString& meaning, double low, double high, const QString& suffix) {
    const auto shown = [](double value) { return QLocale().toString(value, 'g', std::abs(value) < 1e6 ? 6 : 12); };
    return meaning + u'\n' + NumberBox::tr("From %1 to %2%3.").arg(shown(low), shown(high), suffix);
}

NumberBox::NumberBox(const QString& name, const QString& suffix, int decimals) {
    setAccessibleName(name);
    setSuffix(suffix);
    setDecimals(decimals);
    // The style sheet hides the buttons. Newer Qts leave the text no room with NoButtons, and ignore its padding.
    lineEdit()->setTextMargins(5, 0, 5, 0);
    setAlignment(Qt::AlignRight);
    setKeyboardTracking(false);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_isTyping = true; });
    connect(this, &NumberBox::valueChanged, this, [this] { m_displayed.reset(); });
}

void NumberBox::display(double value) {
    m_displayed = value;
    const QSignalBlocker silent(this);
    if (!m_isTyping && value != this->value()) setValue(value);
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance(QStringLiteral("000000 m")) + 18, fontMetrics().height() + 8};
}

QString NumberBox::textFromValue(double value) const {
    if (m_notation == Notation::ShareOfDay) return hourOfShare(value);
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(value, 'f', QLocale::FloatingPointShortest);
}

// Qt would drop what it cannot read, so it is given no say: `takeTyped` reads the text.
double NumberBox::valueFromText(const QString& /*text*/) const {
    return value();
}

QValidator::State NumberBox::validate(QString& /*text*/, int& /*position*/) const {
    return QValidator::Acceptable;
}

void NumberBox::stepBy(int steps) {
    takeTyped();
    QDoubleSpinBox::stepBy(steps);
}

bool NumberBox::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const auto* key = type == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    // Unless a number is half typed, undo means the document's. Scrolling past a value must not change it.
    if ((offersUndoKey(*event) && !m_isTyping) || (type == QEvent::Wheel && !hasFocus())) {
        event->ignore();
        return false;
    }
    if (type == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] {
            if (!m_isTyping) selectAll();
        });
    const bool isEnter = type == QEvent::KeyPress && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (isEnter || type == QEvent::FocusOut) {
        const bool isUnderstood = takeTyped();
        // Or Enter would go on to the dialog's button, with the old value.
        if (isEnter && !isUnderstood) return true;
    }
    return QDoubleSpinBox::event(event);
}

Notation NumberBox::notation() const {
    const bool isFraction = suffix().isEmpty() && minimum() == 0 && maximum() == 1 && decimals() > 0;
    return m_notation == Notation::Plain && isFraction ? Notation::Fraction : m_notation;
}

bool NumberBox::takeTyped() {
    if (!m_isTyping) return true;
    m_isTyping = false;
    const bool isSpecial = !specialValueText().isEmpty() && text().startsWith(specialValueText());
    const QString typed = cleanText();
    const std::optional<double> number = isSpecial ? minimum() : typedNumber(typed, locale(), notation(), suffix());
    const double before = m_displayed.value_or(value());
    const bool isShare = number && notation() == Notation::Weight && typed.endsWith(u'%');
    QSignalBlocker silent(this);
    setValue(number && !isShare ? wrapped(*number) : before);
    silent.unblock();
    if (isShare) {
        emit shareTyped(*number);
        return true;
    }
    if (!number) {
        sayNotANumber(*this, typed, notation(), suffix());
        selectAll();
        return false;
    }
    sayIfAltered(wrapped(*number));
    if (value() != before) handOver();
    return true;
}

void NumberBox::handOver() {
    // Before the edit, which may take this box out of its window.
    Toast& toast = Toast::of(*this);
    const double wanted = value();
    emit valueChanged(wanted);
    // A refusal speaks for itself, but a panel may also bend the value to fit the others.
    if (value() != wanted && !toast.hasJustSpoken())
        toast.say(tr("%1 is not possible here, so the value is %2.")
                      .arg(textFromValue(wanted) + suffix(), textFromValue(value()) + suffix()),
                  Severity::Warning);
}

double NumberBox::wrapped(double number) const {
    const double span = maximum() - minimum();
    if (!wrapping() || (number >= minimum() && number <= maximum())) return number;
    return number - span * std::floor((number - minimum()) / span);
}

void NumberBox::sayIfAltered(double number) {
    const QString taken = textFromValue(value()) + suffix();
    const bool isExact = std::abs(number - value()) <= 1e-9 * std::abs(number);
    if (number < minimum() || number > maximum())
        Toast::of(*this).say(
            withRange(tr("That is out of range, so %1 is taken.").arg(taken), minimum(), maximum(), suffix()),
            Severity::Warning);
    else if (!isExact)
        Toast::of(*this).say(tr("Rounded to %1.").arg(taken));
}

} // namespace welkin
