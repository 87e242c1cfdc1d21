#pragma once

#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::ambient {

/// What is wrong with the effects' options, the props that will not move, and the kinds that will not show.
void checkEffects(const DocumentContents& contents, Diagnostics& diagnostics);

} // namespace welkin::ambient
