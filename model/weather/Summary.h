#pragma once

#include "model/weather/Conditions.h"

#include <QString>

/// A weather as someone who looks out of the window would put it.
namespace welkin {

/// Below this visibility, weather reports speak of fog.
inline constexpr Metres fogVisibilityLimit = 1000;

/// How much of the sky the layers hide together, if they overlap at random.
Fraction totalCoverOf(const Conditions& conditions);

/// The one thing about it that is most worth saying, such as "Light rain", in the user's language.
QString summaryOf(const Conditions& conditions, Celsius air);

} // namespace welkin
