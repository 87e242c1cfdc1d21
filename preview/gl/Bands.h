#pragma once

#include "preview/gl/Interrupt.h"

namespace welkin {

// A driver resets the graphics card when one batch of work takes too long: on Windows, two seconds. So no draw covers
// more pixels than these. The meshes' shaders do far less for a pixel than the search for clouds.
inline constexpr int mostPixelsInAFill = 1 << 19;
inline constexpr int mostPixelsInAMeshDraw = 1 << 21;

/// Calls `draw` for each band of rows of the bound target, and hands each band to the driver on its own. With an
/// interrupt the bands are thin, and it is asked before each. False if the work was abandoned.
/// It keeps within a scissor box, but may leave that test off.
bool drawInBands(int mostPixels, const std::function<void()>& draw, const Interrupt& interrupt = {});

} // namespace welkin
