#pragma once

#include <QDoubleSpinBox>

namespace welkin {

/// `meaning`, followed by the range and the unit: the words of a tooltip.
QString withRange(const QString& meaning, double low, double high, const QString& suffix = {});

/// A typed value with its unit. It takes a decimal point as well as the locale's own sign.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberBox(const QString& name, const QString& suffix, int decimals);

    /// Without `valueChanged`.
    void display(double value);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QString textFromValue(double value) const override;
    double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    bool event(QEvent* event) override;

private:
    std::optional<double> parsed(QString text) const;
};

} // namespace welkin
