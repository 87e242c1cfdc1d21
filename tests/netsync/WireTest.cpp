#include "netsync/server/WatchedFiles.h"
#include "netsync/wire/WireLink.h"
#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"

#include <QTcpSocket>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace net;
using authority::Call;
using authority::Verb;
using testing::HasSubstr;

/// A server in this process, on a clock that stands still.
class Wire : public testing::Test {
protected:
    void SetUp() override { serve({}); }

    void serve(const Endpoint& endpoint) {
        server.reset();
        server = std::move(WireServer::listen(hub, endpoint).value());
        allow({"command.weather.*"});
    }

    void allow(const std::vector<std::string>& permissions) {
        Acl acl;
        acl.add(ops.publicKey(), {"ops", permissions});
        server->setAcl(acl);
    }

    std::unique_ptr<WireLink> admin() {
        auto link = std::make_unique<WireLink>(WireLink::Setup{server->url(), ops});
        link->open();
        EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
        return link;
    }

    void console(const std::string& line, authority::ScopeId scope = {}) {
        hub.command(Caller::console(), line, scope, [](const auto& reply) { EXPECT_TRUE(reply.ok) << reply.text; });
    }

    std::int64_t revision() const { return hub.authority().snapshots()[0].revision; }
    int players() const { return hub.authority().playerCounts().at({}); }

    void expectPowerless(RawClient& client) const {
        EXPECT_EQ(client.call("setTime", {1, 0})["refusal"], "permission_denied:command.weather.time.set");
        for (const char* line : {"weather.set fog", "weather.next", "weather.clear 5", "weather.stop"})
            EXPECT_EQ(client.ask({{"event", "welkin:command"}, {"line", line}})["ok"], false) << line;
        EXPECT_EQ(revision(), 1);
    }

    /// Past the handshake, on a plain socket that never reads more than its first kilobyte.
    std::unique_ptr<QTcpSocket> deafSocket() const {
        auto socket = std::make_unique<QTcpSocket>();
        const int before = players();
        socket->setReadBufferSize(1024);
        socket->connectToHost(QHostAddress::LocalHost, server->url().port());
        socket->write("GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        EXPECT_TRUE(comesTrue([&] { return players() > before; }));
        return socket;
    }

    Instant now = steadyNow();
    Hub hub{{}, {}, 1, [this] { return now; }};
    Identity ops = Identity::generate();
    std::unique_ptr<WireServer> server;
};

TEST_F(Wire, ALateJoinerEntersATransitionMidwayAndKnowsWhereItBegan) {
    console("weather.set fog 0");
    console("weather.set rain 40");
    now += Seconds(10);
    RawClient client(server->url());
    client.send({{"event", "open77:weather:request"}, {"requestId", 7}});
    const Json sync = client.next("open77:weather:sync");
    EXPECT_EQ(sync["requestId"], 7);
    EXPECT_EQ(sync["previousWeather"], "fog");
    EXPECT_FLOAT_EQ(scopeFrom(sync)->transitionProgress(), 0.25F);
}

TEST_F(Wire, AWatcherFollowsItsBucketAndEndsUpThereHoweverFastItMoves) {
    console("weather.time.set 23:00", 5);
    RawClient client(server->url());
    for (int bucket = 100; bucket < 160; ++bucket) client.send({{"event", "welkin:bucket"}, {"bucket", bucket}});
    client.send({{"event", "welkin:bucket"}, {"bucket", 5}});
    Json snapshot;
    while (snapshot["scope"] != "bucket:5") snapshot = client.next("open77:weather:sync")["snapshot"];
    EXPECT_EQ(snapshot["secondsOfDay"], 23 * 3600);
    EXPECT_LT(snapshot["revision"], 40);
    client.send({{"event", "welkin:bucket"}, {"bucket", 0}});
    EXPECT_EQ(client.next("open77:weather:sync")["snapshot"]["secondsOfDay"], 12 * 3600);
}

TEST_F(Wire, ABurstCostsAWatcherOneMessage) {
    RawClient client(server->url());
    for (int rate = 1; rate <= 100; ++rate) console("weather.rate " + std::to_string(rate));
    EXPECT_EQ(client.next("open77:weather:sync")["snapshot"]["rate"], 100);
}

TEST_F(Wire, RepliesOfEveryLengthArriveWhole) {
    std::string text;
    hub.addCommand({"echo", "", false}, [&](const auto&, const auto&, const auto& reply) { reply({true, text}); });
    RawClient client(server->url());
    client.identify(ops);
    const Json echo{{"event", "welkin:command"}, {"line", "echo"}};
    const std::size_t wrapping = client.ask(echo).dump().size();
    for (const std::size_t length : {125, 126, 65535, 65536}) {
        text.assign(length - wrapping, 'x');
        EXPECT_EQ(client.ask(echo).dump().size(), length);
    }
}

TEST_F(Wire, NoIdentityAndAnUnlistedOneChangeNothing) {
    RawClient client(server->url());
    expectPowerless(client);
    EXPECT_EQ(client.identify(Identity::generate())["refusal"], "unknown_identity");
    expectPowerless(client);
}

TEST_F(Wire, EachCallNeedsThePermissionOfItsCommandAtThatMoment) {
    RawClient client(server->url());
    EXPECT_EQ(client.identify(ops)["name"], "ops");
    allow({"command.weather.time.freeze", "command.weather.set.*", "command.weather"});
    expectPowerless(client);
    EXPECT_EQ(client.call("setTimeFrozen", {false})["refusal"], "permission_denied:command.weather.time.resume");
    EXPECT_EQ(client.call("setTimeFrozen", {true, 5})["state"]["scope"], "bucket:5");
    EXPECT_EQ(client.call("clearBucket", {5})["refusal"], "permission_denied:command.weather.clear");
}

TEST_F(Wire, AReplayedOrRelayedProofChangesNothing) {
    const auto port = static_cast<quint16>(server->url().port());
    RawClient honest(server->url());
    const Json proof = honest.proof(ops, port);
    RawClient other(server->url());
    EXPECT_EQ(other.ask(proof)["refusal"], "invalid_proof");
    other.ask({{"event", "welkin:hello"}});
    EXPECT_EQ(other.ask(proof)["refusal"], "invalid_proof");
    // This connection's own nonce, signed by someone who had dialled a go-between.
    EXPECT_EQ(other.ask(other.proof(ops, port + 1))["refusal"], "invalid_proof");
    expectPowerless(other);
    EXPECT_EQ(honest.ask(proof)["name"], "ops");
    EXPECT_EQ(honest.ask(proof)["refusal"], "invalid_proof");
}

TEST_F(Wire, AStrangerLearnsNoNamesCountsLogsOrResourceCommands) {
    hub.addCommand({"race.start", "", false}, [](const auto&, const auto&, const auto& reply) { reply({true, "go"}); });
    int raised = 0;
    QObject::connect(&hub, &Hub::raised, server.get(), [&] { ++raised; });
    RawClient client(server->url());
    client.send({{"event", "open77:weather:request"}, {"requestId", 1}});
    EXPECT_EQ(client.ask({{"event", "open77:weather:setTime"}, {"args", {1, 0}}})["refusal"], "unknown_event");
    EXPECT_EQ(raised, 0);
    EXPECT_EQ(client.ask({{"event", "welkin:command"}, {"line", "race.start"}})["text"], "unknown_command");
    std::string heard =
        client.ask({{"event", "welkin:hello"}}).dump() + client.ask({{"event", "welkin:follow"}}).dump();
    EXPECT_TRUE(answerOf(*admin(), {Verb::SetTimeRate, {2.0}}));
    heard += client.next("welkin:scopes").dump();
    client.call("getState", {});
    for (const Json& message : client.inbox) heard += message.dump();
    EXPECT_THAT(heard, HasSubstr("visibility"));
    for (const char* secret : {"\"ops\"", "watchers", "welkin:log", "race.start"})
        EXPECT_THAT(heard, Not(HasSubstr(secret)));
}

TEST_F(Wire, MalformedAndOversizeFramesHarmNobodyElse) {
    RawClient bystander(server->url());
    RawClient odd(server->url());
    for (const QString& text : {QString("{"), QString("[]"), QString("null"), QString(8000, u'['), QString("1e999"),
                                QString(R"({"event":5,"id":{}})")}) {
        odd.sendTextMessage(text);
        EXPECT_EQ(odd.next("welkin:reply")["refusal"], "malformed_message");
    }
    EXPECT_EQ(odd.ask({{"event", "welkin:call"}, {"call", "getState"}, {"args", 5}})["refusal"], "unknown_call");
    EXPECT_EQ(odd.ask({{"event", "welkin:command"}, {"line", "weather"}, {"bucket", "5"}})["refusal"],
              "invalid_bucket");
    odd.sendTextMessage(QString(20000, u' '));
    EXPECT_TRUE(comesTrue([&] { return players() == 1 && !odd.isAttached(); }));
    EXPECT_EQ(odd.closeCode(), QWebSocketProtocol::CloseCodeTooMuchData);
    const auto garbled = deafSocket();
    garbled->write(QByteArray(100, '\xff'));
    EXPECT_TRUE(comesTrue([&] { return players() == 1; }));
    console("weather.set fog");
    EXPECT_EQ(bystander.next("open77:weather:sync")["snapshot"]["weather"], "fog");
}

TEST_F(Wire, AFloodIsRefusedAndThenCutOff) {
    Endpoint endpoint;
    endpoint.limits.anonymous.messages = {0.001, 3};
    serve(endpoint);
    RawClient hasty(server->url());
    const Json status{{"event", "welkin:command"}, {"line", "weather"}, {"id", 1}};
    for (int count = 0; count < 3; ++count) EXPECT_EQ(hasty.ask(status)["ok"], true);
    EXPECT_EQ(hasty.ask(status)["refusal"], "rate_limited");
    serve({});
    // Pings, which WebSocket answers by itself, and pongs, which it swallows.
    for (const char* header : {"89fd00000000", "8afd00000000"}) {
        const auto flooding = deafSocket();
        flooding->write(QByteArray::fromHex(header).append(125, 'x').repeated(20000));
        EXPECT_TRUE(comesTrue([&] { return players() == 0; })) << header;
    }
}

TEST_F(Wire, AWatcherThatStopsReadingIsSkippedToTheNewestSnapshot) {
    const auto deaf = deafSocket();
    RawClient attentive(server->url());
    constexpr int changes = 2000;
    for (int count = 0; count < changes; ++count) {
        console("weather.rate 1");
        attentive.next("open77:weather:sync");
    }
    console("weather.set sandstorm");
    deaf->setReadBufferSize(0);
    QByteArray backlog;
    EXPECT_TRUE(comesTrue([&] { return (backlog += deaf->readAll()).contains("sandstorm"); }));
    EXPECT_LT(backlog.count("weather:sync"), changes / 2);
}

TEST_F(Wire, ConnectionsAreCountedFromTheirFirstByteAndMustFinishTheHandshake) {
    Endpoint endpoint;
    endpoint.limits.connections = 1;
    serve(endpoint);
    auto silent = std::make_unique<QTcpSocket>();
    silent->connectToHost(QHostAddress::LocalHost, server->url().port());
    ASSERT_TRUE(silent->waitForConnected());
    EXPECT_FALSE(RawClient(server->url()).isAttached());
    silent.reset();
    for (int count = 0; count < 3; ++count)
        EXPECT_TRUE(comesTrue([&] { return RawClient(server->url()).isAttached(); }));

    endpoint.limits.handshake = Milliseconds(1);
    serve(endpoint);
    QTcpSocket slow;
    slow.connectToHost(QHostAddress::LocalHost, server->url().port());
    ASSERT_TRUE(slow.waitForConnected());
    EXPECT_TRUE(comesTrue([&] { return slow.state() == QAbstractSocket::UnconnectedState; }));
}

TEST_F(Wire, OnlyLoopbackAndListedOriginsAreAdmitted) {
    serve({.origins = {"https://map.example"}});
    EXPECT_TRUE(RawClient(server->url(), "https://map.example").isAttached());
    EXPECT_FALSE(RawClient(server->url(), "https://other.example").isAttached());
    for (const char* origin : {"http://localhost:3000", "http://127.0.0.1", "https://[::1]:8"})
        EXPECT_TRUE(isAllowedOrigin(origin, {})) << origin;
    for (const char* origin : {"null", "file://", "http://localhost.example", "http://127.0.0.1.example"})
        EXPECT_FALSE(isAllowedOrigin(origin, {})) << origin;
}

TEST_F(Wire, PlainTextStaysOnLoopback) {
    EXPECT_THAT(WireServer::listen(hub, {.address = QHostAddress::Any}).error().toStdString(), HasSubstr("TLS"));
    EXPECT_THAT(makeLink({QUrl("ws://game.invalid"), "ops.key"}).error().toStdString(), HasSubstr("wss://"));
}

TEST_F(Wire, ALinkShowsEveryScopeWithItsWatchersAndEachChangeCanBeReverted) {
    const RawClient watcher(server->url());
    console("weather.set fog 0", 7);
    const auto link = admin();
    std::vector<LogEntry> log;
    QObject::connect(link.get(), &Link::logged, [&](const LogEntry& entry) {
        if (entry.who == "ops") log.push_back(entry);
    });
    EXPECT_EQ(link->scopes().at({}).watchers, 1);
    EXPECT_EQ(link->scopes().at(7).shown.received().weather, "fog");
    EXPECT_EQ(link->catalogue().looks, builtInLooks(authority::standardPresets()));

    const auto world = [&] {
        std::string text;
        for (const auto& each : hub.authority().snapshots())
            text += QString::fromStdString(statusLine(hub.authority(), each)).section(" revision", 0, 0).toStdString();
        return text;
    };
    const std::string before = world();
    for (const Call& call : std::vector<Call>{{Verb::SetTime, {23.0, 0.0}},
                                              {Verb::SetTimeRate, {1.0, 7.0}},
                                              {Verb::SetTimeFrozen, {true}},
                                              {Verb::SetWeather, {"rain"}},
                                              {Verb::SetWeatherFrozen, {true, 5.0}},
                                              {Verb::ClearBucket, {7.0}}}) {
        ASSERT_TRUE(answerOf(*link, call));
        ASSERT_TRUE(comesTrue([&] { return !log.empty(); }));
        EXPECT_NE(world(), before);
        const net::ScopeChange change = *log[0].change;
        const std::vector<Call> back = revertingCalls(change, change.time);
        for (const Call& each : back) EXPECT_TRUE(answerOf(*link, each));
        EXPECT_EQ(world(), before) << log[0].text.toStdString();
        ASSERT_TRUE(comesTrue([&] { return log.size() == back.size() + 1; }));
        log.clear();
    }
}

TEST_F(Wire, ALinkReconnectsByItselfAndNeverSendsAChangeTwice) {
    const auto link = admin();
    const auto port = static_cast<quint16>(server->url().port());
    std::optional<authority::Answer> answer;
    link->call({Verb::SetTimeRate, {2.0}}, [&](const auto& given) { answer = given; });
    server.reset();
    ASSERT_TRUE(comesTrue([&] { return answer.has_value(); }));
    EXPECT_EQ(answer->error(), "connection_lost");
    EXPECT_EQ(link->status().phase, LinkStatus::Phase::Waiting);
    serve({.port = port});
    EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
    EXPECT_EQ(revision(), 1);
}

TEST_F(Wire, AnAclFileCountsFromTheNextCallAndGrantsNothingWhileItIsBroken) {
    const Folder folder;
    const std::string good = aclFor(ops.publicKey());
    const AclFile file(hub, *server, folder.write("acl.jsonc", "\xEF\xBB\xBF// ours\r\n" + good));
    const auto link = admin();
    const Call call{Verb::SetTimeRate, {2.0}};
    EXPECT_TRUE(answerOf(*link, call));
    folder.write("acl.jsonc", good.substr(1));
    EXPECT_FALSE(answerOf(*link, call));
    EXPECT_FALSE(link->whyNot(call).isEmpty());
    folder.write("acl.jsonc", good);
    EXPECT_TRUE(comesTrue([&] { return link->whyNot(call).isEmpty(); }));
    QFile::remove(folder.path("acl.jsonc"));
    EXPECT_FALSE(answerOf(*link, call));
}

TEST(Acl, RolesAddToAPrincipalsOwnPermissionsAndOnlyTheKeyCounts) {
    const QByteArray key = Identity::generate().publicKey();
    const std::string keyText = key.toBase64().toStdString();
    const auto acl = Acl::parse(R"({"version":2,"roles":[{"name":"dj","permissions":["command.a.*"]}],"principals":[
        {"name":"by id","userId":"1","role":"owner"},
        {"name":"dj","role":"dj","permissions":["command.b"],"publicKey":")" +
                                keyText + R"("},
        {"name":"again","role":"admin","publicKey":")" +
                                keyText + R"("}]})");
    EXPECT_EQ(*acl->find(key), (Principal{"dj", {"command.b", "command.a.*", "command.*"}}));
    EXPECT_EQ(acl->find({}), nullptr);
    EXPECT_EQ(acl->remarks().size(), 1);
    for (const auto& [text, cause] : {std::pair{"{\n,", "line 2"},
                                      {"\xFF\xFE{", "UTF-16"},
                                      {R"({"version":3,"principals":[]})", "version"},
                                      {R"({"version":1,"principals":{}})", "principals"}})
        EXPECT_THAT(Acl::parse(text).error().toStdString(), HasSubstr(cause));
}

} // namespace
} // namespace welkin::test
