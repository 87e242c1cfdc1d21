#include "netsync/lua/worker/Threads.h"

#include "netsync/lua/protocol/Limits.h"
#include "netsync/lua/worker/Copying.h"
#include "netsync/lua/worker/Failure.h"
#include "netsync/lua/worker/Pipe.h"

#include <lua.hpp>

#include <cstring>

namespace welkin::scripting {
namespace {

/// Kept beside each thread: the invocation that it answers, or one of these. Lua copies the main thread's to new ones.
using Role = std::intptr_t;
constexpr Role scriptsOwn = 0;
constexpr Role noInvocation = -1;

Role roleOf(lua_State* thread) {
    Role role = 0;
    std::memcpy(&role, lua_getextraspace(thread), sizeof role);
    return role;
}

void setRole(lua_State* thread, Role role) {
    std::memcpy(lua_getextraspace(thread), &role, sizeof role);
}

void moveTo(lua_State* thread, lua_State* state, int count) {
    if (lua_checkstack(thread, count + 1) == 0) fail(Fault::Memory, state);
    lua_xmove(state, thread, count);
}

/// Gets the invocation, the export, and what that returned.
int sendResults(lua_State* state) {
    pipe::send({Kind::Return, lua_tointeger(state, 1), {}, copyFrom(state, 3).values});
    return 0;
}

} // namespace

Threads::Threads(lua_State* main, const std::vector<Script>& scripts) : m_scripts(scripts) {
    setRole(main, scriptsOwn);
}

bool Threads::run(lua_State* state, const Values& arguments, std::int64_t invocation) {
    lua_State* thread = lua_newthread(state);
    setRole(thread, invocation > 0 ? invocation : noInvocation);
    lua_insert(state, -2);
    // A copy of an export stays under its results, to name its line if they cannot travel.
    if (invocation > 0) lua_pushvalue(state, -1);
    const int count = push(state, arguments);
    moveTo(thread, state, count + (invocation > 0 ? 2 : 1));
    const bool ended = step(state, thread, count);
    lua_pop(state, 1);
    return ended;
}

void Threads::resume(lua_State* state, const Values& results) {
    lua_State* thread = lua_tothread(state, -1);
    // A script may have closed it, or run it to its end, in the meantime.
    if (thread && lua_status(thread) == LUA_YIELD) {
        const int count = push(state, results);
        moveTo(thread, state, count);
        step(state, thread, count);
    }
    lua_pop(state, 1);
}

bool Threads::step(lua_State* state, lua_State* thread, int arguments) {
    if (m_nesting == limits::nesting) fail(Fault::Storm, state);
    int results = 0;
    ++m_nesting;
    const int status = lua_resume(thread, state, arguments, &results);
    --m_nesting;
    if (status != LUA_OK && status != LUA_YIELD) failWithError(status, thread, m_scripts);
    if (status == LUA_OK && roleOf(thread) > 0) {
        lua_Debug definition;
        lua_pushcfunction(state, sendResults);
        lua_pushinteger(state, roleOf(thread));
        moveTo(state, thread, results);
        lua_pushvalue(state, -results);
        lua_getinfo(state, ">S", &definition);
        // It is this resource's fault, whoever's `pcall` lies further out.
        if (lua_pcall(state, results + 1, 0, 0) != LUA_OK) failInExport(definition, lua_tostring(state, -1));
    } else {
        lua_pop(thread, results);
    }
    return status == LUA_OK;
}

void Threads::create(lua_State* state) {
    m_new.push_back(luaL_ref(state, LUA_REGISTRYINDEX));
}

void Threads::runNew(lua_State* state) {
    for (; !m_new.empty(); m_new.pop_front()) {
        lua_rawgeti(state, LUA_REGISTRYINDEX, m_new.front());
        luaL_unref(state, LUA_REGISTRYINDEX, m_new.front());
        run(state, {});
    }
}

std::int64_t Threads::schedule(lua_State* state, Milliseconds due) {
    // Only Lua's memory is bounded, so a timer has to weigh there what it weighs here.
    constexpr std::size_t weight = 128;
    lua_newuserdatauv(state, weight, 1);
    lua_insert(state, -2);
    lua_setiuservalue(state, -2, 1);
    const int reference = luaL_ref(state, LUA_REGISTRYINDEX);
    m_timers[++m_lastTimer] = {due, reference};
    m_order.emplace(due, m_lastTimer);
    return m_lastTimer;
}

void Threads::cancel(lua_State* state, std::int64_t timer) {
    const auto node = m_timers.extract(timer);
    if (!node) return;
    m_order.erase({node.mapped().due, timer});
    luaL_unref(state, LUA_REGISTRYINDEX, node.mapped().reference);
}

void Threads::runDue(lua_State* state, Milliseconds now) {
    // What is scheduled from here on waits for the next turn, even if it is due at once.
    const std::int64_t newest = m_lastTimer;
    while (!m_order.empty() && m_order.begin()->first <= now && m_order.begin()->second <= newest) {
        const std::int64_t timer = m_order.begin()->second;
        lua_rawgeti(state, LUA_REGISTRYINDEX, m_timers.at(timer).reference);
        lua_getiuservalue(state, -1, 1);
        lua_remove(state, -2);
        cancel(state, timer);
        if (lua_isthread(state, -1))
            resume(state, {});
        else
            run(state, {});
    }
}

std::optional<Milliseconds> Threads::nextDue() const {
    return m_order.empty() ? std::nullopt : std::optional(m_order.begin()->first);
}

void Threads::requireWaitable(lua_State* state) {
    if (roleOf(state) == scriptsOwn || lua_isyieldable(state) == 0)
        luaL_error(state, "cannot wait here: only a thread, a handler or a script's top level can");
}

} // namespace welkin::scripting
