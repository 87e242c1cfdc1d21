#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"
#include "tests/support/ServerProcess.h"

#include <QTcpSocket>

#include <gmock/gmock.h>

#include <csignal>

namespace welkin::test {
namespace {

using testing::HasSubstr;

std::string worldAtRate(int rate) {
    return R"({"welkin":1,"authority":{"timeScale":)" + std::to_string(rate) + "}}";
}

void signalTo(const QProcess& process, int number) {
    ASSERT_GT(process.processId(), 0);
    ::kill(static_cast<pid_t>(process.processId()), number);
}

std::string fetched(const QUrl& server, const QByteArray& page) {
    QTcpSocket socket;
    socket.connectToHost(server.host(), server.port());
    socket.write("GET " + page + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    socket.waitForDisconnected(30000);
    return socket.readAll().toStdString();
}

TEST(Service, HealthFailsWithEachPartAndComesBackWithIt) {
    const Folder folder;
    const std::map<std::string, std::pair<QString, std::string>> parts{
        {"config", {"world.welkin", worldAtRate(4)}},
        {"acl", {"acl.json", aclFor(net::Identity::generate().publicKey())}},
        {"resources", {"mode/server.lua", "print(1)"}}};
    for (const auto& [name, file] : parts) folder.write(file.first, file.second);
    folder.write("mode/open77.lua", "server_script 'server.lua'");
    ServerProcess server({folder.path("world.welkin"), "--acl", folder.path("acl.json"), "--resource",
                          folder.path("mode"), "--state", folder.write("kept/state.json", ""), "--metrics",
                          "127.0.0.1:0"});
    const QString second = server.nextLine();
    ASSERT_TRUE(second.startsWith("metrics on http://127.0.0.1:")) << second.toStdString();
    const QUrl url(second.section(u' ', 2));
    const auto comesToSay = [&](const std::string& status, const std::string& text) {
        return comesTrue([&] {
            const std::string page = fetched(url, "/healthz");
            return page.starts_with("HTTP/1.1 " + status) && page.find("\r\n\r\n" + text) != std::string::npos;
        });
    };
    EXPECT_TRUE(comesToSay("200", "ok"));
    for (const auto& [name, file] : parts) {
        folder.write(file.first, "error(1)");
        EXPECT_TRUE(comesToSay("503", name + ':')) << name;
        folder.write(file.first, file.second);
        EXPECT_TRUE(comesToSay("200", "ok")) << name;
    }
    ASSERT_TRUE(QDir().rename(folder.path("kept"), folder.path("away")));
    EXPECT_TRUE(comesToSay("503", "state:"));
    const RawClient watcher(server.url);
    EXPECT_THAT(fetched(url, "/metrics"), testing::AllOf(HasSubstr("welkin_healthy{check=\"state\"} 0\n"),
                                                         HasSubstr("welkin_watchers{scope=\"default\"} 1\n")));
    EXPECT_THAT(fetched(url, "/"), HasSubstr("404"));
    EXPECT_THAT(
        runToEnd(WELKIN_PROGRAMS "/welkin-server", {"--listen", "127.0.0.1:0", "--metrics", url.authority()}).err,
        HasSubstr("cannot serve the metrics"));
}

TEST(Service, SigtermSaysGoodbyeToEachConnection) {
    ServerProcess server;
    const RawClient watcher(server.url);
    server.terminate();
    ASSERT_TRUE(comesTrue([&] { return !watcher.isAttached(); }));
    EXPECT_EQ(watcher.closeCode(), QWebSocketProtocol::CloseCodeGoingAway);
}

TEST(Service, SighupReloadsTheSettingsAndTheAcl) {
    const Folder folder;
    ServerProcess server({folder.write("world.welkin", worldAtRate(4)), "--acl",
                          folder.write("acl.json", aclFor(net::Identity::generate().publicKey()))});
    server.command("weather.set fog");
    signalTo(server, SIGHUP);
    EXPECT_THAT(server.nextLine().toStdString(), testing::ContainsRegex("Reloaded .*world.welkin.*preset=fog"));
    EXPECT_THAT(server.nextLine().toStdString(), testing::ContainsRegex("Reloaded .*acl.json"));
    folder.write("world.welkin", worldAtRate(2));
    EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("waiting for the next start: timeScale"));
}

TEST(Service, SighupTakesARenewedCertificate) {
    const Folder folder;
    const auto renew = [&] {
        const QString options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext "
                                "subjectAltName=IP:127.0.0.1 -out cert.pem -keyout key.pem";
        return runToEnd("openssl", options.split(u' '), folder.path("")).status == 0;
    };
    ASSERT_TRUE(renew());
    ServerProcess server({"--cert", folder.path("cert.pem"), "--key", folder.path("key.pem")});
    ASSERT_TRUE(renew());
    const net::LinkOptions options{.url = server.url, .certificateFile = folder.path("cert.pem")};
    EXPECT_THROW(attachedLink(options), std::runtime_error);
    signalTo(server, SIGHUP);
    EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("cert.pem"));
    EXPECT_TRUE(attachedLink(options)->isAttached());
}

TEST(Service, SigtermWritesWhatWasNotSavedAndEndsTheServer) {
    const Folder folder;
    ServerProcess server({"--state", folder.write("kept/state.json", "")});
    ASSERT_TRUE(QDir().rename(folder.path("kept"), folder.path("away")));
    EXPECT_EQ(server.command("weather.set fog"), "state_not_saved");
    ASSERT_TRUE(QDir().rename(folder.path("away"), folder.path("kept")));
    server.terminate();
    EXPECT_TRUE(server.waitForFinished(60000));
    EXPECT_THAT(folder.read("kept/state.json"), HasSubstr(R"("weather":"fog")"));
}

TEST(Service, ReloadingGoesOnWhenAFolderOrALinkOnTheWayIsReplaced) {
    const Folder folder;
    folder.write("one/shared/world.welkin", worldAtRate(1));
    ASSERT_TRUE(QFile::link("one", folder.path("current")));
    ServerProcess server({folder.path("current/shared/world.welkin"), "--state", folder.path("state.json")});
    const auto expectRateAndNextEdit = [&](int rate) {
        EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("rate=" + std::to_string(rate) + '.'));
        folder.write("current/shared/world.welkin", worldAtRate(rate + 1));
        EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("rate=" + std::to_string(rate + 1) + '.'));
    };

    ASSERT_TRUE(QDir(folder.path("one/shared")).removeRecursively());
    EXPECT_TRUE(server.comesToLog("Not reloaded"));
    folder.write("one/shared/world.welkin", worldAtRate(10));
    expectRateAndNextEdit(10);

    folder.write("new/shared/world.welkin", worldAtRate(20));
    ASSERT_TRUE(QDir().rename(folder.path("one"), folder.path("old")));
    ASSERT_TRUE(QDir().rename(folder.path("new"), folder.path("one")));
    expectRateAndNextEdit(20);

    folder.write("two/shared/world.welkin", worldAtRate(30));
    ASSERT_TRUE(QFile::remove(folder.path("current")) && QFile::link("two", folder.path("current")));
    expectRateAndNextEdit(30);
}

TEST(Service, KeygenLeavesNoFileWhenItCannotWriteOrPrintTheKey) {
    const Folder folder;
    for (const char* script :
         {R"(trap '' XFSZ; ulimit -f 0; "$0" keygen ops.key)", R"("$0" keygen ops.key >/dev/full)"}) {
        EXPECT_EQ(runToEnd("sh", {"-c", script, WELKIN_PROGRAMS "/welkin"}, folder.path("")).status, 1) << script;
        EXPECT_FALSE(QFile::exists(folder.path("ops.key"))) << script;
    }
}

} // namespace
} // namespace welkin::test
