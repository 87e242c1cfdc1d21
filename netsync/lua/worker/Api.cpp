#include "netsync/lua/worker/Api.h"

#include "netsync/lua/worker/Runtime.h"

#include <lua.hpp>

#include <bit>
#include <cmath>

namespace welkin::scripting {
namespace {

using Shelf = Runtime::Shelf;

constexpr auto promiseType = "promise";
constexpr auto handlerType = "event handler";

Runtime& runtimeOf(lua_State* state) {
    return *static_cast<Runtime*>(lua_touserdata(state, lua_upvalueindex(1)));
}

void pushFunctionAt(lua_State* state, int index) {
    luaL_checktype(state, index, LUA_TFUNCTION);
    lua_pushvalue(state, index);
}

/// Keeps the second argument, a function, under the first.
void shelve(lua_State* state, Shelf shelf) {
    luaL_checktype(state, 1, LUA_TSTRING);
    Runtime::pushShelf(state, shelf);
    lua_pushvalue(state, 1);
    pushFunctionAt(state, 2);
    lua_rawset(state, -3);
}

Milliseconds dueAfter(lua_State* state, int index) {
    const double delay = luaL_optnumber(state, index, 0);
    luaL_argcheck(state, !std::isnan(delay), index, "not a number");
    return runtimeOf(state).now() + Milliseconds(std::max(delay, 0.0));
}

int print(lua_State* state) {
    std::string line;
    for (int index = 1; index <= lua_gettop(state) && line.size() < limits::lineBytes; ++index) {
        std::size_t size = 0;
        const char* text = luaL_tolstring(state, index, &size);
        line.append(index > 1 ? "\t" : "").append(text, std::min(size, limits::lineBytes));
        lua_pop(state, 1);
    }
    runtimeOf(state).print(std::move(line));
    return 0;
}

int createThread(lua_State* state) {
    pushFunctionAt(state, 1);
    runtimeOf(state).threads().create(state);
    return 0;
}

int wait(lua_State* state) {
    Threads::requireWaitable(state);
    const Milliseconds due = dueAfter(state, 1);
    lua_pushthread(state);
    runtimeOf(state).threads().schedule(state, due);
    return lua_yield(state, 0);
}

int setTimeout(lua_State* state) {
    const Milliseconds due = dueAfter(state, 1);
    pushFunctionAt(state, 2);
    return push(state, {runtimeOf(state).threads().schedule(state, due)});
}

int clearTimeout(lua_State* state) {
    runtimeOf(state).threads().cancel(state, luaL_checkinteger(state, 1));
    return 0;
}

int gameTimer(lua_State* state) {
    return push(state, {static_cast<std::int64_t>(runtimeOf(state).now().count())});
}

int resourceName(lua_State* state) {
    return push(state, {runtimeOf(state).launch().resource});
}

/// Replaces the list of handles on top of the stack with a new one that lacks the removed ones.
void dropRemovedHandlers(lua_State* state) {
    const int old = lua_gettop(state);
    lua_newtable(state);
    for (lua_Integer index = 1, count = 0; lua_rawgeti(state, old, index) != LUA_TNIL; ++index) {
        const bool removed = lua_getiuservalue(state, -1, 1) == LUA_TNIL;
        lua_pop(state, removed ? 2 : 1);
        if (!removed) lua_rawseti(state, old + 1, ++count);
    }
    lua_pop(state, 1);
    lua_remove(state, old);
}

/// A handle holds its function as a user value, until it is removed.
int addEventHandler(lua_State* state) {
    luaL_checktype(state, 1, LUA_TSTRING);
    luaL_checktype(state, 2, LUA_TFUNCTION);
    lua_settop(state, 2);
    constexpr int shelf = 3;
    constexpr int list = 4;
    Runtime::pushShelf(state, Shelf::Handlers);
    lua_pushvalue(state, 1);
    if (lua_rawget(state, shelf) == LUA_TNIL) {
        lua_pop(state, 1);
        lua_newtable(state);
    }
    if (std::has_single_bit(lua_rawlen(state, list))) dropRemovedHandlers(state);
    lua_pushvalue(state, 1);
    lua_pushvalue(state, list);
    lua_rawset(state, shelf);

    lua_newuserdatauv(state, 0, 1);
    luaL_setmetatable(state, handlerType);
    lua_pushvalue(state, 2);
    lua_setiuservalue(state, -2, 1);
    lua_pushvalue(state, -1);
    lua_rawseti(state, list, static_cast<lua_Integer>(lua_rawlen(state, list)) + 1);
    return 1;
}

int removeEventHandler(lua_State* state) {
    luaL_checkudata(state, 1, handlerType);
    lua_pushnil(state);
    lua_setiuservalue(state, 1, 1);
    return 0;
}

/// Asks with the first argument as the name and the rest as the values, counted as a change.
Runtime::Answer askForChange(lua_State* state, Kind kind, const Copy& arguments) {
    runtimeOf(state).countChange(state, arguments.bytes);
    return runtimeOf(state).ask(state, kind, textAt(state, 1), arguments.values);
}

int triggerEvent(lua_State* state) {
    const Copy arguments = copyFrom(state, 2);
    const Values answer = askForChange(state, Kind::Trigger, arguments).values;
    const bool published = answer.size() == 1;
    if (published) runtimeOf(state).runHandlers(state, textAt(state, 1), arguments.values);
    return push(state, answer);
}

int registerCommand(lua_State* state) {
    const bool restricted = lua_toboolean(state, 3) != 0;
    shelve(state, Shelf::Commands);
    return push(state, runtimeOf(state).ask(state, Kind::AddCommand, textAt(state, 1), {restricted}).values);
}

int addExport(lua_State* state) {
    shelve(state, Shelf::Exports);
    return 0;
}

int callExportNow(lua_State* state) {
    luaL_checktype(state, 2, LUA_TSTRING);
    return push(state, askForChange(state, Kind::CallNow, copyFrom(state, 2)).values);
}

int callExport(lua_State* state) {
    luaL_checktype(state, 2, LUA_TSTRING);
    const Runtime::Answer answer = askForChange(state, Kind::Call, copyFrom(state, 2));
    if (!answer.values.empty()) return push(state, answer.values);
    Runtime::pushShelf(state, Shelf::Promises);
    lua_newuserdatauv(state, 0, 2);
    luaL_setmetatable(state, promiseType);
    lua_newtable(state);
    lua_setiuservalue(state, -2, Runtime::Waiters);
    lua_pushvalue(state, -1);
    lua_rawseti(state, -3, answer.question);
    return 1;
}

int await(lua_State* state) {
    luaL_checkudata(state, 1, promiseType);
    lua_settop(state, 1);
    if (lua_getiuservalue(state, 1, Runtime::Results) == LUA_TTABLE) {
        lua_getfield(state, 2, "n");
        const int count = static_cast<int>(lua_tointeger(state, -1));
        luaL_checkstack(state, count, nullptr);
        for (int index = 1; index <= count; ++index) lua_rawgeti(state, 2, index);
        return count;
    }
    Threads::requireWaitable(state);
    lua_getiuservalue(state, 1, Runtime::Waiters);
    lua_pushthread(state);
    lua_rawseti(state, -2, static_cast<lua_Integer>(lua_rawlen(state, -2)) + 1);
    return lua_yield(state, 0);
}

/// Its second upvalue is its name.
int callEnvironment(lua_State* state) {
    std::string name = textAt(state, lua_upvalueindex(2));
    // A function or the like is just another wrong type, which the host refuses with its usual reason.
    for (int index = 1; index <= lua_gettop(state); ++index) {
        if (lua_type(state, index) < LUA_TTABLE) continue;
        lua_newtable(state);
        lua_replace(state, index);
    }
    Copy arguments = copyFrom(state, 1);
    if (!name.starts_with("get") && !name.starts_with("is")) runtimeOf(state).countChange(state, arguments.bytes);
    return push(state,
                runtimeOf(state).ask(state, Kind::Environment, std::move(name), std::move(arguments.values)).values);
}

/// Into the table on top of the stack.
void setFunctions(lua_State* state, Runtime& runtime, std::initializer_list<luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_pushlightuserdata(state, &runtime);
        lua_pushstring(state, name);
        lua_pushcclosure(state, function, 2);
        lua_setfield(state, -2, name);
    }
}

} // namespace

void installApi(lua_State* state, Runtime& runtime) {
    lua_pushglobaltable(state);
    setFunctions(state, runtime,
                 {{"print", print},
                  {"CreateThread", createThread},
                  {"Wait", wait},
                  {"SetTimeout", setTimeout},
                  {"ClearTimeout", clearTimeout},
                  {"GetGameTimer", gameTimer},
                  {"GetCurrentResourceName", resourceName},
                  {"AddEventHandler", addEventHandler},
                  {"RemoveEventHandler", removeEventHandler},
                  {"TriggerEvent", triggerEvent},
                  {"RegisterCommand", registerCommand},
                  {"exports", addExport}});
    luaL_getsubtable(state, -1, "Open77");
    luaL_getsubtable(state, -1, "exports");
    setFunctions(state, runtime, {{"call", callExport}, {"callSync", callExportNow}});
    for (const std::string& name : runtime.launch().environment) {
        lua_pop(state, 1);
        luaL_getsubtable(state, -1, "environment");
        setFunctions(state, runtime, {{name.c_str(), callEnvironment}});
    }

    luaL_newmetatable(state, handlerType);
    luaL_newmetatable(state, promiseType);
    luaL_getsubtable(state, -1, "__index");
    setFunctions(state, runtime, {{"await", await}});
    lua_settop(state, 0);
}

} // namespace welkin::scripting
