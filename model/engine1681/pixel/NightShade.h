#pragma once

#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/pixel/Darkness.h"

namespace welkin::ambient {

/// The outdoor night: a Darkness that follows a day clock.
class NightShade {
public:
    explicit NightShade(const NightShadeOptions& options) : m_options(options) {}

    void addLight(const Lamp& lamp);
    void setLampsDimmed(bool dimmed) { m_darkness.setLampsDimmed(dimmed); }
    std::optional<DarkSheet> update(Milliseconds now, const DayState& day, Point carrier);

private:
    NightShadeOptions m_options;
    Darkness m_darkness{{}};
};

} // namespace welkin::ambient
