#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/live/LogModel.h"
#include "editor/panels/open77/live/ScopePicture.h"
#include "editor/shell/previewarea/Pill.h"
#include "editor/shell/timeline/TrackView.h"
#include "netsync/server/WireServer.h"
#include "tests/support/Programs.h"
#include "tests/support/ServerProcess.h"
#include "tests/ui/Studio.h"

#include <QLabel>
#include <QListView>
#include <QStandardPaths>

namespace welkin::test {
namespace {

using testing::HasSubstr;

/// The studio as the owner of a server in this process, which a colleague changes too.
class SharedServer : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        press(Qt::Key_F8);
        const QString key = folder.path("ops.key");
        ASSERT_TRUE(net::Identity::generate().saveAs(key));
        ASSERT_TRUE(writeNewAcl(folder.path("acl.json"), key));
        server->setAcl(net::Acl::parse(folder.read("acl.json")).value());
        live().attach({"Race", server->url().toString(), key});
        ASSERT_TRUE(eventually([&] { return live().link()->isAttached(); }));
    }

    LiveSession& live() const { return *window->findChild<LiveSession*>(); }
    std::string textOfLabel(const QString& name) const { return find<QLabel>(name)->text().toStdString(); }
    QString badge() const { return find<Pill>("What is shown")->text(); }
    ScopePicture* pictureOf(const QString& scope) const {
        return find<QAbstractButton>(scope)->findChild<ScopePicture*>();
    }
    std::string weatherOf(authority::Bucket bucket) const { return hub.authority().snapshotFor(bucket, "").weather; }

    void setWeather(const char* preset, authority::ScopeId scope, bool byColleague) {
        const auto* log = window->findChild<LogModel*>();
        const int rows = log->rowCount();
        const authority::Call call = authority::Call{authority::Verb::SetWeather, {preset, 0.0}}.on(scope);
        if (byColleague)
            hub.call({.name = "marshal"}, call);
        else
            live().send({call});
        ASSERT_TRUE(eventually([&] { return log->rowCount() > rows; }));
    }

    net::Hub hub{{.randomWeather = false}};
    std::unique_ptr<net::WireServer> server = std::move(net::WireServer::listen(hub, {}).value());
};

TEST_F(SharedServer, RevertTakesBackOnlyTheChosenScopesChange) {
    setWeather("fog", 5, false);
    setWeather("rain", {}, true);
    live().choose(7);
    EXPECT_FALSE(find<QAbstractButton>("Revert")->isEnabled());
    live().choose(5);
    click("Revert");
    EXPECT_TRUE(eventually([&] { return hub.authority().snapshots().size() == 1; }));
    EXPECT_EQ(weatherOf(0), "rain");
}

TEST_F(SharedServer, RevertAsksBeforeItTakesBackAColleaguesChange) {
    setWeather("fog", 5, false);
    setWeather("rain", 5, true);
    const auto* log = find<QListView>("Log of changes");
    drag(log->viewport(), {log->visualRect(log->model()->index(0, 0)).center()});
    EXPECT_EQ(live().chosen(), 5U);
    willAnswer(QMessageBox::Cancel);
    click("Revert");
    EXPECT_THAT(asked, HasSubstr("marshal"));
    EXPECT_EQ(answerOf(*live().link(), {authority::Verb::GetState, {5.0}})->weather, "rain");

    live().choose({});
    live().choose(5);
    willAnswer(QMessageBox::Yes);
    click("Revert");
    EXPECT_THAT(asked, HasSubstr("marshal"));
    EXPECT_TRUE(eventually([&] { return weatherOf(5) == "fog"; }));
}

TEST_F(SharedServer, ApplySaysFirstWhatAColleagueChangedUnderTheDraft) {
    live().choose(5);
    click("Freeze the clock");
    setWeather("fog", 7, true);
    EXPECT_THAT(textOfLabel("Cost"), HasSubstr("A frozen clock"));
    setWeather("rain", 5, true);
    ASSERT_TRUE(eventually([&] { return live().hasOverride(5); }));
    EXPECT_THAT(textOfLabel("Cost"), HasSubstr("Bucket 5 has changed since you began"));
    willAnswer(QMessageBox::Cancel);
    click("Apply to the server");
    EXPECT_THAT(asked, testing::AllOf(HasSubstr("rain"), HasSubstr("Changed by marshal.")));
    EXPECT_FALSE(answerOf(*live().link(), {authority::Verb::GetState, {5.0}})->frozen);

    willAnswer(QMessageBox::Yes);
    click("Apply to the server");
    ASSERT_TRUE(eventually([&] { return live().draft().isEmpty(); }));
    EXPECT_TRUE(hub.authority().snapshotFor(5, "").frozen);

    // One's own changes ask nothing.
    click("Pin the weather");
    live().send(Draft{.weather = "fog"}.callsFor(5));
    ASSERT_TRUE(eventually([&] { return live().scopeOf(5)->shown.received().weather == "fog"; }));
    click("Apply to the server");
    EXPECT_TRUE(eventually([&] { return live().draft().isEmpty(); }));
}

TEST(ScopeWatch, OverlooksARunningClockAndRandomWeatherButNotAnEarlyChange) {
    using namespace std::chrono_literals;
    const authority::Snapshot start{.rate = 8, .weather = "sunny", .randomWeather = true, .nextWeatherIn = 60s};
    const auto changesAfter = [&](Seconds elapsed, Seconds clock) {
        ScopeWatch watch({{start, Instant()}}, Instant());
        const authority::Snapshot later{.timeOfDay = clock, .rate = 8, .weather = "fog", .randomWeather = true};
        watch.see({{later, Instant(elapsed)}}, Instant(elapsed));
        return watch.changes().empty() ? QString() : net::describe(watch.changes().back());
    };
    EXPECT_EQ(changesAfter(60s, 485s), "");
    EXPECT_EQ(changesAfter(30s, 240s), "Default: fog");
    EXPECT_EQ(changesAfter(60s, 5h), "Default: 05:00:00");
}

TEST_F(SharedServer, TheOwnerMayRunAScriptsCommand) {
    hub.addCommand({"race.start", "", true}, [](const auto&, const auto&, const auto& reply) { reply({true, "go"}); });
    std::optional<std::string> text;
    live().link()->command("race.start", {}, [&](const authority::CommandReply& reply) { text = reply.text; });
    ASSERT_TRUE(eventually([&] { return text.has_value(); }));
    EXPECT_EQ(text, "go");
}

TEST_F(SharedServer, ACardSaysWhenItsPictureIsNotThePresentSky) {
    const ScopePicture* picture = pictureOf("Default");
    EXPECT_TRUE(eventually([&] { return picture->notice().isEmpty(); }));
    QString noticeAtChange;
    QObject listener;
    QObject::connect(&live(), &LiveSession::changed, &listener, [&] {
        if (noticeAtChange.isEmpty()) noticeAtChange = picture->notice();
    });
    setWeather("rain", {}, true);
    EXPECT_EQ(noticeAtChange, "drawing…");
    EXPECT_TRUE(eventually([&] { return picture->notice().isEmpty(); }));
    EXPECT_EQ(badge(), "Live: Race, Default");

    server.reset();
    EXPECT_TRUE(eventually([&] { return picture->notice() == "last known"; }));
    EXPECT_EQ(badge(), "Not live: Race, Default (connection lost)");
}

TEST_F(SharedServer, WhatComesFromTheOpenFileIsNotPassedOffAsTheServers) {
    open("config scenario.weather.temperature -10 endconfig", "winter.scn");
    live().setShowing(true);
    EXPECT_EQ(shown().temperature, defaultAirTemperature);

    open(R"({"welkin": 1, "site": {"latitude": -40, "date": "2020-01-01"}})", "south.welkin");
    live().setShowing(true);
    EXPECT_THAT(textOfLabel("Whose sun"), HasSubstr("52° on 2027-06-01"));
    EXPECT_EQ(window->playback().moment().place, Coordinates());

    open("Open77WeatherConfig = {}", "config.lua");
    press(Qt::Key_F6);
    auto* tracks = find<TrackView>();
    const auto readsOutWeather = [&] {
        mouse(QTest::MouseMove, tracks, tracks->areaOfLane("Typical run").center());
        return !tracks->readouts().last().isEmpty();
    };
    EXPECT_TRUE(readsOutWeather());
    live().setShowing(true);
    EXPECT_FALSE(readsOutWeather());
}

TEST(SavedCertificate, OfAPfxFileIsKeptWithoutItsKeyOrPassword) {
    QStandardPaths::setTestModeEnabled(true);
    const Folder folder;
    for (const QString line :
         {"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=a -keyout k -out c",
          "pkcs12 -export -in c -inkey k -out rcon.pfx -passout pass:secret"})
        ASSERT_EQ(runToEnd("openssl", line.split(u' '), folder.path("")).status, 0);
    EXPECT_FALSE(keepCertificates(folder.path("rcon.pfx"), "wrong"));
    QFile kept(keepCertificates(folder.path("rcon.pfx"), "secret").value());
    ASSERT_TRUE(kept.open(QIODevice::ReadOnly));
    EXPECT_EQ(kept.readAll(), QByteArray::fromStdString(folder.read("c")).replace("\r\n", "\n"));
    kept.remove();
}

} // namespace
} // namespace welkin::test
