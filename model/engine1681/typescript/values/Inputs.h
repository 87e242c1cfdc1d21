#pragma once

#include "model/engine1681/typescript/values/Evaluator.h"

namespace welkin::typescript {

/// A hash of the numbers and texts that an expression reads from constants, outside the functions in it. Where the
/// expression's own value is not known, this still shows when an edit has changed it.
std::size_t inputsOf(const Node& expression, Evaluator& asWritten);

/// Likewise for code that changes an object. A list or object that it puts there counts with all its members.
std::size_t inputsOfChange(const Node& cause, Evaluator& asWritten);

/// Those of all that is assigned to members, by their key. The empty key is for one that is worked out.
std::map<std::string, std::size_t> inputsOfWrites(Evaluator& asWritten);

} // namespace welkin::typescript
