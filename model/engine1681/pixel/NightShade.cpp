#include "model/engine1681/pixel/NightShade.h"

#include <algorithm>

namespace welkin::ambient {

void NightShade::addLight(const Lamp& lamp) {
    m_darkness.addLight({{lamp.x, lamp.y}, lamp.glowSize / 2 * m_options.lampScale, lamp.color, lamp.flicker});
}

std::optional<DarkSheet> NightShade::update(Milliseconds now, const DayState& day, Point carrier) {
    const double from = std::min(0.99, m_options.carriedFrom);
    m_darkness.setOptions({tintNight(day, m_options.tint, m_options.tintShare), day.alpha,
                           std::max(0., (day.night - from) / (1 - from)) * m_options.carriedLight});
    return m_darkness.update(now, carrier);
}

} // namespace welkin::ambient
