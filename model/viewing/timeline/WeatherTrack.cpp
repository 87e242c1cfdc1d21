#include "model/viewing/timeline/WeatherTrack.h"

#include "model/engine1681/ambient/KindLook.h"

#include <cmath>

namespace welkin {

SteadyTrack::SteadyTrack(Conditions conditions, Celsius air)
    : m_conditions(std::move(conditions)), m_weather(ambient::weatherOf(m_conditions, air)) {}

PlaceTrack::PlaceTrack(ambient::WeatherTable table, std::string_view place, LookOf lookOf)
    : m_table(std::move(table)), m_forecast(m_table, place), m_lookOf(std::move(lookOf)) {}

WholeInstant PlaceTrack::nextProbe(WholeInstant time) const {
    // A slot's strength rises up to its middle at the latest, and falls from there at the earliest.
    const Milliseconds half = m_table.slot / 2;
    const Instant edge(half * (std::floor(time.time_since_epoch() / half) + 1));
    const WholeInstant before = wholeInstant(edge - Milliseconds(0.5));
    return before > time ? before : time + oneMillisecond;
}

std::vector<ambient::Weather> PlaceTrack::kinds() const {
    std::vector<ambient::Weather> found;
    for (const auto& [kind, share] : m_forecast.shares())
        if (const auto strongest = m_forecast.strongest(kind)) found.push_back({kind, *strongest});
    return found;
}

} // namespace welkin
