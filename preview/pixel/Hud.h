#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// A badge in the top right corner, with the hour and, if a grade is laid, its placement.
void paintHud(Canvas& canvas, const DayState& day, std::optional<GradePlacement> placement);

} // namespace welkin::village
