#pragma once

#include "model/maszyna/events/WeatherEvent.h"
#include "model/weather/WeatherRun.h"

namespace welkin::scenery {

/// A change of weather tried out on a document, without editing it.
struct ChangePreview {
    std::size_t runsBefore = 0; ///< How many of the document's `eventRuns` come first. It takes the place of the next.
    /// The cell text and the legacy figures may both be given, to see one take over from the other.
    WeatherChange change;
    Fraction takeoverAt = 0; ///< How far the text's change has come when the legacy figures are set.
    Fraction progress = 0;

    bool operator==(const ChangePreview&) const = default;
};

struct ChangePreviewState {
    Conditions before; ///< The weather that its text is laid over.
    WeatherRun run;
    Seconds duration{0};
    Diagnostics diagnostics;
};

ChangePreviewState previewChange(const ChangePreview& changePreview, const DocumentContents& contents, Reading reading);

} // namespace welkin::scenery
