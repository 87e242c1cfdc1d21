#pragma once

#include "model/open77/authority/Time.h"

#include <optional>

namespace welkin::authority {

/// The game on a player's machine, as the native `Open77.environment` table shows it.
class PlayerGame {
public:
    virtual ~PlayerGame() = default;

    /// Nothing while it cannot be read.
    virtual std::optional<ClockFace> time() const = 0;
    /// Each write is a world time-jump. False if it was refused.
    virtual bool setTime(ClockFace time) = 0;
    virtual void setTimeFrozen(bool frozen) = 0;
    virtual bool setWeather(const std::string& preset, Seconds transition, int priority) = 0;
    /// The lock that keeps the game's own controllers from changing the weather.
    virtual void setWeatherFrozen(bool frozen) = 0;
    virtual bool isWeatherFrozen() const = 0;
};

/// An engine whose clock runs at `engineRate` and jumps exactly to what is written.
class SimulatedGame : public PlayerGame {
public:
    SimulatedGame(Clock clock, Seconds timeOfDay);

    std::optional<ClockFace> time() const override { return ClockFace::of(timeOfDay()); }
    bool setTime(ClockFace time) override;
    void setTimeFrozen(bool frozen) override;
    bool setWeather(const std::string& preset, Seconds transition, int priority) override;
    void setWeatherFrozen(bool frozen) override { m_weatherFrozen = frozen; }
    bool isWeatherFrozen() const override { return m_weatherFrozen; }

    Seconds timeOfDay() const;
    /// Empty until one is set.
    const std::string& preset() const { return m_preset; }
    /// A save brings its own time of day.
    void loadSave(Seconds timeOfDay);
    /// A quest drops the lock and sets its own weather.
    void tamper(std::string preset);

private:
    Clock m_clock;
    Seconds m_written;
    Instant m_writtenAt;
    bool m_timeFrozen = false;
    bool m_weatherFrozen = false;
    std::string m_preset;
};

} // namespace welkin::authority
