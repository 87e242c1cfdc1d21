#include "netsync/server/StateFile.h"
#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

struct Finished {
    int status;
    std::string out;
    std::string err;
};

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(60000)) << program.toStdString();
    return {process.exitCode(), process.readAll().toStdString(), process.readAllStandardError().toStdString()};
}

class Programs : public testing::Test {
protected:
    void SetUp() override {
        publicKey = QByteArray::fromStdString(welkin({"keygen", key}).out);
        folder.write("acl.json", aclFor(QByteArray::fromBase64(publicKey)));
    }

    static Finished welkin(const QStringList& arguments, const QByteArray& input = {}) {
        return runProgram(WELKIN_PROGRAMS "/welkin", arguments, input);
    }

    Finished ctl(const ServerProcess& server, const QStringList& arguments, const QByteArray& input = {}) const {
        return welkin(QStringList{"ctl", server.url.toString(), "--identity", key} + arguments, input);
    }

    QString makeCertificate(const QString& name, const QString& host, const QStringList& more = {}) const {
        const QString options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext";
        EXPECT_EQ(runProgram("openssl", options.split(u' ') +
                                            QStringList{"subjectAltName=" + host, "-out", folder.path(name), "-keyout",
                                                        folder.path(name + ".key")} +
                                            more)
                      .status,
                  0);
        return folder.path(name);
    }

    Folder folder;
    QString key = folder.path("ops.key");
    QString acl = folder.path("acl.json");
    QString state = folder.path("state.json");
    QByteArray publicKey;
};

TEST_F(Programs, KeygenMakesAPrivateFileAndNeverOverwrites) {
    EXPECT_EQ(net::Identity::load(key)->publicKey().toBase64() + '\n', publicKey);
    // Windows has access lists instead, which PrivateKeyTest.cpp reads.
    if (QSysInfo::kernelType() != u"winnt") {
        EXPECT_FALSE(QFile::permissions(key) &
                     (QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup | QFile::WriteOther));
    }
    const std::string before = folder.read("ops.key");
    EXPECT_EQ(welkin({"keygen", key}).status, 1);
    EXPECT_EQ(folder.read("ops.key"), before);
    EXPECT_EQ(runProgram("openssl", {"pkey", "-in", key, "-noout"}).status, 0);
    const QByteArray fromWindows = "\xEF\xBB\xBF" + QByteArray::fromStdString(before).replace("\n", "\r\n");
    EXPECT_TRUE(net::Identity::load(folder.write("crlf.key", fromWindows.toStdString())));
}

TEST_F(Programs, CtlActsOnItsBucketOrIsRefused) {
    ServerProcess server({"--acl", acl});
    server.closeWriteChannel();
    EXPECT_EQ(ctl(server, {"--bucket", "5", "weather.status"}).status, 1);
    EXPECT_THAT(ctl(server, {"--bucket", "5", "weather.set", "fog", "25"}).out, HasSubstr("preset=fog"));
    EXPECT_TRUE(server.comesToLog("[ops] Bucket 5"));
    EXPECT_EQ(ctl(server, {"--bucket", "5", "weather.stop"}).status, 1);
    EXPECT_THAT(ctl(server, {"weather.set", "snow"}).err, HasSubstr("presets are sunny, lightclouds, "));
    EXPECT_EQ(ctl(server, {"--bucket", "five", "weather.next"}).status, 1);
    EXPECT_EQ(ctl(server, {"--bucket", "5.5", "weather.next"}).status, 2);
    const Finished stranger = welkin({"ctl", server.url.toString(), "weather.next"});
    EXPECT_EQ(stranger.status, 1);
    EXPECT_THAT(stranger.err, HasSubstr("permission_denied"));
    EXPECT_THAT(welkin({"ctl", server.url.toString(), "weather"}).out,
                HasSubstr("preset=sunny random=true revision=1 overrides=5@"));
}

TEST_F(Programs, CtlAnswersEachJsonLineInOrderWithinTheServersLimits) {
    const ServerProcess server({"--acl", acl});
    const Finished run =
        ctl(server, {"--json"},
            "\xEF\xBB\xBF{\"call\":\"setTime\",\"args\":[23,0,0,5]}\r\n\nnonsense\n" +
                QByteArray("{\"call\":\"getState\"}\n").repeated(1200) + R"({"call":"setTime","args":[24,0]})");
    const QList<QByteArray> lines = QByteArray::fromStdString(run.out).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 1203);
    EXPECT_EQ(Json::parse(lines[0])["state"]["hour"], 23);
    EXPECT_EQ(lines[1], R"({"refusal":"malformed_message"})");
    EXPECT_EQ(lines.last(), R"({"refusal":"invalid_time"})");
    EXPECT_THAT(run.out, Not(HasSubstr("rate_limited")));
    EXPECT_EQ(run.status, 1);
}

TEST_F(Programs, PinsAndFreezesSurviveAKillOnlyWithAStateFile) {
    std::int64_t epoch = 0;
    {
        ServerProcess server({"--acl", acl, "--state", state});
        EXPECT_EQ(ServerProcess({"--state", state}).url, QUrl());
        const auto link = attachedLink({server.url, key});
        for (const char* line : {"weather.time.freeze", "weather.time.set 23:00", "weather.random off"})
            EXPECT_THAT(server.command(line).toStdString(), StartsWith("weather: "));
        epoch = answerOf(*link, {authority::Verb::SetWeather, {"rain", 0.0, 5.0}})->epoch;
    }
    // As if the machine's clock had been set back by a day.
    authority::Saved saved = net::decodeState(folder.read("state.json")).value();
    epoch += 86'400'000'000;
    for (authority::Snapshot& scope : saved.scopes) scope.epoch = epoch;
    folder.write("state.json", net::encodeState(saved).toStdString());
    ServerProcess resumed({"--state", state});
    EXPECT_EQ(
        resumed.command("weather"),
        "weather: time=23:00:00 rate=8.00x frozen=true preset=sunny random=false revision=4 overrides=5@23:00:00/rain");
    EXPECT_GT(RawClient(resumed.url).call("getState", {})["state"]["authorityEpoch"], epoch);
    EXPECT_THAT(ServerProcess().command("weather").toStdString(),
                testing::ContainsRegex("time=12:0.* frozen=false preset=sunny random=true revision=1$"));
}

TEST_F(Programs, AStateFileOfVersionOneIsReadAndADamagedOrNewerOneIsLeftAlone) {
    const std::string sample =
        R"({"welkinState":1,"savedAt":1700000000000,"scopes":[{"previousWeather":"sunny","snapshot":
        {"protocol":3,"authorityEpoch":1,"revision":9,"weatherRevision":2,"scope":"default","secondsOfDay":3600,"rate":8,
         "frozen":true,"weather":"fog","weatherPreset":"24h_weather_fog","weatherPriority":5,"transitionSeconds":28,
         "weatherTransitionRemainingMs":0,"randomWeather":false,"reason":"query"}}]})";
    EXPECT_THAT(ServerProcess({"--state", folder.write("state.json", sample)}).command("weather").toStdString(),
                HasSubstr("time=01:00:00 rate=8.00x frozen=true preset=fog"));
    for (const auto& [text, cause] : {std::pair{sample.substr(0, 99), "damaged"},
                                      {QString::fromStdString(sample).replace(":8,", ":800,").toStdString(), "damaged"},
                                      {R"({"welkinState":2})", "newer"}}) {
        const Finished run = runProgram(WELKIN_PROGRAMS "/welkin-server",
                                        {"--listen", "127.0.0.1:0", "--state", folder.write("state.json", text)});
        EXPECT_EQ(run.status, 1);
        EXPECT_THAT(run.err, HasSubstr(cause));
        EXPECT_EQ(folder.read("state.json"), text);
    }
}

TEST_F(Programs, CtlTakesABucketsNameAndALengthForCommandsAndCalls) {
    ServerProcess server({"--acl", acl});
    EXPECT_EQ(ctl(server, {"weather.name", "5", "event"}).status, 0);
    EXPECT_THAT(ctl(server, {"--bucket", "event", "--for", "3600", "weather.set", "fog"}).out,
                HasSubstr("scope=bucket:5"));
    EXPECT_THAT(ctl(server, {"--bucket", "event", "--for", "2h", "--json"}, R"({"call":"setTimeRate","args":[2]})").out,
                HasSubstr(R"("rate":2,)"));
    EXPECT_THAT(ctl(server, {"weather.rules"}).out, HasSubstr("timed change 2: rate=2 in bucket 5 (event), by ops"));
    EXPECT_EQ(ctl(server, {"--for", "60", "weather.stop"}).status, 1);
    EXPECT_EQ(ctl(server, {"--for", "soon", "weather.set", "fog"}).status, 2);
}

TEST_F(Programs, AChangeThatCannotBeStoredIsNotAcknowledged) {
    QDir(folder.path("")).mkdir("gone");
    ServerProcess server({"--state", folder.path("gone/state.json")});
    ASSERT_TRUE(QDir(folder.path("gone")).removeRecursively());
    EXPECT_EQ(server.command("weather.set fog"), "state_not_saved");
    EXPECT_TRUE(server.comesToLog("state.json"));
}

TEST_F(Programs, SavingTheFileReloadsItAndABrokenOneChangesNothing) {
    const auto contents = [&](const std::string& visibility) {
        return folder.write("world.welkin",
                            R"({"welkin":1,"presets":[{"name":"sunny","preset":"24h_weather_sunny","weight":1,
            "minSeconds":60,"maxSeconds":90,"transitionSeconds":5,"sky":"visibility )" +
                                visibility + "\"}]}");
    };
    ServerProcess server({contents("1234")});
    const auto link = attachedLink({server.url});
    const auto visibility = [&] { return link->catalogue().looks.at("sunny").visibility; };
    EXPECT_EQ(visibility(), 1234);
    server.command("weather.rate 2");
    folder.write("world.welkin", "{\n\"welkin\":");
    EXPECT_TRUE(server.comesToLog("world.welkin:2:"));
    EXPECT_EQ(server.command("weather.set rain"), "unknown_weather");
    contents("4321");
    EXPECT_TRUE(comesTrue([&] { return visibility() == 4321; }));
    EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("rate=2.00x"));
}

TEST_F(Programs, TheWeatherDiffersAtEachStartUnlessItIsSeeded) {
    const auto draws = [](const QStringList& arguments) {
        ServerProcess server(arguments);
        QString drawn;
        for (int count = 0; count < 30; ++count) drawn += server.command("weather.next").section(u' ', 4, 4);
        return drawn;
    };
    EXPECT_EQ(draws({"--seed", "7"}), draws({"--seed", "7"}));
    EXPECT_NE(draws({}), draws({}));
}

TEST_F(Programs, TlsChecksTheCertificateAndItsName) {
    const QString right = makeCertificate("right.pem", "IP:127.0.0.1");
    const QString misnamed = makeCertificate("misnamed.pem", "DNS:game.invalid");
    const ServerProcess server({"--acl", acl, "--cert", right, "--key", right + ".key"});
    EXPECT_EQ(server.url.scheme(), "wss");
    EXPECT_THAT(ctl(server, {"weather.next"}).err, HasSubstr("not trusted"));
    EXPECT_THAT(ctl(server, {"--trust", misnamed, "weather.next"}).err, HasSubstr("not trusted"));
    EXPECT_THAT(ctl(server, {"--trust", right, "weather.next"}).out, HasSubstr("revision=2"));
    const ServerProcess other({"--cert", misnamed, "--key", misnamed + ".key"});
    EXPECT_THAT(ctl(other, {"--trust", misnamed, "weather"}).err, HasSubstr("not trusted"));
    const QString issued =
        makeCertificate("issued.pem", "IP:127.0.0.1", {"-CA", misnamed, "-CAkey", misnamed + ".key"});
    const ServerProcess third({"--cert", issued, "--key", issued + ".key"});
    EXPECT_EQ(ctl(third, {"--trust", issued, "weather"}).status, 0);
    EXPECT_THAT(ctl(third, {"--trust", right, "weather"}).err, HasSubstr("not trusted"));
    ServerProcess mismatched({"--cert", right, "--key", misnamed + ".key"});
    EXPECT_FALSE(RawClient(mismatched.url).isAttached());
    EXPECT_TRUE(mismatched.comesToLog("certificate and key"));
}

TEST_F(Programs, TheProtocolPagesExampleWatches) {
    QFile page(WELKIN_SOURCES "/docs/protocol.md");
    ASSERT_TRUE(page.open(QIODevice::ReadOnly));
    ServerProcess server({"--acl", acl});
    ctl(server, {"--bucket", "5", "weather.set", "rain"});
    const QString example = QString::fromUtf8(page.readAll()).section("```js\n", 1).section("```", 0, 0);
    qputenv("NODE_PATH", "/usr/share/nodejs");
    QProcess node;
    node.start("node", {"-e", QString(example).replace("ws://127.0.0.1:11787", server.url.toString())});
    QByteArray seen;
    EXPECT_TRUE(comesTrue([&] { return (seen += node.readAll()).contains("bucket:5 rain"); }))
        << node.readAllStandardError().toStdString();
    node.kill();
    node.waitForFinished();
}

} // namespace
} // namespace welkin::test
