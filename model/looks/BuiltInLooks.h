#pragma once

#include "model/looks/Look.h"

namespace welkin::looks {

/// In the order of the gallery, and worded in the user's language.
std::vector<Look> builtIn();

// Each takes the exact name of one of those.
/// Its entries, on one line.
std::string_view builtInSky(std::string_view name);
/// What they give, with the colour of the haze.
Conditions builtInWeather(std::string_view name);

/// Where its picture lies below resources/.
QString picturePathOf(const Look& builtInLook);

} // namespace welkin::looks
