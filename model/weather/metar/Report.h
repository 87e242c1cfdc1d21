#pragma once

#include "model/weather/Field.h"

#include <span>
#include <string_view>

namespace welkin::metar {

inline constexpr float metresPerHundredFeet = 30.48F;
inline constexpr float metresPerMile = 1609.34F;
inline constexpr float metresPerSecondPerKnot = 0.514444F;
inline constexpr float cloudWindPerSurfaceWind = 1.5F;

enum class Amount { Few, Scattered, Broken, Overcast };

inline constexpr std::array<std::string_view, 4> amountCodes{"FEW", "SCT", "BKN", "OVC"};
inline constexpr std::array<Fraction, 4> amountCoverages{0.1875F, 0.4375F, 0.75F, 1};

struct ReportedLayer {
    Amount amount;
    Metres base;
    std::optional<Genus> convective;

    bool operator==(const ReportedLayer&) const = default;
};

/// What the weather codes of a report add up to.
struct PresentWeather {
    Fraction intensity = 0;
    bool rain = false;
    bool snow = false;
    bool fog = false;
    bool shallow = false;
    bool patchy = false;
    bool mist = false;
    bool haze = false;
    bool showers = false;
    bool thunder = false;

    bool operator==(const PresentWeather&) const = default;
};

/// A report as the simulator reads it.
struct Report {
    bool understood = false;
    std::optional<Degrees> windDirection;
    std::optional<MetresPerSecond> windSpeed; ///< At the surface.
    std::optional<Metres> visibility;
    std::optional<Metres> verticalVisibility;
    std::optional<Celsius> temperature;
    std::optional<Celsius> dewPoint; ///< Only newer versions keep it.
    bool statesSky = false;
    std::vector<ReportedLayer> layers;
    PresentWeather weather;

    bool operator==(const Report&) const = default;
};

enum class GroupKind {
    Heading, ///< METAR, SPECI, AUTO, COR or NIL.
    Station,
    Time,
    WindVariation,
    RunwayRange,
    Pressure,
    DirectionalVisibility,
    Vicinity,
    Trend, ///< The word that ends the reading, and all that follows.
    Unknown,
    // The rest are read.
    Wind,
    Cavok,
    Visibility,
    WholeMiles, ///< The 1 of `1 1/2SM`.
    ClearSky,
    Cloud,
    VerticalVisibility,
    Temperature,
    Weather,
};

using Groups = std::vector<std::string_view>;

/// Views into `text`.
Groups splitGroups(std::string_view text);

/// Reads upper-case groups. `kinds`, if given, receives what each was taken for.
Report readGroups(std::span<const std::string_view> groups, std::vector<GroupKind>* kinds = nullptr);

Report readReport(std::string_view text);

/// How many letters of `codes`, from the left, are weather codes that the simulator knows.
std::size_t knownCodesLength(std::string_view codes);

/// `group` without its leading `+` or `-`.
std::string_view withoutStrength(std::string_view group);

} // namespace welkin::metar
