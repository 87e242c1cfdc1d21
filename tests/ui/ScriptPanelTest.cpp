#include "editor/panels/open77/resources/ScriptPanel.h"

#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/resources/LuaEditor.h"
#include "editor/panels/open77/resources/ResourceDraft.h"
#include "editor/widgets/NumberBox.h"
#include "tests/standin/StandIn.h"
#include "tests/ui/Studio.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST(LuaWords, FollowTheSideAndWhatIsTyped) {
    using lua_words::FileRole;
    const auto offered = [](const QString& before, FileRole role = FileRole::Server) {
        return lua_words::complete(before, role, {"fog", "rain"}).words.join(' ').toStdString();
    };
    EXPECT_EQ(offered("x = Ope"), "Open77");
    EXPECT_EQ(offered("Open77."), "environment exports kvp resource state time");
    EXPECT_EQ(offered("Open77.state."), "clear load save");
    EXPECT_EQ(offered("print('a', environment.get"), "getState");
    EXPECT_EQ(offered("Open77.environment.get", FileRole::Client), "getTime");
    EXPECT_EQ(offered("environment.setWeather(\"r"), "rain");
    EXPECT_EQ(offered("AddEventHandler('op", FileRole::Client), "open77:weather:updated");
    EXPECT_EQ(offered("serv", FileRole::Manifest), "server_exports server_script server_scripts");
    EXPECT_EQ(offered("promise:"), "await");
    for (const char* before : {"-- Ope", "print('Ope", "mine.Ope", "environment.setTime", "f().Ope"})
        EXPECT_EQ(offered(before), "") << before;
    EXPECT_EQ(lua_words::signature("environment.setTimeRate(4,", FileRole::Server), "setTimeRate(rate, bucket?)");
}

TEST(ResourceDrafts, NeverWriteOutsideOrOverAnotherResource) {
    const Folder folder;
    EXPECT_TRUE(ResourceDraft::builtIn("welkin_companion").saveInto(folder.path("")));
    EXPECT_THAT(folder.read("welkin_companion/server.lua"), HasSubstr("welkin.call"));
    EXPECT_FALSE(ResourceDraft::builtIn("welkin_companion").saveInto(folder.path("")));
    EXPECT_FALSE(ResourceDraft::open(folder.path("")));

    folder.write("r/open77.lua", "server_scripts { 'lib/new.lua', 'up/new.lua' }");
    QFile::link(folder.path(""), folder.path("r/up"));
    ResourceDraft draft = ResourceDraft::open(folder.path("r")).value();
    draft.edit("lib/new.lua", "a");
    draft.edit("up/new.lua", "b");
    EXPECT_THAT(draft.save().error().toStdString(), HasSubstr("Saved before that: lib/new.lua"));
    EXPECT_EQ(folder.read("r/lib/new.lua"), "a");
    EXPECT_FALSE(QFile::exists(folder.path("new.lua")));
}

TEST(ResourceDrafts, ListWhatTheWildcardsMatch) {
    const Folder folder;
    folder.write("mode/open77.lua", "resource 'mode'\nauto_start true\nserver_script 'server/*.lua'");
    folder.write("mode/server/b.lua", "b = 1");
    ResourceDraft draft = ResourceDraft::open(folder.path("mode")).value();
    folder.write("mode/server/a.lua", "a = 1");
    draft.refresh();
    EXPECT_EQ(draft.paths(), QStringList({"open77.lua", "server/a.lua", "server/b.lua"}));
    draft.edit("server/b.lua", "b = 2");
    EXPECT_EQ(draft.resource().value().server.back().text, "b = 2");
}

TEST(ResourceDrafts, ANewOneMayTakeAnyNameWithoutAWarning) {
    ResourceDraft draft = ResourceDraft::builtIn("my_resource");
    draft.edit("open77.lua", QByteArray(draft.file("open77.lua").bytes).replace("my_resource", "dusk_hold"));
    EXPECT_EQ(draft.name(), "dusk_hold");
    EXPECT_TRUE(draft.resource().value().warnings.empty());
}

class Scripting : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        press(Qt::Key_F8);
    }

    LiveSession& live() const { return *window->findChild<LiveSession*>(); }
    std::string output() const { return find<QPlainTextEdit>("Output")->toPlainText().toStdString(); }
    bool comesToPrint(const std::string& text) const {
        return eventually([&] { return output().find(text) != std::string::npos; });
    }

    LuaEditor* openScript(std::string_view code) {
        folder.write("mode/open77.lua", "server_script 'main.lua' permissions { 'world.environment' }");
        folder.write("mode/main.lua", code);
        find<ScriptPanel>()->open(folder.path("mode"));
        auto* editor = find<LuaEditor>("main.lua");
        editor->setFocus();
        press(Qt::Key_End, Qt::ControlModifier);
        return editor;
    }

    void attach(const StandIn& server) {
        find<LivePanel>();
        live().attach({"Night City", server.url()});
        auto* prompt = window->findChild<QInputDialog*>();
        ASSERT_TRUE(prompt);
        enter(prompt->findChild<QLineEdit*>(), StandIn::password);
        ASSERT_TRUE(eventually([this] { return live().link()->isAttached(); }));
        window->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    }

    void pickWeather(const QString& name) const { QTest::keyClicks(find<QComboBox>("Weather on the server"), name); }
    void openBucket(const QString& number) const { enter(find<NumberBox>("Bucket"), number); }
};

TEST_F(Scripting, TheSampleRunsOnlyWhenToldAndItsBucketShows) {
    find<ScriptPanel>();
    find<LuaEditor>("server.lua");
    EXPECT_FALSE(live().embedded());
    EXPECT_LE(find<ScriptPanel>()->minimumSizeHint().width(), 400);
    click("Run");
    EXPECT_TRUE(comesToPrint("bucket:5: 19:30, lightclouds"));
    EXPECT_TRUE(eventually([this] { return live().hasOverride(5); }));
    enter(find<QLineEdit>("Command for the embedded server"), "player.bucket 5");
    EXPECT_TRUE(comesToPrint("client the sky turns lightclouds"));
    live().detach();
    EXPECT_TRUE(comesToPrint("\nstopped"));
    EXPECT_FALSE(find<QAbstractButton>("Stop the resource")->isEnabled());
}

TEST_F(Scripting, EditsRunUnsavedAndAnErrorIsShownAtItsLine) {
    LuaEditor* editor = openScript("print('<b>one</b>')\n");
    QTest::keyClicks(editor, "Open77.env");
    ASSERT_TRUE(editor->isListActive());
    press(Qt::Key_Tab);
    QTest::keyClicks(editor, ".nothing()");
    press(Qt::Key_Return, Qt::ControlModifier);
    ASSERT_TRUE(comesToPrint("stopped: main.lua:2: attempt to call a nil value (field 'nothing')"));
    EXPECT_THAT(output(), HasSubstr("\n<b>one</b>"));
    EXPECT_THAT(editor->annotation(1).toStdString(), HasSubstr("nothing"));
    EXPECT_EQ(folder.read("mode/main.lua"), "print('<b>one</b>')\n");
    EXPECT_EQ(steps(), 0);
}

TEST_F(Scripting, ACommandInTheLiveConsolePrintsOnceAndTheScriptOutlivesAnotherDocument) {
    openScript("RegisterCommand('greet', function() print('hello') end) print('ready')");
    click("Run");
    ASSERT_TRUE(comesToPrint("ready"));
    open("weather endweather");
    ASSERT_TRUE(eventually([this] { return live().link()->isAttached(); }));
    QStringList heard;
    QObject listener;
    QObject::connect(&live(), &LiveSession::logged, &listener,
                     [&](const net::LogEntry& entry) { heard << entry.text; });
    live().runCommand("greet");
    ASSERT_TRUE(eventually([&] { return heard.contains("hello"); }));
    live().runCommand("stop mode");
    ASSERT_TRUE(eventually([&] { return heard.contains("stopped"); }));
    EXPECT_EQ(heard.count("hello"), 1);
}

TEST_F(Scripting, RunAsksBeforeItLeavesARealServer) {
    const StandIn server({.requestsPerSecond = 30});
    attach(server);
    find<ScriptPanel>();
    willAnswer(QMessageBox::Cancel);
    click("Run");
    EXPECT_THAT(asked, HasSubstr("Night City"));
    EXPECT_FALSE(live().embedded());
}

TEST_F(Scripting, SavingKeepsEveryOtherByteAndAsksBeforeLosingAny) {
    const std::string original = "\xEF\xBB\xBF-- \xBF\xF3\xB3w\r\nx = 1";
    LuaEditor* editor = openScript(original);
    press(Qt::Key_Return);
    QTest::keyClicks(editor, "y = 2");
    press(Qt::Key_S, Qt::ControlModifier);
    ASSERT_EQ(folder.read("mode/main.lua"), original + "\r\ny = 2");

    folder.write("mode/main.lua", "print('theirs')");
    ASSERT_TRUE(eventually([=] { return editor->text() == "print('theirs')"; }));
    EXPECT_FALSE(live().embedded());
    QTest::keyClicks(editor, " ");
    folder.write("mode/main.lua", "print('again')");
    willAnswer(QMessageBox::Cancel);
    click("Save the resource");
    EXPECT_THAT(asked, HasSubstr("main.lua"));
    willAnswer(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_THAT(asked, HasSubstr("resource mode"));
    EXPECT_EQ(folder.read("mode/main.lua"), "print('again')");
}

TEST_F(Scripting, TheLivePanelPinsAndClearsABucketThroughTheCompanion) {
    StandIn server({.requestsPerSecond = 30});
    attach(server);
    openBucket("5");
    enter(find<QLineEdit>("Time on the server"), "23:00");
    pickWeather("rain");
    click("Pin the weather");
    click("Apply to the server");
    ASSERT_TRUE(eventually([this] { return live().hasOverride(5) && live().draft().isEmpty(); }));
    EXPECT_EQ(authority::ClockFace::of(server.state(5)->timeOfDay).hour, 23);
    EXPECT_EQ(server.state(5)->weather, "rain");
    EXPECT_FALSE(server.state(5)->randomWeather);
    EXPECT_EQ(server.state()->weather, "sunny");
    click("Return to Default");
    EXPECT_TRUE(eventually([this] { return !live().hasOverride(5); }));
    EXPECT_FALSE(server.state(5));
    preferences::flush();
    QSettings settings;
    for (const QString& key : settings.allKeys())
        EXPECT_FALSE(settings.value(key).toString().contains(StandIn::password));
}

TEST_F(Scripting, TheLivePanelSetsTheDefaultWeatherOverRconAlone) {
    StandIn server({.hasCompanionResource = false, .requestsPerSecond = 30});
    server.hub().call(net::Caller::console(), {authority::Verb::SetWeather, {"rain", 0.0, 3.0}});
    attach(server);
    EXPECT_THAT(find<QLabel>("Limitation")->text().toStdString(), HasSubstr("resources.load"));
    pickWeather("fog");
    click("Apply to the server");
    EXPECT_TRUE(eventually([this] { return live().scopeOf({})->shown.received().weather == "fog"; }));
    EXPECT_EQ(server.state()->weather, "fog");
    openBucket("3");
    EXPECT_FALSE(find<QComboBox>("Weather on the server")->isEnabled());
}

} // namespace
} // namespace welkin::test
