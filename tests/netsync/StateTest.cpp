#include "netsync/server/StateFile.h"
#include "tests/support/Folder.h"
#include "tests/support/ServerProcess.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// As Welkin 0.1.0 wrote it.
constexpr std::string_view releasedState =
    R"({"welkinState":1,"savedAt":1798900700205.04,"scopes":[{"previousWeather":"sunny","snapshot":{"protocol":3,)"
    R"("authorityEpoch":1798900698156039,"revision":6,"weatherRevision":2,"scope":"default","secondsOfDay":82800,)"
    R"("rate":2,"frozen":true,"weather":"fog","weatherPreset":"24h_weather_fog","weatherPriority":5,)"
    R"("transitionSeconds":0,"weatherTransitionRemainingMs":0,"randomWeather":false,)"
    R"("reason":"query"}},{"previousWeather":"fog","snapshot":{"protocol":3,"authorityEpoch":1798900698156039,)"
    R"("revision":7,"weatherRevision":3,"scope":"bucket:5","bucket":5,"secondsOfDay":82800,"rate":2,"frozen":true,)"
    R"("weather":"rain","weatherPreset":"24h_weather_rain","weatherPriority":5,"transitionSeconds":0,)"
    R"("weatherTransitionRemainingMs":0,"randomWeather":false,"reason":"query"}}]})";

/// Servers that follow each other on one state file, on a computer whose clocks the test moves.
class KeptState : public testing::Test {
protected:
    void start(const authority::Config& config = {}, const QString& settingsFile = "config.lua") {
        stop();
        // A process counts on from the wall clock as it found it.
        const Instant bootedAt = computer.bootedAt();
        hub.emplace(config, PresetSkies(), 1, [this, bootedAt] { return bootedAt + computer.uptime; });
        file = std::move(net::StateFile::open(*hub, path, settingsFile, [this] { return computer; }).value());
    }

    void stop() {
        file.reset();
        hub.reset();
    }

    void pass(Milliseconds time) {
        computer.wall += time;
        computer.uptime += time;
    }

    void reboot() {
        stop();
        computer.uptime = {};
        computer.bootId += '+';
    }

    std::string run(const std::string& line, authority::ScopeId scope = {}) {
        std::optional<std::string> text;
        hub->command(net::Caller::console(), line, scope, [&](const auto& reply) { text = reply.text; });
        EXPECT_TRUE(comesTrue([&] { return text.has_value(); }));
        return text.value_or("");
    }

    /// Without the revision.
    std::string status(authority::ScopeId scope = {}) {
        return QString::fromStdString(run("weather", scope)).section(u' ', 1, 5).toStdString();
    }

    bool isRefused(const QString& otherPath) {
        net::Hub other;
        const auto opened = net::StateFile::open(other, otherPath, {});
        return !opened && opened.error().contains("another server");
    }

    static authority::Config ownWorld() {
        authority::Config config{.startupTime = 6h, .timeScale = 4, .initialWeather = "mist"};
        config.presets.push_back({"mist", "own_mist", 1, 60s, 90s, 5s});
        config.presets.push_back({"drizzle", "24h_weather_rain", 1, 60s, 90s, 5s});
        return config;
    }

    Folder folder;
    QString path = folder.path("state/state.json");
    net::ComputerTime computer{Instant(1.8e12ms), 1h, "boot"};
    std::optional<net::Hub> hub;
    std::unique_ptr<net::StateFile> file;
    bool hasFolder = QDir().mkpath(folder.path("state"));
};

TEST_F(KeptState, TheReleasedFormatOpensWholeAndThenFollowsTheSettings) {
    folder.write("state/state.json", releasedState);
    start({}, "");
    start({.timeScale = 4});
    EXPECT_EQ(
        run("weather"),
        "weather: time=23:00:00 rate=2.00x frozen=true preset=fog random=false revision=6 overrides=5@23:00:00/rain");
    start({.timeScale = 4});
    EXPECT_THAT(status(), HasSubstr("rate=2.00x"));
    start({.timeScale = 5});
    EXPECT_THAT(status(), HasSubstr("rate=5.00x"));
    EXPECT_EQ(status(5), "time=23:00:00 rate=2.00x frozen=true preset=rain random=false");
}

TEST_F(KeptState, AnotherProtocolKeepsEveryScopeAtAReloadAndAtAStart) {
    start();
    run("weather.time.set 03:00");
    run("weather.set fog", 5);
    const std::string before = run("weather");
    hub->reload({.protocol = 4}, {});
    EXPECT_EQ(run("weather"), before);
    EXPECT_EQ(hub->authority().snapshots()[1].protocol, 4);
    start({.protocol = 5});
    EXPECT_EQ(run("weather"), before);
}

TEST_F(KeptState, AStartWithoutTheFileOrWithAnotherLosesNothing) {
    start(ownWorld());
    for (const char* line : {"weather.random off", "weather.rate 2", "weather.time.set 21:00"}) run(line);
    run("weather.set drizzle", 5);
    const auto world = [&] { return status() + status(5); };
    const std::string before = world();
    const authority::Config other{.timeFrozen = true, .initialWeather = "fog", .randomWeather = false};
    for (const auto& [config, name] : {std::pair(authority::Config(), ""), {other, "other.lua"}}) {
        start(config, name);
        EXPECT_THAT(status(5), HasSubstr("preset=rain"));
        start(config, name);
        start(ownWorld());
        EXPECT_EQ(world(), before) << name;
    }
}

TEST_F(KeptState, AFirstFileReachesAStateThatWasMadeWithoutOne) {
    start({}, "");
    start(ownWorld());
    pass(60s);
    EXPECT_EQ(status(), "time=06:04:00 rate=4.00x frozen=false preset=mist random=true");
    start({}, "");
    start(ownWorld());
    EXPECT_EQ(status(), "time=06:04:00 rate=4.00x frozen=false preset=mist random=true");
}

TEST_F(KeptState, APresetComesBackWithAReloadUnlessAnotherWasChosenMeanwhile) {
    start(ownWorld());
    for (const authority::Bucket bucket : {5, 6}) run("weather.set drizzle", bucket);
    hub->reload({}, {});
    run("weather.set fog", 6);
    hub->reload(ownWorld(), {});
    EXPECT_THAT(status(5), HasSubstr("preset=drizzle"));
    EXPECT_THAT(status(6), HasSubstr("preset=fog"));
}

TEST_F(KeptState, AChangedSettingReachesTheDefaultScopeOnce) {
    const authority::Config changed{.timeScale = 4, .timeFrozen = true, .randomWeather = false};
    for (const bool whileRunning : {false, true}) {
        stop();
        QFile::remove(path);
        start();
        run("weather.set fog", 5);
        if (whileRunning)
            hub->reload(changed, {});
        else
            start(changed);
        EXPECT_EQ(status(), "time=12:00:00 rate=4.00x frozen=true preset=sunny random=false");
        EXPECT_EQ(status(5), "time=12:00:00 rate=8.00x frozen=false preset=fog random=true");
        run("weather.rate 3");
        start(changed);
        EXPECT_THAT(status(), HasSubstr("rate=3.00x"));
    }
    start({.timeScale = 6}, "moved/config.lua");
    EXPECT_EQ(status(), "time=12:00:00 rate=6.00x frozen=false preset=sunny random=true");
}

TEST_F(KeptState, TheStartingTimeAndWeatherWaitForAStartAndSpareWhatSomeoneHolds) {
    start();
    const authority::Config changed{.startupTime = 6h, .initialWeather = "fog"};
    hub->reload(changed, {});
    EXPECT_EQ(status(), "time=12:00:00 rate=8.00x frozen=false preset=sunny random=true");
    EXPECT_THAT(hub->authority().waitingSettings(), testing::ElementsAre("startupTime", "initialWeather"));
    start(changed);
    EXPECT_EQ(status(), "time=06:00:00 rate=8.00x frozen=false preset=fog random=true");
    for (const char* line : {"weather.time.freeze", "weather.time.set 23:00", "weather.random off", "weather.set rain"})
        run(line);
    start();
    EXPECT_EQ(status(), "time=23:00:00 rate=8.00x frozen=true preset=rain random=false");
}

TEST_F(KeptState, CorrectingTheComputersClockMovesNoWorld) {
    for (const Milliseconds step : {1h, -1h}) {
        start();
        computer.wall += step;
        run("weather.time.set 12:00");
        start();
        EXPECT_THAT(status(), HasSubstr("time=12:00:00")) << "before the change";

        stop();
        computer.wall += step;
        pass(60s);
        const std::int64_t epoch = net::decodeState(folder.read("state/state.json"))->scopes[0].epoch;
        start();
        EXPECT_THAT(status(), HasSubstr("time=12:08:00")) << "while the server is down";
        EXPECT_GT(hub->authority().snapshots()[0].epoch, epoch);

        computer.wall += step;
        file->bringUpToDate();
        reboot();
        pass(60s);
        start();
        EXPECT_THAT(status(), HasSubstr("time=12:16:00")) << "after the last change, and before a reboot";
    }
}

TEST_F(KeptState, ASecondServerIsRefusedByWhateverNameItReachesTheFile) {
    ASSERT_TRUE(QFile::link("state/state.json", folder.path("link.json")));
    ASSERT_TRUE(QFile::link("state", folder.path("linked")));
    path = folder.path("link.json");
    start();
    run("weather.set fog", 5);
    std::filesystem::create_hard_link(folder.path("state/state.json").toStdString(),
                                      folder.path("hard.json").toStdString());
    for (const char* name : {"link.json", "state/state.json", "linked/state.json", "state/../link.json", "hard.json"})
        EXPECT_TRUE(isRefused(folder.path(name))) << name;
    EXPECT_TRUE(isRefused(QDir::current().relativeFilePath(path)));
    EXPECT_TRUE(QFile::remove(folder.path("state/state.json.lock")));
    EXPECT_TRUE(isRefused(path));
    start();
    EXPECT_THAT(status(5), HasSubstr("preset=fog"));
}

TEST_F(KeptState, AChangeThatWasNotSavedIsWrittenOnceThatCanBeDone) {
    start();
    ASSERT_TRUE(QDir().rename(folder.path("state"), folder.path("away")));
    EXPECT_EQ(run("weather.set fog", 5), "state_not_saved");
    ASSERT_TRUE(QDir().rename(folder.path("away"), folder.path("state")));
    EXPECT_TRUE(comesTrue([&] { return folder.read("state/state.json").find("bucket:5") != std::string::npos; }));

    ASSERT_TRUE(QFile::remove(path));
    file->bringUpToDate();
    start();
    EXPECT_THAT(status(5), HasSubstr("preset=fog"));
}

} // namespace
} // namespace welkin::test
