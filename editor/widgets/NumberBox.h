#pragma once

#include "editor/widgets/TypedValue.h"

#include <QDoubleSpinBox>

namespace welkin {

/// `meaning`, followed by the range and the unit: the words of a tooltip.
QString withRange(const QString& meaning, double low, double high, const QString& suffix = {});

/// A typed value with its unit. It takes what was typed, or tells the user why not.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(const QString& name, const QString& suffix, int decimals);

    /// Unless this is set, a value without a unit that lies from 0 to 1 is a fraction.
    void setNotation(Notation notation) { m_notation = notation; }
    /// Without `valueChanged`. It leaves alone what is being typed.
    void display(double value);
    int wholeValue() const { return qRound(value()); }
    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// A weight was given as a percentage, which only its owner can turn into one.
    void shareTyped(double share);

protected:
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    bool event(QEvent* event) override;

private:
    Notation notation() const;
    /// False if the text is no number.
    bool takeTyped();
    void handOver();
    /// Brought into the range, if that is a circle.
    double wrapped(double number) const;
    /// Tells the user if the value is not quite the `number` that they typed.
    void sayIfAltered(double number);

    Notation m_notation = Notation::Plain;
    bool m_isTyping = false;
    /// As it was given, which may be out of range or have more decimals than are shown.
    std::optional<double> m_displayed;
};

} // namespace welkin
