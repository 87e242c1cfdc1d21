#include "netsync/resources/host/Manifest.h"
#include "netsync/resources/host/ResourceFolder.h"
#include "tests/scripting/Hosting.h"
#include "tests/support/Folder.h"

namespace welkin::test {
namespace {

class Resources : public Hosting {
protected:
    tl::expected<scripting::Resource, scripting::Problem> read(std::string_view manifest) {
        folder.write("żółw 2/open77.lua", manifest);
        return scripting::readResource("żółw 2", scripting::filesIn(folder.path("żółw 2")));
    }

    std::string problemOf(std::string_view manifest) {
        const auto resource = read(manifest);
        return resource ? "" : resource.error().withPlace().toStdString();
    }

    bool hears(const std::string& line) {
        return comesTrue([&] { return std::ranges::count(lines, line) > 0; });
    }

    Folder folder;
};

TEST_F(Resources, AManifestIsReadInAnyOfLuasSpellings) {
    for (const char* name : {"a.lua", "b.lua", "lib/c.lua", "d.lua"}) folder.write(QString("żółw 2/") + name, name);
    const auto resource = read("\xEF\xBB\xBF-- server_script 'gone.lua'\r\nversion '1.0'; auto_start(false)\r\n"
                               "server_scripts({ 'a.lua', [[lib\\c.lua]], })\r\n\tshared_script \"./b.lua\"\r\n"
                               "client_script('d.lua') files { 'x', { 1 } } permissions { 'world.environment' }");
    ASSERT_TRUE(resource) << resource.error().withPlace().toStdString();
    using scripting::Script;
    EXPECT_EQ(resource->name, "żółw_2");
    EXPECT_TRUE(resource->mayUseEnvironment);
    EXPECT_THAT(resource->server,
                ElementsAre(Script{"b.lua", "b.lua"}, Script{"a.lua", "a.lua"}, Script{"lib/c.lua", "lib/c.lua"}));
    EXPECT_THAT(resource->client, ElementsAre(Script{"b.lua", "b.lua"}, Script{"d.lua", "d.lua"}));
    EXPECT_FALSE(read("resource 'x' permissions { 'world.*' }")->mayUseEnvironment);
}

TEST_F(Resources, AManifestIsNeverRun) {
    for (const char* code : {"os.execute('x')", "while true do end", "server_script('a' .. 'b')", "x = 1",
                             "server_script(name)", "resource", "permissions { 'a' 'b' }", "resource 'open"})
        EXPECT_THAT(problemOf(std::string("\r\n") + code), testing::StartsWith("open77.lua:2: ")) << code;
    EXPECT_THAT(problemOf("server_script true"), HasSubstr("text in quotes"));
    EXPECT_THAT(problemOf("resource 'two words'"), HasSubstr("name"));
    EXPECT_THAT(problemOf("resource 'open77_weather'"), HasSubstr("built in"));
    EXPECT_THAT(problemOf(std::string("\xFF\xFEr\0", 4)), HasSubstr("UTF-16"));
    EXPECT_THAT(problemOf(std::string(2 << 20, ' ')), HasSubstr("1 MiB"));
}

TEST_F(Resources, ScriptsStayInsideTheirResource) {
    const QString outside = folder.write("żółw 2.lua", "print(1)");
    for (const std::string& path :
         Lines{"../żółw 2.lua", "a/../../żółw 2.lua", "..\\żółw 2.lua", "C:/x.lua", "", outside.toStdString()})
        EXPECT_THAT(problemOf("server_script [[" + path + "]]"), HasSubstr("not a path inside")) << path;
    QFile::link(outside, folder.path("żółw 2/link.lua"));
    QFile::link(folder.path(""), folder.path("żółw 2/up"));
    EXPECT_THAT(problemOf("client_script 'link.lua'"), HasSubstr("leads out"));
    EXPECT_THAT(problemOf("client_script 'up/żółw 2.lua'"), HasSubstr("leads out"));
    EXPECT_THAT(problemOf("\nserver_script 'none.lua'"), HasSubstr("open77.lua:2: Cannot read “none.lua”"));
}

TEST_F(Resources, AFolderReloadsWhenItsFilesChange) {
    folder.write("r/open77.lua", "server_script 'server/main.lua'");
    new scripting::ResourceFolder(folder.path("r"), host);
    EXPECT_THAT(troubles, ElementsAre(HasSubstr("not started")));
    folder.write("r/server/main.lua", "print('one') error('oops')");
    ASSERT_TRUE(hears("one"));
    // As editors save: a new file takes the old one's place.
    for (const std::string word : {"two", "three"}) {
        const QString fresh = folder.write("new.lua", "print('" + word + "')");
        QFile::remove(folder.path("r/server/main.lua"));
        QFile::rename(fresh, folder.path("r/server/main.lua"));
        ASSERT_TRUE(hears(word));
    }
    folder.write("r/open77.lua", "server_script {");
    ASSERT_TRUE(comesTrue([this] { return troubles.back().starts_with("not reloaded"); }));
    EXPECT_TRUE(host.isRunning("r"));
    folder.write("r/open77.lua", "resource 'renamed'");
    EXPECT_TRUE(comesTrue([this] { return host.names() == Lines{"renamed"}; }));
    folder.write("twin/open77.lua", "resource 'renamed'");
    new scripting::ResourceFolder(folder.path("twin"), host);
    EXPECT_THAT(troubles.back(), HasSubstr("Another resource"));
}

TEST_F(Resources, TheServerStartsThemBeforeItReadsItsConsole) {
    folder.write("good/open77.lua", "server_script 's.lua' permissions { 'world.environment' }");
    folder.write("good/s.lua",
                 "RegisterCommand('half', function() print(1 / 2) Open77.environment.setWeather('fog') end)");
    folder.write("bad/open77.lua", "server_script 's.lua'");
    folder.write("bad/s.lua", "\n\nerror('oops')");
    ServerProcess server({"--resource", folder.path("bad"), "--resource", folder.path("good")});
    EXPECT_EQ(server.command("half\nweather.status"), "[bad] started");
    EXPECT_EQ(server.nextLine(), "[good] started");
    EXPECT_EQ(server.nextLine(), "[good] 0.5");
    EXPECT_THAT(server.nextLine().toStdString(), HasSubstr("preset=fog"));
    EXPECT_TRUE(server.comesToLog("[bad] stopped: s.lua:3: oops"));
}

TEST(WorkerMessages, SurviveTheTripOrAreRefused) {
    using namespace scripting;
    const scripting::Message message{
        Kind::Event, 7, std::string("a\0\n", 3), {Value(), Table{{true, 0.5}}}, {{"cause"}, true}};
    const QByteArray line = lineOf(message);
    EXPECT_EQ(line.count('\n'), 1);
    EXPECT_EQ(lineOf(readMessage(line).value()), line);
    for (qsizetype size = 0; size < line.size() - 4; ++size) EXPECT_FALSE(readMessage(line.left(size))) << size;
}

} // namespace
} // namespace welkin::test
