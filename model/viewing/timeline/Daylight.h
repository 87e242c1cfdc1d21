#pragma once

#include "model/viewing/timeline/AmbientWorld.h"
#include "model/viewing/timeline/BodyPath.h"
#include "model/viewing/timeline/TimeRanges.h"

namespace welkin {

/// From one hour of the world's day to another, through midnight if the second comes first.
struct HourRange {
    Seconds from{0};
    Seconds to = wholeDay;

    bool holds(Seconds hour) const { return from <= to ? hour >= from && hour < to : hour >= from || hour < to; }
    bool operator==(const HourRange&) const = default;
};

/// What a clear sky looks like at a glance.
Rgb skyColourUnderSun(double sunAltitude);

/// The hour, the part of the day and the light of a world along time: by its DayClock, or else by the sun.
class Daylight {
public:
    Daylight(std::shared_ptr<const AmbientWorld> world, const Site& site);

    const std::optional<ambient::DayClock>& clock() const { return m_clock; }
    const Zone& zone() const { return m_zone; }
    Milliseconds dayLength() const { return m_clock ? m_clock->options().period : Milliseconds(wholeDay); }

    Seconds hourAt(Instant time) const;
    /// With a DayClock, the date is that of the real day in UTC.
    LocalTime localTimeAt(Instant time) const;
    /// That hour of the world's day in which `time` lies.
    Instant atHour(Seconds hour, Instant time) const;

    double sunAltitudeAt(Instant time) const { return m_sun.altitudeAt(m_world->sunTimeOf(time)); }
    double moonAltitudeAt(Instant time) const { return m_moon.altitudeAt(m_world->sunTimeOf(time)); }
    Rgb colourAt(Instant time) const;

    /// Without a DayClock: night, dawn, day and dusk, parted where the sun stands 6 degrees from the horizon.
    std::vector<std::string> phases() const;
    std::string_view phaseAt(Instant time) const;

    // These refer to this object.
    TimePredicate inHours(HourRange hours) const;
    TimePredicate inPhase(const std::string& phase) const;
    TimePredicate sunIsUp(bool up) const;

private:
    double shareAt(Instant time) const;
    /// Probes midway between the shares of the day at which something changes.
    std::function<WholeInstant(WholeInstant)> probesBetween(std::vector<double> edges) const;
    std::function<WholeInstant(WholeInstant)> evenProbes() const;

    std::shared_ptr<const AmbientWorld> m_world;
    std::optional<ambient::DayClock> m_clock;
    Zone m_zone;
    BodyPath m_sun;
    BodyPath m_moon;
};

} // namespace welkin
