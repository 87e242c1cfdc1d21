#pragma once

#include <QtGlobal>

namespace welkin::test {

/// How many cases a test is to try: `usual`, unless the environment's WELKIN_CASES asks for a long run.
inline int casesWanted(int usual) {
    const int asked = qEnvironmentVariableIntValue("WELKIN_CASES");
    return asked > 0 ? asked : usual;
}

} // namespace welkin::test
