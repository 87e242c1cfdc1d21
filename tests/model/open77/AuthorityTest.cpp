#include "model/open77/authority/Client.h"
#include "model/open77/authority/Commands.h"
#include "model/open77/authority/IdleRedrawPolicy.h"
#include "model/open77/authority/Lab.h"
#include "model/open77/authority/PresetLottery.h"
#include "model/open77/authority/ShownScope.h"
#include "model/open77/authority/SnapshotJson.h"
#include "model/weather/Blend.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <deque>
#include <set>

namespace welkin::authority {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// An authority and its players' clients, on a virtual clock and a network without delay.
class LiveWorld : public testing::Test, Observer {
protected:
    struct Game : SimulatedGame {
        Game(LiveWorld& world, PlayerId id)
            : SimulatedGame(world.clock(), 12h), client({}, world.clock(), *this, [&world, id](RequestId request) {
                  world.server->request(id, static_cast<double>(request));
              }) {}

        bool setTime(ClockFace time) override {
            jumps += acceptsTime ? 1 : 0;
            return acceptsTime && SimulatedGame::setTime(time);
        }

        Client client;
        int jumps = 0;
        bool acceptsTime = true;
    };

    void SetUp() override { boot({}); }
    void boot(const Config& config) { server.emplace(config, clock(), seededRandom(1), static_cast<Observer&>(*this)); }

    Clock clock() {
        return [this] { return now; };
    }

    Game& join(Bucket bucket = 0) {
        const PlayerId id = std::ssize(games);
        server->join(id, bucket);
        games.emplace_back(*this, id).client.start();
        return games.back();
    }

    void pass(Milliseconds time, Milliseconds step = 500ms) {
        for (const Instant end = now + time; now < end;) {
            now += step;
            server->runDue();
            for (Game& game : games) game.client.runDue();
        }
    }

    State call(Verb verb, const Arguments& arguments = {}) { return server->call({verb, arguments}).value(); }
    std::string refusalOf(Verb verb, const Arguments& arguments) { return server->call({verb, arguments}).error(); }
    std::string command(std::string_view line) { return runCommand(*server, line)->text; }

    bool agrees(PlayerId id) const {
        const Snapshot truth = server->snapshotFor(*server->bucketOfPlayer(id), "");
        const ClientState state = *games[id].client.state();
        return state.scope == truth.scope && state.epoch == truth.epoch && state.weather == truth.weather &&
               state.weatherRevision == truth.weatherRevision && games[id].preset() == truth.enginePreset &&
               state.runningRate() == truth.runningRate() &&
               std::chrono::abs(shortWay(state.timeOfDay, truth.timeOfDay)) < 1ms;
    }

    void broadcast(const Snapshot& snapshot) override {
        sent.push_back(-1);
        for (Game& game : games) game.client.receive(snapshot);
    }

    void send(std::span<const PlayerId> players, const Snapshot& snapshot, std::optional<RequestId> request) override {
        sent.insert(sent.end(), players.begin(), players.end());
        for (const PlayerId id : players) games[id].client.receive(snapshot, request);
    }

    void raise(Event event, const State& /*state*/) override { events.push_back(event); }

    Instant now = std::chrono::sys_days(2027y / 1 / 1);
    std::optional<Authority> server;
    std::deque<Game> games;
    std::vector<PlayerId> sent;
    std::vector<Event> events;
};

TEST_F(LiveWorld, TheClockCountsFromTheBootAndAReloadKeepsItRunning) {
    now += 500ms;
    EXPECT_EQ(command("weather"), "weather: time=12:00:04 rate=8.00x frozen=false preset=sunny random=true revision=1");
    const std::int64_t epoch = call(Verb::SetTime, {20.0, "30"}).epoch;
    pass(4s);
    server->reload({.timeScale = 2});
    EXPECT_THAT(command("weather"), HasSubstr("time=20:30:32 rate=8.00x"));
    EXPECT_EQ(call(Verb::GetState).epoch, epoch);
    server->reload({.protocol = 4});
    EXPECT_EQ(call(Verb::GetState).protocol, 4);
    EXPECT_THAT(command("weather"), HasSubstr("time=20:30:32"));
}

TEST_F(LiveWorld, MalformedInputIsRefusedAndChangesNothing) {
    for (const char* time : {"12:3045", "12:30:", "12:30:0007", ":30", "12::30", "6:5", "+1:30"})
        EXPECT_EQ(command(std::string("weather.time.set ") + time), "invalid time: expected_HH:MM_or_HH:MM:SS") << time;
    for (const char* rate : {"0x10", "nan", "inf", "121", "1,5"})
        EXPECT_EQ(command(std::string("weather.rate ") + rate), "rate_must_be_between_0_and_120") << rate;
    EXPECT_EQ(command("weather.random ON"), "usage: weather.random <on|off>");
    EXPECT_EQ(refusalOf(Verb::SetTime, {1.0, 2.0, false}), "invalid_time");
    EXPECT_EQ(refusalOf(Verb::SetTime, {1.0, 2.0, 3.0, "5"}), "invalid_bucket");
    EXPECT_EQ(refusalOf(Verb::SetWeather, {"rain", 301.0, -1.0}), "transition_must_be_between_0_and_300");
    EXPECT_EQ(refusalOf(Verb::GetState, {5.0}), "unknown_bucket");
    EXPECT_EQ(triggerLegacyEvent(*server, "open77:weather:setFrozen", {1.0}),
              "[open77_weather] rejected setFrozen: invalid_argument");
    EXPECT_TRUE(triggerLegacyEvent(*server, "open77:weather:setRandomEnabled", {"true"}));
    EXPECT_TRUE(events.empty());
    EXPECT_FALSE(triggerLegacyEvent(*server, "open77:weather:setRandomEnabled", {false, 5.0}));
    EXPECT_FALSE(call(Verb::GetState).randomWeather);
    server->stop();
    EXPECT_EQ(refusalOf(Verb::GetState, {}), "environment_unavailable");
}

TEST_F(LiveWorld, AnOverrideTurnsTheBroadcastIntoAFanOutAndIsLeftBehindOnAMove) {
    join();
    const Game& racer = join(5);
    sent.clear();
    events.clear();
    call(Verb::SetWeather, {"STORM", 0.0});
    EXPECT_THAT(events, ElementsAre(Event::State, Event::WeatherChanged, Event::EnvironmentChanged));
    EXPECT_EQ(call(Verb::SetTime, {23.0, 0.0, 0.0, 5.0}).weather, "sandstorm");
    call(Verb::SetWeatherFrozen, {true});
    EXPECT_THAT(sent, ElementsAre(-1, 1, 0));
    EXPECT_EQ(racer.time()->hour, 23);
    server->move(1, 0);
    EXPECT_EQ(racer.time()->hour, 12);
    EXPECT_EQ(call(Verb::GetState).timeOfDay, 12h);
    for (double bucket = 100; bucket < 163; ++bucket) call(Verb::SetTimeRate, {1.0, bucket});
    EXPECT_EQ(refusalOf(Verb::SetTimeRate, {1.0, 6.0}), "too_many_environment_overrides");
    command("weather.clear 5");
    EXPECT_EQ(call(Verb::SetTimeRate, {1.0, 6.0}).buckets.size(), maxOverrides);
}

TEST_F(LiveWorld, AReloadWithoutAPresetCostsOnlyTheWeatherOfTheScopesOnIt) {
    const Game& game = join(5);
    call(Verb::SetTime, {20.0, 30.0});
    call(Verb::SetWeather, {"fog", 0.0, 5.0});
    call(Verb::SetWeather, {"rain", 0.0, 6.0});
    Config config;
    std::erase_if(config.presets, [](const Preset& each) { return each.name == "fog"; });
    std::ranges::find(config.presets, "rain", &Preset::name)->name = "drizzle";
    server->reload(config);
    EXPECT_THAT(command("weather"), HasSubstr("overrides=5@20:30:00/sunny,6@20:30:00/drizzle"));
    EXPECT_EQ(game.preset(), "24h_weather_sunny");
}

TEST_F(LiveWorld, TheSchedulerDrawsByWeightAmongTheOthersUnlessPinned) {
    call(Verb::SetWeatherFrozen, {true, 5.0});
    pass(179s);
    EXPECT_EQ(call(Verb::GetState).weather, "sunny");
    pass(1s);
    EXPECT_NE(call(Verb::GetState).weather, "sunny");
    EXPECT_EQ(call(Verb::GetState, {5.0}).weather, "sunny");

    const std::vector<Preset> presets{{"a", "", 9, 1s, 3s}, {"b", "", 3}, {"c", "", 1}, {"never", "", 0}};
    const Random random = seededRandom(2);
    std::map<std::string, int> counts;
    std::set<double> durations;
    for (int count = 0; count < 4000; ++count) {
        ++counts[PresetLottery(presets).draw(presets[0], random).name];
        durations.insert(drawDuration(presets[0], random).count());
    }
    EXPECT_NEAR(counts["b"], 3000, 100);
    EXPECT_EQ(counts["b"] + counts["c"], 4000);
    EXPECT_THAT(durations, ElementsAre(1, 2, 3));
}

TEST(PresetLottery, GivesEachOtherPresetItsStretchOfTheLotsWhicheverIsCurrent) {
    const std::vector<Preset> presets{{"-", "", 0}, {"a", "", 1}, {"-", "", -2},
                                      {"b", "", 2}, {"c", "", 1}, {"-", "", 0}};
    const auto drawnAfter = [](const std::vector<Preset>& among, std::size_t current) {
        std::string names;
        for (const double lot : {0.0, 0.3, 0.55, 0.8, 1.0})
            names += PresetLottery(among).draw(among[current], [lot] { return lot; }).name;
        return names;
    };
    for (const std::size_t weightless : {0, 2, 5}) EXPECT_EQ(drawnAfter(presets, weightless), "abbcc");
    EXPECT_EQ(drawnAfter(presets, 1), "bbbcc");
    EXPECT_EQ(drawnAfter(presets, 3), "aaccc");
    EXPECT_EQ(drawnAfter(presets, 4), "aabbb");
    EXPECT_EQ(drawnAfter({{"a", "", 1}, {"b", "", 1e300}, {"c", "", 1}}, 1), "aaccc");
    EXPECT_EQ(drawnAfter({{"-", "", 0}, {"a", "", 1}, {"-", "", 0}}, 1), "aaaaa");
}

TEST_F(LiveWorld, WithRandomWeatherOffThreeClientsStillAgreeAfterAnHour) {
    command("weather.random off");
    for (int count = 0; count < 3; ++count) join();
    pass(1h);
    for (const PlayerId id : {0, 1, 2}) EXPECT_TRUE(agrees(id) && games[id].jumps == 0) << id;
    EXPECT_EQ(call(Verb::GetState).weather, "sunny");
}

TEST_F(LiveWorld, AForeignPresetGoesWhetherAHeartbeatOrATransitionComesFirst) {
    Game& game = join();
    call(Verb::SetWeather, {"rain", 0.0});
    game.tamper("24h_weather_sunny");
    server->resend();
    EXPECT_EQ(game.preset(), "24h_weather_rain");
    call(Verb::SetWeather, {"fog", 60.0});
    game.tamper("24h_weather_sunny");
    now += 5s;
    game.client.runDue();
    EXPECT_EQ(game.preset(), "24h_weather_fog");
}

TEST_F(LiveWorld, AFailedBackwardWriteIsTriedAgainButALatePacketIsNotWritten) {
    Game& game = join();
    game.acceptsTime = false;
    call(Verb::SetTimeFrozen, {true});
    State state = call(Verb::SetTime, {9.0, 0.0});
    game.acceptsTime = true;
    pass(500ms);
    EXPECT_EQ(game.time()->hour, 9);
    state.timeOfDay = 8h;
    EXPECT_EQ(game.client.receive(state), Verdict::Accepted);
    EXPECT_EQ(game.time()->hour, 9);
}

TEST_F(LiveWorld, AClientThatOutlivesTheServerProcessTakesTheNextOne) {
    Game& game = join();
    const State old = call(Verb::SetTime, {18.0, 0.0});
    pass(1s);
    boot({});
    server->resend();
    EXPECT_EQ(game.time()->hour, 12);
    EXPECT_EQ(game.client.receive(old), Verdict::Stale);
}

TEST_F(LiveWorld, HalfTheRoundTripIsAddedOnceAndUpToTwoSeconds) {
    SimulatedGame engine(clock(), 0s);
    Client client({}, clock(), engine, [](RequestId) {});
    const State state = call(Verb::SetWeather, {"rain", 10.0});
    client.start();
    client.requestSync();
    EXPECT_FALSE(client.isReady());
    now += 500ms;
    client.receive(state, 1);
    EXPECT_EQ(client.state()->timeOfDay, 12h + 2s);
    EXPECT_EQ(client.state()->transitionLeft, 9750ms);
    client.receive(state, 1);
    EXPECT_EQ(client.state()->latencyCompensation, 0s);
    now += 9s;
    client.receive(state, 2);
    EXPECT_EQ(client.state()->latencyCompensation, 2s);
}

TEST_F(LiveWorld, AJoinerTenSecondsIntoFortySeesAQuarterOfTheChange) {
    call(Verb::SetWeather, {"fog", 0.0});
    call(Verb::SetWeather, {"rain", 40.0});
    pass(10s);
    const PresetSkies looks = builtInLooks(standardPresets());
    ShownScope shown(call(Verb::GetState), now);
    const Conditions quarter = blend(looks.at("fog"), looks.at("rain"), 0.25F, ReadingMode::Meant);
    EXPECT_EQ(shown.skyAt(now, looks), quarter);
    // A change that cuts it short goes on from there.
    shown.update(call(Verb::SetWeather, {"sunny", 10.0}), now);
    EXPECT_NEAR(shown.skyAt(now, looks).visibility, quarter.visibility, 1);
}

TEST_F(LiveWorld, TransitionsThatCutEachOtherShortNeverPopForAJoinerOrOverRcon) {
    const PresetSkies looks = builtInLooks(standardPresets());
    ShownScope bare(call(Verb::SetWeather, {"fog", 0.0}), now);
    for (int change = 0; change < 30; ++change) {
        const Conditions before = ShownScope(call(Verb::GetState), now).skyAt(now, looks);
        State state = call(Verb::SetWeather, {standardPresets()[change * 3 % 8].name, 40.0});
        EXPECT_LE(state.blendFrom.size(), maxMixSteps);
        const Conditions after = ShownScope(state, now).skyAt(now, looks);
        EXPECT_NEAR(after.visibility / before.visibility, 1, change < 7 ? 1e-4 : 0.1) << change;
        EXPECT_NEAR(after.precipitation.intensity, before.precipitation.intensity, 0.03) << change;
        state.previousWeather.clear();
        state.blendFrom.clear();
        bare.update(state, now);
        EXPECT_EQ(bare.skyAt(now, looks), after) << change;
        pass(change % 2 == 0 ? 10s : 25s);
    }
}

TEST_F(LiveWorld, TheShownClockNeverRunsBackwardsUnderJitterAndStandsStillWhenFrozen) {
    call(Verb::SetTime, {23.0, 59.0});
    ShownScope shown(call(Verb::SetTimeRate, {1.0}), now);
    const Random random = seededRandom(3);
    Seconds last = shown.at(now).timeOfDay;
    for (int beat = 0; beat < 200; ++beat) {
        const State state = beat % 5 == 0 ? call(Verb::SetWeatherFrozen, {true}) : call(Verb::GetState);
        const int delay = static_cast<int>(random() * 20);
        for (int frame = 0; frame < 100; ++frame, now += 10ms) {
            if (frame == delay) shown.update(state, now);
            const Seconds time = shown.at(now).timeOfDay;
            ASSERT_GE(shortWay(std::exchange(last, time), time), 0s);
        }
        ASSERT_LE(std::chrono::abs(shortWay(last, call(Verb::GetState).timeOfDay)), 220ms);
    }
    call(Verb::SetTimeFrozen, {true});
    shown.update(call(Verb::SetTime, {6.0, 0.0}), now);
    for (int beat = 0; beat < 5; ++beat, now += 5123ms) {
        EXPECT_EQ(shown.at(now).timeOfDay, 6h);
        shown.update(compensated(call(Verb::GetState), 200ms * random()), now);
    }
}

TEST_F(LiveWorld, AStateSurvivesItsJsonAndAnImpossibleOneDoesNot) {
    State state = call(Verb::SetWeather, {"rain", 2.5, 7.0});
    state.previousWeather.clear();
    EXPECT_EQ(stateFrom(stateJson(state)), state);
    const Json faults{{"rate", 121}, {"revision", 1.5}, {"frozen", 1}, {"scope", ""}, {"secondsOfDay", "noon"}};
    for (const auto& [name, value] : faults.items()) {
        Json json = snapshotJson(state);
        json[name] = value;
        EXPECT_FALSE(snapshotFrom(json)) << name;
    }
}

/// With a heartbeat every five minutes, so that the month takes a moment; `WELKIN_SOAK` makes it every five seconds.
TEST_F(LiveWorld, ThroughAMonthOfCallsMovesReloadsAndRestartsEveryClientAgreesAfterEachHeartbeat) {
    const Milliseconds beat = std::getenv("WELKIN_SOAK") ? 5s : 300s;
    Config config{.heartbeatInterval = beat, .schedulerInterval = beat};
    boot(config);
    for (const Bucket bucket : {0, 1, 2, 3}) join(bucket);
    const Random random = seededRandom(4);
    const auto below = [&](double count) { return std::floor(random() * count); };
    const auto disturb = [&] {
        const double pick = below(100);
        const auto verb = static_cast<Verb>(below(8));
        const std::array<Arguments, 5> arguments{
            {{below(25), below(60)}, {pick < 30}, {below(125)}, {standardPresets().at(below(8)).name}, {pick < 30}}};
        if (pick < 70)
            server->call(Call{verb, arguments[static_cast<std::size_t>(verb) % 5]}.on(pick < 15 ? ScopeId()
                                                                                                : ScopeId(below(4))));
        if (pick >= 70 && pick < 92) server->move(static_cast<PlayerId>(below(4)), static_cast<Bucket>(below(5)));
        if (pick >= 92 && pick < 96) {
            config.presets = standardPresets();
            config.presets.erase(config.presets.begin() + static_cast<int>(below(8)));
            server->reload(config);
        }
        if (pick >= 96) pick < 98 ? server->restart() : server->resume(server->save());
    };
    for (const Instant end = now + std::chrono::days(30); now < end; sent.clear(), events.clear()) {
        while (random() < 0.5) disturb();
        pass(beat, beat);
        for (PlayerId id = 0; id < std::ssize(games); ++id) ASSERT_TRUE(agrees(id)) << command("weather");
    }
}

TEST(Permissions, AWildcardGrantsWhatLiesBelowIt) {
    const std::vector<std::string> held{"a.b.*", "c"};
    for (const char* each : {"a.b.c", "a.b.c.d", "c"}) EXPECT_TRUE(grants(held, each)) << each;
    for (const char* each : {"a.b", "a.bc", "c.d", "*"}) EXPECT_FALSE(grants(held, each)) << each;
}

TEST(Lab, ShowsWhatEachRateCostsInWorldTimeJumps) {
    LabPlan plan{.players = {{.latency = 0ms}}};
    EXPECT_TRUE(runLab(plan).at(0).jumps.empty());
    for (const auto& [rate, interval] : {std::pair(0.0, 15.5), {4, 30.5}, {120, 1.5}}) {
        plan.rate = rate;
        EXPECT_EQ(usualJumpInterval(runLab(plan)), Seconds(interval)) << rate;
    }
    EXPECT_TRUE(runLab(plan, [] { return true; }).empty());
}

TEST_F(LiveWorld, InTheLabASaveAndEachMoveCostOneJump) {
    call(Verb::SetTime, {23.0, 0.0, 0.0, 5.0});
    const LabPlayer player{.latency = 100ms, .jitter = 50ms, .joins = 30s, .save = 6h, .moves = {{100s, 5}, {200s, 0}}};
    const LabTrace trace = runLab({.scopes = server->snapshots(), .players = {player}}).at(0);
    const auto about = [](Seconds time) { return testing::AllOf(testing::Ge(time), testing::Le(time + 500ms)); };
    EXPECT_THAT(trace.jumps, ElementsAre(about(35s), about(100s), about(200s)));
    EXPECT_EQ(trace.samples.front().at, 30);
    EXPECT_NEAR(trace.samples.back().error, -1.5, 1);
}

TEST(Lab, APlanStaysTheSameWhileItsClocksRunOnTogether) {
    const Snapshot usual{.timeOfDay = 23h + 0.4s, .rate = 8};
    const Snapshot race{.bucket = 5, .timeOfDay = 1h, .rate = 8};
    const std::vector<Snapshot> scopes = labScopesOf({usual, race}, 12h);
    EXPECT_EQ(scopes.at(1).timeOfDay, 14h);
    EXPECT_EQ(labScopesOf({usual.after(1234567ms), race.after(1234567ms)}, 12h), scopes);
}

TEST(IdleRedrawPolicy, FollowsAChangeAtOnceAndARunningClockOnlyNowAndThen) {
    const Instant start;
    Snapshot scope{.timeOfDay = 12h, .rate = 120, .weather = "sunny"};
    IdleRedrawPolicy picture(2min);
    EXPECT_TRUE(picture.isDue(scope, start));
    picture.noteDrawn(scope, start);
    EXPECT_FALSE(picture.isDue(scope.after(118s), start + 119s));
    EXPECT_TRUE(picture.isDue(scope.after(2min), start + 2min));
    EXPECT_TRUE(picture.isDue({.timeOfDay = 13h, .rate = 120, .weather = "sunny"}, start + 1s));

    scope = {.timeOfDay = 12h, .frozen = true, .weather = "fog", .transition = 10s, .transitionLeft = 10s};
    EXPECT_TRUE(picture.isDue(scope, start));
    picture.noteDrawn(scope, start);
    EXPECT_TRUE(picture.isDue(scope.after(11s), start + 11s));
    picture.noteDrawn(scope.after(11s), start + 11s);
    EXPECT_FALSE(picture.isDue(scope.after(24h), start + 24h));
}

} // namespace
} // namespace welkin::authority
