#pragma once

#include "model/weather/Moment.h"
#include "preview/ground/Solids.h"

namespace welkin {

/// The board, the signal's plate and their posts, turned to the camera and counted from its position.
Solids buildTargets(const SightTargets& targets, const Camera& camera);

} // namespace welkin
