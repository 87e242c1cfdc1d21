#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// Refused unless the document has an `atmoOf`, which a weather section cancels.
Outcome setAtmo(Document& document, const Atmo& wanted);

/// Writes `time`, to the minute, and `movelight`, where 0 is today. What is absent stays as it is.
Outcome setStart(Scenery& scenery, std::optional<Seconds> timeOfDay, std::optional<int> dayOfYear);

/// For the keys `time`, `movelight`, `overcast`, `fogrange` and `keepatmo`. Nothing for any other.
std::optional<Outcome> setSetting(Scenery& scenery, const QString& key, const std::string& text);

} // namespace welkin::scenery
