#pragma once

#include "model/maszyna/Block.h"
#include "model/maszyna/SectionNames.h"
#include "model/section/DiagnosticSink.h"

namespace welkin::scenery {

/// The game takes three words after an event's cell, whatever they are, and then waits for ever unless it knows the
/// next. This reports such an event, with a fix where the slip is plain.
void reportBrokenEvent(const Block& block, const DiagnosticSink& sink);

} // namespace welkin::scenery
