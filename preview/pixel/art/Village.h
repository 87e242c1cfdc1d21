#pragma once

#include "preview/pixel/art/Scene.h"

namespace welkin::village {

/// Painted on first use.
const Scene& villageScene();

} // namespace welkin::village
