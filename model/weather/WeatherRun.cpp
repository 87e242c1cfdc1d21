#include "model/weather/WeatherRun.h"

#include "model/weather/Blend.h"

#include <cmath>

namespace welkin {

WeatherRun::WeatherRun(Conditions start, std::optional<Legacy> legacy, ReadingMode reading)
    : m_reading(reading), m_present(std::move(start)), m_from(m_present), m_target(m_present),
      m_cloudsAreLegacy(legacy.has_value()), m_fogIsLegacy(legacy.has_value()), m_legacy(legacy.value_or(Legacy())) {
    deriveLegacy();
}

void WeatherRun::changeTo(Conditions target, Seconds duration) {
    m_target = std::move(target);
    if (duration <= Seconds(0)) m_present = m_target;
    m_from = m_present;
    m_elapsed = {};
    m_duration = duration;
    m_cloudsAreLegacy = m_fogIsLegacy = false;
    deriveLegacy();
}

void WeatherRun::advance(Seconds step) {
    takeOver();
    m_present = after(step);
    m_elapsed += step;
    deriveLegacy();
}

Conditions WeatherRun::after(Seconds time) const {
    const double progress = time < remaining() ? (m_elapsed + time) / m_duration : 1;
    return blend(m_from, m_target, static_cast<Fraction>(progress), m_reading);
}

void WeatherRun::takeOver() {
    const bool overcastMoved = std::abs(m_legacy.overcast - m_lastSeen.overcast) > 0.001F;
    const bool fogMoved = std::abs(m_legacy.fogRange - m_lastSeen.fogRange) > 0.5F || (overcastMoved && m_fogIsLegacy);
    if (!overcastMoved && !fogMoved) return;
    for (Conditions* conditions : {&m_present, &m_target}) {
        if (overcastMoved) applyOvercast(*conditions, m_legacy.overcast);
        if (fogMoved) applyFogRange(*conditions, m_legacy);
    }
    m_cloudsAreLegacy |= overcastMoved;
    m_fogIsLegacy |= fogMoved;
    m_from = m_present;
}

void WeatherRun::deriveLegacy() {
    if (!m_cloudsAreLegacy) m_legacy.overcast = overcastOf(m_present);
    if (!m_fogIsLegacy) m_legacy.fogRange = fogRangeOf(m_present, m_legacy.overcast);
    m_lastSeen = m_legacy;
}

} // namespace welkin
