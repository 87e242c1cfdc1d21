#pragma once

#include "model/document/Document.h"
#include "model/maszyna/events/ChangePreview.h"

namespace welkin::scenery {

/// When a new event that is wanted so long after the start should run: a whole second that no other event has.
Seconds freeEventTime(const DocumentContents& contents, Seconds wanted);

/// The events that make the previewed change in the game, `time` after the start, if they stand above `FirstInit`.
/// They set themselves off and have new names. Text that the game would misread is repaired.
std::string eventLines(const ChangePreview& changePreview, const DocumentContents& contents, Seconds time);

/// Gives one of the document's `eventsOf` other values, in place.
Outcome setEvent(Document& document, std::size_t index, const WeatherChange& change);

} // namespace welkin::scenery
