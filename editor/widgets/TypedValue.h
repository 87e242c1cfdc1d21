#pragma once

#include "model/weather/Calendar.h"

#include <QLocale>

class QWidget;

/// Values as people type or paste them. What could mean two things is not read.
namespace welkin {

/// What a number stands for, which decides how else it may be written.
enum class Notation {
    Plain,
    Fraction,   ///< 20% is 0.2.
    ShareOfDay, ///< 18:00 and 75% are 0.75.
    Weight,     ///< 20% is no weight, but a share of 0.2.
};

/// Enough to tell one second of the day from the next.
inline constexpr int shareOfDayDecimals = 5;

/// With a decimal point or comma, with or without `unit`, and with thousands grouped as `locale` does.
std::optional<double> typedNumber(QString text, const QLocale& locale, Notation notation = Notation::Plain,
                                  const QString& unit = {});

/// Such as 21:40, 21:40:15, 21.40, 21h40, 2140, 21 or 9:40 pm. Up to 24:00.
std::optional<Seconds> typedHour(const QString& text);

/// Such as 2027-06-21, 2027/6/21, 20270621 or 21.06.2027.
std::optional<Date> typedDate(const QString& text);

/// Says that `typed` is no number, in the window of `field`.
void sayNotANumber(const QWidget& field, const QString& typed, Notation notation, const QString& unit = {});

} // namespace welkin
