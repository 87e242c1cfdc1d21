#include "netsync/resources/worker/Threads.h"

#include "netsync/resources/protocol/Limits.h"
#include "netsync/resources/worker/Copying.h"
#include "netsync/resources/worker/Failure.h"

#include <lua.hpp>

#include <utility>

namespace welkin::scripting {

/// Kept beside each thread. Lua copies the main thread's to new ones.
Threads::Purpose& Threads::purposeOf(lua_State* thread) {
    static_assert(sizeof(Purpose) <= LUA_EXTRASPACE);
    return *static_cast<Purpose*>(lua_getextraspace(thread));
}

Threads::Threads(lua_State* main, OnError onError) : m_onError(std::move(onError)) {
    purposeOf(main) = {Task::None, 0};
}

void Threads::run(lua_State* state, const Values& arguments, Task task) {
    run(state, arguments, Purpose{task, m_current.person});
}

void Threads::run(lua_State* state, const Values& arguments, Purpose purpose) {
    lua_State* thread = lua_newthread(state);
    purposeOf(thread) = purpose;
    lua_insert(state, -2);
    const int count = push(state, arguments);
    if (lua_checkstack(thread, count + 2) == 0) fail(Fault::Memory, state);
    lua_xmove(state, thread, count + 1);
    step(state, thread, count);
    lua_pop(state, 1);
}

void Threads::step(lua_State* state, lua_State* thread, int arguments) {
    if (m_nesting == limits::nesting) fail(Fault::Storm, state);
    int results = 0;
    const Purpose outer = std::exchange(m_current, purposeOf(thread));
    ++m_nesting;
    const int status = lua_resume(thread, state, arguments, &results);
    --m_nesting;
    m_current = outer;
    if (status == LUA_ERRMEM) fail(Fault::Memory, thread);
    if (status == LUA_OK || status == LUA_YIELD)
        lua_pop(thread, results);
    else
        m_onError(state, thread, purposeOf(thread).task);
}

std::int64_t Threads::schedule(lua_State* state, std::optional<Milliseconds> due) {
    // Only Lua's memory is bounded, so a timer has to weigh there what it weighs here.
    constexpr std::size_t weight = 128;
    lua_newuserdatauv(state, weight, 1);
    lua_insert(state, -2);
    lua_setiuservalue(state, -2, 1);
    const int reference = luaL_ref(state, LUA_REGISTRYINDEX);
    const std::int64_t id = ++m_lastId;
    m_scheduled[id] = {due, reference, m_current};
    if (due)
        m_order.emplace(*due, id);
    else
        m_ready.insert(id);
    return id;
}

void Threads::cancel(lua_State* state, std::int64_t id) {
    const auto node = m_scheduled.extract(id);
    if (!node) return;
    if (const auto due = node.mapped().due)
        m_order.erase({*due, id});
    else
        m_ready.erase(id);
    luaL_unref(state, LUA_REGISTRYINDEX, node.mapped().reference);
}

void Threads::runScheduled(lua_State* state, std::int64_t id) {
    const Scheduled scheduled = m_scheduled.at(id);
    lua_rawgeti(state, LUA_REGISTRYINDEX, scheduled.reference);
    lua_getiuservalue(state, -1, 1);
    lua_remove(state, -2);
    cancel(state, id);
    lua_State* thread = lua_tothread(state, -1);
    if (!thread) {
        run(state, {}, scheduled.purpose);
        return;
    }
    // A script may have closed it, or run it to its end, in the meantime.
    if (lua_status(thread) == LUA_YIELD) step(state, thread, 0);
    lua_pop(state, 1);
}

void Threads::runReady(lua_State* state) {
    while (!m_ready.empty()) runScheduled(state, *m_ready.begin());
}

void Threads::runDue(lua_State* state, Milliseconds now) {
    // What is scheduled from here on waits for the next turn, even if it is due at once.
    const std::int64_t newest = m_lastId;
    while (!m_order.empty() && m_order.begin()->first <= now && m_order.begin()->second <= newest)
        runScheduled(state, m_order.begin()->second);
}

std::optional<Milliseconds> Threads::nextDue() const {
    return m_order.empty() ? std::nullopt : std::optional(m_order.begin()->first);
}

bool Threads::canWait(lua_State* state) {
    return purposeOf(state).task != Task::None && lua_isyieldable(state) != 0;
}

} // namespace welkin::scripting
