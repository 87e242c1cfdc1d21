#pragma once

#include "editor/widgets/Row.h"
#include "editor/widgets/TypedValue.h"
#include "model/weather/Field.h"

namespace welkin {

class NumberBox;
class Slider;

struct Quantity {
    enum class Scale { Linear, Square, Logarithmic };

    QString label;
    QString meaning;
    QString suffix;
    Range limits;          ///< What may be typed.
    Range travel = limits; ///< What the slider covers.
    Scale scale = Scale::Linear;
    double step = 1; ///< The finest that the slider gives. On a curved scale it grows with the value.
    int decimals = 2;
    double shownPerUnit = 1; ///< 100 shows a fraction as a percentage.
    Notation notation = Notation::Plain;

    /// The round value at a share of the slider's travel.
    double valueAt(double share) const;
    double shareOf(double value) const;
};

/// A slider with a typed value.
class ValueRow : public Row {
    Q_OBJECT

public:
    explicit ValueRow(Quantity quantity);

    void display(double value);
    double value() const { return m_value; }

signals:
    void edited(double value);
    void shareTyped(double share);
    void dragStarted();
    void dragFinished();

private:
    /// So that each press of an arrow key counts, where the values are few.
    void stepToAnotherValue(int action);
    void editTo(double value);

    Quantity m_quantity;
    Slider* m_slider;
    NumberBox* m_box;
    double m_value = 0;
};

} // namespace welkin
