#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// Tells an expression that only the running game knows, such as `Date.now()`, from one that is fixed but too hard for
/// Welkin. The first is a note, and the second a warning.
class RunTimeTest {
public:
    /// Inside a function that is called, a parameter is no more than what the caller gives.
    enum class Parameters { AreRunTime, AreGiven };

    explicit RunTimeTest(Program& program) : m_program(program) {}

    bool dependsOnGame(const Node& expression, Parameters parameters);

private:
    bool nameDepends(const Declaration& origin, Parameters parameters);
    bool memberDepends(const Node& member, Parameters parameters);
    bool anyDepends(const void* owner, const std::vector<const Node*>& expressions, Parameters parameters);

    Program& m_program;
    std::map<std::pair<const void*, Parameters>, bool> m_known;
    std::size_t m_depth = 0;
};

} // namespace welkin::typescript
