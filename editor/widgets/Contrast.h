#pragma once

#include <QColor>

namespace welkin {

/// From 1 to 21, as WCAG 2 defines it. Text needs 4.5.
double contrastOf(QColor one, QColor other);
/// Black or white, whichever reads better on an opaque ground.
QColor inkOn(QColor ground);

} // namespace welkin
