#pragma once

#include "netsync/resources/protocol/Limits.h"
#include "netsync/resources/worker/Copying.h"
#include "netsync/resources/worker/Failure.h"
#include "netsync/resources/worker/Threads.h"
#include "netsync/resources/worker/Watchdog.h"

#include <deque>

namespace welkin::scripting {

/// One side of one resource. It takes a turn for each message of the host, and sleeps in between.
/// `state` is always the Lua thread that is running now.
class Runtime {
public:
    enum class Phase { Starting, Running, Stopping };

    explicit Runtime(Launch launch);

    [[noreturn]] void serve();

    const Launch& launch() const { return m_launch; }
    HostTime now() const { return m_now; }
    Phase phase() const { return m_phase; }
    Threads& threads() { return m_threads; }

    /// Blocks until the host answers.
    Values ask(lua_State* state, Kind kind, std::string name, Values values);
    void tell(Kind kind, std::string name, Values values);
    /// Stops the resource if one more event or change of that size makes a storm.
    void countChange(lua_State* state, std::size_t bytes);

    void print(std::string line);
    /// Says each notice once.
    void warn(lua_State* state, Notice notice, const std::string& subject, const std::string& reason = {});
    /// Open77 refuses some calls while a resource is starting or stopping.
    void warnUnlessRunning(lua_State* state, const std::string& function);
    /// Logs the error on top of the stack of `thread`. The resource runs on.
    void logError(lua_State* thread);

private:
    template <typename Work>
    void takeTurn(Work work);
    void sendDone(std::int64_t id);
    void receive();
    Causes causes() const;
    bool mayLog(const std::string& line);

    void compileScripts();
    void start(const Message& message);
    void stop(lua_State* state, const std::string& reason);
    void handle(lua_State* state, const Message& message);
    /// Runs a function of the platform's `hooks` table in a thread of its own.
    void runHook(lua_State* state, const char* hook, const Values& arguments, Task task = Task::Resource);
    ScriptError explainedError(lua_State* thread) const;
    void onError(lua_State* state, lua_State* thread, Task task);

    Launch m_launch;
    lua_State* m_main;
    Threads m_threads;
    Watchdog m_watchdog;
    HostTime m_now;
    Phase m_phase = Phase::Starting;
    std::vector<int> m_chunks;         ///< References to the compiled scripts.
    std::vector<std::string> m_causes; ///< The resources that led to this turn.
    std::int64_t m_turn = compileId;   ///< The id of its `Done`.

    std::deque<Message> m_inbox;
    std::map<std::int64_t, Values> m_answers;
    std::int64_t m_lastQuestion = 0;
    int m_questionsInTurn = 0;
    Milliseconds m_waitedInTurn{0};
    net::TokenBucket m_changes;
    net::TokenBucket m_lines;
    std::optional<Milliseconds> m_droppedAt;
    std::set<std::pair<Notice, std::string>> m_notices;
};

} // namespace welkin::scripting
