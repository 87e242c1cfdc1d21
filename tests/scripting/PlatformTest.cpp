#include "tests/scripting/Hosting.h"

namespace welkin::test {
namespace {

using testing::StartsWith;

class Platform : public Hosting {
protected:
    /// Runs code in a thread of a running resource. Its first line is the script's first.
    Lines inThread(const std::string& code, const std::string& name = "mode") {
        return server("CreateThread(function() " + code + " end)", name);
    }

    const net::Caller admin{"ops", 7};
};

TEST_F(Platform, AnEventWaitsUntilItsPublisherHasFinished) {
    server(R"(AddEventHandler("x", function() heard = true end) exports("heard", function() return heard end))", "ear");
    EXPECT_THAT(inThread(R"(
        AddEventHandler("x", function(word) print("handled", word) end)
        AddEventHandler("local", function(f) f("local") end)
        print(TriggerEvent("x", "late"), exports.ear:heard(), TriggerLocalEvent("local", print))
        TriggerEvent("open77:weather:setWeather", "fog")
        print(Open77.environment.getState().weather))"),
                ElementsAre("true nil true", "sunny", "local", "handled late"));
    EXPECT_EQ(state()->weather, "fog");
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Platform, AnEventIsRefusedWithOpen77sReasons) {
    EXPECT_THAT(inThread(R"(
        local loop = {} loop[1] = loop
        for _, value in ipairs { print, loop, 0 / 0, { [true] = 1 }, ("x"):rep(50000) } do
            assert(select(2, TriggerEvent("x", value)) == "event_payload_not_serializable")
        end
        print(TriggerEvent("x", ("x"):rep(33):byte(1, -1)))
        print(TriggerEvent("x", ("x"):rep(32):byte(1, -1)))
        print(TriggerEvent(""))
        print(TriggerEvent("onResourceStop", "mode"))
        print(Open77.events.emit("open77:resource:started"))
        print(math.type(AddEventHandler("y", print)), RemoveEventHandler(99)))"),
                ElementsAre("false event_argument_limit", "true", "false invalid_event_name", "false reserved_event",
                            "false reserved_event", "integer"));
}

TEST_F(Platform, ExportsAnswerInEachFormAndKnowTheirCaller) {
    server(R"(exports("echo", function(...) return GetInvokingResource(), select("#", ...), ... end)
        exports("late", function() Wait(1) return GetInvokingResourceGeneration() == Open77.resource.generation("mode") end))",
           "a-shop");
    EXPECT_THAT(inThread(R"(
        print(exports["a-shop"]:echo(1, nil))
        print(exports["a-shop"].echo(2))
        print(exports.open77_weather["environment.getState"]().weather, GetInvokingResource())
        print(pcall(function() exports.x = print end))
        print(exports("", print))
        print(exports("f", 1))
        local late = Open77.exports.call("a-shop", "late")
        print(late:status())
        print(late:await(), late:status()))"),
                ElementsAre("mode 2 1 nil", "mode 1 2", "sunny nil", HasSubstr("exports is not assignable"),
                            "nil invalid_export_name", "nil export_function_required", "pending"));
    EXPECT_THAT(pass(1ms), ElementsAre("true resolved"));
}

TEST_F(Platform, AFailedExportRaisesOrRejectsAndStopsNobody) {
    server(R"(exports("bad", function() error("oops") end)
        exports("opaque", function() return print end)
        exports("waits", function() pcall(Wait, 1) print("went on") end)
        exports("deep", function(n) depth = n return exports.shop:deep(n + 1) end)
        exports("depth", function() return depth end))",
           "shop");
    EXPECT_THAT(inThread(R"(
        local function try(...) print(select(2, pcall(Open77.exports.callSync, ...))) end
        try("nope", "f") try("shop", "none") try("shop", "bad") try("shop", "opaque") try("shop", "bad", print)
        try("shop", "waits") try("shop", "deep", 1) try("shop", "depth")
        local bad = Open77.exports.call("shop", "bad")
        print(select(2, bad:await()), bad:status())
        print(Open77.exports.call("shop", "bad", print)))"),
                ElementsAre("export nope:f export_resource_unavailable", "export shop:none export_not_found",
                            "export shop:bad export_raised: server.lua:1: oops",
                            "export shop:opaque export_results_not_serializable",
                            "export shop:bad export_arguments_not_serializable", "export shop:waits export_yielded",
                            testing::EndsWith("export_recursion_limit"), "8", "server.lua:1: oops rejected",
                            "nil export_arguments_not_serializable"));
    EXPECT_THAT(pass(1s), IsEmpty());
    EXPECT_THAT(troubles, ElementsAre("error: server.lua:1: oops"));
    EXPECT_TRUE(host.isRunning("shop"));
}

TEST_F(Platform, APendingCallEndsWithItsTimeOrItsProvider) {
    server(R"(exports("slow", function() Wait(40000) print("went on") end))", "shop");
    inThread(R"(for _ = 1, 2 do print(Open77.exports.call("shop", "slow"):await()) end)");
    EXPECT_THAT(pass(30s), ElementsAre("nil export_timeout"));
    EXPECT_THAT(pass(20s), IsEmpty());
    host.stop("shop");
    EXPECT_THAT(printed(), Contains("nil export_resource_stopped"));
}

TEST_F(Platform, TheManifestsExportsAreGlobalFunctions) {
    run({.name = "bank",
         .server = {{"server.lua", "function Balance() return 5 end"}},
         .serverExports = {"Balance", "Gone"}});
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("manifest_export_missing:Gone")));
    EXPECT_THAT(inThread("print(exports.bank:Balance())"), ElementsAre("5"));
}

TEST_F(Platform, ACommandGetsItsArgumentsPackedInAnyLetterCase) {
    server(R"(RegisterCommand("Sky.Set", function(_, args, raw) print(args.n, #args, type(args[1]), raw) end, true))");
    const net::Caller holder{"ops", 7, {"command.sky.set"}};
    EXPECT_EQ(command("sky.set", holder).text, "0 0 nil sky.set");
    EXPECT_EQ(command("Sky.Set  4   \"a b\"", holder).text, "3 3 string Sky.Set 4 \"a b\"");
    EXPECT_EQ(command("SKY.SET", {"guest", 8, {"command.weather.*"}}).text, "permission_denied:command.sky.set");
}

TEST_F(Platform, AMistypedArgumentFailsOnlyThatCommand) {
    server(R"(local function set(hour) assert(Open77.environment.setTime(tonumber(hour) + 0, 0)) end
        RegisterCommand("hour", function(_, args) set(args[1]) end)
        RegisterCommand("thread", function(_, args) CreateThread(function() set(args[1]) end) end)
        RegisterCommand("later", function(_, args) Wait(5) SetTimeout(5, function() set(args[1]) end) end)
        RegisterCommand("event", function(_, args) TriggerEvent("set", args[1]) end)
        AddEventHandler("set", set))");
    for (const char* line : {"hour noon", "hour", "hour 99", "thread noon"}) {
        const authority::CommandReply reply = command(line, admin);
        EXPECT_FALSE(reply.ok) << line;
        EXPECT_THAT(reply.text, StartsWith("command_failed: server.lua:1: ")) << line;
    }
    command("event noon");
    command("later noon");
    pass(5ms);
    pass(5ms);
    EXPECT_THAT(troubles, testing::AllOf(testing::SizeIs(6), testing::Each(StartsWith("error: server.lua:1: "))));
    EXPECT_TRUE(command("hour 7").ok);
    EXPECT_EQ(authority::ClockFace::of(state()->timeOfDay).hour, 7);
}

TEST_F(Platform, ABrokenLimitStopsTheResourceEvenInACommandOrAnExport) {
    for (const std::string call :
         {"hog()", "exports.mode:hog()", "Open77.exports.call('mode', 'hog')", "SetTick(hog)"}) {
        server("function hog() return ('x'):rep(1e9) end exports('hog', hog) RegisterCommand('go', function() " + call +
               " end)");
        command("go");
        EXPECT_TRUE(comesTrue([this] { return !host.isRunning("mode"); })) << call;
        EXPECT_THAT(troubles.back(), HasSubstr("memory")) << call;
    }
}

TEST_F(Platform, TheCalendarFollowsTheComputersClockAndTimersDoNot) {
    server(R"(SetTimeout(1500, function() print(Open77.time.monotonic(), Open77.time.unix(), Open77.time.utc()) end))");
    clockCorrection = 1h;
    EXPECT_THAT(pass(1500ms), ElementsAre("1.5 1811811601.5 2027-06-01T01:00:01.500Z"));
}

TEST_F(Platform, ATickOutlivesFourFailuresButNotFive) {
    server(R"(local runs = 0
        Citizen.SetTick(function() runs = runs + 1 print(runs) assert(runs == 5) end)
        print(ClearTick(SetTick(error)), ClearTick(99)))");
    Lines last;
    for (int tick = 0; tick < 12; ++tick)
        if (const Lines said = pass(10ms); !said.empty()) last = said;
    EXPECT_THAT(last, ElementsAre("10"));
    EXPECT_THAT(troubles.back(), HasSubstr("tick cancelled"));
    EXPECT_TRUE(host.isRunning("mode"));
}

TEST_F(Platform, AScriptSettlesItsOwnPromises) {
    EXPECT_THAT(server(R"(local made, refused = promise.new(), promise.new()
        print(Citizen.Await(made))
        made:next(function(...) print("next", ...) end)
        refused:next(error, print)
        CreateThread(function() print(made:resolve(1, 2), made:reject("no")) refused:reject({}) end))"),
                ElementsAre("nil await_requires_scheduler_coroutine", "true false promise_already_settled", "next 1 2",
                            "promise_rejected"));
}

TEST_F(Platform, WhatOpen77WouldRefuseWorksWithOneWarning) {
    EXPECT_THAT(server(R"(for _ = 1, 2 do print(Open77.environment.getState().weather) end
        TriggerEvent("x")
        Open77.exports.call("open77_weather", "environment.getState")
        load("return 1")
        SetTimeout(-1, print)
        RegisterCommand("a", print) RegisterCommand("A", print)
        Wait(10) print("waited"))"),
                ElementsAre("sunny", "sunny"));
    EXPECT_THAT(pass(10ms), Contains("waited"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(":1: Open77 would refuse Open77.environment.getState at file scope"),
                                      HasSubstr(":2: Open77 would refuse TriggerEvent at file scope"),
                                      HasSubstr(":3: Open77 would refuse Open77.exports.call at file scope"),
                                      HasSubstr(":4: Open77 would refuse load"), HasSubstr("invalid wait"),
                                      HasSubstr("duplicate command"), HasSubstr(":7: Open77 would refuse Wait")));
}

TEST_F(Platform, StoredValuesKeepTheirTypesAndOutliveTheResource) {
    EXPECT_THAT(
        inThread(R"(local kvp = Open77.kvp
        print(kvp.set("a:1", 1), kvp.set("a:2", 1.0), kvp.set("b", false), kvp.increment("a:1", 2))
        print(kvp.compareAndSet("a:2", 1, 5), kvp.setIfAbsent("b", true), (kvp.delete("c")), kvp.get("c", 7))
        print((kvp.set("", 1)), (kvp.set("t", {})), (kvp.set("long", ("x"):rep(65537))), kvp.keys("", 0))
        for index = 1, 16 do kvp.set("big" .. index, ("x"):rep(65536)) end
        print(kvp.has("big15"), kvp.has("big16"), kvp.clear("big")))"),
        ElementsAre("true true true 3", "false false false 7", "false false false nil invalid_limit", "true false 15"));
    EXPECT_THAT(inThread(R"(for _, each in ipairs(Open77.kvp.find()) do print(each.key, each.value, each.type) end)"),
                ElementsAre("restarted", "a:1 3 integer", "a:2 1.0 number", "b false boolean"));
    EXPECT_THAT(server("CreateThread(function() print(Open77.kvp.stats().entries) end)", "other"), ElementsAre("0"));
}

TEST_F(Platform, OnlyANetEventCrossesBetweenTheServerAndThePlayer) {
    server(R"(AddEventHandler("ask", function() print("not registered") end)
        RegisterNetEvent("ask", function(number) TriggerClientEvent("answer", source, number + 1) end))");
    EXPECT_THAT(client(R"(RegisterNetEvent("answer") AddEventHandler("answer", print)
        CreateThread(function() TriggerServerEvent("ask", 41) end))"),
                ElementsAre("42"));
}

TEST_F(Platform, ALackingNameIsNilAndIsNamed) {
    EXPECT_THAT(inThread(R"(for _ = 1, 2 do print(Open77.database and "store" or "none", MyOwnGlobal) end)"),
                ElementsAre("none nil", "none nil"));
    EXPECT_THAT(warnings, ElementsAre("warning: server.lua:1: Welkin lacks Open77.database, so it is nil here."));
    EXPECT_THAT(troubles, IsEmpty());
    for (const auto& [code, name] :
         std::map<std::string, std::string>{{"Open77.players.all()", "Open77.players"},
                                            {"local io = Open77.io io.read('a')", "Open77.io"},
                                            {"Open77.resource.list()", "Open77.resource.list"},
                                            {"DropPlayer(1)", "DropPlayer"}}) {
        inThread(code);
        EXPECT_THAT(troubles.back(), StartsWith("stopped: server.lua:1: Welkin lacks " + name + ",")) << code;
    }
    inThread("MyOwnFunction()");
    EXPECT_THAT(troubles.back(), HasSubstr("nil value (global 'MyOwnFunction')"));
}

TEST_F(Platform, AScriptNeitherSeesNorBreaksThePlatformsInsides) {
    EXPECT_THAT(server(R"(print(native, hooks, load("return native")())
        table.pack, coroutine.running, type, pairs = nil
        setmetatable(_G, { __index = function(_, name) error(name) end })
        AddEventHandler("onResourceStart", function() Wait(1) print("fine") end))"),
                ElementsAre("nil nil nil"));
    EXPECT_THAT(pass(1ms), ElementsAre("fine"));
}

} // namespace
} // namespace welkin::test
