#pragma once

#include "model/ground/Route.h"
#include "model/weather/Conditions.h"

/// Where a weather lies on a route. Heights are those of the route, not counted from the ground reference.
namespace welkin::ground {

struct HeightRange {
    double low = 0;
    double high = 0;
};

enum class Air { Clear, Fog, Cloud };

struct WeatherLevels {
    double reference = 0;
    std::optional<double> fogTop;    ///< The fog fills all that is lower.
    std::vector<HeightRange> clouds; ///< Lowest first and apart. Layers that cover next to nothing are left out.

    /// Fog, where it reaches into a cloud.
    Air at(double height) const;
};

/// The height that the game counts clouds and fog from: `elevation`, or else 3 m below where its camera starts.
double referenceHeight(const Conditions& conditions, const Route& route);
WeatherLevels levelsOf(const Conditions& conditions, const Route& route);

/// Of the ends of the rail tracks. Nothing if there is none.
std::optional<HeightRange> railRangeOf(const Route& route);

/// How much of a route's rail lies at which height. It takes a while to make, and then answers at once.
class RailHeights {
public:
    RailHeights() = default;
    explicit RailHeights(const Route& route);

    /// A switch is one track, with the length of both its paths.
    std::size_t trackCount() const { return m_trackCount; }
    double metres() const { return m_metres; }
    const std::optional<HeightRange>& range() const { return m_range; }

    double metresBelow(double height) const;
    double metresInFog(const WeatherLevels& levels) const;
    /// And not in fog.
    double metresInCloud(const WeatherLevels& levels) const;

private:
    /// A height at which a stretch of rail begins or ends.
    struct Step {
        double height = 0;
        double metres = 0; ///< At that height or lower.
        double growth = 0; ///< Of `metres`, for each metre above it.
    };

    void addPath(const Path& path);

    std::size_t m_trackCount = 0;
    double m_metres = 0;
    std::optional<HeightRange> m_range;
    std::vector<Step> m_steps;
};

} // namespace welkin::ground
