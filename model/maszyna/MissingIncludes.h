#pragma once

#include "model/base/diagnostics/Diagnostic.h"
#include "model/document/Format.h"

namespace welkin::scenery {

/// A scenery away from the game's data set lacks hundreds of includes for one reason, so their findings become one
/// warning. A single one is more likely a slip, and stays an error.
/// Terrain that the game takes from a `.sbt` instead is not missed.
void groupMissingIncludes(Diagnostics& findings, bool hasBinaryTerrain);

/// Whether they have one, alone or grouped.
bool lacksIncludes(const Diagnostics& findings);

/// Reads the includes of a scenery that have appeared on the disk since they were found missing. It changes no byte.
void lookForMissingIncludes(Document& document);

} // namespace welkin::scenery
