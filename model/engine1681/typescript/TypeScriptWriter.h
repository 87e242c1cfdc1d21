#pragma once

#include "model/tree/Literal.h"

namespace welkin::typescript {

/// A TypeScript module that exports the engine's objects among the members of a `.welkin` file.
std::string writeModule(const Literal& root);

} // namespace welkin::typescript
