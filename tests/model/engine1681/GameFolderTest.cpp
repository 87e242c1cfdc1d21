#include "model/base/diagnostics/codes/AmbientCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/TypeScriptDocument.h"
#include "model/viewing/timeline/AmbientWorld.h"
#include "tests/support/Documents.h"
#include "tests/support/LargeGame.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class GameFolder : public testing::Test {
protected:
    std::unique_ptr<Document> open(const QString& name = {}) const {
        return std::move(openDocument(QDir::cleanPath(folder.path(name))).value());
    }

    static std::string tableFadingBy(const std::string& path) {
        return "import { FADE } from '" + path + "';\nexport const W = { slotMs: 60000, fadeMs: FADE, places: {} };\n";
    }

    static std::vector<std::string> namesIn(const Document& document) {
        std::vector<std::string> names;
        for (const ambient::Object& each : ambient::objectsOf(document.contents())) names.push_back(each.name);
        return names;
    }

    static FileId fileNamed(const Document& document, const QString& name) {
        const std::vector<FileId> files = document.sources().ids();
        return *std::ranges::find_if(files, [&](FileId each) { return document.sources()[each].path.endsWith(name); });
    }

    static void type(Document& document, const QString& name, std::string_view from, const std::string& to) {
        const FileId file = fileNamed(document, name);
        const std::size_t at = document.sources().bytes(file).find(from);
        document.apply({{{file, at, at + from.size()}, to}});
    }

    Folder folder;
};

TEST_F(GameFolder, ItsObjectsAreFoundAndEditedAcrossItsFiles) {
    writeLargeGame(folder, 3, 2);
    const auto game = open();
    EXPECT_THAT(codesOf(*game), IsEmpty());
    EXPECT_THAT(namesIn(*game), ElementsAre("clock", "WEATHER"));
    EXPECT_EQ(valueNamed(*game, "clock.keys.1.at")->number, 19. / 24);
    ASSERT_TRUE(game->set("WEATHER.places.place1.0.weight", {"9"}) && game->set("clock.keys.1.alpha", {"0.3"}));
    ASSERT_TRUE(game->saveAll());
    EXPECT_THAT(folder.read("src/world/weather.ts"), testing::HasSubstr("Kind.Clear, weight: 9"));
    EXPECT_THAT(folder.read("src/world/clock.ts"), testing::HasSubstr("Palette.dusk, alpha: 0.3"));
}

TEST_F(GameFolder, ItsCompanionLiesInsideItAndOpensIt) {
    writeLargeGame(folder, 1, 1);
    const auto game = open();
    ASSERT_TRUE(game->openWelkinJson() && game->saveAll());
    EXPECT_THAT(folder.read(".welkin"), testing::HasSubstr("\"welkin\""));
    EXPECT_TRUE(open(".welkin")->isFolder());
    EXPECT_EQ(refusalOf(game->saveAs(folder.path("copy.ts"))), FileCode::IsFolder);
}

TEST_F(GameFolder, AnImportFollowsTheTsConfig) {
    folder.write("lib/time/index.ts", "export const FADE = 7;");
    folder.write("config/base.json", R"({ "compilerOptions": { "paths": { "@time": ["../lib/time"] } } })");
    folder.write("node_modules/@studio/config/tsconfig.json",
                 R"({ "compilerOptions": { "baseUrl": "${configDir}/lib" } })");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\xEF\xBB\xBF{ // ours\r\n\"compilerOptions\": { \"baseUrl\": \"lib\", }, }", "time"},
        {R"({ "compilerOptions": { "baseUrl": "lib", "paths": { "~/*": ["gone/*", "*"] } } })", "~/time/index.js"},
        {R"({ "compilerOptions": { "paths": { "@*": ["src/*"], "@lib/*": ["lib/*"] } } })", "@lib/Time"},
        {R"({ "extends": "./config/base" })", "@time"},
        {R"({ "extends": ["./tsconfig.json", "@studio/config"] })", "time"},
        {R"({ "files": [], "references": [{ "path": "./config/base.json" }] })", "@time"}};
    for (const auto& [config, path] : cases) {
        folder.write("tsconfig.json", config);
        folder.write("src/deep/weather.ts", tableFadingBy(path));
        for (const char* opened : {"", "src", "src/deep/weather.ts"})
            EXPECT_EQ(valueNamed(*open(opened), "W.fadeMs")->number, 7) << config << " from " << opened;
    }
}

TEST_F(GameFolder, AnAliasThatIsAddedCuresItsFinding) {
    folder.write("tsconfig.json", R"({ "compilerOptions": { "paths": {} } })");
    folder.write("time.ts", "export const FADE = 7;");
    folder.write("weather.ts", tableFadingBy("@/time"));
    const auto game = open();
    EXPECT_THAT(codesOf(*game), ElementsAre(TypeScriptCode::UnknownAlias));
    type(*game, "tsconfig.json", "{}", R"({ "@/*": ["./*"] })");
    EXPECT_THAT(codesOf(*game), IsEmpty());
}

TEST_F(GameFolder, TestsBuildsAndPackagesAreNotSearched) {
    const std::string grade = "export const tint = { color: 1, day: 0, night: 0 };";
    folder.write("tsconfig.json", R"({ "include": ["src/**/*", "dist"], "exclude": ["**/old"] })");
    for (const char* name :
         {"src/a.ts", "src/a.js", "src/a.test.ts", "src/old/a.ts", "src/node_modules/a.ts", "dist/a.ts", "tools/a.ts"})
        folder.write(name, grade);
    EXPECT_THAT(namesIn(*open()), ElementsAre("tint"));
}

TEST_F(GameFolder, AnObjectIsNamedWhereItIsWritten) {
    folder.write("a.ts", "import { BOG as SWAMP } from './b'; gradeAt(SWAMP, 0);");
    folder.write("b.ts", "export const BOG = { color: 1, day: 0, night: 0 };");
    EXPECT_THAT(namesIn(*open()), ElementsAre("BOG"));
}

TEST_F(GameFolder, APackageIsNeverChanged) {
    folder.write("node_modules/times/index.ts", "export const FADE = 7;");
    folder.write("weather.ts", tableFadingBy("./node_modules/times"));
    const auto game = open();
    const FileId package = fileNamed(*game, "index.ts");
    game->unlock(package);
    EXPECT_FALSE(game->sources()[package].editable);
    game->setSharedValues(SharedValues::Change);
    ASSERT_TRUE(game->set("W.fadeMs", {"9"}));
    EXPECT_THAT(game->modifiedFiles(), ElementsAre(fileNamed(*game, "weather.ts")));
    EXPECT_EQ(refusalOf(game->save(package)), FileCode::InPackage);
}

TEST_F(GameFolder, OnlyTheEditedModuleIsReadAgain) {
    writeLargeGame(folder, 4, 2);
    const auto game = open();
    const auto& script = dynamic_cast<const typescript::TypeScriptDocument&>(*game);
    const auto before = script.program().modules();
    ASSERT_TRUE(game->set("clock.keys.1.at", {"0.5"}));
    type(*game, "clock.ts", "{ at: 1,", "{ at: hour(22), color: Palette.dusk, alpha: 0.4 },\n{ at: 1,");
    for (const auto& [file, module] : script.program().modules())
        EXPECT_TRUE(module == before.at(file) || file == fileNamed(*game, "clock.ts"));
    EXPECT_EQ(script.changeCache().searches(), 1);

    type(*game, "Actor2.ts", "this.friend.hurt(1);", "Object.assign(Palette, { dusk: 0 });");
    EXPECT_THAT(codesOf(*game), ElementsAre(TypeScriptCode::ChangedLater));
}

TEST_F(GameFolder, OnlyABrokenFileThatMattersStopsTheReading) {
    writeLargeGame(folder, 2, 1);
    folder.write("src/draft.ts", "function (");
    const auto game = open();
    type(*game, "Actor1.ts", "meet() {", "meet( {");
    EXPECT_THAT(codesOf(*game), IsEmpty());
    type(*game, "palette.ts", "} as", "as");
    EXPECT_THAT(codesOf(*game), ElementsAre(TypeScriptCode::ScriptUnclosed));
    EXPECT_EQ(valueNamed(*game, "clock.keys.1.color")->number, 0xffb070);
    type(*game, "palette.ts", "70 as", "71 } as");
    EXPECT_EQ(valueNamed(*game, "clock.keys.1.color")->number, 0xffb071);
}

TEST_F(GameFolder, ASyntaxErrorBehindAnIndexIsNamed) {
    folder.write("index.ts", "export * from './times';");
    folder.write("times.ts", "export const FADE = 5;\n{{");
    folder.write("table.ts", tableFadingBy("./index"));
    const auto document = open();
    const Diagnostic* error = firstError(document->contents().diagnostics);
    ASSERT_NE(error, nullptr);
    EXPECT_EQ(error->span.file, fileNamed(*document, "times.ts"));
}

TEST_F(GameFolder, AnUnknownLengthHidesNoOtherFinding) {
    folder.write("a.ts",
                 "export const W = { slotMs: Date.now(), fadeMs: 9, places: { a: [{ kind: 'rain', weight: -5 }] } };");
    EXPECT_THAT(codesOf(open()->contents().diagnostics),
                testing::UnorderedElementsAre(TypeScriptCode::NotFixed, AmbientCode::NegativeWeight));
}

TEST_F(GameFolder, FilesThatComeAndGoAreNoticed) {
    folder.write("weather.ts", tableFadingBy("./time"));
    folder.write("bog.ts", "export const BOG = { color: 1, day: 0, night: 0 };");
    const auto game = open();
    folder.write("time.ts", "export const FADE = 7;");
    QFile::rename(folder.path("bog.ts"), folder.path("fen.ts"));
    ASSERT_TRUE(game->mayHaveOtherFiles());
    game->lookForFiles();
    EXPECT_THAT(codesOf(*game), IsEmpty());
    EXPECT_THAT(namesIn(*game), ElementsAre("BOG", "W"));
    EXPECT_FALSE(game->mayHaveOtherFiles());
}

TEST_F(GameFolder, AFolderWithoutScriptsIsRefused) {
    folder.write("route.scn", "");
    EXPECT_EQ(openDocument(folder.path("")).error().code, TypeScriptCode::NoScripts);
}

TEST_F(GameFolder, AnUnknownOffsetPreviewsAsZeroAndSaysSo) {
    folder.write(
        "a.ts",
        "const clock = new DayClock({ periodMs: 1000, offsetMs: Date.now(), keys: [{ at: 0, color: 0, alpha: 0 }] });");
    const auto game = open();
    EXPECT_THAT(codesOf(*game), ElementsAre(TypeScriptCode::NotFixed, TypeScriptCode::OffsetTakenAsZero));
    EXPECT_EQ(AmbientWorld::of(game->contents(), {}).value().villageAt(Instant(Milliseconds(250)), {}).day.phase, 0.25);
}

} // namespace
} // namespace welkin::test
