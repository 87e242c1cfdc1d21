#pragma once

#include "model/base/Units.h"
#include "model/weather/Genus.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace welkin {

inline constexpr std::size_t maxCloudLayers = 4;
inline constexpr Celsius defaultAirTemperature = 15;
inline constexpr std::uint32_t plainHaze = 0xFFFFFF;

/// Heights count from the ground reference.
struct CloudLayer {
    Genus genus = Genus::Cumulus;
    Fraction coverage = 0;
    Metres base = 0;
    Metres top = 0;
    float density = 1; ///< Multiplies the density typical of the genus, 0..4.

    bool operator==(const CloudLayer&) const = default;
};

struct GroundFog {
    Metres thickness = 0; ///< 0 is no fog.
    Metres visibility = 300;

    bool operator==(const GroundFog&) const = default;
};

enum class PrecipitationKind { None, Auto, Rain, Snow };

struct Precipitation {
    PrecipitationKind kind = PrecipitationKind::Auto;
    Fraction intensity = 0;

    bool falls() const { return kind != PrecipitationKind::None && intensity > 0; }
    bool isSnowAt(Celsius air) const {
        return kind == PrecipitationKind::Snow || (kind == PrecipitationKind::Auto && air <= 1);
    }
    bool operator==(const Precipitation&) const = default;
};

struct Wind {
    Degrees direction = 270; ///< Where it blows from, clockwise from north.
    MetresPerSecond speed = 8;

    bool operator==(const Wind&) const = default;
};

struct DailyTemperatures {
    Celsius lowest;
    Celsius highest;

    Celsius mean() const { return (lowest + highest) / 2; }
    bool operator==(const DailyTemperatures&) const = default;
};

/// The kinds of day that the game can generate from the climate of a place.
enum class Climate { Typical, Fair, Overcast, Showers, Storm, Fog, Frost, Thaw, Blizzard, Gale, Heat, Random };

/// The weather as a weather section describes it. The defaults are those of an empty section.
struct Conditions {
    Metres visibility = 10000; ///< A dark object this far away keeps 5% contrast against the horizon.
    Metres haze = 800;         ///< The haze is e times thinner this much higher.
    GroundFog groundFog;
    Fraction fogNoise = 0.3F;
    std::vector<CloudLayer> clouds; ///< At most `maxCloudLayers`, lowest base first.
    Precipitation precipitation;
    Wind cloudWind;
    std::optional<Celsius> temperature;
    std::optional<Metres> elevation; ///< World height of the ground reference.
    std::uint32_t seed = 0;
    std::uint32_t hazeColour = plainHaze; ///< 0xRRGGBB. Welkin's own, for a preset's smog or dust: no section holds it.

    // Only newer versions of the game have these.
    std::optional<DailyTemperatures> dailyTemperatures; ///< `temperature` is then their mean.
    std::optional<Celsius> dewPoint;
    std::optional<Climate> climate; ///< The game generates the day, and what no entry has set since is only an example.
    bool hasLyingSnow = false;

    /// With the ground fog, where there is any.
    Metres visibilityAtGround() const {
        return groundFog.thickness > 0 ? std::min(groundFog.visibility, visibility) : visibility;
    }
    bool operator==(const Conditions&) const = default;
};

} // namespace welkin
