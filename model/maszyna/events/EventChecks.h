#pragma once

#include "model/maszyna/events/EventSchedule.h"

namespace welkin::scenery {

/// Says which weather events never run, and why, and which run at no known time.
void checkSchedule(const Scenery& scenery, const EventGraph& graph, const EventSchedule& schedule,
                   const DocumentContents& contents, const DiagnosticSink& sink);

/// The note for an event that this sets off.
Code noteOn(Trigger trigger);

} // namespace welkin::scenery
