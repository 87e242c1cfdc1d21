#pragma once

#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// Smooth, from -0.5 to 0.5, with a rise and fall about every `size` pixels.
double waviness(double x, double y, double size);

/// 0 in the middle of the oval that fills a box, and 1 on its rim.
double ovalDistance(const Box& oval, double x, double y);

/// The middle of the stone that a pixel belongs to, in a wall or a paving of stones of about this size.
Spot stoneAt(int x, int y, int width, int height);

/// Adds a line round the shape, where the canvas has room.
void outline(Canvas& canvas, Argb colour);

} // namespace welkin::village
