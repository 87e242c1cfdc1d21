#pragma once

#include "model/engine1681/typescript/Program.h"

namespace welkin::typescript {

/// A class or a function, by the name that it has where it is defined.
struct Callee {
    enum class Origin {
        Engine,
        Elsewhere, ///< Another file or package. It may be a copy of the engine, or only share a name with it.
        Own,
    };

    std::string_view name;
    Origin origin = Origin::Own;
};

Callee calleeOf(Program& program, const Node& expression);

/// Whether a call goes to the engine, which changes nothing that it is given.
bool callsEngine(Program& program, const Node& call);

/// Of one of its classes or functions.
bool isNameOfEngine(std::string_view name);

bool isEnginePackage(std::string_view path);

} // namespace welkin::typescript
