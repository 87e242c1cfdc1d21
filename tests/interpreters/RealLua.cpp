#include "tests/interpreters/RealLua.h"

#include <lua.hpp>

#include <stdexcept>

namespace welkin::test {
namespace {

constexpr auto luaHarness = R"(
local function pairsOf(world)
  return function(table_)
    local keys, hasNames = {}, false
    for key in next, table_ do keys[#keys + 1] = key; hasNames = hasNames or type(key) == 'string' end
    if not hasNames then return pairs(table_) end
    table.sort(keys, function(a, b) if world == 1 then a, b = b, a end return tostring(a) < tostring(b) end)
    if world == 2 then table.insert(keys, table.remove(keys, 1)) end
    local at = 0
    return function()
      repeat at = at + 1 until keys[at] == nil or rawget(table_, keys[at]) ~= nil
      return keys[at], rawget(table_, keys[at])
    end
  end
end

local function list(values, path, value)
  if type(value) == 'number' then
    values[path] = math.type(value) .. (value == value and (' %.17g'):format(value * 1.0) or ' nan')
  elseif type(value) ~= 'table' then
    values[path] = type(value) == 'function' and 'function' or type(value) .. ' ' .. tostring(value)
  else
    values[path] = 'table'
    local fields, inherited = {}, (getmetatable(value) or {}).__index
    for key in next, inherited or {} do fields[key] = value[key] end
    for key, inner in next, value do fields[key] = inner end
    for key, inner in next, fields do list(values, path .. '.' .. key, inner) end
  end
end

function run(text, world)
  local handlers, given = {}, {}
  local globals = {
    pairs = pairsOf(world), print = function() end, LIVE = world == 1 or nil,
    GetConvarInt = function(_, default) return ({ [0] = default, 1, 17 })[world] end,
    IsServer = function() return world ~= 1 end,
    AddEventHandler = function(_, handler) handlers[#handlers + 1] = handler end,
    TriggerEvent = function() end,
    Tweak = function(preset) if world > 0 then preset.weight = 77 end end,
    Twice = function(callback) for count = 1, world do callback(count) end end,
  }
  for name in ('ipairs math pcall rawset select setmetatable table tonumber tostring type'):gmatch('%a+') do
    globals[name] = _G[name]
  end
  globals._G = globals
  for name in pairs(globals) do given[name] = true end
  local file = load(text, 'config', 't', globals)
  if not file or not pcall(file) then return end
  for _ = 1, world do
    for at = 1, #handlers do if not pcall(handlers[at]) then return end end
  end
  local values = {}
  for name, value in pairs(globals) do if not given[name] then list(values, name, value) end end
  return values
end
)";

} // namespace

RealLua::RealLua() : m_state(luaL_newstate(), lua_close) {
    luaL_openlibs(m_state.get());
    if (luaL_dostring(m_state.get(), luaHarness) != LUA_OK) throw std::runtime_error(lua_tostring(m_state.get(), -1));
}

bool RealLua::accepts(std::string_view text) {
    // What `luaL_loadfile` steps over.
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
    const bool loads = luaL_loadbufferx(m_state.get(), text.data(), text.size(), "file", "t") == LUA_OK;
    lua_settop(m_state.get(), 0);
    return loads;
}

std::optional<LuaValues> RealLua::run(const std::string& text, int world) {
    lua_State* state = m_state.get();
    lua_settop(state, 0);
    lua_getglobal(state, "run");
    lua_pushlstring(state, text.data(), text.size());
    lua_pushinteger(state, world);
    if (lua_pcall(state, 2, 1, 0) != LUA_OK) throw std::runtime_error(lua_tostring(state, -1));
    if (lua_isnil(state, 1)) return std::nullopt;
    LuaValues values;
    for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1))
        values.emplace(lua_tostring(state, -2), lua_tostring(state, -1));
    return values;
}

} // namespace welkin::test
