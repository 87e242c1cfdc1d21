#pragma once

#include "model/formats/scenery/Scenery.h"

namespace welkin::scenery {

/// Gives the project, which has its starting weather already, its `events` and `eventRuns`, and checks them.
void readEvents(const Scenery& scenery, Project& project, const Complaints& complaints);

} // namespace welkin::scenery
