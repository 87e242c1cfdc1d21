#pragma once

#include "model/tree/Literal.h"

#include <optional>

namespace welkin::lua {

/// What a file leaves in one global, as far as that can be told without running it.
struct GlobalReading {
    Literal value; ///< What only the running server knows is unfixed.
    /// The variables that hold plain values, and one more whose result is all else that other files can see.
    std::vector<Constant> constants;
    std::optional<Span> localNamesake; ///< Where a local variable takes the global's name.
    Diagnostics warnings;
};

/// Refuses a file that Lua would refuse, or stop in with an error.
Result<GlobalReading> readGlobal(std::string_view text, std::string_view name);

} // namespace welkin::lua
