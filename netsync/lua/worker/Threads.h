#pragma once

#include "netsync/lua/protocol/Message.h"

#include <deque>
#include <map>
#include <set>

struct lua_State;

namespace welkin::scripting {

/// Runs all of a resource's code in coroutines: each may wait, and one that fails still shows where.
/// `state` is always the Lua thread that is running now.
class Threads {
public:
    /// `scripts` names the places of errors.
    Threads(lua_State* main, const std::vector<Script>& scripts);

    /// Pops a function and runs it until it ends or waits. With an `invocation`, its results go to the host.
    /// False if it waits.
    bool run(lua_State* state, const Values& arguments, std::int64_t invocation = 0);

    /// Pops a function, for `runNew`.
    void create(lua_State* state);
    void runNew(lua_State* state);

    /// Pops a function to run, or a thread to go on with, at that time.
    std::int64_t schedule(lua_State* state, Milliseconds due);
    void cancel(lua_State* state, std::int64_t timer);
    void runDue(lua_State* state, Milliseconds now);
    std::optional<Milliseconds> nextDue() const;

    /// Pops a waiting thread, and goes on with it.
    void resume(lua_State* state, const Values& results);

    /// Raises an error unless the running thread may wait for the host.
    static void requireWaitable(lua_State* state);

private:
    bool step(lua_State* state, lua_State* thread, int arguments);

    struct Timer {
        Milliseconds due;
        int reference;
    };

    const std::vector<Script>& m_scripts;
    std::deque<int> m_new;
    std::map<std::int64_t, Timer> m_timers;
    std::set<std::pair<Milliseconds, std::int64_t>> m_order;
    std::int64_t m_lastTimer = 0;
    int m_nesting = 0;
};

} // namespace welkin::scripting
