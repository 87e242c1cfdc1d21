#pragma once

#include "model/engine1681/typescript/parser/Module.h"

namespace welkin::typescript {

/// Whether a module has one of the words that the engine's objects are made of. In a folder, only those that do are
/// searched for objects, and the others are read only for the values that they give.
bool mentionsAmbience(const Module& module);

} // namespace welkin::typescript
