#pragma once

#include "netsync/resources/protocol/Message.h"

struct lua_State;

namespace welkin::scripting {

/// The script and the line that `thread` is at. Empty if it is in none.
Values placeOf(lua_State* thread);

struct ScriptError {
    std::string text;
    Values place;
};

/// The error that lies on top of the stack of `thread`.
ScriptError errorOn(lua_State* thread, const std::vector<Script>& scripts);

/// A fault ends the whole process, so no `pcall` can swallow it.
[[noreturn]] void fail(Fault fault, lua_State* thread);
[[noreturn]] void fail(const ScriptError& error);

} // namespace welkin::scripting
