#pragma once

#include "model/document/DocumentContents.h"
#include "model/maszyna/events/WeatherEvent.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace welkin {

class ValueRow;
struct Quantity;

/// What a change of weather consists of: a cell's text and seconds, and the legacy figures.
class ChangeForm : public QWidget {
    Q_OBJECT

public:
    ChangeForm();

    /// Its `cell` is the one that an event for it would set.
    WeatherChange change() const;
    void display(const WeatherChange& change);
    /// How far the text's change has come when the legacy figures are set.
    Fraction takeoverAt() const;

signals:
    void edited();

private:
    struct OptionalValue {
        QCheckBox* given;
        ValueRow* row;

        std::optional<float> value() const;
    };

    OptionalValue optionalValue(const Quantity& quantity, double initial);
    void refresh();

    QLineEdit* m_text;
    QCheckBox* m_adds;
    OptionalValue m_seconds{};
    OptionalValue m_overcast{};
    OptionalValue m_fogRange{};
    ValueRow* m_takeoverAt = nullptr;
};

} // namespace welkin
