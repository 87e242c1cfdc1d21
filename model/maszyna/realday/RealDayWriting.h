#pragma once

#include "model/maszyna/events/ParsedCell.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/maszyna/realday/RealDayPlan.h"

namespace welkin::scenery {

/// Writes the starting weather and the keys, or nothing. Returns how many keys.
Result<std::size_t> writeDay(Document& document, const RealDayPlan& plan, TimedKeys existing,
                             const ParsedCellCache& prepared = {});

/// The larger part of that work, which is to read the keys' texts. It needs no document, so any thread can do it.
ParsedCellCache prepareDay(const RealDayPlan& plan);

} // namespace welkin::scenery
