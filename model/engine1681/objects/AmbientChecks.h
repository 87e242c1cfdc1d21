#pragma once

#include "model/engine1681/objects/AmbientObject.h"

namespace welkin::ambient {

/// What is wrong with the objects, what in them is unfixed, and where the engine will do something unexpected with
/// them.
void checkObjects(const DocumentContents& contents, Diagnostics& diagnostics);

} // namespace welkin::ambient
