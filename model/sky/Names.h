#pragma once

#include "model/sky/Conditions.h"

#include <QString>

namespace welkin {

// For display, in the user's language.
QString genusName(Genus genus);
QString genusDescription(Genus genus);
QString precipitationName(PrecipitationKind kind);

} // namespace welkin
