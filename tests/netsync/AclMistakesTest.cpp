#include "netsync/server/WatchedFiles.h"
#include "netsync/wire/WireLink.h"
#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class Access : public testing::Test {
protected:
    /// ANN and BOB stand for their keys.
    std::string withKeys(const std::string& text) const {
        return QByteArray::fromStdString(text)
            .replace("\"ANN\"", '"' + ann.publicKey().toBase64() + '"')
            .replace("\"BOB\"", '"' + bob.publicKey().toBase64() + '"')
            .toStdString();
    }

    /// Bob is an admin, and Ann has those further members.
    std::string aclWith(const std::string& members, const std::string& roles = {}) const {
        return withKeys(R"({"version":2,"roles":[)" + roles + R"(],"principals":[{"name":"ann","publicKey":"ANN",)" +
                        members + R"(},{"name":"bob","publicKey":"BOB","role":"admin"}]})");
    }

    std::unique_ptr<net::WireLink> attach(const net::Identity& identity) const {
        auto link = std::make_unique<net::WireLink>(net::WireLink::Setup{server->url(), identity});
        link->open();
        EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
        return link;
    }

    Json proofFor(RawClient& client, const QByteArray& binding) const {
        const QByteArray nonce = QByteArray::fromStdString(client.ask({{"event", "welkin:hello"}})["nonce"]);
        return {{"event", "welkin:identify"},
                {"publicKey", bob.publicKey().toBase64().toStdString()},
                {"signature", bob.sign(net::proofText(nonce, binding)).toBase64().toStdString()}};
    }

    net::Identity ann = net::Identity::generate();
    net::Identity bob = net::Identity::generate();
    Folder folder;
    net::Hub hub;
    std::unique_ptr<net::WireServer> server = std::move(net::WireServer::listen(hub, {}).value());
};

TEST_F(Access, WhatIsNotUnderstoodCostsThatPrincipalAloneItsRightsAndIsNamed) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("role":"owner","expires":"2020-01-01")", "", "`expires`"},
        {R"("role":"owner","enabled":false)", "", "`enabled`"},
        {R"("Permissions":["*"])", "", "`Permissions`"},
        {R"("role":"owner","permissions":"*")", "", "`permissions`"},
        {R"("permissions":["*",5])", "", "`permissions`"},
        {R"("permissions":["*"],"role":["admin"])", "", "`role`"},
        {R"("permissions":[],"permissions":["*"])", "", "twice"},
        {R"("permissions":["*","-command.weather.stop"])", "", "-command.weather.stop"},
        {R"("role":"owner"},{"name":"ann","publicKey":"ANN","buckets":[5])", "", "`buckets`"},
        {R"("role":"dj")", R"({"name":"dj","permissions":["*"],"until":1})", "`until`"},
        {R"("role":"dj")", R"({"name":"dj"},{"name":"dj","permissions":["*"]})", "twice"}};
    for (const auto& [members, roles, named] : cases) {
        const net::Acl acl = net::Acl::parse(aclWith(members, roles)).value();
        EXPECT_EQ(acl.find(ann.publicKey()), nullptr) << members;
        EXPECT_NE(acl.find(bob.publicKey()), nullptr) << members;
        EXPECT_THAT(acl.remarks().join(u'\n').toStdString(),
                    testing::AllOf(HasSubstr("ann gets no rights"), HasSubstr(named)));
    }
}

TEST_F(Access, APermissionThatGrantsNothingIsNamed) {
    for (const std::string permission : {"weather.set", "weather.*", "command.weather*", "Command.weather.set",
                                         "command.weather.sett", "command.weather.set.*", "command.*.set"}) {
        const net::Acl acl = net::Acl::parse(aclWith(R"("permissions":[")" + permission + "\"]")).value();
        EXPECT_FALSE(authority::grants(acl.find(ann.publicKey())->permissions, "command.weather.set"));
        EXPECT_THAT(acl.remarks().join(u'\n').toStdString(), HasSubstr("ann has the permission `" + permission));
    }
}

TEST_F(Access, Open77sOwnKeysCommentsAndTrailingCommasAreRead) {
    const net::Acl acl = net::Acl::parse(withKeys(R"(// Ours, with "quotes", ]
        { "version": 2, "roles": [ { "name": "dj", "permissions": ["command.race.*", "command.weather.stop",], }, ],
          "principals": [
            { "name": "a, ] // \\\" /*", "userId": "0000", "publicKey": "ANN", "role": "dj", "permissions": [] }, /* , */
            // { "name": "bob" }
          ],
        })"))
                             .value();
    EXPECT_EQ(*acl.find(ann.publicKey()),
              (net::Principal{"a, ] // \\\" /*", {"command.race.*", "command.weather.stop"}}));
    EXPECT_THAT(acl.remarks(), testing::IsEmpty());
    for (const char* text : {R"({"version":1,"principals":[,]})", R"({"version":1,"principals":[{},,]})",
                             R"({"version":1,"principals":[],"principals":[]})", R"({"version":1,/*)", "\"\\"})
        EXPECT_FALSE(net::Acl::parse(text)) << text;
}

TEST_F(Access, AnAdminIsToldWhetherTheFileIsBrokenTheEntryWrongOrTheKeyUnlisted) {
    const net::AclFile file(hub, *server, folder.write("acl.jsonc", "{"));
    const auto link = attach(ann);
    const auto comesToSay = [&](const char* text) {
        return comesTrue([&] { return link->limitation().contains(text); });
    };
    EXPECT_TRUE(comesToSay("is broken"));
    EXPECT_EQ(RawClient(server->url()).identify(ann)["refusal"], "acl_broken");
    folder.write("acl.jsonc", aclWith(R"("role":"owner","expires":1)"));
    EXPECT_TRUE(comesToSay("has a mistake"));
    EXPECT_FALSE(answerOf(*link, {authority::Verb::SetTimeRate, {2.0}}));
    folder.write("acl.jsonc", aclFor(bob.publicKey()));
    EXPECT_TRUE(comesToSay("does not list"));
}

TEST_F(Access, AProofMayNameLocalhostAndNoGoBetweenCanListenUnderThatName) {
    server->setAcl(net::Acl::parse(aclFor(bob.publicKey())).value());
    const auto port = static_cast<quint16>(server->url().port());
    RawClient client(server->url());
    for (const QByteArray& binding : {net::bindingOfHost("localhost", port + 1), net::bindingOfHost("127.0.0.2", port),
                                      net::bindingOfHost("::1", port), net::bindingOfHost("game.invalid", port)})
        EXPECT_EQ(client.ask(proofFor(client, binding))["refusal"], "invalid_proof") << binding.data();
    EXPECT_EQ(client.ask(proofFor(client, net::bindingOfHost("localhost", port)))["name"], "ops");

    QTcpServer between;
    EXPECT_FALSE(between.listen(QHostAddress::LocalHostIPv6, port));
    server.reset();
    if (!between.listen(QHostAddress::LocalHostIPv6, port)) return; // This computer has no IPv6.
    server = std::move(net::WireServer::listen(hub, {.port = port}).value());
    RawClient relayed(server->url());
    EXPECT_EQ(relayed.ask(proofFor(relayed, net::bindingOfHost("localhost", port)))["refusal"], "invalid_proof");
}

TEST_F(Access, TheLogTellsOnesOwnChangesFromThoseOfANamesake) {
    net::Acl acl;
    for (const net::Identity* each : {&ann, &bob}) acl.add(each->publicKey(), {"ops", {"*"}});
    server->setAcl(acl);
    const auto own = attach(ann);
    std::vector<bool> marks;
    QObject::connect(own.get(), &net::Link::logged, [&](const net::LogEntry& entry) { marks.push_back(entry.isOwn); });
    answerOf(*own, {authority::Verb::SetTimeRate, {2.0}});
    answerOf(*attach(bob), {authority::Verb::SetTimeRate, {3.0}});
    ASSERT_TRUE(comesTrue([&] { return marks.size() == 2; }));
    EXPECT_THAT(marks, testing::ElementsAre(true, false));

    // A number from before the server's clock was set back.
    RawClient returning(server->url());
    returning.identify(ann);
    returning.ask({{"event", "welkin:follow"}, {"after", 9e15}});
    EXPECT_EQ(returning.next("welkin:log")["own"], true);
}

} // namespace
} // namespace welkin::test
