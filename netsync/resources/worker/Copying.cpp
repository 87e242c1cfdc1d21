#include "netsync/resources/worker/Copying.h"

#include "netsync/resources/protocol/Limits.h"

#include <lua.hpp>

#include <cmath>

namespace welkin::scripting {
namespace {

constexpr std::size_t bytesPerValue = 8;

Value copyOne(lua_State* state, int index, int depth, std::size_t& bytes) {
    const int type = lua_type(state, index);
    bytes += bytesPerValue + (type == LUA_TSTRING ? lua_rawlen(state, index) : 0);
    if (bytes > limits::valueBytes) luaL_error(state, "value too large to pass on");
    switch (type) {
    case LUA_TNIL: return {};
    case LUA_TBOOLEAN: return lua_toboolean(state, index) != 0;
    case LUA_TNUMBER:
        if (lua_isinteger(state, index)) return std::int64_t{lua_tointeger(state, index)};
        return lua_tonumber(state, index);
    case LUA_TSTRING: return textAt(state, index);
    case LUA_TTABLE: break;
    default: luaL_error(state, "cannot pass on a %s", lua_typename(state, type));
    }
    if (depth == limits::valueDepth) luaL_error(state, "table nests too deeply, or contains itself");
    luaL_checkstack(state, 2, nullptr);
    Table table;
    for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
        const int top = lua_gettop(state);
        table.push_back({copyOne(state, top - 1, depth + 1, bytes), copyOne(state, top, depth + 1, bytes)});
    }
    return table;
}

struct Tally {
    int nodes = 0;
    std::size_t bytes = 0;
};

bool isTransferable(lua_State* state, int index, int depth, Tally& tally) {
    const int type = lua_type(state, index);
    ++tally.nodes;
    tally.bytes += bytesPerValue + (type == LUA_TSTRING ? lua_rawlen(state, index) : 0);
    if (tally.nodes > limits::transferNodes || tally.bytes > limits::transferBytes) return false;
    if (type == LUA_TNUMBER) return std::isfinite(lua_tonumber(state, index));
    if (type != LUA_TTABLE) return type == LUA_TNIL || type == LUA_TBOOLEAN || type == LUA_TSTRING;
    if (depth == limits::transferDepth) return false;
    luaL_checkstack(state, 2, nullptr);
    for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
        const int key = lua_gettop(state) - 1;
        const bool isPlainKey = lua_type(state, key) == LUA_TSTRING || lua_isinteger(state, key) != 0;
        if (!isPlainKey || !isTransferable(state, key, depth + 1, tally) ||
            !isTransferable(state, key + 1, depth + 1, tally)) {
            lua_pop(state, 2);
            return false;
        }
    }
    return true;
}

void pushOne(lua_State* state, const Value& value) {
    luaL_checkstack(state, 3, nullptr);
    if (const auto* truth = value.as<bool>()) {
        lua_pushboolean(state, *truth);
    } else if (const auto* integer = value.as<std::int64_t>()) {
        lua_pushinteger(state, *integer);
    } else if (const auto* number = value.as<double>()) {
        lua_pushnumber(state, *number);
    } else if (const auto* text = value.as<std::string>()) {
        lua_pushlstring(state, text->data(), text->size());
    } else if (const auto* table = value.as<Table>()) {
        lua_newtable(state);
        for (const Field& field : *table) {
            pushOne(state, field.key);
            pushOne(state, field.value);
            lua_rawset(state, -3);
        }
    } else {
        lua_pushnil(state);
    }
}

} // namespace

Copy copyFrom(lua_State* state, int first) {
    Copy copy;
    for (int index = first; index <= lua_gettop(state); ++index)
        copy.values.push_back(copyOne(state, index, 0, copy.bytes));
    return copy;
}

std::optional<Copy> transferFrom(lua_State* state, int first) {
    const int last = lua_gettop(state);
    if (last - first >= limits::transferValues) return std::nullopt;
    Tally tally;
    for (int index = first; index <= last; ++index)
        if (!isTransferable(state, index, 0, tally)) return std::nullopt;
    return copyFrom(state, first);
}

int push(lua_State* state, const Values& values) {
    for (const Value& value : values) pushOne(state, value);
    return static_cast<int>(values.size());
}

std::string textAt(lua_State* state, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(state, index, &size);
    return {text, size};
}

} // namespace welkin::scripting
