#include "model/engine1681/pixel/Darkness.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace welkin::ambient {

void Darkness::setOptions(const DarknessOptions& options) {
    m_options = options;
}

void Darkness::addLight(const Light& light) {
    m_lights.push_back(light);
    m_drawn.reset();
}

void Darkness::setLampsDimmed(bool dimmed) {
    if (dimmed != m_dimmed) m_drawn.reset();
    m_dimmed = dimmed;
}

std::optional<DarkSheet> Darkness::update(Milliseconds now, Point carrier) {
    if (m_options.alpha <= 0.004) return std::nullopt;
    const double wash = 0.3 * std::min(1., 1.4 * m_options.alpha);
    DarkSheet sheet{{m_options.color, m_options.alpha}, carriedStamp(carrier, wash)};
    if (m_drawn && m_drawn->shade == sheet.shade && m_drawn->carried == sheet.carried && now - m_drawnAt < flickerStep)
        return m_drawn;
    for (const Light& light : m_lights) sheet.lamps.push_back(lampStamp(light, now, wash));
    m_drawnAt = now;
    return m_drawn = std::move(sheet);
}

std::optional<LightStamp> Darkness::carriedStamp(Point carrier, double wash) {
    if (m_options.carriedLight <= 0) return std::nullopt;
    m_carriedBucket = stickyBucket(m_carriedBucket, m_options.carriedLight);
    return stampAt({carrier.x, carrier.y - 6}, m_carriedBucket, {0xFFF0DC, wash / 2});
}

std::optional<LightStamp> Darkness::lampStamp(const Light& light, Milliseconds now, double wash) const {
    double radius = light.radius;
    if (m_dimmed) wash *= 0.35;
    if (light.flicker != 0) {
        const double wobble =
            1 + 0.05 * std::sin(now.count() / 190 + light.flicker) + 0.03 * std::sin(now.count() / 71 + light.flicker);
        radius *= wobble;
        wash *= 0.9 + 2 * (wobble - 1);
    }
    if (radius < 1) return std::nullopt;
    return stampAt(light.at, bucket(radius), {light.color, wash});
}

} // namespace welkin::ambient
