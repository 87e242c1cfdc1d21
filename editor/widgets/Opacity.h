#pragma once

#include <QColor>

namespace welkin {

inline QColor withOpacity(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace welkin
