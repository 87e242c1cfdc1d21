#include "netsync/history/History.h"

#include "netsync/history/HistoryFeed.h"
#include "netsync/history/HistoryText.h"
#include "netsync/server/WireServer.h"
#include "netsync/wire/WireLink.h"
#include "tests/netsync/RawClient.h"
#include "tests/support/Folder.h"
#include "tests/support/Programs.h"

#include <QTimeZone>

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace welkin::test {
namespace {

using net::History;
using net::HistoryEntry;
using net::HistoryKind;
using net::HistoryQuery;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

template <typename Ask>
net::Link::HistoryAnswer awaitHistory(Ask ask) {
    std::optional<net::Link::HistoryAnswer> answer;
    ask([&](const net::Link::HistoryAnswer& given) { answer = given; });
    if (!comesTrue([&] { return answer.has_value(); })) throw std::runtime_error("no answer");
    return *answer;
}

net::HistoryPage pageOf(History& history, const HistoryQuery& query) {
    return awaitHistory([&](const auto& done) { history.search(query, done); }).value();
}

/// As `who: text`.
std::vector<std::string> toldIn(const std::vector<HistoryEntry>& entries) {
    std::vector<std::string> told(entries.size());
    std::ranges::transform(entries, told.begin(),
                           [](const HistoryEntry& each) { return (actorText(each) + ": " + each.text).toStdString(); });
    return told;
}

class HistoryFiles : public testing::Test {
protected:
    void SetUp() override { restart(); }

    void restart() {
        history.emplace(nullptr, net::HistoryShelf::Size{4, 50});
        ASSERT_TRUE(history->keepIn(folder.path("history")));
    }

    void add(const QString& text, History::Shelf shelf = History::Shelf::People) {
        history->add({.who = "ann", .text = text}, shelf);
    }

    std::vector<std::string> told(const HistoryQuery& query = {.limit = 1000}) {
        return toldIn(pageOf(*history, query).entries);
    }

    QStringList files() const { return QDir(folder.path("history")).entryList(QDir::Files); }

    Folder folder;
    std::optional<History> history;
};

bool plainlyFits(const HistoryQuery& query, const HistoryEntry& each) {
    const QStringList names{each.who, each.via};
    return (each.who + '\t' + each.text).contains(query.words[0], Qt::CaseInsensitive) &&
           (query.who.isEmpty() || names.contains(query.who, Qt::CaseInsensitive)) &&
           (!query.scope || each.scope == query.scope) && (query.kinds.empty() || query.kinds.contains(each.kind)) &&
           each.time >= query.from.value_or(each.time) && (!query.to || each.time < *query.to);
}

std::vector<HistoryEntry> allPagesOf(History& history, HistoryQuery query) {
    std::vector<HistoryEntry> found;
    for (bool hasMore = true; hasMore;) {
        const net::HistoryPage page = pageOf(history, query);
        found.insert(query.after ? found.end() : found.begin(), page.entries.begin(), page.entries.end());
        hasMore = page.hasMore;
        if (hasMore && query.after) query.after = found.back().number;
        if (hasMore && !query.after) query.before = found.front().number;
    }
    return found;
}

TEST_F(HistoryFiles, PagesGiveWhatAPlainFilterGivesEvenIfTheClockSteps) {
    std::mt19937 random(21);
    const auto pick = [&](const QStringList& choices) { return choices[random() % choices.size()]; };
    const auto anyTime = [&] { return QDateTime::fromSecsSinceEpoch(1'800'000'000 + random() % 20, Qt::UTC); };
    const auto sometimesATime = [&] { return random() % 3 == 0 ? std::optional(anyTime()) : std::nullopt; };
    const auto anyScope = [&] { return net::scopeNamed(pick({"", "default", "bucket:5", "bucket:55"}).toStdString()); };
    std::vector<HistoryEntry> all;
    for (int count = 0; count < 150; ++count) {
        HistoryEntry entry{0,
                           anyTime(),
                           random() % 2 == 0 ? HistoryKind::Draw : HistoryKind::Login,
                           anyScope(),
                           pick({"Ann", "anna", "Łukasz"}),
                           pick({"", "race"}),
                           pick({"Rain", "light rain", "ŚNIEG i mgła", "fog"})};
        history->add(entry, random() % 3 == 0 ? History::Shelf::People : History::Shelf::Routine);
        entry.number = history->newest();
        all.push_back(entry);
        if (random() % 20 == 0) restart();
    }
    for (int round = 0; round < 60; ++round) {
        HistoryQuery query{
            .words = {pick({"", "RAIN", "śnieg", "t r", "łuk"})}, .who = pick({"", "", "ann", "RACE"}), .limit = 7};
        if (random() % 3 == 0) query.scope = anyScope();
        if (random() % 3 == 0) query.kinds = {HistoryKind::Draw};
        for (std::optional<QDateTime>* end : {&query.from, &query.to}) *end = sometimesATime();
        std::vector<HistoryEntry> expected;
        std::ranges::copy_if(all, std::back_inserter(expected), std::bind_front(plainlyFits, query));
        if (round % 2 == 0) query.after = 0;
        const std::vector<HistoryEntry> found = allPagesOf(*history, query);
        ASSERT_TRUE(found == expected) << round << ": " << found.size() << " of " << expected.size();
    }
}

TEST_F(HistoryFiles, AreBoundedAndNothingPushesOutAnotherShelf) {
    add("mine");
    for (int count = 1; count <= 300; ++count) add(QString::number(count), History::Shelf::Routine);
    for (int count = 1; count <= 20'000; ++count) add("knock", History::Shelf::Strangers);
    restart();
    const auto kept = told();
    EXPECT_EQ(kept[0], "ann: mine");
    EXPECT_EQ(kept[1], "ann: 97");
    EXPECT_EQ(files().filter("routine").size(), 51);
    EXPECT_EQ(files().filter("strangers").size(), 1);
}

TEST_F(HistoryFiles, ATornOrDamagedLineCostsOnlyItself) {
    add("one");
    add("two\n2027\t\x1b[2J");
    history.reset();
    const QString name = "history/" + files().front();
    const std::string whole = folder.read(name);
    for (std::size_t size = whole.find('\n') + 1; size < whole.size(); size += 9) {
        folder.write(name, std::string(60, '\0') + '\n' + whole.substr(0, size));
        restart();
        add("three");
        restart();
        ASSERT_THAT(told(), ElementsAre("ann: one", "ann: three")) << size;
    }
    folder.write(name, whole);
    restart();
    EXPECT_THAT(told(), ElementsAre("ann: one", "ann: two 2027 \uFFFD[2J"));
}

TEST_F(HistoryFiles, WhatCouldNotBeWrittenIsWrittenLater) {
    int complaints = 0;
    QObject::connect(&*history, &History::failed, [&] { ++complaints; });
    QDir(folder.path("history")).removeRecursively();
    folder.write("history", "in the way");
    for (int count = 0; count < 6; ++count) {
        add(QString::number(count));
        EXPECT_FALSE(history->write());
    }
    EXPECT_EQ(complaints, 1);
    QFile::remove(folder.path("history"));
    EXPECT_TRUE(history->write());
    restart();
    EXPECT_EQ(told().size(), 6U);
}

TEST(HistoryText, ASpreadsheetRunsNothingOfIt) {
    const QByteArray row = net::historyCsvRow({.who = "=1+1", .via = " @x", .text = "a \"b\", c;-2\r\n"});
    EXPECT_THAT(row.toStdString(),
                testing::EndsWith(",\"'=1+1\",\"' @x\",change,,\"a \"\"b\"\", c;'-2\uFFFD\uFFFD\"\r\n"));
}

TEST(HistoryText, ATypedTimeIsOnTheReadersClock) {
    const QDateTime now(QDate(2027, 3, 28), QTime(8, 0), QTimeZone("Europe/Warsaw"));
    const auto range = [&](const char* typed) {
        HistoryQuery query;
        if (!net::setTypedTime(query, typed, now)) return std::string("refused");
        return (query.from->toUTC().toString("d HH:mm") + ".." + query.to->toUTC().toString("d HH:mm")).toStdString();
    };
    EXPECT_EQ(range("3:30"), "28 01:15..28 01:45");
    EXPECT_EQ(range("09:00"), "27 07:45..27 08:15");
    EXPECT_EQ(range("22:00 .. 06:00"), "27 21:00..28 04:00");
    EXPECT_EQ(range("07:00..09:00"), "28 05:00..28 07:00");
    EXPECT_EQ(range("2027-03-28"), "27 23:00..28 22:00");
    EXPECT_EQ(range("2027-03-01 03:00..2027-03-02"), "1 02:00..2 23:00");
    for (const char* typed : {"25:00", "2027-02-30", "soon", "03:00..", "1:00..2:00..3:00"})
        EXPECT_EQ(range(typed), "refused") << typed;
}

class HistoryOnTheWire : public testing::Test {
protected:
    void SetUp() override { allow({"ops", {"command.weather.*"}}); }

    void allow(const net::Principal& principal) {
        net::Acl acl;
        acl.add(ops.publicKey(), principal);
        server->setAcl(acl);
    }

    std::unique_ptr<net::Link> attach() {
        auto link = std::make_unique<net::WireLink>(net::WireLink::Setup{server->url(), ops});
        link->open();
        EXPECT_TRUE(comesTrue([&] { return link->isAttached(); }));
        return link;
    }

    static net::Link::HistoryAnswer read(net::Link& link, const HistoryQuery& query = {}) {
        return awaitHistory([&](const auto& done) { link.history(query, done); });
    }

    void console(const std::string& line, authority::ScopeId scope = {}) {
        hub.command(net::Caller::console(), line, scope, [](const auto&) {});
    }

    net::Hub hub{{}, {}, 1, [now = net::steadyNow()] { return now; }};
    net::Identity ops = net::Identity::generate();
    std::unique_ptr<net::WireServer> server = std::move(net::WireServer::listen(hub, {}).value());
};

TEST_F(HistoryOnTheWire, TellsWhoDidWhatAndWhatWasRefused) {
    const auto link = attach();
    answerOf(*link, {authority::Verb::SetWeather, {"rain"}});
    answerOf(*link, {authority::Verb::SetTime, {25.0, 0.0}});
    answerOf(*link, {authority::Verb::GetState, {9.0}});
    console("weather.set hail", 5);
    console("weather.set rain", 6);
    console("login hunter2");
    RawClient(server->url()).call("clearBucket", {5});
    console("weather.stop");
    EXPECT_THAT(toldIn(read(*link)->entries),
                ElementsAre("ops: Logged in from 127.0.0.1", "ops: Default: rain",
                            "ops: Default: refused setTime(25, 0): invalid_time",
                            "console: Bucket 5: refused weather.set hail: unknown_weather",
                            "console: Bucket 6: new override, rain", "console: Refused login: unknown_command",
                            "stranger 127.0.0.1: Bucket 5: refused clearBucket(5): "
                            "permission_denied:command.weather.clear",
                            "console: The authority has stopped"));
}

TEST_F(HistoryOnTheWire, NeedsItsPermissionAndKeepsToAKeysBuckets) {
    for (const authority::ScopeId scope : {authority::ScopeId(), {5}, {6}}) console("weather.rate 1", scope);
    const Json question{{"event", "welkin:history"}, {"id", 1}};
    const Json denied{{"event", "welkin:reply"}, {"id", 1}, {"refusal", "permission_denied:command.weather.history"}};
    RawClient stranger(server->url());
    stranger.ask({{"event", "welkin:follow"}});
    EXPECT_EQ(stranger.ask(question), denied);
    stranger.identify(net::Identity::generate());
    EXPECT_EQ(stranger.ask(question), denied);

    const auto link = attach();
    EXPECT_EQ(read(*link, {.words = {"unknown_identity"}})->entries.size(), 1U);
    allow({.name = "ops", .permissions = {"command.weather.*"}, .buckets = std::set<authority::Bucket>{5}});
    EXPECT_THAT(toldIn(read(*link)->entries), ElementsAre(HasSubstr("Bucket 5")));
    EXPECT_THAT(read(*link, {.scope = net::scopeNamed("bucket:6")})->entries, IsEmpty());
    RawClient marshal(server->url());
    marshal.identify(ops);
    marshal.ask({{"event", "welkin:follow"}});
    console("weather.rate 2", 5);
    for (const char* text : {"Bucket 5: new override", "Bucket 5: rate 2"})
        EXPECT_THAT(marshal.next("welkin:log")["text"].get<std::string>(), HasSubstr(text));
    allow({"ops", {"command.weather.set"}});
    EXPECT_EQ(read(*link).error(), "permission_denied:command.weather.history");
    stranger.call("getState", {});
    for (const Json& message : stranger.inbox) EXPECT_NE(message["event"], "welkin:recorded");
}

TEST_F(HistoryOnTheWire, AQuestionThatIsNotUnderstoodIsRefused) {
    RawClient client(server->url());
    client.identify(ops);
    for (const char* text : {R"({"words":"rain"})", R"({"words":[1]})", R"({"kinds":["party"]})", R"({"limit":1001})",
                             R"({"scope":"bucket:-1"})", R"({"from":"03:00"})", R"({"after":0.5})", R"({"who":5})"}) {
        Json question = Json::parse(text);
        question["event"] = "welkin:history";
        EXPECT_EQ(client.ask(question)["refusal"], "invalid_query") << text;
    }
}

TEST_F(HistoryOnTheWire, AFeedGivesEachEntryOnceAndGoesOnAfterALostConnection) {
    int count = 0;
    const auto note = [&](int more) {
        for (const int end = count + more; count < end; ++count)
            hub.record(HistoryKind::Plan, net::Caller::console(), QString::number(count));
    };
    note(1300);
    const auto link = attach();
    std::vector<int> heard;
    net::HistoryFeed feed(*link, {.kinds = {HistoryKind::Plan}}, 1100);
    QObject::connect(&feed, &net::HistoryFeed::found, [&](const std::vector<HistoryEntry>& entries) {
        for (const HistoryEntry& entry : entries) heard.push_back(entry.text.toInt());
    });
    const auto catchesUp = [&] { return comesTrue([&] { return !heard.empty() && heard.back() == count - 1; }); };
    ASSERT_TRUE(catchesUp());
    note(1200);
    ASSERT_TRUE(catchesUp());
    const auto port = static_cast<quint16>(server->url().port());
    server.reset();
    note(2);
    server = std::move(net::WireServer::listen(hub, {.port = port}).value());
    SetUp();
    ASSERT_TRUE(catchesUp());
    std::vector<int> expected(count - 200);
    std::iota(expected.begin(), expected.end(), 200);
    EXPECT_EQ(heard, expected);
}

TEST(HistoryPrograms, CtlPrintsWhatAKilledServerHadAcknowledged) {
    const Folder folder;
    const QString key = folder.path("ops.key");
    const std::string publicKey = runToEnd(WELKIN_PROGRAMS "/welkin", {"keygen", key}).out;
    const QStringList options{"--acl", folder.write("acl.json", aclFor(QByteArray::fromBase64(publicKey.c_str()))),
                              "--state", folder.path("state.json")};
    std::optional<ServerProcess> server(options);
    const auto ctl = [&](const QString& words) {
        return runToEnd(WELKIN_PROGRAMS "/welkin",
                        QStringList{"ctl", server->url.toString(), "--identity", key} + words.split(u' '));
    };
    ASSERT_EQ(ctl("--bucket 5 weather.set fog").status, 0);
    ASSERT_EQ(ctl("weather.set sandstorm").status, 0);
    server.emplace(options);

    const Json entry = Json::parse(ctl("history --json --bucket 5").out);
    EXPECT_EQ(entry["who"], "ops");
    EXPECT_THAT(entry["text"].get<std::string>(), HasSubstr("fog"));
    const std::string changes = ctl("history --kind change --at " + QString::fromStdString(entry["time"].dump())).out;
    EXPECT_EQ(std::ranges::count(changes, '\n'), 2);
    EXPECT_THAT(ctl("history SAND --who OPS").out, testing::EndsWith("  ops  Default: sandstorm\n"));
    EXPECT_THAT(ctl("history --kind start --kind stop --last 1").out, HasSubstr(server->url.toString().toStdString()));
    EXPECT_EQ(ctl("history --to 2020-01-01").out, "");
    for (const char* wrong :
         {"history --at soon", "history --kind party", "history --for 5", "weather.status --follow"})
        EXPECT_EQ(ctl(wrong).status, 2) << wrong;
    const Ended denied = runToEnd(WELKIN_PROGRAMS "/welkin", {"ctl", server->url.toString(), "history"});
    EXPECT_EQ(denied.status, 1);
    EXPECT_EQ(denied.out, "");
}

} // namespace
} // namespace welkin::test
