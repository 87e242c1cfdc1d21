#include "netsync/resources/worker/Runtime.h"

#include "model/base/text/Lines.h"
#include "netsync/resources/worker/Api.h"
#include "netsync/resources/worker/Pipe.h"
#include "netsync/resources/worker/Sandbox.h"

#include <lua.hpp>

#include <algorithm>
#include <utility>

namespace welkin::scripting {
namespace {

constexpr std::size_t longestSubject = 200;

/// What Lua skips in a file but not in a buffer: a byte-order mark, and a first line that begins with `#`.
std::string_view codeOf(std::string_view text) {
    text.remove_prefix(lines::markLength(text));
    return text.starts_with('#') ? text.substr(std::min(text.find_first_of("\r\n"), text.size())) : text;
}

Values withFirst(Value first, Values rest) {
    rest.insert(rest.begin(), std::move(first));
    return rest;
}

} // namespace

Runtime::Runtime(Launch launch)
    : m_launch(std::move(launch)), m_main(newSandbox()), m_threads(m_main, std::bind_front(&Runtime::onError, this)),
      m_watchdog(m_main, m_launch.turnLimit) {}

template <typename Work>
void Runtime::takeTurn(Work work) {
    m_questionsInTurn = 0;
    m_waitedInTurn = {};
    m_watchdog.beginTurn();
    auto whole = [&] {
        work();
        m_threads.runReady(m_main);
    };
    // Even pushing an argument can run out of memory.
    lua_pushcfunction(m_main, [](lua_State* state) {
        (*static_cast<decltype(whole)*>(lua_touserdata(state, 1)))();
        return 0;
    });
    lua_pushlightuserdata(m_main, &whole);
    const int status = lua_pcall(m_main, 1, 0, 0);
    if (status == LUA_ERRMEM) fail(Fault::Memory, m_main);
    if (status != LUA_OK) fail(errorOn(m_main, m_launch.scripts));
    m_watchdog.pause();
    sendDone(m_turn);
}

void Runtime::sendDone(std::int64_t id) {
    const auto due = m_threads.nextDue();
    pipe::send({Kind::Done, id, {}, due ? Values{due->count()} : Values{}});
}

void Runtime::serve() {
    takeTurn([this] {
        installApi(m_main, *this);
        compileScripts();
    });
    for (;;) {
        while (m_inbox.empty()) receive();
        const Message message = std::move(m_inbox.front());
        m_inbox.pop_front();
        m_causes = message.causes.resources;
        const bool echoesId =
            message.kind == Kind::Command || message.kind == Kind::Start || message.kind == Kind::Stop;
        m_turn = echoesId ? message.id : 0;
        takeTurn([&] { handle(m_main, message); });
    }
}

void Runtime::receive() {
    Message message = pipe::receive();
    m_now = {std::max(m_now.monotonic, message.now.monotonic), message.now.sinceEpoch};
    if (message.kind == Kind::Answer)
        m_answers[message.id] = std::move(message.values);
    else
        m_inbox.push_back(std::move(message));
}

void Runtime::compileScripts() {
    for (const Script& script : m_launch.scripts) {
        const std::string_view code = codeOf(script.text);
        if (luaL_loadbufferx(m_main, code.data(), code.size(), ('@' + script.path).c_str(), "t") != LUA_OK)
            lua_error(m_main);
        m_chunks.push_back(luaL_ref(m_main, LUA_REGISTRYINDEX));
    }
}

void Runtime::start(const Message& message) {
    runHook(m_main, "prepare", message.values);
    for (const int chunk : m_chunks) {
        lua_rawgeti(m_main, LUA_REGISTRYINDEX, chunk);
        luaL_unref(m_main, LUA_REGISTRYINDEX, chunk);
        m_threads.run(m_main, {}, Task::Resource);
    }
    for (const std::string& name : m_launch.exports) runHook(m_main, "exportGlobal", {name});
    m_phase = Phase::Running;
    runHook(m_main, "started", {});
}

void Runtime::stop(lua_State* state, const std::string& reason) {
    m_phase = Phase::Stopping;
    m_threads.dropReady();
    runHook(state, "stopping", {reason});
    m_threads.runReady(state);
}

void Runtime::handle(lua_State* state, const Message& message) {
    if (m_phase == Phase::Stopping && message.kind != Kind::InvokeNow) return;
    const Task eventTask = message.causes.isFromCommand ? Task::Command : Task::Resource;
    const std::uint32_t outer = m_threads.currentPerson();
    m_threads.setPerson(message.causes.person);
    switch (message.kind) {
    case Kind::Start: start(message); break;
    case Kind::Stop: stop(state, message.name); break;
    case Kind::Event: runHook(state, "event", withFirst(message.name, message.values), eventTask); break;
    case Kind::Command: runHook(state, "command", withFirst(message.name, message.values), Task::Command); break;
    case Kind::Invoke: runHook(state, "invoke", withFirst(message.id, message.values)); break;
    case Kind::InvokeNow: runHook(state, "invokeNow", withFirst(message.id, message.values)); break;
    case Kind::Cancel: runHook(state, "cancel", {message.id}); break;
    case Kind::Settle: runHook(state, "settle", withFirst(message.id, message.values)); break;
    case Kind::Wake: m_threads.runDue(state, m_now.monotonic); break;
    default: break;
    }
    m_threads.setPerson(outer);
}

void Runtime::runHook(lua_State* state, const char* hook, const Values& arguments, Task task) {
    pushHook(state, hook);
    m_threads.run(state, arguments, task);
}

/// A nil error about a name that the script has found lacking is worded as that.
ScriptError Runtime::explainedError(lua_State* thread) const {
    ScriptError error = errorOn(thread, m_launch.scripts);
    if (error.text.find(" a nil value (") == std::string::npos) return error;
    for (const auto& [notice, name] : m_notices) {
        const std::string lastPart = name.substr(name.rfind('.') + 1);
        if (notice == Notice::Lacking && error.text.ends_with(" '" + lastPart + "')"))
            return {"Welkin lacks " + name + ", which the script needs here.", error.place};
    }
    return error;
}

void Runtime::onError(lua_State* state, lua_State* thread, Task task) {
    if (task == Task::Command || m_phase == Phase::Stopping) {
        logError(thread);
        return;
    }
    const ScriptError error = explainedError(thread);
    if (m_phase == Phase::Running) stop(state, "runtime_error");
    fail(error);
}

Causes Runtime::causes() const {
    Causes causes{m_causes, m_threads.currentTask() == Task::Command, m_threads.currentPerson()};
    causes.resources.push_back(m_launch.resource);
    return causes;
}

Values Runtime::ask(lua_State* state, Kind kind, std::string name, Values values) {
    ++m_questionsInTurn;
    if (m_questionsInTurn > limits::callsInTurn) fail(Fault::Storm, state);
    if (m_waitedInTurn > limits::turnsOfWaiting * m_launch.turnLimit) fail(Fault::Endless, state);
    const Milliseconds asked = m_now.monotonic;
    if (name.size() > limits::lineBytes) luaL_error(state, "name too long");
    const std::int64_t question = ++m_lastQuestion;
    pipe::send({kind, question, std::move(name), std::move(values), causes()});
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
        sendDone(nestedId);
        handle(state, message);
    }
    // One long stall of the host is not the script's doing.
    m_waitedInTurn += std::min(m_now.monotonic - asked, m_launch.turnLimit / 10);
    return std::move(m_answers.extract(question).mapped());
}

void Runtime::tell(Kind kind, std::string name, Values values) {
    pipe::send({kind, 0, std::move(name), std::move(values), causes()});
}

void Runtime::countChange(lua_State* state, std::size_t bytes) {
    constexpr double bytesPerChange = 4096;
    if (std::ranges::count(m_causes, m_launch.resource) >= limits::echoes ||
        !m_changes.take(limits::changes, Instant(m_now.monotonic), std::max(1.0, bytes / bytesPerChange)))
        fail(Fault::Storm, state);
}

bool Runtime::mayLog(const std::string& line) {
    constexpr double bytesPerLine = 512;
    const double count = std::max(1.0 + std::ranges::count(line, '\n'), line.size() / bytesPerLine);
    if (m_lines.take(limits::lines, Instant(m_now.monotonic), count)) return true;
    if (!m_droppedAt || m_now.monotonic - *m_droppedAt >= std::chrono::seconds(10)) {
        m_droppedAt = m_now.monotonic;
        pipe::send({Kind::Dropped});
    }
    return false;
}

void Runtime::print(std::string line) {
    line.resize(std::min(line.size(), limits::lineBytes));
    if (mayLog(line)) pipe::send({Kind::Print, m_turn, std::move(line)});
}

void Runtime::logError(lua_State* thread) {
    const ScriptError error = explainedError(thread);
    if (mayLog(error.text)) pipe::send({Kind::Error, m_turn, error.text, error.place});
}

void Runtime::warn(lua_State* state, Notice notice, const std::string& subject, const std::string& reason) {
    if (m_notices.size() == limits::notices) return;
    const auto [entry, isNew] = m_notices.emplace(notice, subject.substr(0, longestSubject));
    if (isNew) pipe::send({Kind::Warning, static_cast<int>(notice), entry->second, withFirst(reason, placeOf(state))});
}

void Runtime::warnUnlessRunning(lua_State* state, const std::string& function) {
    if (m_phase == Phase::Starting) warn(state, Notice::Preparing, function);
    if (m_phase == Phase::Stopping) warn(state, Notice::Stopping, function);
}

} // namespace welkin::scripting
