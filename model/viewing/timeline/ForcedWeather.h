#pragma once

#include "model/viewing/timeline/ViewState.h"

namespace welkin {

/// The kinds of weather that a world can be made to show: the usual ones, and those of its table and its presets.
std::vector<std::string> forcibleKinds(const WorldTimeline& worldTimeline);

/// Shows that weather at all times, in place of the world's own.
void forceKind(ViewState& view, const WorldTimeline& worldTimeline, const std::string& kind, double intensity);
/// Likewise for a whole sky. What belongs to the place stays.
void forceLook(ViewState& view, const WorldTimeline& worldTimeline, Conditions look);

} // namespace welkin
