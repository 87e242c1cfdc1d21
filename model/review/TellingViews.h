#pragma once

#include "model/review/Change.h"
#include "model/viewing/timeline/ViewState.h"

namespace welkin::review {

/// Where and when the two worlds are to be looked at. Only the view, the time and the weather of each state are set.
struct TellingView {
    ViewState before;
    ViewState after;
    double unlikeness = 0; ///< Roughly how much the two pictures differ.
};

/// The time within the sight's reach at which the two differ most, by daylight if that can be had.
TellingView tellingView(const Sight& sight, const WorldTimeline& before, const WorldTimeline& after);

/// As in "meadow, 14:20".
QString labelOf(const ViewState& view, const WorldTimeline& world);
/// The weather in it, in a few words.
QString captionOf(const ViewState& view, const WorldTimeline& world);

} // namespace welkin::review
