#pragma once

#include "model/document/DocumentContents.h"
#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/objects/PlaceEffects.h"

namespace welkin {

/// A document's clock, grade and weather table, where it has them, set against the time of the world.
/// With a DayClock the world's hour is the game's, and a date holds many game days.
class AmbientWorld {
public:
    /// An empty name means the first.
    struct Choice {
        std::string object;
        std::string place;
    };

    static Result<AmbientWorld> of(const DocumentContents& contents, const Choice& choice = {});

    const std::optional<ambient::DayClock>& clock() const { return m_clock; }
    const ambient::PlaceEffects& effects() const { return m_effects; }
    /// The chosen one. Empty without a table.
    const std::string& place() const { return m_place; }
    /// Whether a clock or a table makes it follow Unix time, as a running game does.
    bool followsRealTime() const { return m_clock || !m_place.empty(); }
    /// When the world's clocks show `time`. With a DayClock, the game days count on from the first of `date`.
    Instant instantOf(LocalTime time, Date date) const;
    /// When the real sun stands as the world's does at `time`.
    Instant sunTimeOf(Instant time) const;
    /// The village under `weather`, lit by the clock or else by the sun. `place` picks the grade, the effects and the
    /// lamps; by default it is the chosen place.
    ambient::PixelMoment villageAt(Instant time, ambient::Weather weather, std::string_view place = {}) const;
    /// Clear without a table. It points into this world.
    ambient::Weather weatherAt(Instant time) const;

private:
    ambient::DayState dayAt(Instant time) const;
    Outcome takeTable(const ambient::Object& table, const std::string& place);

    Site m_site;
    ambient::PlaceEffects m_effects;
    ambient::PixelMoment m_scene;                ///< Of the chosen place.
    std::optional<ambient::Grade> m_chosenGrade; ///< It shows in every place.
    std::optional<ambient::DayClock> m_clock;
    ambient::WeatherTable m_table;
    std::string m_place;
};

} // namespace welkin
