#pragma once

#include "model/document/Document.h"
#include "model/engine1681/ambient/DayClock.h"

namespace welkin::ambient {

/// A DayClock of a document, as it stood before an edit. Its keys and phases count in the order written.
struct NamedClock {
    std::string name;
    DayClockOptions options;
};

/// A key at 0 and one at 1 take the same colour and alpha for as long as they are equal, so midnight stays seamless.
Outcome setDayKey(Document& document, const NamedClock& clock, std::size_t index, const DayKey& wanted);

/// Adds a key that leaves the day looking as it does. Returns its index.
Result<std::size_t> addDayKey(Document& document, const NamedClock& clock, double at);
Result<std::size_t> addDayPhase(Document& document, const NamedClock& clock, const DayPhase& phase);

Outcome removeDayKey(Document& document, const NamedClock& clock, std::size_t index);

Outcome renameDayPhase(Document& document, const NamedClock& clock, std::size_t index, const std::string& id);
Outcome moveDayPhase(Document& document, const NamedClock& clock, std::size_t index, double from);
Outcome removeDayPhase(Document& document, const NamedClock& clock, std::size_t index);

/// `field` is `periodMs` or `offsetMs`.
Outcome setClockNumber(Document& document, const NamedClock& clock, const std::string& field, double value);

} // namespace welkin::ambient
