#include "model/engine1681/pixel/LightLayer.h"

#include <cmath>

namespace welkin::ambient {

double radiusAt(const SoftLight& light, Milliseconds now) {
    if (!light.on || light.radius <= 0) return 0;
    const double wobble = std::sin(now.count() / 97 + light.x) * std::sin(now.count() / 53 + light.y);
    return light.radius * (1 + wobble * light.flicker);
}

/// The engine's gradient has four stops.
double softFalloff(double distance) {
    if (distance < 0.35) return 1 - 0.25 * distance / 0.35;
    if (distance < 0.7) return 0.75 - 0.5 * (distance - 0.35) / 0.35;
    return distance < 1 ? 0.25 * (1 - distance) / 0.3 : 0;
}

} // namespace welkin::ambient
