#include "netsync/resources/worker/Watchdog.h"

#include "netsync/resources/worker/Failure.h"

#include <lua.hpp>

#include <mutex>
#include <thread>

namespace welkin::scripting {
namespace {

/// Time is counted in naps, so that a suspended machine costs a script one of them.
constexpr std::chrono::milliseconds nap(10);
constexpr std::chrono::milliseconds timeForHook(250);

/// Where a script last called a function of C, such as a pattern match. No hook fires inside one, and the watching
/// thread must not touch Lua, so this is all that it can tell of a call that never returns.
class LastCallOfC {
public:
    void note(lua_State* thread) {
        lua_Debug frame;
        const bool isInScript = findScriptFrame(thread, frame);
        const std::scoped_lock lock(m_mutex);
        m_script = isInScript ? frame.source + 1 : "";
        m_line = isInScript ? frame.currentline : 0;
    }

    Values place() {
        const std::scoped_lock lock(m_mutex);
        return m_line > 0 ? Values{m_script, m_line} : Values();
    }

private:
    std::mutex m_mutex;
    std::string m_script;
    std::int64_t m_line = 0;
};

LastCallOfC lastCallOfC;
std::atomic<bool> overdue = false;

bool isCallOfC(lua_State* thread, lua_Debug* event) {
    if (event->event == LUA_HOOKCOUNT) return false;
    lua_getinfo(thread, "f", event);
    const bool isOfC = lua_iscfunction(thread, -1) != 0;
    lua_pop(thread, 1);
    return isOfC;
}

void checkTime(lua_State* thread, lua_Debug* event) {
    if (isCallOfC(thread, event)) lastCallOfC.note(thread);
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

// Once a turn is overdue, the hook ends the process from inside Lua, where it can name the line. If no hook fires in
// time, the script is stuck in a function of C, and this thread ends it.
void Watchdog::watch() {
    while (m_ticks.load() * nap < m_limit) {
        m_running.wait(false);
        std::this_thread::sleep_for(nap);
        if (m_running) ++m_ticks;
    }
    overdue = true;
    std::this_thread::sleep_for(timeForHook);
    failAt(Fault::Endless, lastCallOfC.place());
}

} // namespace welkin::scripting
