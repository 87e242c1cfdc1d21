#pragma once

#include "tests/interpreters/Node.h"

namespace welkin::test {

/// An ordinary program whose `main.ts` exports the weather table `W` and the clock `clock`. The seed decides all of it.
ScriptFiles generateTypeScript(unsigned seed);

/// Likewise, but with nothing that changes a value or that only the running game knows.
ScriptFiles generateFixedTypeScript(unsigned seed);

} // namespace welkin::test
