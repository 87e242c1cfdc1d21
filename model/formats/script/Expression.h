#pragma once

#include "model/formats/script/Program.h"

namespace welkin::script {

/// What JavaScript would make of an expression of literals, constants and arithmetic. Any other part is unfixed.
/// `new DayClock(options)` gives its options, marked with the class's name.
Literal evaluate(Program& program, const Module& module, TokenRange range);

} // namespace welkin::script
