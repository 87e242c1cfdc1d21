#pragma once

#include "netsync/resources/protocol/Value.h"

struct lua_State;

/// Moves values across the edge of the VM. Each function raises a Lua error when it cannot.
namespace welkin::scripting {

struct Copy {
    Values values;
    std::size_t bytes = 0;
};

/// The stack from `first` up.
Copy copyFrom(lua_State* state, int first);

/// The same within Open77's rules for an event or an export. It raises nothing, and gives nothing if they are broken.
std::optional<Copy> transferFrom(lua_State* state, int first);

/// Gives the number of values pushed.
int push(lua_State* state, const Values& values);

/// An argument that has to be a string.
std::string textAt(lua_State* state, int index);

} // namespace welkin::scripting
