#include "model/open77/authority/Engine.h"

#include "model/open77/authority/Config.h"
#include "model/weather/Calendar.h"

namespace welkin::authority {

SimulatedEngine::SimulatedEngine(Clock clock, Seconds timeOfDay)
    : m_clock(std::move(clock)), m_written(timeOfDay), m_writtenAt(m_clock()) {}

bool SimulatedEngine::setTime(ClockFace time) {
    loadSave(time.timeOfDay());
    return true;
}

void SimulatedEngine::setTimeFrozen(bool frozen) {
    loadSave(timeOfDay());
    m_timeFrozen = frozen;
}

bool SimulatedEngine::setWeather(const std::string& preset, Seconds /*transition*/, int /*priority*/) {
    m_preset = preset;
    return true;
}

Seconds SimulatedEngine::timeOfDay() const {
    return wrappedToDay(m_written + (m_clock() - m_writtenAt) * (m_timeFrozen ? 0 : engineRate));
}

void SimulatedEngine::loadSave(Seconds timeOfDay) {
    m_written = timeOfDay;
    m_writtenAt = m_clock();
}

void SimulatedEngine::tamper(std::string preset) {
    m_weatherFrozen = false;
    m_preset = std::move(preset);
}

} // namespace welkin::authority
