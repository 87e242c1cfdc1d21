#pragma once

#include "model/ground/FogReach.h"

namespace welkin::ground {

/// Makes the ground fog end at a height of the route. No fog can end below the reference, so if such a top still
/// covers track at `lowestTrack`, `elevation` comes down to that track. Without `lowestTrack` the reference stays.
void setFogTop(Conditions& conditions, const Route& route, double top, std::optional<double> lowestTrack);

} // namespace welkin::ground
