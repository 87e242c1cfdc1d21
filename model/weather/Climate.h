#pragma once

#include "model/weather/Conditions.h"

#include <array>
#include <string_view>

namespace welkin {

/// In the order of `Climate`.
inline constexpr std::array<std::string_view, 12> climateNames{
    "typical", "fair", "overcast", "showers", "storm", "fog", "frost", "thaw", "blizzard", "gale", "heat", "random"};

std::optional<Climate> climateNamed(std::string_view word);
std::string_view nameOf(Climate climate);

/// An example of the day that the game generates in place of `before`. The real one depends on the station nearest
/// to the scenery, the month and chance.
Conditions exampleDay(Climate climate, const Conditions& before);

} // namespace welkin
