#pragma once

#include "model/weather/Legacy.h"
#include "model/weather/ReadingMode.h"

namespace welkin {

/// The weather of a running simulation: smooth changes, and the legacy figures taking over.
class WeatherRun {
public:
    /// `legacy` is given for a scenery without a weather section.
    WeatherRun(Conditions start, std::optional<Legacy> legacy, ReadingMode reading);

    void changeTo(Conditions target, Seconds duration);
    /// As the game's sliders, `__simulation.weather` and `setweather` do. They act at the next `advance`.
    void setOvercast(float overcast) { m_legacy.overcast = overcast; }
    void setFogRange(Metres fogRange) { m_legacy.fogRange = fogRange; }
    /// One frame.
    void advance(Seconds step);
    /// The weather after so long, if nothing else is set.
    Conditions after(Seconds time) const;
    /// How long the running change has yet to go.
    Seconds remaining() const { return std::max(m_duration - m_elapsed, Seconds(0)); }

    const Conditions& present() const { return m_present; }
    const Conditions& target() const { return m_target; }
    Legacy legacy() const { return m_legacy; }

private:
    void takeOver();
    void deriveLegacy();

    ReadingMode m_reading;
    Conditions m_present;
    Conditions m_from;
    Conditions m_target;
    Seconds m_elapsed{0};
    Seconds m_duration{0};
    bool m_cloudsAreLegacy;
    bool m_fogIsLegacy;
    Legacy m_legacy;
    Legacy m_lastSeen;
};

} // namespace welkin
