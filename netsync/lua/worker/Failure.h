#pragma once

#include "netsync/lua/protocol/Message.h"

struct lua_Debug;
struct lua_State;

/// A fault ends the whole process, so no `pcall` can swallow it.
namespace welkin::scripting {

/// Names the line of a script that `thread` is at.
[[noreturn]] void fail(Fault fault, lua_State* thread);

/// For the error that lies on top of the stack of `thread`.
[[noreturn]] void failWithError(int status, lua_State* thread, const std::vector<Script>& scripts);

/// For an export that has returned, and so is at no line any more.
[[noreturn]] void failInExport(const lua_Debug& definition, const char* message);

} // namespace welkin::scripting
