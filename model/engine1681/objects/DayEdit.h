#pragma once

#include "model/document/Document.h"
#include "model/engine1681/ambient/DayClock.h"

namespace welkin::ambient {

/// A DayClock of a document, as it stood before an edit. Its keys and phases count in the order written.
struct NamedClock {
    std::string name;
    DayClockOptions options;

    TreePath path() const { return TreePath::ofTree(name); }
    TreePath periodPath() const { return path() / "periodMs"; }
    TreePath offsetPath() const { return path() / "offsetMs"; }
    TreePath keyPath(std::size_t index) const { return path() / "keys" / index; }
    TreePath phasePath(std::size_t index) const { return path() / "phases" / index; }
};

/// How far a time of day may be from the one asked for, if `hour(20.25)` or the like then says it: under a second.
inline constexpr double phaseSlack = 1e-5;

/// In five decimals. It is rounded up, since the hour of a phase is cut off: 20:10 must not come back as 20:09.
double roundedPhase(double phase);
/// The step in which a drag moves a time: a quarter of an hour if the author counts in hours, else a hundredth.
double dragStepOf(const DayClockOptions& clock);
/// The nearest such step.
double snappedPhase(const DayClockOptions& clock, double phase);

Literal writtenClock(const DayClockOptions& clock);

/// A key at 0 and one at 1 take the same colour and alpha for as long as they are equal, so midnight stays seamless.
/// It goes by the keys that the document has now, since each step of a drag starts anew from the text as it found it.
Outcome setDayKey(Document& document, const NamedClock& clock, std::size_t index, const DayKey& wanted);

/// Adds a key that leaves the day looking as it does. Returns its index.
Result<std::size_t> addDayKey(Document& document, const NamedClock& clock, double at);
Result<std::size_t> addDayPhase(Document& document, const NamedClock& clock, const DayPhase& phase);

Outcome removeDayKey(Document& document, const NamedClock& clock, std::size_t index);

Outcome renameDayPhase(Document& document, const NamedClock& clock, std::size_t index, const std::string& id);
Outcome moveDayPhase(Document& document, const NamedClock& clock, std::size_t index, double from);
Outcome removeDayPhase(Document& document, const NamedClock& clock, std::size_t index);

// Each is written in whole milliseconds.
Outcome setClockPeriod(Document& document, const NamedClock& clock, Milliseconds period);
Outcome setClockOffset(Document& document, const NamedClock& clock, Milliseconds offset);

} // namespace welkin::ambient
