#include "model/open77/plan/CommandLines.h"
#include "netsync/history/HistoryText.h"
#include "netsync/resources/host/ResourceFiles.h"
#include "tests/scripting/Hosting.h"
#include "tests/scripting/PlannedServers.h"

#include <random>

namespace welkin::test {
namespace {

using authority::ScopeId;
using std::chrono::days;
using std::chrono::sys_days;
using testing::StartsWith;

std::string replyOf(net::Link& link, const std::string& line, ScopeId scope = {}) {
    std::optional<authority::CommandReply> reply;
    link.command(QString::fromStdString(line), scope, [&](const authority::CommandReply& given) { reply = given; });
    EXPECT_TRUE(comesTrue([&] { return reply.has_value(); }));
    return (reply.value().ok ? "" : "refused ") + reply->text;
}

const net::LivePlan& planOf(net::Link& link) {
    bool isRead = false;
    link.readPlan([&] { isRead = true; });
    EXPECT_TRUE(comesTrue([&] { return isRead; }));
    return link.plan();
}

/// Each test runs on `welkin-server`'s hub over the wire, and through the companion over RCON.
class Planned : public testing::TestWithParam<bool> {
protected:
    Planned() {
        if (GetParam())
            server = std::make_unique<Open77PlannedServer>();
        else
            server = std::make_unique<OwnPlannedServer>();
        QObject::connect(&server->hub(), &net::Hub::logged, [this](const net::LogEntry& entry) {
            if (entry.isTrouble) troubles.push_back(entry.text.toStdString());
        });
    }
    ~Planned() override { EXPECT_THAT(troubles, IsEmpty()); }

    std::string reply(const std::string& line, ScopeId scope = {}) const {
        std::string text = replyOf(server->link(), line, scope);
        server->settle();
        return text;
    }
    void run(const std::string& line, ScopeId scope = {}) const {
        EXPECT_THAT(reply(line, scope), Not(StartsWith("refused "))) << line;
    }

    std::optional<authority::Snapshot> scope(ScopeId id) const {
        for (const authority::Snapshot& each : server->hub().authority().snapshots())
            if (each.bucket == id) return each;
        return std::nullopt;
    }
    std::string weather(ScopeId id) const { return scope(id) ? scope(id)->weather : "no override"; }
    std::string settings(ScopeId id) const { return plan::settingsText(plan::Scene::of(scope(id).value())); }

    Lines history(const net::HistoryQuery& query) const {
        std::optional<net::Link::HistoryAnswer> page;
        server->link().history(query, [&](const net::Link::HistoryAnswer& given) { page = given; });
        EXPECT_TRUE(comesTrue([&] { return page.has_value(); }));
        Lines actors;
        for (const net::HistoryEntry& entry : page.value()->entries) actors.push_back(actorText(entry).toStdString());
        return actors;
    }

    /// Open77 reads its settings only at a start.
    void loadPresets(bool withSandstorm) const {
        authority::Config config{.randomWeather = false};
        if (!withSandstorm) std::erase_if(config.presets, [](const auto& each) { return each.name == "sandstorm"; });
        server->hub().reload(config, {});
        if (GetParam()) server->restartAt(server->now);
        server->pass(1s);
    }

    Lines troubles;
    std::unique_ptr<PlannedServer> server;
};

INSTANTIATE_TEST_SUITE_P(, Planned, testing::Bool(), [](const auto& info) { return info.param ? "Open77" : "Own"; });

/// A weekly rule, and its occurrences as worked out here, without the code under test.
struct YearlongRule {
    const char* line;
    std::chrono::weekday day;
    Seconds from;
    Seconds to;
    std::vector<std::pair<Instant, Instant>> spans;

    static Instant inWarsaw(Instant local) {
        const bool isSummer = local >= sys_days(2027y / 3 / 28) + 3h && local < sys_days(2027y / 10 / 31) + 3h;
        return local - (isSummer ? 2h : 1h);
    }
    void workOut() {
        for (sys_days date = 2027y / 1 / 1; date < sys_days(2028y / 1 / 1); date += days(1)) {
            if (std::chrono::weekday(date) != day) continue;
            const Instant start = inWarsaw(date + from);
            const Instant end = inWarsaw(date + to);
            spans.emplace_back(start, end > start ? end : start + (to - from));
        }
    }
    std::optional<Instant> runningSince(Instant time) const {
        for (const auto& [start, end] : spans)
            if (start <= time && time < end) return start;
        return std::nullopt;
    }
};

TEST_P(Planned, AYearOfWeeklyRulesAppliesEachOnceAndGoesBackThroughRestarts) {
    using namespace std::chrono;
    std::vector<YearlongRule> rules{{"weather=sandstorm bucket=5 fri 20:00-23:00", Friday, 20h, 23h},
                                    // Summer time skips these two on 28 March, and repeats them on 31 October.
                                    {"weather=fog bucket=6 sun 02:30-02:50", Sunday, 2h + 30min, 2h + 50min},
                                    {"rate=2 bucket=6 sun 02:00-03:00", Sunday, 2h, 3h},
                                    {"rate=1 sat 23:00-04:00", Saturday, 23h, 28h}};
    run("weather.set rain", 6);
    std::mt19937 random(2027);
    const auto upTo = [&](seconds most) { return seconds(random() % most.count()); };
    std::map<Instant, seconds> steps; // With how long the server is down from then.
    for (YearlongRule& rule : rules) {
        run("weather.rule.add " + std::string(rule.line) + " Europe/Warsaw");
        rule.workOut();
        for (const auto& [start, end] : rule.spans) {
            for (const Instant time : {start - 1s, start, end - 1s, end}) steps.emplace(time, 0s);
            if (random() % 6 == 0)
                steps[start - 20min + upTo(duration_cast<seconds>(end - start + 20min))] = 1s + upTo(19min);
        }
    }
    for (int count = 0; count < 8; ++count) steps[sys_days(2027y / 1 / 4) + weeks(random() % 51)] = 1s + upTo(days(3));

    std::vector<std::set<Instant>> applied(rules.size());
    std::map<std::string, Instant> begun;
    int restarts = 0;
    for (const auto& [time, downtime] : steps) {
        if (time < server->now) continue;
        server->passTo(time);
        if (downtime > 0s) server->restartAt(time + downtime);
        restarts += downtime > 0s;
        std::array<bool, 4> runs{};
        bool hasNews = downtime > 0s;
        for (std::size_t index = 0; index < rules.size(); ++index) {
            const std::optional<Instant> since = rules[index].runningSince(server->now);
            runs[index] = since.has_value();
            if (since && applied[index].insert(*since).second) hasNews = true;
        }
        SCOPED_TRACE(
            QDateTime::fromMSecsSinceEpoch(server->now.time_since_epoch().count(), Qt::UTC).toString().toStdString());
        ASSERT_EQ(weather(5), runs[0] ? "sandstorm" : "no override");
        ASSERT_EQ(weather(6), runs[1] ? "fog" : "rain");
        ASSERT_EQ(scope(6)->rate, runs[2] ? 2 : 8);
        ASSERT_EQ(scope({})->rate, runs[3] ? 1 : 8);
        // A hold tells when it began. Only Open77's default scope, which a restart resets, may begin again.
        for (const plan::Hold& hold : hasNews ? planOf(server->link()).holds : std::vector<plan::Hold>()) {
            const Instant first = begun.emplace(hold.spell, hold.clockRead).first->second;
            ASSERT_TRUE(first == hold.clockRead || (GetParam() && !hold.scope)) << hold.spell;
        }
    }
    EXPECT_GT(restarts, 30);
    for (std::size_t index = 0; index < rules.size(); ++index) EXPECT_EQ(applied[index].size(), index == 0 ? 53 : 52);
    EXPECT_EQ(begun.size(), 53 + 3 * 52);
}

TEST_P(Planned, NamesAndScenesServeEveryCommandAndOutliveARestart) {
    run("weather.name 5 Święto");
    run("weather.scene.save Night weather=STORM transition=0 time=23:00 frozen=on pinned=on");
    server->restartAt(server->now + 1h);
    EXPECT_THAT(reply("weather.scene.apply night bucket=święto"), HasSubstr("time=23:00:00"));
    run("weather.rate 2 bucket=Święto");
    run("weather.scene.save copy", 5);
    EXPECT_EQ(reply("weather.scenes"), "Night: weather=sandstorm transition=0 pinned=on time=23:00:00 frozen=on\n"
                                       "copy: weather=sandstorm pinned=on time=23:00:00 rate=2 frozen=on");
    run("weather.time.resume", 5);
    server->restartAt(server->now + 10min);
    EXPECT_EQ(settings(5), "weather=sandstorm pinned=on time=23:20:00 rate=2 frozen=off");
    EXPECT_EQ(reply("weather.set fog bucket=race"), "refused unknown_bucket_name: the known ones are Święto");
    EXPECT_EQ(reply("weather.set fog bucket=6", 5), "refused invalid_bucket");
    EXPECT_THAT(reply("weather.name 6 święto"), StartsWith("refused name_taken"));
    run("weather.clear Święto");
    EXPECT_EQ(weather(5), "no override");
    EXPECT_EQ(weather({}), "sunny");
}

TEST_P(Planned, AChangeForAWhileGoesBackExceptWhereAPersonHasChangedIt) {
    EXPECT_THAT(reply("weather.scene.apply weather=fog time=03:00 rate=1 for=1h"), HasSubstr("preset=fog"));
    server->pass(10min);
    run("weather.rate 4");
    EXPECT_THAT(planOf(server->link()).holds.at(0).overruled, ElementsAre(plan::Part::Rate));
    server->pass(50min);
    // The clock is where it would have been after an hour at 8.
    EXPECT_EQ(settings({}), "weather=sunny pinned=on time=20:00:00 rate=4 frozen=off");
    EXPECT_EQ(reply("weather.rules"), "there is no rule");

    run("weather.set rain for=60", 5);
    run("weather.set rain for=60", 6);
    run("weather.time.freeze", 6);
    server->restartAt(server->now + 1h);
    EXPECT_EQ(weather(5), "no override");
    EXPECT_EQ(weather(6), "sunny");
    EXPECT_TRUE(scope(6)->frozen);
}

TEST_P(Planned, OverlappingChangesUnwindInEitherOrder) {
    run("weather.set fog for=2h", 5);
    run("weather.set rain for=1h", 5);
    server->pass(1h);
    EXPECT_EQ(weather(5), "fog");
    run("weather.set cloudy for=2h", 5);
    server->pass(1h);
    EXPECT_EQ(weather(5), "cloudy");
    run("weather.rule.end 3");
    EXPECT_EQ(weather(5), "no override");
}

TEST_P(Planned, AServerThatWasDownCatchesUp) {
    run("weather.rule.add time=00:00 rate=2 2027-01-01 14:00-18:00 UTC", 5);
    run("weather.rule.add weather=fog 2027-01-01 13:00-14:00 UTC", 6);
    run("weather.rule.add weather=rain daily 12:30 UTC", 7);
    server->restartAt(server->now + 3h);
    EXPECT_EQ(scope(5)->timeOfDay, 2h);
    EXPECT_EQ(weather(6), "no override");
    EXPECT_EQ(weather(7), "rain");
    run("weather.set cloudy", 7);
    server->restartAt(server->now + 1h);
    EXPECT_EQ(weather(7), "cloudy");
    server->pass(days(1));
    EXPECT_EQ(weather(7), "rain");
}

TEST_P(Planned, ARuleHoldsAtOnceWithinItsHoursUntilItIsEndedOrRemoved) {
    run("weather.scene.save storm weather=sandstorm");
    EXPECT_EQ(reply("weather.rule.add storm mon-fri 12:00-14:00 europe/warsaw", 5),
              "rule 1: storm in bucket 5, mon,tue,wed,thu,fri 12:00-14:00 Europe/Warsaw, by ops; holds until "
              "2027-01-01 13:00:00 UTC; next 2027-01-04 11:00:00 UTC");
    EXPECT_EQ(weather(5), "sandstorm");
    EXPECT_THAT(reply("weather.scene.remove storm"), StartsWith("refused scene_in_use"));
    run("weather.rule.end 1");
    EXPECT_EQ(weather(5), "no override");
    server->pass(days(3));
    EXPECT_EQ(weather(5), "sandstorm");
    plan::Rule moved = planOf(server->link()).plan.rules.at(0);
    moved.scope = {};
    run(plan::addRuleCommand(moved));
    EXPECT_EQ(weather(5) + ", " + weather({}), "no override, sandstorm");
    run("weather.rule.remove 2");
    EXPECT_EQ(weather({}), "sunny");
}

TEST_P(Planned, TheForecastIsWhatHappensAndGivesWayToARule) {
    run("weather.random on");
    run("weather.forecast.roll 2");
    run("weather.forecast.set 3 pollution 1h");
    run("weather.forecast.remove 2");
    const plan::Forecast forecast = planOf(server->link()).plan.forecasts.at({});
    ASSERT_GT(forecast.steps.size(), 6);
    EXPECT_THAT(reply("weather.forecast"), HasSubstr("UTC pollution for 1h\n3: "));
    for (std::size_t step = 0; step < forecast.steps.size(); ++step) {
        if (step == 2) run("weather.set sandstorm for=" + plan::lengthText(forecast.startOf(4) + 1s - server->now));
        if (step == 5) server->restartAt(server->now + 1s);
        for (const Instant time : {forecast.startOf(step) + 1s, forecast.startOf(step + 1) - 1s}) {
            server->passTo(time);
            EXPECT_EQ(weather({}), step == 2 || step == 3 ? "sandstorm" : forecast.steps[step].weather) << step;
        }
    }
    run("weather.forecast.roll");
    run("weather.forecast.clear");
    // Open77's restart has brought back the pin of the settings.
    EXPECT_EQ(scope({})->randomWeather, !GetParam());
}

TEST_P(Planned, ANewOverrideGoesBackWithTheDefaultScopeExceptForWhatWasSetOnIt) {
    run("weather.scene.apply weather=sandstorm time=03:00 frozen=on for=1h");
    run("weather.set fog for=30m");
    run("weather.rate 10", 4);
    run("weather.set rain", 5);
    run("weather.rate 2 for=2h", 6);
    run("weather.rate 2 for=10m", 7);
    run("weather.rule.add weather=cloudy 2027-01-01 12:05 UTC", 8);
    EXPECT_THAT(reply("weather.rules"), Not(HasSubstr("changed since")));
    server->pass(30min);
    EXPECT_EQ(weather(4) + ", " + weather(6) + ", " + weather(7), "sandstorm, sandstorm, no override");
    server->restartAt(server->now + 30min);
    EXPECT_EQ(settings(4), "weather=sunny pinned=on time=20:00:00 rate=10 frozen=off");
    EXPECT_EQ(settings(5), "weather=rain pinned=on time=20:00:00 rate=8 frozen=off");
    EXPECT_EQ(settings(6), "weather=sunny pinned=on time=20:00:00 rate=2 frozen=off");
    EXPECT_EQ(settings(8), "weather=cloudy pinned=on time=20:00:00 rate=8 frozen=off");
    server->pass(1h);
    EXPECT_EQ(weather(6), "no override");
}

TEST_P(Planned, ANewOverrideDoesNotKeepTheForecastsPin) {
    run("weather.random on");
    run("weather.forecast.roll 6h");
    run("weather.forecast.set 1 rain 30");
    run("weather.rate 1", 5);
    run("weather.scene.apply rate=1 pinned=on", 6);
    run("weather.rate 1 for=1h", 7);
    run("weather.set fog for=1m", 8);
    run("weather.rate 1", 8);
    server->pass(30s);
    EXPECT_TRUE(scope(5)->randomWeather);
    EXPECT_FALSE(scope(6)->randomWeather);
    EXPECT_TRUE(scope(7)->randomWeather);
    EXPECT_FALSE(scope(8)->randomWeather);
    server->pass(1min);
    EXPECT_TRUE(scope(8)->randomWeather);
}

TEST_P(Planned, ARuleWithoutRoomIsShownAsFailingAndHoldsOnceThereIsSome) {
    for (int bucket = 100; bucket < 164; ++bucket)
        server->hub().call(net::Caller::console(), {authority::Verb::SetTimeRate, {1.0, 1.0 * bucket}});
    server->settle();
    EXPECT_THAT(reply("weather.rule.add weather=rain daily 11:00-13:00 UTC", 5), HasSubstr("failing"));
    run("weather.rule.add weather=fog 2027-01-01 12:00:01 UTC", 6);
    for (int second = 0; second < 3; ++second) server->pass(1s);
    EXPECT_THAT(reply("weather.rules", 5), testing::AllOf(HasSubstr("too_many"), Not(HasSubstr("holds"))));
    EXPECT_EQ(planOf(server->link()).holds.at(1).failure, authority::refusal::tooManyOverrides);
    EXPECT_THAT(history({.kinds = {net::HistoryKind::Refusal}}), ElementsAre("ops via rule 1", "ops via rule 2"));
    run("weather.clear 100");
    run("weather.clear 101");
    server->pass(1s);
    EXPECT_EQ(weather(5) + ", " + weather(6), "rain, fog");
    EXPECT_THAT(reply("weather.rules"), testing::AllOf(HasSubstr("holds until"), Not(HasSubstr("rule 2"))));
    EXPECT_EQ(std::exchange(troubles, {}).size(), GetParam() ? 0 : 2);
}

TEST_P(Planned, ARuleWhosePresetIsGonePinsNothingAndHoldsOnceItIsBack) {
    run("weather.random on", 6);
    run("weather.rule.add weather=sandstorm daily 11:00-13:00 UTC", 5);
    run("weather.rule.add weather=sandstorm rate=2 daily 12:01-13:00 UTC", 6);
    loadPresets(false);
    if (!GetParam()) {
        EXPECT_THAT(troubles, testing::Contains(HasSubstr("no preset sandstorm, so these fail: rule 1, rule 2")));
        EXPECT_THAT(reply("weather.rules", 6), HasSubstr("no preset sandstorm is known"));
    }
    server->pass(1min);
    EXPECT_EQ(weather(5), "no override");
    EXPECT_TRUE(scope(6)->randomWeather);
    EXPECT_EQ(scope(6)->rate, 8);
    EXPECT_THAT(reply("weather.rules", 6), HasSubstr("failing, and tried again each second: unknown_weather"));
    run("weather.rate 3", 6);
    loadPresets(true);
    EXPECT_EQ(weather(5) + ", " + weather(6), "sandstorm, sandstorm");
    EXPECT_EQ(scope(6)->rate, 3);
    server->pass(1h);
    EXPECT_EQ(weather(5), "no override");
    troubles.clear();
}

TEST_P(Planned, AClearedBucketsForecastIsStillToldAndStillHappens) {
    run("weather.forecast.roll 90m", 8);
    run("weather.forecast.set 1 fog 60", 8);
    run("weather.forecast.set 2 rain 60", 8);
    run("weather.clear 8");
    EXPECT_THAT(reply("weather.forecast", 8),
                HasSubstr("fog for 1m; changed since, and left so: pinned, weather\n2: 2027-01-01 12:01:00 UTC rain"));
    server->pass(1min);
    EXPECT_EQ(weather(8), "rain");
}

TEST_P(Planned, TheHistoryFindsThePersonBehindAPlannedChange) {
    run("weather.rate 2 for=1m");
    server->pass(1min);
    EXPECT_THAT(history({.who = "ops", .kinds = {net::HistoryKind::Change}}),
                ElementsAre("ops via timed change 1", "ops via end of timed change 1"));
}

TEST_P(Planned, ARefusalSaysWhatIsWrong) {
    EXPECT_THAT(reply("weather.name 7 Default"), HasSubstr("stands for the default scope"));
    EXPECT_EQ(reply("weather.scene.save late time=25:00"),
              "refused invalid_time: give a game time from 00:00 to 23:59:59");
    EXPECT_THAT(reply("weather.forecast.roll 2d"), HasSubstr("up to 24 hours"));
}

TEST_P(Planned, ScriptsOnBothSidesReadTheForecast) {
    run("weather.forecast.roll 1");
    run("weather.forecast.set 1 fog 90");
    run("weather.rate 1", 5);
    run("weather.forecast.roll 1", 9);
    run("weather.forecast.set 1 rain 90", 9);
    run("weather.clear 9");
    Lines lines;
    QObject::connect(&server->hub(), &net::Hub::logged, &server->host(), [&](const net::LogEntry& entry) {
        if (entry.text.startsWith("seen")) lines.push_back(entry.text.toStdString());
    });
    const std::string onServer = R"(CreateThread(function()
        local companion = exports.welkin_companion
        print("seen", companion:getForecast(8)[1].weather, companion:getForecast(9)[1].weather, #companion:getForecast(5)) end))";
    const std::string onClient = R"(RegisterNetEvent("welkin:forecast", function(steps)
        print("seen", steps[1].weather, steps[1].to - steps[1].from) end)
        CreateThread(function() TriggerServerEvent("welkin:forecast:request") end))";
    server->host().run({"radio", false, {{"server.lua", onServer}}, {{"client.lua", onClient}}});
    server->settle();
    EXPECT_THAT(lines, testing::UnorderedElementsAre("seen fog rain 0", "seen fog 90000"));
    server->hub().disconnect(&server->host());
}

TEST_P(Planned, AReportPinsTheNearestPreset) {
    EXPECT_THAT(reply("weather.metar EPWA 011200Z 27010KT 6000 -RA OVC008 05/04 Q1001=", 5),
                HasSubstr("preset=rain random=false"));
    for (const auto& [air, preset] : std::map<std::string, std::string>{{"00000KT 1200 FU NSC", "pollution"},
                                                                        {"00000KT 0800 HZ NSC", "pollution"},
                                                                        {"00000KT 0200 FU VV001", "pollution"},
                                                                        {"27025KT 1000 FU NSC", "pollution"},
                                                                        {"27005KT 5000 DU NSC", "pollution"},
                                                                        {"27025KT 3000 BLDU NSC", "sandstorm"},
                                                                        {"27025KT 0600 DU NSC", "sandstorm"},
                                                                        {"00000KT 3000 -RA HZ OVC010", "rain"}})
        EXPECT_THAT(reply("weather.metar VIDP 010500Z " + air + " 15/08 Q1018"), HasSubstr("preset=" + preset)) << air;
    EXPECT_THAT(reply("weather.metar <html>Not found</html>"), StartsWith("refused invalid_report"));
}

TEST(PlannedRights, ARuleNeedsWhatItsChangesNeedAndAStrangerGetsOnlyTheForecast) {
    OwnPlannedServer server;
    for (const char* line : {"weather.name 5 secret", "weather.scene.save storm weather=sandstorm",
                             "weather.forecast.roll", "weather.rule.add storm sat 20:00-23:00 UTC"})
        EXPECT_THAT(replyOf(server.link(), line), Not(StartsWith("refused")));
    const net::Identity key = net::Identity::generate();
    net::Principal principal{"marshal", {"command.weather.set"}};
    principal.buckets = std::set<authority::Bucket>{5};
    net::Acl acl;
    acl.add(key.publicKey(), principal);
    server.wire().setAcl(acl);
    const auto marshal = server.linkAs(key);
    for (const auto& [line, refusal] : std::map<std::string, std::string>{
             {"weather.rule.add storm sun 20:00-23:00 UTC", "default"},
             {"weather.rule.add rate=1 sun 20:00 UTC bucket=secret", "command.weather.rate"},
             {"weather.rule.set 1 storm sun 20:00 UTC bucket=5", "default"},
             {"weather.rule.remove 1", "default"},
             {"weather.scene.save storm weather=fog", "default"},
             {"weather.scene.save dusk time=20:00", "command.weather.time.set"},
             {"weather.set fog for=60 bucket=6", "bucket:6"},
             {"weather.set fog bucket=6", "bucket:6"},
             {"weather.forecast.clear", "default"},
             {"weather.name 5 mine", "command.weather.name"}})
        EXPECT_EQ(replyOf(*marshal, line), "refused permission_denied:" + refusal) << line;
    EXPECT_THAT(replyOf(*marshal, "weather.rule.add storm sun 20:00-23:00 UTC bucket=secret"), HasSubstr("by marshal"));

    const auto stranger = server.linkAs({}, true);
    plan::Plan open{.forecasts = server.hub().planner().shownTo(true).plan.forecasts};
    open.forecasts.at({}).author.clear();
    EXPECT_EQ(stranger->plan().plan, open);
    EXPECT_THAT(stranger->plan().holds, IsEmpty());
    EXPECT_THAT(replyOf(*stranger, "weather.forecast"), StartsWith("1: 2027-01-01 12:00:00 UTC sunny"));
    EXPECT_EQ(replyOf(*stranger, "weather.status bucket=secret"), "refused unknown_bucket_name");
    for (const char* line : {"weather.names", "weather.scenes", "weather.rules", "weather.set fog for=1"})
        EXPECT_THAT(replyOf(*stranger, line), StartsWith("refused permission_denied")) << line;
    server.hub().command(net::Caller::console(), "weather.forecast.clear", {}, [](const auto&) {});
    EXPECT_TRUE(comesTrue([&] { return stranger->plan().plan == plan::Plan(); }));
}

TEST(PlannedFile, APlanThatCannotBeStoredIsRefusedAndADamagedOneIsLeftAlone) {
    OwnPlannedServer server;
    QDir(server.folder.path("")).mkdir("state.json.plan");
    EXPECT_EQ(replyOf(server.link(), "weather.set fog for=60"), "refused plan_not_saved");
    EXPECT_EQ(server.hub().authority().snapshots().at(0).weather, "sunny");
    EXPECT_TRUE(server.file().isUnwritable());
    QDir(server.folder.path("")).rmdir("state.json.plan");
    EXPECT_TRUE(server.file().isUnwritable());
    server.file().bringUpToDate();
    EXPECT_FALSE(server.file().isUnwritable());

    const std::string damaged = R"({"welkinPlan":1,"lastRule":1,"rules":[{"number":1,"since":0,"scene":"gone"}]})";
    server.folder.write("other.json.plan", damaged);
    net::Hub hub;
    const auto opened = net::StateFile::open(hub, server.folder.path("other.json"), {});
    ASSERT_FALSE(opened);
    EXPECT_THAT(opened.error().toStdString(), HasSubstr("other.json.plan: `scene` is missing or wrong"));
    EXPECT_EQ(server.folder.read("other.json.plan"), damaged);
}

TEST(PlannedCompanion, TwoAdminsLoseNoEditAndAnIdleStudioHearsOfThemWithoutAsking) {
    Open77PlannedServer server;
    const auto studio = server.linkThat(true);
    int done = 0;
    for (net::Link* link : {studio.get(), &server.link()})
        link->command("weather.rule.add weather=fog sat 20:00-21:00 UTC", 5,
                      [&](const auto& reply) { done += reply.ok; });
    ASSERT_TRUE(comesTrue([&] { return done == 2; }));
    server.pass(1s);
    ASSERT_TRUE(comesTrue([&] { return studio->plan().plan.rules.size() == 2; }));
    EXPECT_FALSE(studio->plan().runsOutSoon(server.now + days(365)));
    EXPECT_TRUE(studio->plan().runsOutSoon(server.now + days(380)));

    planOf(*studio);
    const qsizetype asked = server.standIn.commands.size();
    server.hub().call(net::Caller::console(), {authority::Verb::SetWeather, {"rain", 0.0, 9.0}});
    server.settle();
    server.pass(1s);
    EXPECT_TRUE(comesTrue([&] { return studio->scopes().contains(9); }));
    EXPECT_EQ(server.standIn.commands.size(), asked);
}

TEST(PlannedCompanion, APlanTooLongForOneStoredValueOutlivesARestart) {
    Open77PlannedServer server;
    std::string longName = "ż";
    while (longName.size() < 80) longName += "ż";
    replyOf(server.link(), "weather.scene.save " + longName + " rate=1");
    for (int hour = 10; hour < 18; ++hour)
        replyOf(server.link(), "weather.rule.add " + longName + " daily " + std::to_string(hour) + ":00 UTC for=1m", 9);
    for (int bucket = 0; bucket < 4; ++bucket) {
        server.pass(10s); // A script may print only so much at a time.
        replyOf(server.link(), "weather.forecast.roll 24", bucket);
    }
    const net::LivePlan before = server.link().plan();
    ASSERT_EQ(before.plan.rules.size(), 8);
    ASSERT_FALSE(server.host().storage().answer(rcon::companion_resource::name, "get", {"plan.list.2"})[0].isNil());
    server.restartAt(server.now + 1s);
    const auto anew = server.linkThat(false);
    EXPECT_EQ(planOf(*anew).plan, before.plan);
}

TEST(PlannedCompanion, AnOlderOpen77SaysWhatItLacks) {
    for (const std::string lacking : {"Open77.kvp", "Open77.time.unix"}) {
        Open77PlannedServer server;
        auto companion =
            scripting::readResource("welkin_companion", scripting::filesIn(WELKIN_RESOURCES "/welkin_companion"))
                .value();
        companion.server.insert(companion.server.begin(), {"older.lua", lacking + ", exports = nil"});
        server.host().run(companion);
        server.settle();
        EXPECT_THAT(replyOf(server.link(), "weather.set rain", 5), HasSubstr("preset=rain"));
        const std::string reply = replyOf(server.link(), "weather.set fog for=60", 5);
        if (lacking == "Open77.kvp") {
            EXPECT_THAT(reply, HasSubstr("preset=fog"));
            EXPECT_FALSE(server.link().plan().isKept);
        } else {
            EXPECT_EQ(reply, "refused plan_unavailable");
            EXPECT_THAT(server.link().whyNoPlan().toStdString(), HasSubstr(lacking));
        }
    }
}

} // namespace
} // namespace welkin::test
