#pragma once

#include "preview/pixel/art/Scene.h"

namespace welkin::village {

inline constexpr Rect wholeWorld{0, 0, 400, 240};

/// Painted on first use, which takes a tenth of a second.
const Scene& villageScene();

} // namespace welkin::village
