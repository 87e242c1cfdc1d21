#pragma once

#include "model/engine1681/typescript/Objects.h"

namespace welkin::typescript {

/// Adds the calls by which a module makes effects, feeds them from the clock and gives them lamps. It also tells the
/// grades among `found` which file they stand in.
void findWorld(Program& program, Evaluator& asWritten, const Module& module, std::vector<FoundObject>& found);

} // namespace welkin::typescript
