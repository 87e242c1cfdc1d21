#pragma once

#include "netsync/resources/protocol/Message.h"

#include <functional>
#include <map>
#include <set>

struct lua_State;

namespace welkin::scripting {

/// Whom a coroutine runs for. A thread or a timer takes after the task that made it.
enum class Task : std::uint8_t {
    None, ///< One that a script has made and resumes itself.
    Resource,
    Command,
};

/// Runs all of a resource's code in coroutines: each may wait, and one that fails still shows where.
/// `state` is always the Lua thread that is running now.
class Threads {
public:
    /// The error lies on top of the stack of `thread`.
    using OnError = std::function<void(lua_State* state, lua_State* thread, Task task)>;

    Threads(lua_State* main, OnError onError);

    /// Pops a function and runs it until it ends or waits.
    void run(lua_State* state, const Values& arguments, Task task);

    /// Pops a function to run, or a thread to go on with: at that time, or else in `runReady`. Gives its id.
    std::int64_t schedule(lua_State* state, std::optional<Milliseconds> due);
    void cancel(lua_State* state, std::int64_t id);
    void runReady(lua_State* state);
    void runDue(lua_State* state, Milliseconds now);
    /// Forgets what `runReady` would run.
    void dropReady() { m_ready.clear(); }
    std::optional<Milliseconds> nextDue() const;
    std::size_t scheduledCount() const { return m_scheduled.size(); }

    Task currentTask() const { return m_current.task; }
    /// Whose command the running code is carrying out. A thread or a timer takes after the code that made it.
    std::uint32_t currentPerson() const { return m_current.person; }
    /// For what `run` begins from outside any coroutine.
    void setPerson(std::uint32_t person) { m_current.person = person; }
    /// Whether the running thread may wait for the host.
    static bool canWait(lua_State* state);

private:
    struct Purpose {
        Task task;
        std::uint32_t person;
    };
    struct Scheduled {
        std::optional<Milliseconds> due;
        int reference;
        Purpose purpose;
    };

    static Purpose& purposeOf(lua_State* thread);
    void run(lua_State* state, const Values& arguments, Purpose purpose);
    void runScheduled(lua_State* state, std::int64_t id);
    void step(lua_State* state, lua_State* thread, int arguments);

    OnError m_onError;
    std::map<std::int64_t, Scheduled> m_scheduled;
    std::set<std::int64_t> m_ready; ///< Ids rise, so this is in the order of scheduling.
    std::set<std::pair<Milliseconds, std::int64_t>> m_order;
    std::int64_t m_lastId = 0;
    Purpose m_current{Task::Resource, 0};
    int m_nesting = 0;
};

} // namespace welkin::scripting
