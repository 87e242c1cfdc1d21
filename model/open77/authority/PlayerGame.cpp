#include "model/open77/authority/PlayerGame.h"

#include "model/open77/authority/Config.h"
#include "model/weather/Calendar.h"

namespace welkin::authority {

SimulatedGame::SimulatedGame(Clock clock, Seconds timeOfDay)
    : m_clock(std::move(clock)), m_written(timeOfDay), m_writtenAt(m_clock()) {}

bool SimulatedGame::setTime(ClockFace time) {
    loadSave(time.timeOfDay());
    return true;
}

void SimulatedGame::setTimeFrozen(bool frozen) {
    loadSave(timeOfDay());
    m_timeFrozen = frozen;
}

bool SimulatedGame::setWeather(const std::string& preset, Seconds /*transition*/, int /*priority*/) {
    m_preset = preset;
    return true;
}

Seconds SimulatedGame::timeOfDay() const {
    return wrappedToDay(m_written + (m_clock() - m_writtenAt) * (m_timeFrozen ? 0 : engineRate));
}

void SimulatedGame::loadSave(Seconds timeOfDay) {
    m_written = timeOfDay;
    m_writtenAt = m_clock();
}

void SimulatedGame::tamper(std::string preset) {
    m_weatherFrozen = false;
    m_preset = std::move(preset);
}

} // namespace welkin::authority
