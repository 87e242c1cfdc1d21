#pragma once

#include "model/document/Project.h"
#include "model/sky/WeatherRun.h"

namespace welkin::scenery {

/// A change of weather tried out on a project, without editing it.
struct Rehearsal {
    std::size_t runsBefore = 0; ///< How many of the project's `eventRuns` come first. It takes the place of the next.
    /// The cell text and the legacy figures may both be given, to see one take over from the other.
    WeatherChange change;
    Fraction takeoverAt = 0; ///< How far the text's change has come when the legacy figures are set.
    Fraction progress = 0;

    bool operator==(const Rehearsal&) const = default;
};

struct RehearsalState {
    Conditions before; ///< The weather that its text is laid over.
    WeatherRun run;
    Seconds duration{0};
    Diagnostics diagnostics;
};

RehearsalState rehearse(const Rehearsal& rehearsal, const Project& project, Reading reading);

} // namespace welkin::scenery
