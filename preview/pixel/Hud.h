#pragma once

#include "model/engine1681/pixel/PixelMoment.h"
#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// A badge in the top right corner, with the hour.
void paintHud(Canvas& canvas, const DayState& day);

} // namespace welkin::village
