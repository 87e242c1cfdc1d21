#include "model/engine1681/pixel/DitherVignette.h"

#include "model/base/Arithmetic.h"

namespace welkin::ambient {
namespace {

int texelsAcross(double length) {
    return static_cast<int>(std::max(1., std::ceil(length)));
}

} // namespace

Mask vignetteMask(double width, double height, double strength, double from) {
    const int columns = texelsAcross(width);
    const int rows = texelsAcross(height);
    return Mask::of(columns, rows, 1, [=](int x, int y) {
        const double across = (x + 0.5) / columns - 0.5;
        const double down = (y + 0.5) / rows - 0.5;
        const double distance = std::sqrt(2 * (across * across + down * down));
        if (distance <= from) return false;
        const double depth = std::min(1., (distance - from) / (1 - from));
        return depth * depth * strength > ditherThreshold(x, y);
    });
}

double heartbeat(Milliseconds now, double urgency, const HeartbeatOptions& options) {
    const double hurry = saturate(urgency);
    const double period = (options.slowMs - hurry * (options.slowMs - options.fastMs)).count();
    const double phase = wrap(now.count(), period) / period;
    const double beat = phase < 0.15 ? phase / 0.15 : std::max(0., 1 - (phase - 0.15) / 0.55);
    const double opacity = (0.35 + 0.4 * hurry) * (0.45 + 0.55 * beat);
    return options.steps > 0 ? jsRound(opacity * options.steps) / options.steps : opacity;
}

const Mask& DitherVignette::maskFor(double screenWidth, double screenHeight, double zoom) {
    const int columns = texelsAcross(screenWidth / std::max(1., zoom));
    const int rows = texelsAcross(screenHeight / std::max(1., zoom));
    if (m_mask.width != columns || m_mask.height != rows) m_mask = vignetteMask(columns, rows, 1, m_options.from);
    return m_mask;
}

} // namespace welkin::ambient
