#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

struct lua_State;

namespace welkin::test {

/// Values by their dotted paths, such as `Open77WeatherConfig.presets.1.weight`, each as its type and its text.
using LuaValues = std::map<std::string, std::string>;

/// Lua 5.4 itself, with a small platform around it.
class RealLua {
public:
    /// Each world's platform gives other answers, and its `pairs` another order.
    static constexpr int worlds = 3;

    RealLua();

    bool accepts(std::string_view text);
    /// The globals that a file and its handlers leave. Nothing if it raises an error.
    std::optional<LuaValues> run(const std::string& text, int world);

private:
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_state;
};

} // namespace welkin::test
