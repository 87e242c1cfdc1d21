#include "netsync/access/AclEdit.h"
#include "netsync/history/History.h"
#include "netsync/server/WatchedFiles.h"
#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class Keys : public testing::Test {
protected:
    static net::NewKey keyOf(const QString& name, const net::Identity& holder, const QString& role = {}) {
        return {name, holder.publicKey(), role};
    }

    static std::string refusalOf(const net::AclEdit::Done& done) { return done ? "done" : done.error().toStdString(); }

    void serve() {
        server = std::move(net::WireServer::listen(hub, {.wallClock = [this] { return now; }}).value());
        file.emplace(hub, *server, path);
    }

    std::unique_ptr<RawClient> clientOf(const net::Identity& holder) const {
        auto client = std::make_unique<RawClient>(server->url());
        client->identify(holder);
        return client;
    }

    /// As `who: text`.
    std::vector<std::string> recorded(net::HistoryKind kind) {
        std::optional<net::Link::HistoryAnswer> page;
        hub.history().search({.kinds = {kind}}, [&](const net::Link::HistoryAnswer& given) { page = given; });
        EXPECT_TRUE(comesTrue([&] { return page.has_value(); }));
        std::vector<std::string> told;
        for (const net::HistoryEntry& each : page.value()->entries)
            told.push_back((each.who + ": " + each.text).toStdString());
        return told;
    }

    Folder folder;
    QString path = folder.path("acl.json");
    Instant now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
    net::Identity ann = net::Identity::generate();
    net::Identity bob = net::Identity::generate();
    net::Identity eve = net::Identity::generate();
    net::Hub hub;
    std::unique_ptr<net::WireServer> server;
    std::optional<net::AclFile> file;
};

TEST_F(Keys, AddingAndRevokingLeaveTheRestOfTheFileAsItWas) {
    const std::string other = net::Acl::entryFor("ann", ann.publicKey()).toStdString();
    for (const std::string& text :
         {"\xEF\xBB\xBF// \"principals\": [\r\n{\r\n\t\"version\": 1,\r\n\t\"principals\": [\r\n\t\t" + other +
              " // ], hers\r\n\t]\r\n}\r\n",
          R"({"roles":[{"name":"principals"}],"principals": /* all */ [)" + ("\n  " + other) + ",\n],\"version\":2}",
          std::string("{\n  \"version\": 2,\n  \"principals\": [\n    // nobody yet\n  ]\n}\n")}) {
        folder.write("acl.json", text);
        const net::AclEdit edit(path);
        ASSERT_EQ(refusalOf(edit.add({"B\u00f3b \"x\"", bob.publicKey(), {}, {{5, 6}}, now + Seconds(60)})), "done")
            << text;
        const net::Principal expected{"B\u00f3b \"x\"", {net::weatherPermission}, {{5, 6}}, now + Seconds(60)};
        EXPECT_EQ(edit.read()->entries().back().principal, expected);
        ASSERT_EQ(refusalOf(edit.revoke(expected.name)), "done");
        EXPECT_EQ(folder.read("acl.json"), text);
    }
}

TEST_F(Keys, ARevokedKeyGoesUnderEveryNameAndABrokenFileStays) {
    const auto entry = [](const char* name, const net::Identity& holder) {
        return net::Acl::entryFor(name, holder.publicKey()).toStdString();
    };
    folder.write("acl.json", R"({"version":1,"principals":[)" + entry("a", ann) + ',' + entry("b", bob) + ',' +
                                 entry("c", ann) + "]}");
    EXPECT_THAT(refusalOf(net::AclEdit(path).revoke("d")), HasSubstr("a, b, c"));
    ASSERT_TRUE(net::AclEdit(path).revoke("a"));
    EXPECT_EQ(folder.read("acl.json"), R"({"version":1,"principals":[)" + entry("b", bob) + "]}");
    folder.write("acl.json", "{\"version\":1,");
    EXPECT_THAT(refusalOf(net::AclEdit(path).add(keyOf("eve", eve))), HasSubstr("line 1"));
    EXPECT_EQ(folder.read("acl.json"), "{\"version\":1,");
}

TEST_F(Keys, NobodyGrantsMoreThanTheyHaveOrRevokesTheirBetters) {
    ASSERT_TRUE(net::AclEdit(path).add(keyOf("ann", ann, "owner")));
    const Instant end = now + Seconds(600);
    const net::AclEdit edit(path, {"bob", {"command.*"}, {{5, 6}}, end}, now);
    const auto adding = [&](const QString& role, const net::BucketLimit& buckets, std::optional<Instant> until) {
        return refusalOf(edit.add({"eve", eve.publicKey(), role, buckets, until}));
    };
    EXPECT_THAT(adding("owner", {{5}}, end), HasSubstr("permission *"));
    EXPECT_THAT(adding("admin", std::nullopt, end), HasSubstr("buckets: 5, 6"));
    EXPECT_THAT(adding("admin", {{5, 7}}, end), HasSubstr("buckets: 5, 6"));
    EXPECT_THAT(adding("admin", {{5}}, std::nullopt), HasSubstr("ends at"));
    EXPECT_THAT(adding("admin", {{5}}, end + Seconds(1)), HasSubstr("ends at"));
    EXPECT_THAT(adding("boss", {{5}}, end), HasSubstr("There are: admin"));
    EXPECT_THAT(refusalOf(edit.revoke("ann")), HasSubstr("more than theirs"));
    EXPECT_EQ(adding("admin", {{5}}, end), "done");
    EXPECT_EQ(refusalOf(edit.revoke("eve")), "done");
}

TEST_F(Keys, TheLastOwnerStaysUntilAnotherLastsAsLong) {
    const net::AclEdit edit(path);
    ASSERT_TRUE(edit.add(keyOf("ann", ann, "owner")));
    ASSERT_TRUE(edit.add({"bob", bob.publicKey(), "owner", {}, now + Seconds(600)}));
    EXPECT_THAT(refusalOf(edit.revoke("ann")), HasSubstr("last owner"));
    ASSERT_TRUE(edit.add(keyOf("eve", eve, "owner")));
    EXPECT_TRUE(edit.revoke("ann"));
    EXPECT_FALSE(edit.revoke("eve"));
    EXPECT_TRUE(edit.revoke("eve", net::AclEdit::LastOwner::MayGo));
}

TEST_F(Keys, ALimitedKeyChangesOnlyItsBucketsAndOnlyUntilItExpires) {
    ASSERT_TRUE(net::AclEdit(path).add({"bob", bob.publicKey(), "admin", {{5}}, now + Seconds(600)}));
    serve();
    hub.call(net::Caller::console(), {authority::Verb::SetTimeRate, {1.0, 6.0}});
    const auto client = clientOf(bob);
    EXPECT_TRUE(client->call("setTimeRate", {2, 5}).contains("state"));
    EXPECT_TRUE(client->call("getState", {6}).contains("state"));
    EXPECT_EQ(client->call("setTimeRate", {2, 6})["refusal"], "permission_denied:bucket:6");
    EXPECT_EQ(client->call("setTimeRate", {2})["refusal"], "permission_denied:default");
    for (const char* line : {"weather.set fog", "weather.clear 6", "weather.stop"})
        EXPECT_EQ(client->ask({{"event", "welkin:command"}, {"line", line}})["ok"], false) << line;
    client->inbox.clear();
    now += Seconds(600);
    EXPECT_TRUE(client->call("setTimeRate", {3, 5}).contains("refusal"));
    EXPECT_EQ(client->next("welkin:rights")["trouble"], "key_expired");
}

TEST_F(Keys, AnAdminManagesKeysOverTheWireAndSeesWhoIsAttached) {
    ASSERT_TRUE(net::AclEdit(path).add(keyOf("ann", ann, "admin")));
    serve();
    const auto admin = clientOf(ann);
    Json adding = net::keyRequestJson(keyOf("bob", bob));
    adding["add"]["bucket"] = 5;
    EXPECT_THAT(admin->ask(adding)["text"].get<std::string>(), HasSubstr("`bucket`"));
    adding["add"].erase("bucket");
    const Json listed = admin->ask(adding);
    EXPECT_EQ(listed["keys"][1]["name"], "bob");
    EXPECT_EQ(listed["roles"], Json({"", "admin"}));

    now += Seconds(1);
    const auto newcomer = clientOf(bob);
    EXPECT_TRUE(newcomer->call("setTimeRate", {2}).contains("state"));
    EXPECT_EQ(newcomer->ask({{"event", "welkin:follow"}})["attached"][1]["name"], "bob");
    RawClient stranger(server->url());
    EXPECT_FALSE(stranger.ask({{"event", "welkin:follow"}}).contains("attached"));
    for (RawClient* other : {&stranger, newcomer.get()})
        EXPECT_EQ(other->ask({{"event", "welkin:keys"}})["refusal"], "permission_denied:command.welkin.keys");

    EXPECT_EQ(admin->ask(net::keyRequestJson(net::RevokeKey{"bob"}))["keys"].size(), 1);
    EXPECT_TRUE(newcomer->call("setTimeRate", {3}).contains("refusal"));
    EXPECT_EQ(admin->ask({{"event", "welkin:follow"}})["attached"].size(), 1);
}

TEST_F(Keys, TheHistoryTellsOfEachChangeOfAKeyOnceAndKnowsAnExpiredOne) {
    const net::AclEdit edit(path);
    ASSERT_TRUE(edit.add(keyOf("ann", ann, "owner")));
    serve();
    const auto admin = clientOf(ann);
    ASSERT_TRUE(edit.add({"bob", bob.publicKey(), {}, {}, now + Seconds(60)}));
    admin->ask(net::keyRequestJson(keyOf("eve", eve)));
    now += Seconds(60);
    clientOf(bob)->call("setTimeRate", {2});
    EXPECT_THAT(recorded(net::HistoryKind::Refusal),
                testing::ElementsAre(testing::MatchesRegex("bob: .*key_expired"), HasSubstr("bob: Default: refused")));

    ASSERT_TRUE(edit.revoke("bob"));
    const QString renamed = QString::fromStdString(folder.read("acl.json")).replace("\"eve\"", "\"eva\"");
    for (const QString& text : {QString("{"), renamed, renamed + '\n'}) {
        folder.write("acl.json", text.toStdString());
        file->reload();
    }
    EXPECT_THAT(recorded(net::HistoryKind::Keys), testing::ElementsAre(HasSubstr("ACL file: Added the key of bob"),
                                                                       HasSubstr("ann: Added the key of eve"),
                                                                       HasSubstr("ACL file: Changed the key of eva"),
                                                                       "ACL file: Revoked the key of bob"));
}

TEST_F(Keys, TheCommandLineMakesTheFileAndListsIt) {
    const auto acl = [&](const QStringList& words) {
        return runToEnd(WELKIN_PROGRAMS "/welkin", QStringList{"acl", path} + words);
    };
    const QString key = ann.publicKey().toBase64();
    EXPECT_EQ(acl({"list"}).status, 1);
    EXPECT_EQ(acl({"add", "ann", key, "--bucket", "x"}).status, 2);
    EXPECT_EQ(acl({"add", "ann", "short"}).status, 1);
    EXPECT_FALSE(QFile::exists(path));
    EXPECT_EQ(acl({"add", "--bucket", "5", "--bucket", "9", "ann", key, "--until", "2999-01-01T12:00+02:00"}).status,
              0);
    EXPECT_THAT(acl({"list"}).out, HasSubstr("buckets 5, 9  until 2999-01-01 10:00:00 UTC"));
    EXPECT_THAT(acl({"add", "twin", key}).err, HasSubstr("listed already, as ann"));
    EXPECT_EQ(acl({"revoke", "ann"}).status, 0);
    EXPECT_EQ(acl({"list", "--json"}).out, "");
}

} // namespace
} // namespace welkin::test
