#include "netsync/resources/worker/Watchdog.h"

#include "netsync/resources/worker/Failure.h"

#include <lua.hpp>

#include <thread>

namespace welkin::scripting {
namespace {

/// Time is counted in naps, so that a suspended machine costs a script one of them.
constexpr std::chrono::milliseconds nap(10);
constexpr std::chrono::milliseconds timeForHook(250);

std::atomic<lua_State*> runningThread = nullptr;
std::atomic<bool> overdue = false;

void checkTime(lua_State* thread, lua_Debug* /*event*/) {
    runningThread.store(thread, std::memory_order_relaxed);
    if (!overdue.load(std::memory_order_relaxed)) return;
    // In the platform's own Lua there is no line to name, and a script is only a few steps away.
    static int stepsLeft = 100;
    --stepsLeft;
    if (stepsLeft == 0 || !placeOf(thread).empty()) fail(Fault::Endless, thread);
}

} // namespace

Watchdog::Watchdog(lua_State* state, Milliseconds limit) : m_limit(limit) {
    // Coroutines inherit it.
    lua_sethook(state, checkTime, LUA_MASKCALL | LUA_MASKCOUNT, 1000);
    std::thread(&Watchdog::watch, this).detach();
}

void Watchdog::beginTurn() {
    m_ticks = 0;
    resume();
}

void Watchdog::resume() {
    m_running = true;
    m_running.notify_one();
}

void Watchdog::watch() {
    while (m_ticks.load() * nap < m_limit) {
        m_running.wait(false);
        std::this_thread::sleep_for(nap);
        if (m_running) ++m_ticks;
    }
    overdue = true;
    std::this_thread::sleep_for(timeForHook);
    // No hook fires inside a C function such as a pattern match, but there the call stack holds still to be read.
    fail(Fault::Endless, runningThread);
}

} // namespace welkin::scripting
