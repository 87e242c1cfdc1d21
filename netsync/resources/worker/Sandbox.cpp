#include "netsync/resources/worker/Sandbox.h"

#include "netsync/resources/protocol/Limits.h"
#include "netsync/resources/worker/Copying.h"

#include <lua.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace welkin::scripting {
namespace {

void* allocate(void* counter, void* block, std::size_t oldSize, std::size_t size) {
    std::size_t& used = *static_cast<std::size_t*>(counter);
    const std::size_t others = used - (block ? oldSize : 0);
    if (size > limits::memory - others) return nullptr;
    void* moved = nullptr;
    if (size == 0)
        std::free(block);
    else
        moved = std::realloc(block, size);
    if (moved || size == 0) used = others + size;
    return moved;
}

/// `load`, for text only: crafted bytecode can break out of any sandbox.
int loadText(lua_State* state) {
    lua_settop(state, std::max(lua_gettop(state), 3));
    lua_pushliteral(state, "t");
    lua_replace(state, 3);
    lua_pushvalue(state, lua_upvalueindex(1));
    lua_insert(state, 1);
    lua_call(state, lua_gettop(state) - 1, LUA_MULTRET);
    return lua_gettop(state);
}

int encodeJson(lua_State* state) {
    lua_settop(state, 1);
    return push(state, {jsonText(copyFrom(state, 1).values.front())});
}

int decodeJson(lua_State* state) {
    const std::string text = textAt(state, 1);
    if (text.size() > limits::valueBytes) return push(state, refusal("json_too_large"));
    const auto value = fromJson(text);
    return push(state, value ? Values{*value} : refusal("invalid_json"));
}

int openJson(lua_State* state) {
    static constexpr std::array<luaL_Reg, 3> functions{{{"encode", encodeJson}, {"decode", decodeJson}, {}}};
    lua_newtable(state);
    luaL_setfuncs(state, functions.data(), 0);
    return 1;
}

} // namespace

lua_State* newSandbox() {
    static std::size_t used = 0;
    lua_State* state = lua_newstate(allocate, &used);
    for (const auto& [name, open] : std::initializer_list<luaL_Reg>{{LUA_GNAME, luaopen_base},
                                                                    {LUA_COLIBNAME, luaopen_coroutine},
                                                                    {LUA_TABLIBNAME, luaopen_table},
                                                                    {LUA_STRLIBNAME, luaopen_string},
                                                                    {LUA_MATHLIBNAME, luaopen_math},
                                                                    {LUA_UTF8LIBNAME, luaopen_utf8},
                                                                    {"json", openJson}})
        luaL_requiref(state, name, open, 1);
    for (const char* name : {"dofile", "loadfile"}) {
        lua_pushnil(state);
        lua_setglobal(state, name);
    }
    lua_getglobal(state, LUA_STRLIBNAME);
    lua_pushnil(state);
    lua_setfield(state, -2, "dump");
    lua_getglobal(state, "load");
    lua_pushcclosure(state, loadText, 1);
    lua_setglobal(state, "load");
    lua_settop(state, 0);
    return state;
}

} // namespace welkin::scripting
