#pragma once

#include "model/maszyna/Scenery.h"
#include "model/maszyna/keys/KeyDraft.h"

namespace welkin::scenery {

/// The names of the keys that Welkin makes are this and a number.
inline constexpr std::string_view keyNameStem = "weather_";

/// That number, if the name is one of those.
std::optional<long> numberInKeyName(std::string_view name);

/// The patches that write planned drafts. Refused if one would reach a locked include, or if a key cannot run so early.
Result<Edit> patchesFor(const Scenery& scenery, const DocumentContents& contents, const KeyDrafts& drafts);

/// Whether a launcher does nothing but set off its first event by the clock, so that it can go with that event.
bool goesWithItsEvent(const Scenery& scenery, const Block& launcher);

} // namespace welkin::scenery
