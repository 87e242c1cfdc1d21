#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// Whether it is a call such as `clock.at(now)`.
bool readsClock(const Node& node);

/// The expressions that may give `expression` its value, behind variables, fields and calls of the game's functions.
/// A field or a method goes by its name alone. The search is bounded, and what it cannot follow is an origin itself.
std::vector<const Node*> originsOf(Program& program, const Node& expression);

/// Likewise for what a function gives.
std::vector<const Node*> resultsOf(Program& program, const Node& function);

} // namespace welkin::typescript
