#pragma once

#include "tests/interpreters/Node.h"

namespace welkin::test {

/// An ordinary program whose `main.ts` exports the weather table `W` and the clock `clock`. The seed decides all of it.
ScriptFiles generateTypeScript(unsigned seed);

} // namespace welkin::test
