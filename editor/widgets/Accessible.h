#pragma once

#include <QAccessible>

namespace welkin {

/// What a screen reader calls a painted widget. Set it in the constructor.
void setAccessibleRole(QWidget& widget, QAccessible::Role role);
/// What it reads as that widget's value, with the unit. A change is announced.
void setAccessibleValue(QWidget& widget, const QString& value);

} // namespace welkin
