#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// Gives the project, which has its starting weather already, its `events` and `eventRuns`, and checks them.
void readEvents(const Scenery& scenery, DocumentContents& contents, const DiagnosticSink& sink);

} // namespace welkin::scenery
