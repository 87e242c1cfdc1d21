#pragma once

#include "model/weather/Field.h"

namespace welkin {

/// The two figures that described the weather before weather sections, and that lamps, sound and friction still go by.
struct Legacy {
    float overcast = 0.1F; ///< 0..1 is cloud; 1..2 is precipitation.
    Metres fogRange = 7500;

    bool operator==(const Legacy&) const = default;
};

inline constexpr Range overcastRange{0, 2};
inline constexpr Range fogRangeRange{10, 25000};

float overcastOf(const Conditions& conditions);
Metres fogRangeOf(const Conditions& conditions, float overcast);
Legacy legacyOf(const Conditions& conditions);

/// Replaces the layers and the precipitation.
void applyOvercast(Conditions& conditions, float overcast);
/// Replaces the visibility, the haze and the ground fog's thickness.
void applyFogRange(Conditions& conditions, Legacy legacy);
Conditions conditionsOf(Legacy legacy);

} // namespace welkin
