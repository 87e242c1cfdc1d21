#include "netsync/resources/worker/Failure.h"

#include "netsync/resources/protocol/Limits.h"
#include "netsync/resources/worker/Pipe.h"

#include <lua.hpp>

#include <charconv>
#include <cstdlib>

namespace welkin::scripting {
namespace {

[[noreturn]] void endWith(const Message& message) {
    pipe::send(message);
    std::_Exit(EXIT_FAILURE);
}

/// Takes the `script:line: ` off the front of a message. Lua cuts a long path down to `...` and its end.
Values takePlace(std::string_view& message, const std::vector<Script>& scripts) {
    const std::size_t colon = message.find(':');
    if (colon == std::string_view::npos) return {};
    const std::string_view named = message.substr(0, colon);
    std::int64_t line = 0;
    const char* end = message.data() + message.size();
    const std::string_view rest(std::from_chars(message.data() + colon + 1, end, line).ptr, end);
    if (line <= 0 || !rest.starts_with(": ")) return {};
    for (const Script& script : scripts) {
        if (script.path != named && !(named.starts_with("...") && script.path.ends_with(named.substr(3)))) continue;
        message = rest.substr(2);
        return {script.path, line};
    }
    return {};
}

/// A line for each call in a script, the innermost first. Those of the platform are left out.
std::string tracebackOf(lua_State* thread) {
    constexpr int mostCalls = 12;
    constexpr int deepest = 200;
    std::string lines;
    lua_Debug frame;
    for (int level = 0, calls = 0; level < deepest && lua_getstack(thread, level, &frame); ++level) {
        lua_getinfo(thread, "Sln", &frame);
        if (frame.source[0] != '@' || frame.currentline <= 0) continue;
        if (++calls > mostCalls) return lines + "...\n";
        lines += std::string(frame.source + 1) + ':' + std::to_string(frame.currentline);
        if (frame.name && frame.name[0] != '?')
            lines += " in " + std::string(std::string_view(frame.name).substr(0, 80));
        lines += '\n';
    }
    return lines;
}

Values withTraceback(Values place, lua_State* thread) {
    if (!place.empty()) place.emplace_back(tracebackOf(thread));
    return place;
}

} // namespace

bool findScriptFrame(lua_State* thread, lua_Debug& frame) {
    for (int level = 0; thread && level < LUAI_MAXSTACK / 1000 && lua_getstack(thread, level, &frame); ++level) {
        lua_getinfo(thread, "Sl", &frame);
        if (frame.source[0] == '@' && frame.currentline > 0) return true;
    }
    return false;
}

Values placeOf(lua_State* thread) {
    lua_Debug frame;
    if (!findScriptFrame(thread, frame)) return {};
    return {std::string(frame.source + 1), std::int64_t{frame.currentline}};
}

ScriptError errorOn(lua_State* thread, const std::vector<Script>& scripts) {
    if (lua_type(thread, -1) != LUA_TSTRING)
        return {std::string("(error object is a ") + luaL_typename(thread, -1) + " value)",
                withTraceback(placeOf(thread), thread)};
    std::string_view message = lua_tostring(thread, -1);
    // `coroutine.wrap` puts its caller's place in front; the last one is where it happened.
    Values place = placeOf(thread);
    for (Values named = takePlace(message, scripts); !named.empty(); named = takePlace(message, scripts)) place = named;
    return {std::string(message.substr(0, limits::lineBytes)), withTraceback(std::move(place), thread)};
}

void fail(Fault fault, lua_State* thread) {
    failAt(fault, placeOf(thread));
}

void failAt(Fault fault, const Values& place) {
    endWith({Kind::Failed, static_cast<int>(fault), {}, place});
}

void fail(const ScriptError& error) {
    endWith({Kind::Failed, static_cast<int>(Fault::Error), error.text, error.place});
}

} // namespace welkin::scripting
