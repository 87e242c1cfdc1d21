#pragma once

#include "model/engine1681/ambient/Forecast.h"
#include "model/viewing/timeline/TimeRanges.h"
#include "model/weather/Conditions.h"

namespace welkin {

/// One weather along time: a file's own sky, a preset, a place of a table, or a run of changes.
class WeatherTrack {
public:
    virtual ~WeatherTrack() = default;

    virtual Conditions conditionsAt(Instant time) const = 0;
    /// The kind by which it is sought and coloured, and how strong that is. It points into the track.
    virtual ambient::Weather at(Instant time) const = 0;
    /// What the village shows.
    virtual ambient::Weather villageWeatherAt(Instant time) const { return at(time); }
    /// What a person calls the spell that `time` lies in.
    virtual std::string_view labelAt(Instant time) const { return at(time).kind; }

    /// Up to this later time the kind changes at most once, and the strength only rises or only falls.
    virtual WholeInstant nextProbe(WholeInstant time) const = 0;
    /// Up to this later time the wind changes little.
    virtual WholeInstant nextWindProbe(WholeInstant time) const { return nextProbe(time); }
    /// The wind that stands for the time from such a probe to `to`. A change comes early in that, so it is the last.
    virtual Wind windBetween(Instant /*from*/, Instant to) const { return conditionsAt(to).cloudWind; }
    /// How long a spell lasts, roughly. Nothing if it does not go on changing.
    virtual std::optional<Milliseconds> pace() const { return std::nullopt; }
    /// For how long it is worked out. Nothing if there is no end to that.
    virtual std::optional<Milliseconds> extent() const { return std::nullopt; }
    /// Every kind that can occur, with the strength that it comes up to.
    virtual std::vector<ambient::Weather> kinds() const = 0;
};

/// The same sky at all times.
class SteadyTrack : public WeatherTrack {
public:
    SteadyTrack(Conditions conditions, Celsius air);

    Conditions conditionsAt(Instant /*time*/) const override { return m_conditions; }
    ambient::Weather at(Instant /*time*/) const override { return m_weather; }
    WholeInstant nextProbe(WholeInstant /*time*/) const override { return WholeInstant::max(); }
    std::vector<ambient::Weather> kinds() const override { return {m_weather}; }

private:
    Conditions m_conditions;
    ambient::Weather m_weather;
};

/// What a table rolls for one place.
class PlaceTrack : public WeatherTrack {
public:
    using LookOf = std::function<Conditions(ambient::Weather)>;

    PlaceTrack(ambient::WeatherTable table, std::string_view place, LookOf lookOf);
    PlaceTrack(const PlaceTrack&) = delete;
    PlaceTrack& operator=(const PlaceTrack&) = delete;

    Conditions conditionsAt(Instant time) const override { return m_lookOf(at(time)); }
    ambient::Weather at(Instant time) const override { return m_forecast.at(time); }
    WholeInstant nextProbe(WholeInstant time) const override;
    std::optional<Milliseconds> pace() const override { return m_table.slot; }
    std::vector<ambient::Weather> kinds() const override;

private:
    ambient::WeatherTable m_table;
    ambient::Forecast m_forecast;
    LookOf m_lookOf;
};

} // namespace welkin
