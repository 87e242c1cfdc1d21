#pragma once

struct lua_State;

namespace welkin::scripting {

class Runtime;

/// Sets the globals of docs/lua.md. The Lua files of `platform/` make them from the native functions of Api.cpp.
void installApi(lua_State* state, Runtime& runtime);

/// Pushes one of the functions through which those files hear from the host.
void pushHook(lua_State* state, const char* name);

} // namespace welkin::scripting
