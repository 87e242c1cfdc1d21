#include "netsync/resources/host/ResourceFolder.h"
#include "tests/scripting/Hosting.h"
#include "tests/support/Folder.h"

namespace welkin::test {
namespace {

using testing::StartsWith;

class Manifests : public Hosting {
protected:
    void writeScripts(std::initializer_list<const char*> paths) const {
        for (const char* path : paths) folder.write(QString("dusk_hold/") + path, std::string("print('") + path + "')");
    }

    tl::expected<scripting::Resource, scripting::Problem> read(const std::string& manifest) const {
        folder.write("dusk_hold/open77.lua", manifest);
        return scripting::readResource("dusk_hold", scripting::filesIn(folder.path("dusk_hold")));
    }

    /// The server's scripts in order, or why there are none.
    Lines scriptsOf(const std::string& directives) const {
        const auto resource = read("resource 'dusk_hold'\n" + directives);
        if (!resource) return {resource.error().withPlace().toStdString()};
        Lines paths;
        for (const scripting::Script& script : resource->server) paths.push_back(script.path);
        return paths;
    }

    Lines warningsOf(const std::string& manifest) const {
        Lines texts;
        const scripting::Resource resource = read(manifest).value();
        for (const scripting::Problem& warning : resource.warnings) texts.push_back(warning.withPlace().toStdString());
        return texts;
    }

    Folder folder;
};

TEST_F(Manifests, ABareBooleanAndASinglePermissionAreRead) {
    folder.write("dusk_hold/main.lua", "CreateThread(function() print(Open77.environment.getState().weather) end)");
    EXPECT_THAT(run(read("resource \"dusk_hold\"\nauto_start true\nserver_script \"main.lua\"\npermission "
                         "\"world.environment\"\n")
                        .value()),
                ElementsAre("sunny"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Manifests, EveryDocumentedDirectiveLoadsWithoutAWord) {
    writeScripts(
        {"shared/a.lua", "shared/b.lua", "server.lua", "client.lua", "web/index.html", "art/x/y.png", "m.zip"});
    const std::string manifest = R"(--- A resource.
resource "dusk_hold"
version "2.1.0"
open77_version ">=0.0.1"
auto_start true -- at boot
reload_policy "local"
fx_version 'cerulean'
games { 'cp2077' }
author 'someone'
server_script 'server.lua'
shared_scripts {
    "shared/b.lua", -- first
    "shared/a.lua",
}
client_script("client.lua")
dependency "open77_weather >=1.0.0 <2"
dependencies { "other" }
exports { "IsDusk" }
server_export "HoldDusk"
ui_page "https://example.org/"
web_ui_page "web/index.html"
web_ui_auto_create false
loadscreen "web/index.html"
pause_menu_logo "art/x/y.png"
web_files { "web/**" }
file "art/**/*.png"
preload_mod "m.zip"
permissions {
    "network.events",

    "world.environment"
}
)";
    EXPECT_THAT(warningsOf(manifest), IsEmpty());
    EXPECT_THAT(warningsOf(QString::fromStdString(manifest).replace("\n", "\r\n").toStdString()), IsEmpty());
    const scripting::Resource resource = read(manifest).value();
    EXPECT_EQ(resource.version, "2.1.0");
    EXPECT_TRUE(resource.mayUseEnvironment);
    EXPECT_THAT(resource.serverExports, ElementsAre("HoldDusk"));
    EXPECT_THAT(resource.clientExports, ElementsAre("IsDusk"));
    EXPECT_THAT(resource.dependencies, ElementsAre(scripting::Dependency{"open77_weather", ">=1.0.0 <2", 16},
                                                   scripting::Dependency{"other", "", 17}));
    ASSERT_EQ(resource.server.size(), 3);
    EXPECT_EQ(resource.server.front().path, "shared/b.lua");
}

TEST_F(Manifests, WildcardsExpandInTheManifestsOrderAndThenOrdinally) {
    writeScripts(
        {"main.lua", "s/b.lua", "s/Z.lua", "s/a10.lua", "s/a2.lua", "s/deep/c.lua", "s/deep/er/d.lua", "s/.x.lua"});
    EXPECT_THAT(scriptsOf("server_script 's/*.lua'"), ElementsAre("s/Z.lua", "s/a10.lua", "s/a2.lua", "s/b.lua"));
    EXPECT_THAT(scriptsOf("server_scripts { 's/b.lua', 's/?.lua', '*.lua' }"),
                ElementsAre("s/b.lua", "s/Z.lua", "main.lua"));
    EXPECT_THAT(scriptsOf("server_script 's/**/*.lua'"), ElementsAre("s/deep/c.lua", "s/deep/er/d.lua"));
    EXPECT_THAT(scriptsOf("server_script 's/deep/**'"), ElementsAre("s/deep/c.lua", "s/deep/er/d.lua"));
    EXPECT_THAT(scriptsOf(R"(server_script '*\\*\\*.lua')"), ElementsAre("s/deep/c.lua"));
}

TEST_F(Manifests, WhatNeitherCanStartIsRefusedAtItsLine) {
    writeScripts({"s/main.lua", "s/notes.txt"});
    folder.write("outside/x.lua", "");
    QFile::link(folder.path("outside"), folder.path("dusk_hold/up"));
    for (const auto& [pattern, reason] : std::map<std::string, std::string>{{"s/**/*.lua", "one folder at least"},
                                                                            {"S/*.luac", "matches no file"},
                                                                            {"s/*", "does not end in .lua"},
                                                                            {"../*/x.lua", "not a path inside"},
                                                                            {"up/*.lua", "matches no file"},
                                                                            {"*/x.lua", "matches no file"},
                                                                            {"@lib/init.lua", "another resource"}})
        EXPECT_THAT(scriptsOf("server_script '" + pattern + "'"),
                    ElementsAre(testing::AllOf(StartsWith("open77.lua:2: "), HasSubstr(reason))))
            << pattern;
}

TEST_F(Manifests, WhatOnlyOpen77WouldRefuseLoadsWithAWarning) {
    writeScripts({"main.lua", "main.txt"});
    folder.write("dusk_hold/marked.lua", "\xEF\xBB\xBF");
    const std::string start = "resource 'dusk_hold'\nserver_script 'main.lua'\n";
    for (const auto& [line, warning] :
         std::map<std::string, std::string>{{"server_scirpt 'x.lua'", "no directive server_scirpt"},
                                            {"version '1' auto_start true", "a line of its own"},
                                            {"version '1';", "semicolon"},
                                            {"version [[1]]", "in quotes"},
                                            {"auto_start 'yes'", "true or false"},
                                            {"auto_start false", "ensure"},
                                            {"files { 'x', { 1 } }", "a list of such texts"},
                                            {"files { 'art/*.png' }", "matches no file"},
                                            {"web_file '../x'", "matches no file"},
                                            {"ui_page 'index.html'", "web_files"},
                                            {"dependency 'other ^1.0'", "name >=1.0.0"},
                                            {"server_export 'a b'", "global function"},
                                            {"client_script 'main.txt'", ".lua"},
                                            {"client_script 'marked.lua'", "byte-order mark"},
                                            {"resource 'dawn_hold'", "its folder, dusk_hold"},
                                            {"resource 'Dusk_Hold'", "small letters"}})
        EXPECT_THAT(warningsOf(start + line),
                    ElementsAre(testing::AllOf(StartsWith("open77.lua:3: "), HasSubstr(warning))))
            << line;
    EXPECT_THAT(warningsOf("\xEF\xBB\xBF" + start), ElementsAre(HasSubstr("byte-order mark")));
    EXPECT_THAT(warningsOf(start + std::string(300'000, ' ')), ElementsAre(HasSubstr("256 KiB")));
    EXPECT_THAT(warningsOf("resource 'dusk_hold'"), ElementsAre(HasSubstr("without scripts")));
    EXPECT_THAT(run(read("server_script 'main.lua'").value()), ElementsAre("main.lua"));
    EXPECT_THAT(warnings, ElementsAre("warning: open77.lua: Open77 needs the line resource \"dusk_hold\"."));
}

TEST_F(Manifests, ANewFileThatAWildcardMatchesReloadsTheResource) {
    writeScripts({"s/deep/a.lua"});
    folder.write("dusk_hold/open77.lua", "resource 'dusk_hold'\nserver_script 's/**/*.lua'");
    new scripting::ResourceFolder(folder.path("dusk_hold"), host);
    EXPECT_THAT(printed(), ElementsAre("s/deep/a.lua"));
    writeScripts({"s/other/b.lua"});
    EXPECT_TRUE(comesTrue([this] { return std::ranges::count(lines, "s/other/b.lua") > 0; }));
}

TEST(Dependencies, CompareVersionsByTheirNumbers) {
    const auto accepts = [](const char* text, const char* version) {
        return scripting::Dependency::read(text, 1).accepts(version);
    };
    EXPECT_EQ(accepts("a", "0.0.0"), true);
    EXPECT_EQ(accepts("a >=1.9", "1.10.0"), true);
    EXPECT_EQ(accepts("a ==1", "1.0.0-beta"), true);
    EXPECT_EQ(accepts("a >1.0.0", "1.0"), false);
    EXPECT_EQ(accepts(" a  >=1  <2 ", "2.0.0"), false);
    EXPECT_EQ(accepts("a >= 1", "1.0.0"), std::nullopt);
}

} // namespace
} // namespace welkin::test
