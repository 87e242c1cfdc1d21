#include "netsync/history/History.h"
#include "netsync/history/HistoryText.h"
#include "tests/scripting/Hosting.h"

#include <QDir>
#include <QRegularExpression>

namespace welkin::test {
namespace {

TEST_F(Hosting, EnvironmentCallsAnswerAStateOrAReason) {
    EXPECT_THAT(server(R"(
        local env = Open77.environment
        local state = env.setTime(6, "45", nil, 9)
        print(state.scope, state.hour, state.minute, state.buckets[1], state.rate, state.reason)
        print(env.setTime(24, 0))
        print(env.setWeather("hail"))
        print(env.setTimeFrozen(print))
        print(env.setTimeRate(4, {}))
        print(env.getState(3)))"),
                ElementsAre("bucket:9 6 45 9 8.0 api_time_set", "nil invalid_time", "nil unknown_weather",
                            "nil invalid_argument", "nil invalid_bucket", "nil unknown_bucket"));
    EXPECT_EQ(state(9)->timeOfDay, 6h + 45min);
    EXPECT_EQ(state()->timeOfDay, 12h);
    EXPECT_EQ(state()->rate, 8);
}

TEST_F(Hosting, ThePermissionGatesTheTableButNotTheOlderEvents) {
    EXPECT_THAT(server(R"(
        print(Open77.environment.setWeather("fog"))
        TriggerEvent("open77:weather:setRate", 2)
        print(Open77.exports.callSync("open77_weather", "environment.setTime", 1, 2).hour)
        print(Open77.exports.call("open77_weather", "setTime", 1, 2)))",
                       "mode", false),
                ElementsAre("nil permission_denied:world.environment", "1", "nil export_not_found"));
    EXPECT_EQ(state()->weather, "sunny");
    EXPECT_EQ(state()->rate, 2);
}

TEST_F(Hosting, AnErrorTellsTheCallsThatLedToIt) {
    server(R"(local function inner(zone) return zone.name end
        local function outer() local name = inner(nil) return name end
        RegisterCommand("where", function() outer() end)
        SetTick(function() outer() end))");
    const auto tells = [](const char* lastCall) {
        return testing::IsSupersetOf({testing::ContainsRegex("at .*:1 in inner"),
                                      testing::ContainsRegex("at .*:2 in outer"), testing::ContainsRegex(lastCall)});
    };
    EXPECT_THAT(tracebacks, tells("at .*:4$"));
    command("where");
    EXPECT_THAT(tracebacks, tells("at .*:3$"));
}

TEST_F(Hosting, TheConsoleStopsAndStartsTheAuthority) {
    server(R"(RegisterCommand("ask", function()
        local state, reason = Open77.environment.getState()
        print(state and state.revision, reason, select(2, Open77.exports.call("open77_weather", "environment.getState")))
    end))");
    command("weather.set fog");
    EXPECT_TRUE(command("stop open77_weather").ok);
    command("ask");
    EXPECT_THAT(printed(), Contains("nil environment_unavailable export_resource_unavailable"));
    EXPECT_EQ(command("resources").text, "open77_weather stopped, mode running");
    EXPECT_TRUE(command("start open77_weather").ok);
    command("ask");
    EXPECT_THAT(printed(), Contains("1 nil"));
    EXPECT_EQ(command("stop nobody").text, "unknown_resource");
}

TEST_F(Hosting, EveryResourceHearsOfAChangeAndNoneCanFakeOne) {
    server(R"(AddEventHandler("onEnvironmentChanged", function(s) print(s.reason, s.weatherFrozen) end))", "ear",
           false);
    EXPECT_THAT(server(R"(print(TriggerEvent("onEnvironmentChanged", { reason = "fake" })))"),
                ElementsAre("false reserved_event"));
    command("weather.random off");
    EXPECT_THAT(printed(), ElementsAre("command_random true"));
    EXPECT_THAT(pass(6s), IsEmpty());
}

TEST_F(Hosting, LegacyEventsChangeAndReport) {
    EXPECT_THAT(server(R"(
        AddEventHandler("open77:weather:weatherChanged", function(s) print(s.weather, s.reason) end)
        TriggerEvent("open77:weather:setWeather", "clouds", 3)
        TriggerEvent("open77:weather:setRate", 500))"),
                ElementsAre(HasSubstr("rate_must_be_between_0_and_120"), "cloudy server_resource_weather"));
}

TEST_F(Hosting, EventsCarryValuesBetweenSeparateMachines) {
    server(R"(secret = 1
        AddEventHandler("gift", function(t, none, text) print(t[7], math.type(t.a.b), none, #text, text:byte(2)) end))",
           "ear");
    EXPECT_THAT(server(R"(
        local once; once = AddEventHandler("gift", function() print("own") RemoveEventHandler(once) end)
        print(secret)
        TriggerEvent("gift", { [7] = "seven", a = { b = 2.0 } }, nil, "\0\255"))"),
                testing::UnorderedElementsAre("nil", "own", "seven float nil 2 255"));
    EXPECT_THAT(server(R"(TriggerEvent("gift", { a = { b = 1 } }, 1, "ab"))", "third"),
                ElementsAre("nil integer 1 2 98"));
}

TEST_F(Hosting, ThreadsAndTimersFollowTheClock) {
    EXPECT_THAT(server(R"(
        CreateThread(function() later() while true do Wait(300) print("beat", GetGameTimer()) end end)
        function later() print("thread") end
        SetTimeout(200, function() print("timer") end)
        ClearTimeout(SetTimeout(100, error))
        print("top"))"),
                ElementsAre("top", "thread"));
    EXPECT_THAT(pass(199ms), IsEmpty());
    EXPECT_THAT(pass(101ms), ElementsAre("timer", "beat 300"));
    EXPECT_THAT(pass(300ms), ElementsAre("beat 600"));
    host.stop("mode");
    EXPECT_THAT(pass(1s), ElementsAre("stopped"));
    EXPECT_THAT(troubles, IsEmpty());
}

TEST_F(Hosting, ExportsAnswerThroughPromisesOrAtOnce) {
    server(R"(
        exports("sum", function(a, b) return a + b, nil, "more" end)
        exports("slow", function() Wait(50) return "late" end)
        exports("back", function() return Open77.exports.callSync("mode", "name") end))",
           "shop");
    EXPECT_THAT(server(R"(
        local call, callSync = Open77.exports.call, Open77.exports.callSync
        exports("name", GetCurrentResourceName)
        local promise = call("shop", "sum", 1, 2)
        print(promise:await())
        print(promise:await())
        print(callSync("shop", "back"))
        print(pcall(callSync, "shop", "slow"))
        print(call("shop", "none"))
        print(call("nobody", "sum"))
        print(call("shop", "slow"):await())
        print(call("shop", "sum", 1, {}):await()))"),
                ElementsAre("3 nil more", "3 nil more", "mode", "false export shop:slow export_yielded",
                            "nil export_not_found", "nil export_resource_unavailable"));
    EXPECT_THAT(pass(50ms),
                ElementsAre("late", testing::StartsWith("nil server.lua:2: attempt to perform arithmetic")));
    EXPECT_TRUE(host.isRunning("mode"));
    EXPECT_TRUE(host.isRunning("shop"));
}

TEST_F(Hosting, CommandsGetTheirCallerAndKeepToTheAcl) {
    server(R"(
        RegisterCommand("race", function(source, words, line) print(source, #words, words[2], line) end, true)
        print(RegisterCommand("weather.set", print)))");
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("name_taken")));
    command("race go  now");
    EXPECT_THAT(printed(), ElementsAre("0 2 now race go now"));
    EXPECT_FALSE(command("race", {"guest", 7, {"command.weather.*"}}).ok);
    EXPECT_EQ(command("race", {"ops", 7, {"command.race"}}).text, "7 0 nil race");
    EXPECT_EQ(command("race", {.name = "ops", .player = 7, .readsLog = true}).text, "");
    command("stop mode");
    EXPECT_EQ(command("race").text, "unknown_command");
    command("start mode");
    EXPECT_TRUE(command("race").ok);
}

TEST_F(Hosting, JsonGoesBothWays) {
    EXPECT_THAT(server(R"(
        print(json.encode({ b = { 1, 2.5, "ż\n" }, a = true, [3] = {} }))
        local value = json.decode('{"n": 7, "list": [1, null, 0.5]}')
        print(math.type(value.n), value.list[2], value.list[3])
        print(json.decode("{"))
        print(json.decode(("["):rep(1e5) .. ("]"):rep(1e5)))
        local loop = {} loop[1] = loop
        print((pcall(json.encode, loop)), (pcall(json.encode, print))))"),
                ElementsAre(R"({"3":[],"a":true,"b":[1,2.5,"ż\n"]})", "integer nil 0.5", "nil invalid_json",
                            "nil invalid_json", "false false"));
}

TEST_F(Hosting, PrintedTextStaysOneHarmlessLineAtATime) {
    EXPECT_THAT(server(R"(print("a\27[2Jb\r\nc"))"), ElementsAre("a�[2Jb", "c"));
    EXPECT_THAT(sources, ElementsAre("mode", "mode"));
    EXPECT_EQ(server("for i = 1, 1e5 do print(i) end", "loud").size(), scripting::limits::lines.burst);
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("left out")));
    EXPECT_TRUE(host.isRunning("loud"));
}

TEST_F(Hosting, AScriptReachesNothingOutside) {
    EXPECT_THAT(
        server(R"(
        print(io, os, package, require, debug, dofile, loadfile, string.dump, ("").dump)
        print(load("\27LuaT", "x", "b"))
        print(load("return x", "x", "b", { x = 5 })(), load("return math.pi > 3")()))"),
        ElementsAre("nil nil nil nil nil nil nil nil nil", HasSubstr("attempt to load a binary chunk"), "5 true"));
    server("\x1bLuaT");
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("binary chunk")));
}

TEST_F(Hosting, ScriptsMayBeSavedAsWindowsDoes) {
    EXPECT_THAT(server("\xEF\xBB\xBF#!lua\r\nprint(0.6)\r\n\r\nerror('here')"), ElementsAre("0.6"));
    EXPECT_THAT(troubles, ElementsAre("stopped: server.lua:4: here"));
}

struct Misdeed {
    const char* name;
    const char* code; ///< It goes wrong in its second line.
    const char* message;
    bool takesTime = false;
};

void PrintTo(const Misdeed& misdeed, std::ostream* stream) {
    *stream << misdeed.name;
}

class Misbehaving : public Hosting, public testing::WithParamInterface<Misdeed> {
protected:
    Misbehaving() : Hosting(GetParam().takesTime ? Milliseconds(500) : 1min) {}
};

TEST_P(Misbehaving, StopsThatResourceAloneAndNamesTheLine) {
    server(R"(RegisterCommand("alive", function() end)
        AddEventHandler("ping", function() TriggerEvent("noted") end))",
           "other");
    server(GetParam().code);
    ASSERT_TRUE(comesTrue([this] { return !host.isRunning("mode"); }));
    EXPECT_THAT(troubles,
                ElementsAre(testing::AllOf(HasSubstr("stopped: server.lua:2: "), HasSubstr(GetParam().message))));
    EXPECT_TRUE(command("alive").ok);
}

INSTANTIATE_TEST_SUITE_P(
    Scripts, Misbehaving,
    testing::Values(
        Misdeed{"Syntax", "\nlocal = 1", "near '='"},
        Misdeed{"Nil", "CreateThread(function()\nnothing() end)", "nil value"},
        Misdeed{"Table", "\nerror({})", "table value"},
        Misdeed{"InCoroutine", "local f = coroutine.wrap(function()\nerror('deep') end)\nf()", "deep"},
        Misdeed{"Recursion", "\nlocal function f() return 1 + f() end f()", ""},
        Misdeed{"WaitInSort", "\ntable.sort({ 1, 2 }, function() Wait(1) end)", "cannot wait"},
        Misdeed{"HugeJson", "local t = {} for i = 1, 30 do t = { t, t } end\njson.encode(t)", "too large"},
        Misdeed{"LocalEvents", "\nAddEventHandler('x', function() TriggerLocalEvent('x') end) TriggerLocalEvent('x')",
                "without a pause", true},
        Misdeed{"Memory", "local t = {}\nwhile true do t[#t + 1] = ('x'):rep(1e5) end", "memory"},
        Misdeed{"OneString", "\nlocal s = ('x'):rep(2e9)", "memory"},
        Misdeed{"Timers", "\nwhile true do SetTimeout(1e6, print) end", "memory"},
        Misdeed{"Loop", "\nwhile true do end", "without a pause", true},
        Misdeed{"GuardedLoop", "\nwhile true do pcall(function() while true do end end) end", "without a pause", true},
        Misdeed{"Threads", "\nlocal function f() CreateThread(f) end f()", "", true},
        Misdeed{"Pattern", "coroutine.wrap(function()\nlocal at = ('a'):rep(99):find(('a-'):rep(30) .. 'b') end)()",
                "without a pause", true},
        Misdeed{"Finalizer", "\nsetmetatable({}, { __gc = function() while true do end end }) collectgarbage()",
                "without a pause", true},
        Misdeed{"OwnEvent", "AddEventHandler('x', function()\nTriggerEvent('x') end) TriggerEvent('x')", "storm"},
        Misdeed{"PingPong", "AddEventHandler('noted', function()\nTriggerEvent('ping') end) TriggerEvent('noted')",
                "storm"},
        Misdeed{"Echo",
                "AddEventHandler('onEnvironmentChanged', function()\nOpen77.environment.setTime(1, 1) end)\n"
                "Open77.environment.setTime(2, 2)",
                "storm"},
        Misdeed{"Flood", "\nwhile true do TriggerEvent('x') end", "storm"}),
    testing::PrintToStringParamName());

TEST_F(Hosting, ASlowHostDoesNotKeepALoopAlive) {
    QObject::connect(&hub, &net::Hub::changed, &host, [this] { now += 10s; });
    server("while true do Open77.environment.setTime(1, 1) end");
    EXPECT_TRUE(comesTrue([this] { return !host.isRunning("mode"); }));
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("without a pause")));
    EXPECT_LT(state()->revision, 100);
}

TEST_F(Hosting, TheClientFollowsItsPlayersBucket) {
    server(R"(Open77.environment.setWeather("fog", 0, 4))");
    EXPECT_THAT(client(R"(
        AddEventHandler("open77:weather:updated", function(s) print(s.scope, s.weather, s.hour) end)
        RegisterCommand("ask", function()
            local function call(name) return Open77.exports.call("open77_weather", name):await() end
            print(call("isReady"), call("getState").bucket, call("requestSync"))
        end))"),
                ElementsAre("default sunny 12"));
    EXPECT_EQ(sources.back(), "hud:client");
    command("player.bucket 4");
    EXPECT_THAT(printed(), ElementsAre("bucket:4 fog 12"));
    EXPECT_EQ(command("player.status").text, "player: bucket=4 time=12:00:00 preset=24h_weather_fog locked=true");
    pass(1s);
    command("player.command ask");
    EXPECT_THAT(printed(), ElementsAre("bucket:4 fog 12", "true 4 true"));
    command("stop hud");
    EXPECT_EQ(hub.authority().playerCounts()[4], 0);
}

TEST_F(Hosting, TheNativeTableDrivesTheEngineBehindItsPermission) {
    const auto code = R"(local env = Open77.environment
        print(env.setTime(3, 4, 5))
        print(env.getState, (env.getTime() or {}).minute, (env.isWeatherFrozen())))";
    EXPECT_THAT(client(code, false), ElementsAre("nil permission_denied:world.environment", "nil nil nil"));
    EXPECT_THAT(client(code), ElementsAre("restarted", "true", "nil 4 true"));
    EXPECT_EQ(state()->timeOfDay, 12h);
    pass(500ms);
    EXPECT_EQ(host.player()->engine().time()->hour, 12);
}

TEST_F(Hosting, WithoutTheNativeTableTheClientIsInert) {
    command("player.native off");
    EXPECT_THAT(client(R"(print(Open77.environment, Open77.exports.callSync("open77_weather", "isReady"))
        AddEventHandler("open77:weather:updated", function() print("updated") end))"),
                ElementsAre("nil false"));
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("Restart Cyberpunk")));
    EXPECT_THAT(pass(6s), IsEmpty());
    EXPECT_EQ(host.player()->engine().preset(), "");
    command("player.native on");
    EXPECT_THAT(printed(), ElementsAre(HasSubstr("true"), "updated"));
}

TEST_F(Hosting, TheTwoSidesShareNothingButSharedScripts) {
    const scripting::Script shared{"shared.lua", "both = 1 AddEventHandler('x', function() print('heard') end)"};
    EXPECT_THAT(run({"mode",
                     false,
                     {shared, {"server.lua", "key = 'secret' exports('key', print)"}},
                     {shared, {"client.lua", R"(print(both, key, pcall(Open77.exports.callSync, "mode", "key"))
                                                TriggerEvent("open77:weather:setRate", 1) TriggerEvent("x"))"}}}),
                ElementsAre("1 nil false export mode:key export_not_found", "heard"));
    EXPECT_EQ(state()->rate, 8);
}

TEST_F(Hosting, TheResourcesThatComeWithWelkinRun) {
    for (const QString& name : QDir(WELKIN_RESOURCES).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        run(scripting::readResource(name, scripting::filesIn(WELKIN_RESOURCES "/" + name)).value());
    pass(5s);
    EXPECT_EQ(state(5)->weather, "rain");
    command("race.end");
    EXPECT_FALSE(state(5));
    EXPECT_FALSE(command("welkin.state 1f", {"guest", 3, {"command.weather.*"}}).ok);
    EXPECT_TRUE(command("welkin.state 1f").ok);
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_THAT(troubles, IsEmpty());
}

/// Runs the Lua examples of Open77's own page as they stand there. That page is kept outside this repository.
class Specification : public Hosting {
protected:
    void SetUp() override {
        const QDir folder(WELKIN_SPECIFICATIONS);
        QFile page(folder.filePath(folder.entryList({"000_*"}).value(0)));
        if (!page.open(QIODevice::ReadOnly)) GTEST_SKIP() << "no specification in " << WELKIN_SPECIFICATIONS;
        const QRegularExpression fenced("```lua\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        for (const auto& match : fenced.globalMatch(QString(page.readAll())))
            examples.push_back(match.captured(1).toStdString());
        ASSERT_EQ(examples.size(), 7);
    }

    void TearDown() override { EXPECT_THAT(troubles, IsEmpty()); }

    Lines examples;
};

TEST_F(Specification, PinsARainyNight) {
    EXPECT_THAT(server(examples[0]), ElementsAre("23:00 sunny"));
    EXPECT_EQ(state()->transitionLeft, 20s);
    pass(1h);
    EXPECT_EQ(state()->timeOfDay, 23h);
    EXPECT_EQ(state()->weather, "rain");
    command("stop open77_weather");
    EXPECT_THAT(server(examples[0], "late"), Contains(testing::EndsWith(": environment_unavailable")));
}

TEST_F(Specification, OverridesABucketAndClearsIt) {
    server(R"(AddEventHandler("onEnvironmentChanged", function(s) print(s.scope, s.hour, s.weather, #s.buckets) end))",
           "ear");
    EXPECT_THAT(server(examples[1]), ElementsAre("bucket:5 23 sunny 1", "bucket:5 23 rain 1", "default 12 sunny 0"));
    EXPECT_THAT(server(examples[1] + "print(night.scope, day.scope, json.encode(day.buckets))", "again"),
                Contains("bucket:5 default [5]"));
}

TEST_F(Specification, HearsOfChanges) {
    server(examples[2], "ear", false);
    command("weather.set fog 25");
    EXPECT_THAT(printed(), ElementsAre("fog in default at 12:00 (command_weather)"));
    EXPECT_THAT(pass(6s), IsEmpty());
}

TEST_F(Specification, UsesTheOlderEvents) {
    server(examples[3], "mode", false);
    EXPECT_EQ(command("weather").text,
              "weather: time=20:15:00 rate=4.00x frozen=false preset=rain random=true revision=6");
    EXPECT_EQ(state()->transitionLeft, 30s);
    EXPECT_THAT(server(examples[4], "ear", false), ElementsAre("weather=rain revision=6"));
}

TEST_F(Specification, ListensAndAsksOnAClient) {
    EXPECT_THAT(client(examples[5], false), ElementsAre("sunny 8.0 false"));
    command("weather.time.set 06:45");
    EXPECT_THAT(printed(), ElementsAre("sunny 8.0 false"));
    pass(1s);
    EXPECT_THAT(run({"clock", false, {}, {{"client.lua", examples[6]}}}), ElementsAre("06:45:08"));
}

TEST_F(Hosting, TheHistoryNamesThePersonBehindAScriptsCommand) {
    server(R"(
        AddEventHandler("sky", function(rate) Open77.environment.setTimeRate(rate) end)
        exports("rate", function(rate) Open77.environment.setTimeRate(rate) end)
        SetTimeout(3000, function() Open77.environment.setTimeRate(9) end))",
           "sky");
    server(R"(
        RegisterCommand("go", function(_, words)
            local rate = tonumber(words[1])
            Open77.environment.setTimeRate(rate)
            Wait(rate * 50)
            TriggerEvent("sky", rate + 1)
            SetTimeout(2000, function() exports.sky:rate(rate + 2) end)
        end))");
    QStringList logged;
    const QObject listener;
    QObject::connect(&hub, &net::Hub::logged, &listener, [&](const net::LogEntry& entry) { logged << entry.who; });
    command("go 20", {"ann"});
    EXPECT_TRUE(logged.contains("ann via mode"));
    command("go 10", {"bob"});
    for (int step = 0; step < 7; ++step) pass(500ms);
    std::optional<net::HistoryPage> page;
    hub.history().search({.kinds = {net::HistoryKind::Change}}, [&](const auto& answer) { page = answer.value(); });
    ASSERT_TRUE(comesTrue([&] { return page.has_value(); }));
    Lines told;
    for (const net::HistoryEntry& entry : page->entries)
        told.push_back((actorText(entry) + entry.text.section("rate", 1)).toStdString());
    EXPECT_THAT(told, testing::UnorderedElementsAre("ann via mode 20", "bob via mode 10", "bob via sky 11",
                                                    "ann via sky 21", "bob via sky 12", "sky 9", "ann via sky 22"));
}

} // namespace
} // namespace welkin::test
