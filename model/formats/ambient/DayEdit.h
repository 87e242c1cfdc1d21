#pragma once

#include "model/ambient/DayClock.h"
#include "model/document/Document.h"

/// Edits of the DayClock named `clock`. Keys count in the order written.
namespace welkin::ambient {

/// A key at 0 and one at 1 take the same colour and alpha for as long as they are equal, so midnight stays seamless.
Outcome setDayKey(Document& document, const std::string& clock, std::size_t index, const DayKey& wanted);

/// Adds a key that leaves the day looking as it does. Returns its index.
Result<std::size_t> addDayKey(Document& document, const std::string& clock, double at);

} // namespace welkin::ambient
