#include "netsync/lua/worker/Runtime.h"

#include "model/text/Lines.h"
#include "netsync/lua/worker/Api.h"
#include "netsync/lua/worker/Failure.h"
#include "netsync/lua/worker/Pipe.h"
#include "netsync/lua/worker/Sandbox.h"

#include <lua.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace welkin::scripting {
namespace {

/// Pushes what a shelf holds under a name, and gives its type.
int pushFromShelf(lua_State* state, Runtime::Shelf shelf, const Value& key) {
    Runtime::pushShelf(state, shelf);
    push(state, {key});
    const int type = lua_rawget(state, -2);
    lua_remove(state, -2);
    return type;
}

/// What Lua skips in a file but not in a buffer: a byte-order mark, and a first line that begins with `#`.
std::string_view codeOf(std::string_view text) {
    text.remove_prefix(lines::markLength(text));
    return text.starts_with('#') ? text.substr(std::min(text.find_first_of("\r\n"), text.size())) : text;
}

} // namespace

Runtime::Runtime(Launch launch)
    : m_launch(std::move(launch)), m_main(newSandbox()), m_threads(m_main, m_launch.scripts),
      m_watchdog(m_main, m_launch.turnLimit), m_now(m_launch.now) {
    installApi(m_main, *this);
}

void Runtime::pushShelf(lua_State* state, Shelf shelf) {
    static constexpr std::array names{"handlers", "commands", "exports", "promises"};
    luaL_checkstack(state, LUA_MINSTACK, nullptr);
    luaL_getsubtable(state, LUA_REGISTRYINDEX, names.at(static_cast<std::size_t>(shelf)));
}

template <typename Work>
void Runtime::takeTurn(Work work) {
    m_questionsInTurn = 0;
    m_waitedInTurn = {};
    m_watchdog.beginTurn();
    auto whole = [&] {
        work();
        m_threads.runNew(m_main);
    };
    // Even pushing an argument can run out of memory.
    lua_pushcfunction(m_main, [](lua_State* state) {
        (*static_cast<decltype(whole)*>(lua_touserdata(state, 1)))();
        return 0;
    });
    lua_pushlightuserdata(m_main, &whole);
    const int status = lua_pcall(m_main, 1, 0, 0);
    if (status != LUA_OK) failWithError(status, m_main, m_launch.scripts);
    m_watchdog.pause();
    sendDone(m_command);
}

void Runtime::sendDone(std::int64_t command) {
    const auto due = m_threads.nextDue();
    pipe::send({Kind::Done, command, {}, due ? Values{due->count()} : Values{}});
}

void Runtime::serve() {
    takeTurn([this] { runScripts(); });
    for (;;) {
        while (m_inbox.empty()) receive();
        const Message message = std::move(m_inbox.front());
        m_inbox.pop_front();
        m_causes = message.causes;
        m_command = message.kind == Kind::Command ? message.id : 0;
        takeTurn([&] { handle(m_main, message); });
    }
}

void Runtime::receive() {
    Message message = pipe::receive();
    m_now = std::max(m_now, message.now);
    if (message.kind == Kind::Answer)
        m_answers[message.id] = std::move(message.values);
    else
        m_inbox.push_back(std::move(message));
}

void Runtime::runScripts() {
    // All are compiled first, so that a typo in the last leaves the world untouched.
    const int first = lua_gettop(m_main) + 1;
    for (const Script& script : m_launch.scripts) {
        const std::string_view code = codeOf(script.text);
        luaL_checkstack(m_main, LUA_MINSTACK, nullptr);
        const int status = luaL_loadbufferx(m_main, code.data(), code.size(), ('@' + script.path).c_str(), "t");
        if (status != LUA_OK) failWithError(status, m_main, m_launch.scripts);
    }
    for (int chunk = first; chunk < first + std::ssize(m_launch.scripts); ++chunk) {
        lua_pushvalue(m_main, chunk);
        m_threads.run(m_main, {});
    }
}

void Runtime::handle(lua_State* state, const Message& message) {
    switch (message.kind) {
    case Kind::Event: return runHandlers(state, message.name, message.values);
    case Kind::Invoke:
    case Kind::InvokeNow: return invoke(state, message);
    case Kind::Settle: return settle(state, message);
    case Kind::Wake: return m_threads.runDue(state, m_now);
    case Kind::Command:
        if (pushFromShelf(state, Shelf::Commands, message.name) == LUA_TFUNCTION) m_threads.run(state, message.values);
        return;
    default: return;
    }
}

void Runtime::runHandlers(lua_State* state, const std::string& event, const Values& arguments) {
    pushFromShelf(state, Shelf::Handlers, event);
    // A handler that one of these adds waits for the next event.
    const auto count = static_cast<lua_Integer>(lua_rawlen(state, -1));
    for (lua_Integer index = 1; index <= count; ++index) {
        lua_rawgeti(state, -1, index);
        if (lua_getiuservalue(state, -1, 1) == LUA_TFUNCTION)
            m_threads.run(state, arguments);
        else
            lua_pop(state, 1);
        lua_pop(state, 1);
    }
    lua_pop(state, 1);
}

void Runtime::invoke(lua_State* state, const Message& message) {
    if (pushFromShelf(state, Shelf::Exports, message.name) != LUA_TFUNCTION) {
        lua_pop(state, 1);
        pipe::send({Kind::Return, message.id, {}, refusal("unknown_export")});
    } else if (!m_threads.run(state, message.values, message.id) && message.kind == Kind::InvokeNow) {
        pipe::send({Kind::Return, message.id, {}, refusal("export_waited")});
    }
}

void Runtime::settle(lua_State* state, const Message& message) {
    if (pushFromShelf(state, Shelf::Promises, message.id) != LUA_TUSERDATA) return;
    const int promise = lua_gettop(state);
    pushShelf(state, Shelf::Promises);
    lua_pushnil(state);
    lua_rawseti(state, -2, message.id);

    Table results{{"n", std::int64_t{std::ssize(message.values)}}};
    for (const Value& value : message.values) results.push_back({std::int64_t{std::ssize(results)}, value});
    push(state, {results});
    lua_setiuservalue(state, promise, Results);
    lua_getiuservalue(state, promise, Waiters);
    for (lua_Integer index = 1; lua_rawgeti(state, -1, index) != LUA_TNIL; ++index)
        m_threads.resume(state, message.values);
}

Runtime::Answer Runtime::ask(lua_State* state, Kind kind, std::string name, Values values) {
    if (++m_questionsInTurn > limits::callsInTurn) fail(Fault::Storm, state);
    if (m_waitedInTurn > limits::turnsOfWaiting * m_launch.turnLimit) fail(Fault::Endless, state);
    const Milliseconds asked = m_now;
    if (name.size() > limits::lineBytes) luaL_error(state, "name too long");
    const std::int64_t question = ++m_lastQuestion;
    Causes causes = m_causes;
    causes.push_back(m_launch.resource);
    pipe::send({kind, question, std::move(name), std::move(values), std::move(causes)});
    while (!m_answers.contains(question)) {
        // Two resources that call each other would wait for ever, so a blocked caller serves blocked callers.
        const auto caller =
            kind == Kind::CallNow ? std::ranges::find(m_inbox, Kind::InvokeNow, &Message::kind) : m_inbox.end();
        if (caller == m_inbox.end()) {
            m_watchdog.pause();
            receive();
            m_watchdog.resume();
            continue;
        }
        const Message message = std::move(*caller);
        m_inbox.erase(caller);
        sendDone(0);
        invoke(state, message);
    }
    // One long stall of the host is not the script's doing.
    m_waitedInTurn += std::min(m_now - asked, m_launch.turnLimit / 10);
    return {question, std::move(m_answers.extract(question).mapped())};
}

void Runtime::countChange(lua_State* state, std::size_t bytes) {
    constexpr double bytesPerChange = 4096;
    if (std::ranges::count(m_causes, m_launch.resource) >= limits::echoes ||
        !m_changes.take(limits::changes, Instant(m_now), std::max(1.0, bytes / bytesPerChange)))
        fail(Fault::Storm, state);
}

void Runtime::print(std::string line) {
    line.resize(std::min(line.size(), limits::lineBytes));
    constexpr double bytesPerLine = 512;
    const double count = std::max(1.0 + std::ranges::count(line, '\n'), line.size() / bytesPerLine);
    if (m_lines.take(limits::lines, Instant(m_now), count))
        return pipe::send({Kind::Print, m_command, std::move(line)});
    if (m_droppedAt && m_now - *m_droppedAt < std::chrono::seconds(10)) return;
    m_droppedAt = m_now;
    pipe::send({Kind::Dropped});
}

} // namespace welkin::scripting
