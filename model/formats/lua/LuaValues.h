#pragma once

#include "model/formats/literals/Literal.h"

#include <map>

namespace welkin::lua {

/// The variables of a chunk once it has run, as far as that can be told without running it.
struct Variables {
    std::map<std::string, Literal, std::less<>> values;
    std::vector<Constant> constants;
    Diagnostics warnings;
};

/// Follows assignments of literals, variables and arithmetic. What a call gives, or a block assigns, is unfixed.
Result<Variables> readVariables(std::string_view text);

} // namespace welkin::lua
