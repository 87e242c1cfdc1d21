#pragma once

#include "model/base/Units.h"

#include <atomic>

struct lua_State;

namespace welkin::scripting {

/// Ends the process when a turn runs too long. It lives as long as the process does.
class Watchdog {
public:
    Watchdog(lua_State* state, Milliseconds limit);

    void beginTurn();
    /// Time spent waiting for the host is not the script's.
    void pause() { m_running = false; }
    void resume();

private:
    void watch();

    Milliseconds m_limit;
    std::atomic<bool> m_running = false;
    std::atomic<int> m_ticks = 0;
};

} // namespace welkin::scripting
