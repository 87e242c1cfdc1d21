#pragma once

#include "model/weather/Conditions.h"

#include <QString>

namespace welkin {

// For display, in the user's language.
QString genusName(Genus genus);
QString genusDescription(Genus genus);
QString precipitationName(PrecipitationKind kind);
/// What a picture of these conditions has to say about itself. Empty if it shows all that the game will.
QString pictureCaveat(const Conditions& conditions);

} // namespace welkin
