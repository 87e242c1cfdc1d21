#pragma once

struct lua_State;

namespace welkin::scripting {

class Runtime;

/// Sets the globals of docs/lua.md.
void installApi(lua_State* state, Runtime& runtime);

} // namespace welkin::scripting
