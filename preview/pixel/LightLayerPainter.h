#pragma once

#include "model/engine1681/pixel/NightOptions.h"
#include "preview/pixel/art/Canvas.h"

namespace welkin::village {

/// Lays a LightLayer over a canvas. The lights are in the canvas's pixels, and their flicker is in their radii already.
void paintLightLayer(Canvas& canvas, const LightLayerOptions& layer, const std::vector<SoftLight>& lights);

} // namespace welkin::village
