#pragma once

#include "netsync/lua/protocol/Limits.h"
#include "netsync/lua/worker/Copying.h"
#include "netsync/lua/worker/Threads.h"
#include "netsync/lua/worker/Watchdog.h"

namespace welkin::scripting {

/// One side of one resource. It takes a turn for each message of the host, and sleeps in between.
/// `state` is always the Lua thread that is running now.
class Runtime {
public:
    explicit Runtime(Launch launch);

    [[noreturn]] void serve();

    const Launch& launch() const { return m_launch; }
    Milliseconds now() const { return m_now; }
    Threads& threads() { return m_threads; }

    struct Answer {
        std::int64_t question;
        Values values;
    };
    /// Blocks until the host answers.
    Answer ask(lua_State* state, Kind kind, std::string name, Values values);
    /// Stops the resource if one more event or change of that size makes a storm.
    void countChange(lua_State* state, std::size_t bytes);
    void print(std::string line);
    void runHandlers(lua_State* state, const std::string& event, const Values& arguments);

    /// Tables that scripts fill through the API, and cannot reach otherwise.
    enum class Shelf { Handlers, Commands, Exports, Promises };
    static void pushShelf(lua_State* state, Shelf shelf);
    /// The user values of a promise.
    enum PromisePart { Results = 1, Waiters };

private:
    template <typename Work>
    void takeTurn(Work work);
    void sendDone(std::int64_t command);
    void runScripts();
    void handle(lua_State* state, const Message& message);
    void invoke(lua_State* state, const Message& message);
    void settle(lua_State* state, const Message& message);
    void receive();

    Launch m_launch;
    lua_State* m_main;
    Threads m_threads;
    Watchdog m_watchdog;
    Milliseconds m_now;
    Causes m_causes;
    std::int64_t m_command = launchId; ///< That this turn is for.

    std::deque<Message> m_inbox;
    std::map<std::int64_t, Values> m_answers;
    std::int64_t m_lastQuestion = 0;
    int m_questionsInTurn = 0;
    Milliseconds m_waitedInTurn{0};
    net::Allowance m_changes;
    net::Allowance m_lines;
    std::optional<Milliseconds> m_droppedAt;
};

} // namespace welkin::scripting
