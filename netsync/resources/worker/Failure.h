#pragma once

#include "netsync/resources/protocol/Message.h"

struct lua_Debug;
struct lua_State;

namespace welkin::scripting {

/// Fills in the source and the line of the innermost call that is in a script, and tells whether there is one.
bool findScriptFrame(lua_State* thread, lua_Debug& frame);
/// The script and the line that `thread` is at. Empty if it is in none.
Values placeOf(lua_State* thread);

struct ScriptError {
    std::string text;
    Values place; ///< The script, the line and the traceback.
};

/// The error that lies on top of the stack of `thread`.
ScriptError errorOn(lua_State* thread, const std::vector<Script>& scripts);

/// A fault ends the whole process, so no `pcall` can swallow it.
[[noreturn]] void fail(Fault fault, lua_State* thread);
[[noreturn]] void failAt(Fault fault, const Values& place);
[[noreturn]] void fail(const ScriptError& error);

} // namespace welkin::scripting
