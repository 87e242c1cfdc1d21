#pragma once

#include "model/weather/Conditions.h"

#include <array>
#include <limits>

namespace welkin {

/// A single value of the conditions: everything but the cloud layers.
enum class Field {
    Visibility,
    Haze,
    FogThickness,
    FogVisibility,
    FogNoise,
    PrecipitationKind,
    PrecipitationIntensity,
    WindDirection,
    WindSpeed,
    Temperature,
    Elevation,
    Seed,
};

inline constexpr std::array allFields{Field::Visibility,
                                      Field::Haze,
                                      Field::FogThickness,
                                      Field::FogVisibility,
                                      Field::FogNoise,
                                      Field::PrecipitationKind,
                                      Field::PrecipitationIntensity,
                                      Field::WindDirection,
                                      Field::WindSpeed,
                                      Field::Temperature,
                                      Field::Elevation,
                                      Field::Seed};

struct Range {
    float low = std::numeric_limits<float>::lowest();
    float high = std::numeric_limits<float>::max();

    bool holds(float value) const { return value >= low && value <= high; }
    float clamp(float value) const { return value < low ? low : value > high ? high : value; }
    float middle() const { return (low + high) / 2; }
    bool operator==(const Range&) const = default;
};

inline constexpr Metres thinnestLayer = 50;
inline constexpr Range oktaRange{0, 8};
inline constexpr Range baseRange{0, 15000};
inline constexpr Range densityRange{0, 4};

constexpr Range topRange(Metres base) {
    return {base + thinnestLayer, 20000};
}

/// The game's limits. Above its range a seed still works, but single precision rounds it.
Range rangeOf(Field field);

/// Nothing for an unset temperature or elevation. The precipitation's kind counts as its enum value.
std::optional<float> valueOf(const Conditions& conditions, Field field);
void setValue(Conditions& conditions, Field field, std::optional<float> value);

// These comparisons allow for the rounding of a figure that was written and read back.
bool sameValue(const Conditions& one, const Conditions& other, Field field);
bool sameLayer(const CloudLayer& one, const CloudLayer& other);
bool sameClouds(const Conditions& one, const Conditions& other);
bool sameConditions(const Conditions& one, const Conditions& other);

/// A layer with the height and depth typical of its genus.
CloudLayer typicalLayer(Genus genus, Fraction coverage);

/// `layer` with the depth typical of another genus, and moved to its height if that is another storey of the sky.
CloudLayer withGenus(CloudLayer layer, Genus genus);

/// `layer` raised or lowered as a whole, as far as the limits allow.
CloudLayer withBase(CloudLayer layer, Metres base);

/// Applies the limits, and keeps the four layers that cover most, lowest first.
/// Returns where each layer that is left stood before.
std::vector<std::size_t> tidy(Conditions& conditions);

} // namespace welkin
