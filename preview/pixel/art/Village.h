#pragma once

#include "preview/pixel/Scene.h"

namespace welkin::village {

/// Painted on first use.
const Scene& villageScene();

} // namespace welkin::village
