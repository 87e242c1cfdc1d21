#include "editor/widgets/Contrast.h"

#include <algorithm>
#include <cmath>

namespace welkin {

double contrastOf(QColor one, QColor other) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto lit = [&](QColor colour) {
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(lit(one) / lit(other), lit(other) / lit(one));
}

QColor inkOn(QColor ground) {
    return contrastOf(Qt::black, ground) > contrastOf(Qt::white, ground) ? Qt::black : Qt::white;
}

} // namespace welkin
