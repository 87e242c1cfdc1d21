#pragma once

#include "model/engine1681/typescript/values/Evaluator.h"

namespace welkin::typescript {

/// The constants that `asWritten` has worked out, with their uses. A use such as `PALETTE.dusk` counts for that member
/// alone, unless other files can see the whole.
std::vector<Constant> constantsOf(Program& program, Evaluator& asWritten, Evaluator& inGame,
                                  const std::set<Span>& ofObjects);

} // namespace welkin::typescript
