#pragma once

#include "model/maszyna/days/DayPlan.h"
#include "model/maszyna/keys/KeyEdit.h"

namespace welkin::scenery {

/// Writes the starting weather and the keys, or nothing. Returns how many keys.
Result<std::size_t> writeDay(Document& document, const DayPlan& plan, TimedKeys existing);

} // namespace welkin::scenery
