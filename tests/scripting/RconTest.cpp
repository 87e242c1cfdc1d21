#include "netsync/access/Certificates.h"
#include "netsync/history/HistoryQuery.h"
#include "netsync/rcon/Password.h"
#include "netsync/rcon/RconLink.h"
#include "tests/scripting/Hosting.h"
#include "tests/standin/StandIn.h"
#include "tests/support/Folder.h"

#include <QProcess>

namespace welkin::test {
namespace {

using authority::Verb;
using Phase = net::LinkStatus::Phase;

TEST(RconFrames, ComeOutWholeHoweverTheyArrive) {
    const QByteArray bytes = rcon::frameOf({{"a", "ż"}}) + rcon::frameOf({{"b", 2}});
    EXPECT_EQ(bytes.left(14), QByteArray("\0\0\0\x0a{\"a\":\"ż\"}", 14));
    for (qsizetype piece = 1; piece <= bytes.size(); ++piece) {
        rcon::FrameReader reader;
        QStringList keys;
        for (qsizetype at = 0; at < bytes.size(); at += piece) {
            reader.feed(bytes.mid(at, piece));
            while (const auto frame = reader.next()) keys += frame->keys();
        }
        EXPECT_EQ(keys.join(""), "ab");
    }
    for (const QByteArray& bad : {QByteArray("HTTP/1.1"), QByteArray("\0\0\0\2[]", 6), QByteArray(4, 0)}) {
        rcon::FrameReader reader;
        reader.feed(bad + bytes);
        EXPECT_FALSE(reader.next());
        EXPECT_TRUE(reader.isBroken());
    }
}

TEST(RconLog, JoinsBytesBeforeDecodingAndNoticesGaps) {
    const QByteArray bytes =
        ": hi\r\nid: 4\r\ndata: {\"seq\":4,\r\ndata: \"message\":\"żółć\"}\r\n\r\n"
        "data:{\"seq\":5,\"message\":\"b\"}\n\ndata: {broken\n\ndata: {\"seq\":7,\"message\":\"c\"}\n\n";
    rcon::LogReader reader;
    QStringList heard;
    for (const char& byte : bytes)
        for (const rcon::LogEvent& event : reader.feed({&byte, 1}))
            heard << (event.followsGap ? "…" : "") + event.message;
    EXPECT_EQ(heard.join(' ').toStdString(), "żółć b …c");
}

TEST(RconStatus, IsFoundBehindAnyPrefix) {
    const QString line = "12:00 INF [w] weather: time=07:08:09 rate=0.50x frozen=true preset=fog random=false "
                         "revision=12 overrides=3@12:00:04/rain,4294967295@23:00:02/sunny";
    const auto status = rcon::statusIn(line);
    ASSERT_TRUE(status);
    EXPECT_EQ(status->state.timeOfDay, 7h + 8min + 9s);
    EXPECT_EQ(status->state.rate, 0.5);
    EXPECT_THAT(status->state.buckets, ElementsAre(3, 4294967295));
    EXPECT_EQ(status->overrides[1].weather, "sunny");
    EXPECT_FALSE(rcon::statusIn(line.chopped(8)));
    EXPECT_FALSE(rcon::statusIn(QString(line).replace("07:08", "27:08")));
}

TEST(RconAddress, KeepsThePasswordOffTheNetworkAndOutOfTheAddress) {
    for (const char* url : {"rcon://192.0.2.1", "rcon://example.invalid:1", "rcon://127.0.0.1.example.invalid",
                            "rcon://me:hunter2@127.0.0.1", "rcons://localhost/?password=hunter2"}) {
        const auto link = net::makeLink({.url = QUrl(url)});
        ASSERT_FALSE(link) << url;
        EXPECT_FALSE(link.error().contains("hunter2"));
    }
    for (const char* url : {"rcon://localhost", "rcon://[::1]:5", "rcons://example.invalid"})
        EXPECT_TRUE(net::makeLink({.url = QUrl(url)})) << url;
}

class Rcon : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(server->offences, IsEmpty()); }

    void dial(const QString& password = StandIn::password, const QString& certificate = {}) {
        link = rcon::makeLink(
                   {.url = QUrl(server->url().replace("//", "//" + account)), .certificateFile = certificate}, timing)
                   .value();
        QObject::connect(link.get(), &net::Link::passwordNeeded, link.get(), [=, this] {
            ++prompts;
            link->givePassword(password);
        });
        QObject::connect(link.get(), &net::Link::logged, link.get(),
                         [this](const net::LogEntry& entry) { log.push_back(entry.text.toStdString()); });
        link->open();
        EXPECT_TRUE(comesTrue([this] { return link->status().phase != Phase::Connecting; }));
    }

    void attach(StandIn::Setup setup) {
        server.emplace(std::move(setup));
        dial();
        ASSERT_TRUE(link->isAttached()) << detail();
    }

    authority::Answer call(const authority::Call& asked) { return answerOf(*link, asked); }

    std::string refusalOf(const authority::Call& asked) {
        const authority::Answer answer = call(asked);
        return answer ? "" : answer.error();
    }

    authority::CommandReply command(const QString& line, authority::ScopeId scope = {}) {
        std::optional<authority::CommandReply> reply;
        link->command(line, scope, [&](const authority::CommandReply& given) { reply = given; });
        EXPECT_TRUE(comesTrue([&] { return reply.has_value(); }));
        return reply.value();
    }

    bool comesToShow(authority::ScopeId scope, const std::string& weather) {
        return comesTrue([&] {
            return link->isAttached() && link->scopes().contains(scope) &&
                   link->scopes().at(scope).shown.received().weather == weather;
        });
    }

    /// With the link closed, since a poll that the restart cuts off would wait for its answer.
    void restartCompanion() {
        link.reset();
        const auto settles = [this] { return comesTrue([this] { return server->host().isIdle(); }); };
        ASSERT_TRUE(settles());
        server->host().start("welkin_companion");
        ASSERT_TRUE(settles());
        dial();
    }

    /// As `who: text`, or else the refusal.
    Lines history(const net::HistoryQuery& query) {
        std::optional<net::Link::HistoryAnswer> answer;
        link->history(query, [&](const net::Link::HistoryAnswer& given) { answer = given; });
        EXPECT_TRUE(comesTrue([&] { return answer.has_value(); }));
        if (!answer.value()) return {answer->error()};
        Lines told;
        for (const net::HistoryEntry& entry : (*answer)->entries)
            told.push_back((entry.who + ": " + entry.text).toStdString());
        return told;
    }

    void change(const authority::Call& asked) { ASSERT_TRUE(server->hub().call(net::Caller::console(), asked)); }
    std::string detail() const { return link->status().detail.toStdString(); }

    /// Its exit status, and all that it wrote.
    std::pair<int, std::string> ctl(const QStringList& arguments, const QByteArray& input = {}) {
        QProcess process;
        process.setEnvironment(QProcess::systemEnvironment()
                               << QString(rcon::passwordVariable) + '=' + StandIn::password);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(WELKIN_PROGRAMS "/welkin", QStringList{"ctl", server->url()} + arguments);
        process.write(input);
        process.closeWriteChannel();
        EXPECT_TRUE(comesTrue([&] { return process.state() == QProcess::NotRunning; }));
        return {process.exitCode(), process.readAll().toStdString()};
    }

    rcon::Timing timing{.server = 1min, .answer = 1min, .resource = 1min, .quiet = 30ms, .poll = 20ms};
    std::optional<StandIn> server;
    std::unique_ptr<net::Link> link;
    QString account;
    Lines log;
    int prompts = 0;
};

TEST_F(Rcon, TheCompanionGivesWholeStatesAndEveryBucket) {
    attach({.isRagged = true, .requestsInFlight = 2});
    EXPECT_EQ(link->limitation(), "");
    EXPECT_EQ(call({Verb::SetTime, {23.0, 0.0, 0.0, 5.0}})->scope, "bucket:5");
    EXPECT_EQ(call({Verb::SetWeather, {"RAIN", 200.0, 5.0}})->transition, 200s);
    EXPECT_THAT(command("weather.random off", 5).text, HasSubstr("preset=rain random=false"));
    EXPECT_FALSE(server->state(5)->randomWeather);
    EXPECT_EQ(link->scopes().at(5).shown.received().previousWeather, "sunny");
    EXPECT_EQ(link->scopes().at(5).shown.received().epoch, server->state()->epoch);
    EXPECT_EQ(refusalOf({Verb::SetTime, {1.0, 0.0, 0.0, "5"}}), "invalid_bucket");
    EXPECT_EQ(refusalOf({Verb::SetTimeRate, {1.0, authority::Opaque()}}), "invalid_bucket");
    EXPECT_FALSE(command("weather.next", 5).ok);
    EXPECT_EQ(server->state()->revision, 1);
    EXPECT_TRUE(command("weather.clear 5").ok);
    EXPECT_FALSE(server->state(5));
    EXPECT_EQ(link->scopes().size(), 1);
    EXPECT_THAT(log, testing::IsSupersetOf({"Bucket 5: rain", "Bucket 5: override cleared"}));

    for (int bucket = 0; bucket < 64; ++bucket) change({Verb::SetWeather, {"fog", 0.0, 1.0 * bucket}});
    EXPECT_TRUE(comesToShow(63, "fog"));
    EXPECT_EQ(link->scopes().size(), 65);
    server->hub().setRunning(false, net::Caller::console());
    EXPECT_TRUE(comesTrue([this] { return link->limitation().contains("open77_weather"); }));
    server->hub().setRunning(true, net::Caller::console());
    EXPECT_TRUE(comesToShow({}, "sunny"));
    EXPECT_EQ(link->scopes().size(), 65);
}

TEST_F(Rcon, AloneItControlsTheDefaultScopeOnly) {
    attach({.hasCompanionResource = false, .isRagged = true});
    EXPECT_EQ(link->scopes().at({}).shown.received().weather, "sunny");
    EXPECT_THAT(link->limitation().toStdString(), HasSubstr("resources.load"));
    EXPECT_EQ(call({Verb::SetWeather, {"storm", 2.5}})->weather, "sandstorm");
    EXPECT_TRUE(call({Verb::SetTimeFrozen, {true}})->frozen);
    EXPECT_EQ(call({Verb::SetTime, {"6", 5.0}})->timeOfDay, 6h + 5min);
    EXPECT_THAT(command("weather.rate 0.5").text, testing::StartsWith("weather: time=06:05:00 rate=0.50x"));
    EXPECT_EQ(server->state()->transition, 2.5s);
    EXPECT_EQ(refusalOf({Verb::SetWeather, {"hail"}}), "unknown_weather");
    EXPECT_EQ(refusalOf({Verb::SetTimeRate, {121.0}}), "rate_must_be_between_0_and_120");
    EXPECT_EQ(command("weather.time.set 25:00").text, "invalid time: invalid_time");

    const authority::Call onBucket{Verb::SetWeather, {"fog", 0.0, 5.0}};
    EXPECT_NE(link->whyNot(onBucket), "");
    EXPECT_EQ(refusalOf(onBucket), rcon::refusal::noCompanionResource);
    EXPECT_FALSE(command("weather.set fog", 5).ok);
    EXPECT_EQ(server->state()->weather, "sandstorm");
    change(onBucket);
    ASSERT_TRUE(comesToShow(5, "fog"));
    EXPECT_TRUE(link->scopes().at(5).isSketchy);

    server->startCompanionResource();
    EXPECT_TRUE(comesTrue([this] { return !link->scopes().at(5).isSketchy; }));
}

TEST_F(Rcon, ASilentConsoleAlsoMeansNoCompanion) {
    timing.resource = 50ms;
    attach({.hasCompanionResource = false, .admitsUnknown = false});
    EXPECT_THAT(link->limitation().toStdString(), HasSubstr("resources.load"));
    EXPECT_TRUE(command("weather.set fog").ok);
}

TEST_F(Rcon, NothingTypedBecomesASecondCommand) {
    for (const bool hasCompanionResource : {true, false}) {
        link.reset();
        attach({.hasCompanionResource = hasCompanionResource});
        for (const QString glue : {"\n", "\r", ";", " && ", "|", "\u2028", "\u0085", " `", " $("}) {
            EXPECT_EQ(command("resources" + glue + "quit").text, rcon::refusal::notOneCommand);
            EXPECT_EQ(refusalOf({Verb::SetWeather, {("fog" + glue + "quit").toStdString()}}), "unknown_weather");
        }
        EXPECT_EQ(refusalOf({Verb::SetWeather, {"fog", "1 quit"}}), "invalid_transition");
        EXPECT_THAT(server->commands.filter("quit"), IsEmpty());
        EXPECT_TRUE(command("resources").ok);
        EXPECT_EQ(command("nonsense").text, "Unknown command");
    }
}

TEST_F(Rcon, ItKeepsToTheServersPaceAndPings) {
    timing.poll = 1h;
    attach({.requestsPerSecond = 12, .idleSeconds = 3});
    std::vector<double> rates;
    for (int rate = 1; rate <= 14; ++rate)
        link->call({Verb::SetTimeRate, {1.0 * rate}},
                   [&](const authority::Answer& answer) { rates.push_back(answer.value().rate); });
    ASSERT_TRUE(comesTrue([&] { return rates.size() == 14 && server->pings > 0; }));
    EXPECT_TRUE(std::ranges::is_sorted(rates));
    server->refuseNextWith = "rate_limited";
    EXPECT_EQ(refusalOf({Verb::SetTimeRate, {50.0}}), "rate_limited");
    EXPECT_EQ(call({Verb::GetState, {}})->rate, 14);
    EXPECT_EQ(server->logins, 1);
}

TEST_F(Rcon, ALostConnectionNeverReplaysAChange) {
    attach({});
    server->dropAfter = "setWeather";
    Lines refusals;
    for (const char* name : {"fog", "rain"})
        link->call({Verb::SetWeather, {name}},
                   [&](const authority::Answer& answer) { refusals.push_back(answer ? "" : answer.error()); });
    EXPECT_TRUE(comesToShow({}, "fog"));
    EXPECT_THAT(refusals, ElementsAre("connection_lost", "not_attached"));
    server->endStreams();
    change({Verb::SetWeather, {"cloudy"}});
    EXPECT_TRUE(comesToShow({}, "cloudy"));
    EXPECT_EQ(server->commands.filter("setWeather").size(), 1);
    EXPECT_EQ(server->logins, 3);
    EXPECT_EQ(prompts, 1);
}

TEST_F(Rcon, ALateOrLostAnswerIsNeitherRepeatedNorMistaken) {
    timing.answer = 1s;
    timing.poll = 1h;
    attach({});
    server->hold();
    EXPECT_EQ(refusalOf({Verb::SetWeather, {"fog"}}), rcon::refusal::noAnswer);
    server->release();
    EXPECT_EQ(call({Verb::SetWeather, {"rain"}})->weather, "rain");
    server->loseLinesWith = " 2/";
    EXPECT_EQ(refusalOf({Verb::SetWeather, {"cloudy"}}), rcon::refusal::noAnswer);
    server->loseLinesWith.clear();
    EXPECT_TRUE(comesToShow({}, "cloudy"));
    EXPECT_EQ(server->commands.filter("setWeather").size(), 3);
}

TEST_F(Rcon, ACompanionThatAnswersLateIsStillFound) {
    timing.resource = 50ms;
    timing.poll = 1h;
    server.emplace(StandIn::Setup());
    server->hold();
    QTimer watcher;
    QObject::connect(&watcher, &QTimer::timeout, [this] {
        if (server->commands.contains("weather.status")) server->release();
    });
    watcher.start(1);
    dial();
    EXPECT_TRUE(
        comesTrue([this] { return link->limitation().isEmpty() && link->scopes().at({}).shown.received().epoch > 0; }));
}

TEST_F(Rcon, AFailedLoginIsNotTriedAgain) {
    server.emplace(StandIn::Setup{.hasCompanionResource = false});
    dial("short");
    EXPECT_EQ(link->status().phase, Phase::Failed);
    EXPECT_EQ(server->logins, 0);
    dial("the wrong password, though long");
    EXPECT_EQ(link->status().phase, Phase::Failed);
    EXPECT_THAT(detail(), testing::AllOf(HasSubstr("authentication_failed"), Not(HasSubstr("though"))));
    server->dropsLogins = true;
    dial();
    EXPECT_EQ(link->status().phase, Phase::Failed);
    EXPECT_EQ(server->logins, 2);
    server->dropsLogins = false;
    EXPECT_EQ(server->user, "");
    link->open();
    EXPECT_TRUE(comesToShow({}, "sunny"));
    EXPECT_EQ(prompts, 4);
}

TEST_F(Rcon, AWrongPasswordInTheEnvironmentIsTriedOnce) {
    server.emplace(StandIn::Setup{.hasCompanionResource = false});
    qputenv(rcon::passwordVariable, "the wrong password, though long");
    dial();
    EXPECT_EQ(link->status().phase, Phase::Failed);
    EXPECT_EQ(prompts, 0);
    dial();
    qunsetenv(rcon::passwordVariable);
    EXPECT_TRUE(link->isAttached());
    EXPECT_EQ(server->logins, 2);
}

TEST_F(Rcon, AnAccountsMissingRightIsNamed) {
    account = "ops@";
    for (const auto& [held, missing] :
         {std::pair("console.view", "console.execute"), {"console.execute", "console.view"}}) {
        server.emplace(StandIn::Setup{.hasCompanionResource = false, .rights = {held}});
        dial();
        EXPECT_EQ(link->status().phase, Phase::Failed);
        EXPECT_THAT(detail(), HasSubstr(missing));
        EXPECT_EQ(server->user, "ops");
    }
}

TEST_F(Rcon, ThePasswordGoesOnlyToATrustedCertificateOfThatHost) {
    const Folder folder;
    for (const QString host : {"127.0.0.2", "127.0.0.1"}) {
        QProcess openssl;
        openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                                  "-subj", "/CN=test", "-addext", "subjectAltName=IP:" + host, "-keyout",
                                  folder.path("key"), "-out", folder.path("cert")});
        openssl.waitForFinished();
        server.emplace(StandIn::Setup{.hasCompanionResource = false,
                                      .tls = net::serverTls(folder.path("cert"), folder.path("key")).value()});
        dial();
        EXPECT_EQ(link->status().phase, Phase::Failed);
        EXPECT_EQ(server->logins, 0);
        dial(StandIn::password, folder.path("cert"));
        EXPECT_EQ(link->isAttached(), host == "127.0.0.1") << detail();
        EXPECT_EQ(server->logins, host == "127.0.0.1" ? 1 : 0);
    }
}

TEST_F(Rcon, CtlPinsAndClearsABucketWithTheCompanion) {
    server.emplace(StandIn::Setup{.isRagged = true, .requestsPerSecond = 30});
    EXPECT_THAT(ctl({"--bucket", "5", "weather.set", "rain", "0"}), testing::Pair(0, HasSubstr("preset=rain")));
    EXPECT_THAT(ctl({"--json"}, R"({"call":"setTime","args":[23,0,0,5]})"
                                "\n"
                                R"({"call":"setWeatherFrozen","args":[true,5]})"),
                testing::Pair(0, HasSubstr(R"("weatherFrozen":true,"buckets":[5])")));
    EXPECT_EQ(authority::ClockFace::of(server->state(5)->timeOfDay).hour, 23);
    EXPECT_EQ(ctl({"weather.clear", "5"}).first, 0);
    EXPECT_FALSE(server->state(5));
    EXPECT_EQ(server->state()->weather, "sunny");
}

TEST_F(Rcon, TheCompanionKeepsChangesWithTheirReasonsOverARestart) {
    attach({});
    call({Verb::SetWeather, {"rain", 0.0, 5.0}});
    call({Verb::SetTime, {23.0, 0.0, 0.0, 5.0}});
    call({Verb::SetWeather, {"żółć|\n"}});
    command("weather.time.freeze");
    change({Verb::SetWeatherFrozen, {true, 5.0}});
    change({Verb::ClearBucket, {5.0}});
    restartCompanion();
    EXPECT_THAT(history({}),
                ElementsAre("server: welkin_companion has started",
                            "rcon: Bucket 5: new override, rain (api_weather_changed)",
                            "rcon: Bucket 5: 23:00:00 (api_time_set)",
                            "rcon: Refused setWeather(żółć??, nil, nil): unknown_weather",
                            "console: Default: clock frozen (command_time_freeze)",
                            "resource: Bucket 5: weather pinned (api_weather_frozen)",
                            "resource: Bucket 5: override cleared (bucket_cleared)",
                            "server: welkin_companion has stopped", "server: welkin_companion has started"));
    EXPECT_THAT(ctl({"--bucket", "5", "history", "--last", "1"}), testing::Pair(0, HasSubstr("override cleared")));
}

TEST_F(Rcon, TheCompanionsHistoryIsBoundedAndReadOnlyAsFarAsNeeded) {
    attach({});
    command("weather.set fog");
    for (int count = 1; count <= 1200; ++count) change({Verb::SetTimeRate, {count / 100.0}});
    restartCompanion();
    const auto questions = [this] { return server->commands.filter("welkin.history").size(); };
    EXPECT_THAT(history({.who = "resource", .limit = 1}), ElementsAre("resource: Default: rate 12 (api_rate_changed)"));
    EXPECT_EQ(questions(), 1);
    EXPECT_THAT(history({.words = {"FOG"}}), ElementsAre("console: Default: fog (command_weather)"));
    const qsizetype asked = questions();
    EXPECT_THAT(history({.who = "resource", .after = 0, .limit = 1}), ElementsAre(HasSubstr("rate 1.51 ")));
    EXPECT_EQ(questions(), asked + 1);
}

TEST_F(Rcon, WithoutTheCompanionThereIsNoHistory) {
    attach({.hasCompanionResource = false});
    EXPECT_THAT(history({}), ElementsAre("history_unavailable"));
}

TEST_F(Rcon, CtlSetsTheDefaultWeatherWithoutIt) {
    server.emplace(StandIn::Setup{.hasCompanionResource = false, .requestsPerSecond = 30});
    EXPECT_THAT(ctl({"weather.set", "fog", "25"}), testing::Pair(0, HasSubstr("preset=fog")));
    EXPECT_THAT(ctl({"--bucket", "5", "weather.set", "rain"}), testing::Pair(1, HasSubstr("resources.load")));
    EXPECT_THAT(ctl({"--json"}, R"({"call":"getState"})"),
                testing::Pair(0, testing::AllOf(HasSubstr(R"("weather":"fog")"), Not(HasSubstr("authorityEpoch")))));
    EXPECT_EQ(server->state()->weather, "fog");
}

} // namespace
} // namespace welkin::test
