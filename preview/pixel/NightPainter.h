#pragma once

#include "preview/pixel/DarknessPainter.h"
#include "preview/pixel/Layout.h"
#include "preview/pixel/art/Scene.h"

namespace welkin::village {

/// Lays a moment's NightShade, Darkness and LightLayer over a canvas, each with its lamps. The hero is in world pixels.
void paintNight(Canvas& canvas, DarknessPainter& sheets, const Scene& scene, const Layout& layout,
                const PixelMoment& moment);

} // namespace welkin::village
