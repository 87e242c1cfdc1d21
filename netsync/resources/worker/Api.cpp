#include "netsync/resources/worker/Api.h"

#include "netsync/resources/worker/Pipe.h"
#include "netsync/resources/worker/Runtime.h"

#include <QDateTime>
#include <QFile>

#include <lua.hpp>

#include <array>

namespace welkin::scripting {
namespace {

constexpr auto hooksKey = "hooks";
constexpr std::size_t open77Tasks = 1024;

Runtime& runtimeOf(lua_State* state) {
    return *static_cast<Runtime*>(lua_touserdata(state, lua_upvalueindex(1)));
}

int print(lua_State* state) {
    std::string line;
    for (int index = 1; index <= lua_gettop(state) && line.size() < limits::lineBytes; ++index) {
        std::size_t size = 0;
        const char* text = luaL_tolstring(state, index, &size);
        line.append(index > 1 ? "\t" : "").append(text, std::min(size, limits::lineBytes));
        lua_pop(state, 1);
    }
    runtimeOf(state).print(std::move(line));
    return 0;
}

/// `(functionOrThread, delay?)`
int schedule(lua_State* state) {
    Runtime& runtime = runtimeOf(state);
    std::optional<Milliseconds> due;
    if (lua_isnumber(state, 2) != 0) due = runtime.now().monotonic + Milliseconds(lua_tonumber(state, 2));
    if (runtime.launch().side == Side::Server && runtime.threads().scheduledCount() == open77Tasks)
        runtime.warn(state, Notice::Refused, "CreateThread / SetTimeout", "task quota exceeded");
    lua_settop(state, 1);
    return push(state, {runtime.threads().schedule(state, due)});
}

int cancel(lua_State* state) {
    runtimeOf(state).threads().cancel(state, lua_tointeger(state, 1));
    return 0;
}

int canWait(lua_State* state) {
    return push(state, {Threads::canWait(state)});
}

int phase(lua_State* state) {
    constexpr std::array names{"starting", "running", "stopping"};
    lua_pushstring(state, names.at(static_cast<std::size_t>(runtimeOf(state).phase())));
    return 1;
}

int monotonicMilliseconds(lua_State* state) {
    return push(state, {runtimeOf(state).now().monotonic.count()});
}

int unixTime(lua_State* state) {
    return push(state, {Seconds(runtimeOf(state).now().sinceEpoch).count()});
}

int utcTimestamp(lua_State* state) {
    const auto sinceEpoch = static_cast<qint64>(runtimeOf(state).now().sinceEpoch.count());
    return push(state, {QDateTime::fromMSecsSinceEpoch(sinceEpoch, Qt::UTC).toString(Qt::ISODateWithMs).toStdString()});
}

/// `(notice, subject, reason?)`
int warn(lua_State* state) {
    static constexpr std::array<const char*, 5> names{"lacking", "preparing", "stopping", "refused", nullptr};
    const auto notice = static_cast<Notice>(luaL_checkoption(state, 1, nullptr, names.data()));
    runtimeOf(state).warn(state, notice, textAt(state, 2), luaL_optstring(state, 3, ""));
    return 0;
}

int warnUnlessRunning(lua_State* state) {
    runtimeOf(state).warnUnlessRunning(state, textAt(state, 1));
    return 0;
}

int logError(lua_State* state) {
    lua_settop(state, 1);
    runtimeOf(state).logError(state);
    return 0;
}

/// `(event, ...)`. False if the values cannot travel.
template <Kind Sent>
int publish(lua_State* state) {
    auto arguments = transferFrom(state, 2);
    if (!arguments) return push(state, {false});
    runtimeOf(state).countChange(state, arguments->bytes);
    runtimeOf(state).tell(Sent, textAt(state, 1), std::move(arguments->values));
    return push(state, {true});
}

/// `(resource, export, depth, ...)`, and gives an outcome. A depth of 0 asks for a promise.
int callExport(lua_State* state) {
    auto arguments = transferFrom(state, 4);
    if (!arguments) return push(state, {false, "export_arguments_not_serializable"});
    const std::int64_t depth = lua_tointeger(state, 3);
    Values& values = arguments->values;
    values.insert(values.begin(), {textAt(state, 2), depth});
    Runtime& runtime = runtimeOf(state);
    runtime.countChange(state, arguments->bytes);
    return push(state, runtime.ask(state, depth > 0 ? Kind::CallNow : Kind::Call, textAt(state, 1), std::move(values)));
}

/// `(invocation, succeeded, ...)`
int finishExport(lua_State* state) {
    Values outcome{false, "export_results_not_serializable"};
    if (auto results = transferFrom(state, 3)) {
        outcome = std::move(results->values);
        outcome.insert(outcome.begin(), lua_toboolean(state, 2) != 0);
    }
    pipe::send({Kind::Return, lua_tointeger(state, 1), {}, std::move(outcome)});
    return 0;
}

int addExport(lua_State* state) {
    runtimeOf(state).tell(Kind::AddExport, textAt(state, 1), {});
    return 0;
}

/// `(name, restricted)`
int addCommand(lua_State* state) {
    return push(state, runtimeOf(state).ask(state, Kind::AddCommand, textAt(state, 1), {lua_toboolean(state, 2) != 0}));
}

int status(lua_State* state) {
    return push(state, runtimeOf(state).ask(state, Kind::Status, textAt(state, 1), {}));
}

int keep(lua_State* state) {
    std::string json = textAt(state, 1);
    runtimeOf(state).countChange(state, json.size());
    runtimeOf(state).tell(Kind::Keep, std::move(json), {});
    return 0;
}

/// A function or the like is just another wrong type, which the host refuses with its usual reason.
Copy plainCopyFrom(lua_State* state, int first) {
    for (int index = first; index <= lua_gettop(state); ++index) {
        if (lua_type(state, index) < LUA_TTABLE) continue;
        lua_newtable(state);
        lua_replace(state, index);
    }
    return copyFrom(state, first);
}

/// `(operation, ...)`
int store(lua_State* state) {
    Values arguments = plainCopyFrom(state, 2).values;
    return push(state, runtimeOf(state).ask(state, Kind::Store, textAt(state, 1), std::move(arguments)));
}

/// Its second upvalue is its name.
int callEnvironment(lua_State* state) {
    Runtime& runtime = runtimeOf(state);
    std::string name = textAt(state, lua_upvalueindex(2));
    // Open77's server reaches the weather resource through an export, which only a running resource may call.
    if (runtime.launch().side == Side::Server) runtime.warnUnlessRunning(state, "Open77.environment." + name);
    Copy arguments = plainCopyFrom(state, 1);
    if (!name.starts_with("get") && !name.starts_with("is")) runtime.countChange(state, arguments.bytes);
    return push(state, runtime.ask(state, Kind::Environment, std::move(name), std::move(arguments.values)));
}

/// Into the table on top of the stack.
void setFunctions(lua_State* state, Runtime& runtime, std::initializer_list<luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_pushlightuserdata(state, &runtime);
        lua_pushstring(state, name);
        lua_pushcclosure(state, function, 2);
        lua_setfield(state, -2, name);
    }
}

void pushNatives(lua_State* state, Runtime& runtime) {
    const Launch& launch = runtime.launch();
    push(state, {Table{{"resourceName", launch.resource},
                       {"isServer", launch.side == Side::Server},
                       {"netEventPrefix", netEventPrefix}}});
    setFunctions(state, runtime,
                 {{"print", print},
                  {"schedule", schedule},
                  {"cancel", cancel},
                  {"canWait", canWait},
                  {"phase", phase},
                  {"monotonicMilliseconds", monotonicMilliseconds},
                  {"unixTime", unixTime},
                  {"utcTimestamp", utcTimestamp},
                  {"warn", warn},
                  {"warnUnlessRunning", warnUnlessRunning},
                  {"logError", logError},
                  {"publish", publish<Kind::Trigger>},
                  {"publishAcross", publish<Kind::TriggerAcross>},
                  {"store", store},
                  {"callExport", callExport},
                  {"finishExport", finishExport},
                  {"addExport", addExport},
                  {"addCommand", addCommand},
                  {"status", status},
                  {"keep", keep}});
    for (const std::string& name : launch.environment) {
        luaL_getsubtable(state, -1, "environment");
        setFunctions(state, runtime, {{name.c_str(), callEnvironment}});
        lua_pop(state, 1);
    }
}

void pushShallowCopy(lua_State* state, int table) {
    lua_newtable(state);
    for (lua_pushnil(state); lua_next(state, table) != 0;) {
        lua_pushvalue(state, -2);
        lua_insert(state, -2);
        lua_rawset(state, -4);
    }
}

/// The platform's own globals: copies of the standard ones and their libraries, which no script can reach or replace.
void pushPrivateGlobals(lua_State* state) {
    lua_pushglobaltable(state);
    pushShallowCopy(state, lua_gettop(state));
    for (const char* library : {"coroutine", "json", "math", "string", "table"}) {
        lua_getfield(state, -1, library);
        pushShallowCopy(state, lua_gettop(state));
        lua_setfield(state, -3, library);
        lua_pop(state, 1);
    }
    lua_remove(state, -2);
}

} // namespace

void installApi(lua_State* state, Runtime& runtime) {
    pushPrivateGlobals(state);
    const int globals = lua_gettop(state);
    pushNatives(state, runtime);
    lua_setfield(state, globals, "native");
    luaL_getsubtable(state, LUA_REGISTRYINDEX, hooksKey);
    lua_setfield(state, globals, "hooks");
    for (const char* part : {"tasks", "events", "exports", "resource", "storage", "lacking"}) {
        QFile file(QStringLiteral(":/platform/%1.lua").arg(part));
        if (!file.open(QIODevice::ReadOnly)) luaL_error(state, "cannot read the platform's %s.lua", part);
        const QByteArray code = file.readAll();
        if (luaL_loadbufferx(state, code.constData(), code.size(), "=platform", "t") != LUA_OK) lua_error(state);
        lua_pushvalue(state, globals);
        lua_setupvalue(state, -2, 1);
        lua_call(state, 0, 0);
    }
    lua_pop(state, 1);
}

void pushHook(lua_State* state, const char* name) {
    luaL_checkstack(state, LUA_MINSTACK, nullptr);
    lua_getfield(state, LUA_REGISTRYINDEX, hooksKey);
    lua_getfield(state, -1, name);
    lua_remove(state, -2);
}

} // namespace welkin::scripting
