#pragma once

struct lua_State;

namespace welkin::scripting {

/// A VM with bounded memory, `json`, and those standard libraries that reach nothing outside it.
lua_State* newSandbox();

} // namespace welkin::scripting
