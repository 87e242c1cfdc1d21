#include "tests/scripting/Hosting.h"
#include "tests/support/Folder.h"

namespace welkin::test {
namespace {

using testing::StartsWith;
using testing::UnorderedElementsAre;

class Lifecycle : public Hosting {
protected:
    static scripting::Resource resource(const std::string& name, const std::string& code,
                                        const std::vector<std::string>& dependencies = {}) {
        scripting::Resource resource{name, true, {{"server.lua", code}}};
        for (const std::string& each : dependencies)
            resource.dependencies.push_back(scripting::Dependency::read(each, 2));
        return resource;
    }

    /// Prints the resource's own starts and stops.
    const std::string diary = R"(
        local me = GetCurrentResourceName()
        AddEventHandler("onResourceStart", function(name) if name == me then print(me, "up") end end)
        AddEventHandler("onResourceStop", function(name, why) if name == me then print(me, "down", why) end end))";
};

TEST_F(Lifecycle, AResourceSetsUpAtItsStartAndClearsUpAtItsStop) {
    server(R"(Open77.environment.setTime(22, 0, 0, 9)
        AddEventHandler("onResourceStart", function(who) if who == "arena" then Open77.environment.setWeather("fog", 0, 9) end end)
        AddEventHandler("onResourceStop", function(who) if who == "arena" then Open77.environment.clearBucket(9) end end))",
           "arena");
    EXPECT_EQ(state(9)->timeOfDay, 22h);
    EXPECT_EQ(state(9)->weather, "fog");
    command("restart arena");
    EXPECT_EQ(state(9)->timeOfDay, 22h);
    warnings.resize(2);
    EXPECT_THAT(
        warnings,
        ElementsAre(StartsWith("warning: server.lua:1: Open77 would refuse Open77.environment.setTime at file scope"),
                    StartsWith("warning: server.lua:3: Open77 would refuse Open77.environment.clearBucket while")));

    bool wasClearedAtReply = false;
    hub.command(net::Caller::console(), "stop arena", {}, [&](const auto&) { wasClearedAtReply = !state(9); });
    EXPECT_TRUE(comesTrue([&] { return wasClearedAtReply; }));
}

TEST_F(Lifecycle, EachStopHasItsReason) {
    EXPECT_THAT(server(diary), ElementsAre("mode up"));
    command("restart mode");
    EXPECT_THAT(printed(), ElementsAre("mode down restart", "restarted", "mode up"));
    host.reload(resource("mode", diary + " SetTimeout(5, function() error('late') end)"));
    EXPECT_THAT(printed(), ElementsAre("mode down reload", "restarted", "mode up"));
    EXPECT_THAT(pass(5ms), ElementsAre("mode down runtime_error"));
    EXPECT_THAT(troubles, ElementsAre("stopped: server.lua:4: late"));
    server(diary);
    command("stop mode");
    EXPECT_THAT(printed(), ElementsAre("mode down manual", "stopped"));
    server(diary);
    host.shutDown(30s);
    EXPECT_THAT(lines, ElementsAre("mode down shutdown", "stopped"));
}

TEST_F(Lifecycle, OthersHearOfEachStepOnce) {
    server(
        R"(for _, event in ipairs { "onResourceStarting", "onResourceStart", "onResourceStop", "open77:resource:stopped" } do
            AddEventHandler(event, function(name, more) print(event, name, type(more)) end)
        end
        RegisterCommand("ask", function(_, names) print(GetResourceState(names[1])) end))",
        "ear");
    EXPECT_THAT(server(""), ElementsAre("onResourceStarting mode nil", "onResourceStart mode nil"));
    const auto stateOf = [this](const std::string& name) { return command("ask " + name, {"ops", 1}).text; };
    EXPECT_EQ(stateOf("mode"), "running");
    EXPECT_EQ(stateOf("ear"), "running");
    EXPECT_EQ(stateOf("nobody"), "missing");
    printed();
    host.stop("mode");
    EXPECT_THAT(printed(),
                UnorderedElementsAre("stopped", "onResourceStop mode string", "open77:resource:stopped mode string"));
    EXPECT_EQ(stateOf("mode"), "stopped");
    server("error('no')");
    EXPECT_EQ(stateOf("mode"), "failed");
    command("restart open77_weather");
    EXPECT_THAT(printed(),
                testing::IsSupersetOf({"onResourceStop open77_weather string", "onResourceStart open77_weather nil"}));
}

TEST_F(Lifecycle, AClientHasEventsOfItsOwn) {
    EXPECT_THAT(client(R"(AddEventHandler("onResourceStart", print)
        AddEventHandler("onClientResourceStart", function(name) print(name, IsDuplicityVersion()) end)
        AddEventHandler("onClientResourceStop", print))"),
                ElementsAre("hud false"));
    host.stop("hud");
    EXPECT_THAT(printed(), ElementsAre("hud manual", "stopped"));
}

TEST_F(Lifecycle, DependenciesStartFirstAndTakeTheirDependentsDown) {
    host.run(resource("race", diary + " CreateThread(function() print(exports.score:ready()) end)", {"score"}));
    host.run(resource("score", diary + " CreateThread(function() exports('ready', function() return 'yes' end) end)"));
    EXPECT_THAT(printed(), ElementsAre("score up", "yes", "race up"));
    EXPECT_THAT(warnings, IsEmpty());
    command("restart score");
    EXPECT_THAT(printed(), testing::IsSupersetOf({"race down dependency_stopped", "score up", "race up"}));
    command("stop score");
    EXPECT_EQ(command("resources").text, "open77_weather running, race stopped, score stopped");
    command("start race");
    EXPECT_EQ(command("resources").text, "open77_weather running, race running, score running");
    printed();
    host.reload(resource("score", ""));
    EXPECT_THAT(printed(), ElementsAre("score down reload", "restarted"));
    EXPECT_TRUE(host.isRunning("race"));
}

TEST_F(Lifecycle, AnUnmetDependencyIsNamedAndTheResourceStillStarts) {
    EXPECT_THAT(run(resource("race", diary, {"open77_chat", "open77_weather >=2"})), ElementsAre("race up"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("open77.lua:2: Its dependency open77_chat is not running"),
                                      HasSubstr("needs open77_weather >=2, and that has the version 1.0.0")));
    command("stop open77_weather");
    EXPECT_THAT(printed(), Contains("race down dependency_stopped"));

    host.run(resource("hen", diary, {"egg"}));
    EXPECT_THAT(run(resource("egg", diary, {"hen"})), ElementsAre("hen up", "egg up"));
    EXPECT_THAT(warnings.back(), HasSubstr("dependency egg"));
}

TEST_F(Lifecycle, AReloadKeepsTheStateAndARestartDropsIt) {
    const std::string counter = R"(local kept = Open77.state.load() or { runs = 0 }
        kept.runs = kept.runs + 1
        print(kept.runs, Open77.state.save(kept), Open77.state.save(print)))";
    EXPECT_THAT(server(counter), ElementsAre("1 true false unserialisable_state"));
    host.reload(resource("mode", counter));
    EXPECT_THAT(printed(), Contains(StartsWith("2 ")));
    command("restart mode");
    EXPECT_THAT(printed(), Contains(StartsWith("1 ")));
}

TEST_F(Lifecycle, AReloadThatDoesNotCompileLeavesTheOldVersionRunning) {
    server(diary + " RegisterCommand('alive', function() end)");
    host.reload(resource("mode", "\nlocal = 1"));
    EXPECT_THAT(printed(), IsEmpty());
    EXPECT_THAT(troubles, ElementsAre(StartsWith("not reloaded: server.lua:2: ")));
    EXPECT_TRUE(command("alive").ok);
}

TEST(ServerShutdown, WhatAResourceClearsUpAtTheEndStaysCleared) {
    const Folder folder;
    folder.write("arena/open77.lua", "resource 'arena'\nserver_script 'main.lua'\npermission 'world.environment'");
    folder.write("arena/main.lua", R"(CreateThread(function() Open77.environment.setTime(22, 0, 0, 9) end)
        AddEventHandler("onResourceStop", function(_, reason) Open77.environment.clearBucket(9) print(reason) end))");
    const QStringList withState{"--state", folder.path("state.json")};
    ServerProcess server(withState + QStringList{"--resource", folder.path("arena")});
    EXPECT_EQ(server.nextLine(), "[arena] started");
    EXPECT_THAT(server.command("weather").toStdString(), HasSubstr("overrides=9@22"));
    server.terminate();
    EXPECT_EQ(server.nextLine(), "[arena] shutdown");
    ASSERT_TRUE(server.state() == QProcess::NotRunning || server.waitForFinished());
    ServerProcess again(withState);
    EXPECT_THAT(again.command("weather").toStdString(),
                testing::AllOf(HasSubstr("preset="), Not(HasSubstr("overrides"))));
}

class SlowStop : public Hosting {
protected:
    SlowStop() : Hosting(500ms) {}
};

TEST_F(SlowStop, NoHandlerKeepsItsResourceFromStopping) {
    for (const std::string body : {"while true do end", "error('no')", "Wait(1e6)"}) {
        server("RegisterCommand('alive', print) AddEventHandler('onResourceStop', function() " + body + " end)");
        EXPECT_TRUE(command("stop mode").ok) << body;
        EXPECT_EQ(command("alive").text, "unknown_command") << body;
    }
}

} // namespace
} // namespace welkin::test
