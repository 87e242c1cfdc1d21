#include "tests/app/CommandLine.h"
#include "tests/support/Patterns.h"
#include "tests/support/Repository.h"

#include <QImage>

namespace welkin::test {
namespace {

using testing::HasSubstr;

class DiffCommand : public CommandLine {
protected:
    void SetUp() override {
        if (!hasGit()) GTEST_SKIP() << "git is not installed";
    }

    void writeGame(const char* minutes) const {
        folder.write("game/tsconfig.json", R"({ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } })");
        folder.write("game/src/time.ts", std::string("export const DAY = 60_000 * ") + minutes + ";\n");
        folder.write("game/src/sky/clock.ts",
                     "import { DayClock } from '1681-engine';\nimport { DAY } from '@/time';\n"
                     "new DayClock({ periodMs: DAY, keys: [{ at: 0, color: 0, alpha: 0.2 }] });\n");
    }
};

TEST_F(DiffCommand, ARevisionBringsItsOwnIncludesAndImports) {
    folder.write("maps/my route.scn", "include Parts\\FOG.inc end\n");
    folder.write("maps/parts/fog.inc", "weather visibility 9000 endweather\n");
    writeGame("48");
    commitAll(folder);
    folder.write("maps/parts/fog.inc", "weather visibility 7000 endweather\n");
    writeGame("24");
    commitAll(folder);
    QDir(folder.path("maps/parts")).removeRecursively();

    const Answer route = run(R"(diff "HEAD~1:maps/my route.scn" "HEAD:maps/my route.scn" --json)");
    EXPECT_EQ(route.status, 1);
    EXPECT_EQ(route.json(),
              nlohmann::json::parse(R"({"kind": "changed", "path": "sky.visibility", "old": "9000 m", "new": "7000 m",
        "text": "Weather: visibility 9000 m → 7000 m", "file": "HEAD:maps/parts/fog.inc", "line": 1})"));
    for (const char* sides : {"HEAD~1:game game", "HEAD~1:game/src/sky/clock.ts game/src/sky/clock.ts"})
        EXPECT_EQ(run(QString("diff ") + sides).out, "Day clock: a day lasts 48 min → 24 min (real time)\n") << sides;
    EXPECT_THAT(run("diff HEAD~1: .").out, testing::StartsWith("Day clock: a day lasts 48 min → 24 min"));
    const Answer same = run("diff HEAD:game game");
    EXPECT_EQ(same.status, 0);
    EXPECT_EQ(same.out, "");
}

TEST_F(DiffCommand, ARevisionBringsItsCompanionAndItsPictures) {
    folder.write("config.lua", "Open77WeatherConfig = {}");
    folder.write("config.lua.welkin",
                 R"({ "welkin": 1, "site": { "latitude": 40 }, "village": { "backdrop": "art/a.png" } })");
    folder.write("art/a.png", "one");
    commitAll(folder);
    run("set config.lua site.latitude 41");
    folder.write("art/a.png", "another");
    EXPECT_EQ(run("diff HEAD:config.lua config.lua --markdown").out,
              "#### HEAD:&#8203;config.lua → config.lua\n\n- **Site**: latitude 40° → 41°\n"
              "- **Preview**: the picture art/a.png has changed\n\n");
}

TEST_F(DiffCommand, AFolderHasItsSceneriesAndSettingsToo) {
    folder.write("maps/route.scn", "include fog.inc end\n");
    folder.write("maps/fog.inc", "weather visibility 9000 endweather\n");
    folder.write("server/config.lua", "Open77WeatherConfig = { timeScale = 8 }");
    folder.write("server/config.lua.welkin", R"({ "welkin": 1 })");
    folder.write("server/other.lua", "print(1)");
    commitAll(folder);
    EXPECT_EQ(run("diff HEAD: .").status, 0);
    folder.write("maps/fog.inc", "weather visibility 7000 endweather\n");
    folder.write("server/other.lua", "print(2)");
    QFile::rename(folder.path("server/config.lua"), folder.path("config.lua"));
    const Answer answer = run("diff HEAD: .");
    EXPECT_EQ(answer.status, 1);
    EXPECT_EQ(answer.out, "config.lua, The whole file: added\nmaps/route.scn, Weather: visibility 9000 m → 7000 m\n"
                          "server/config.lua, The whole file: removed\n");
}

TEST_F(DiffCommand, ALoneIncludeIsReadWithItsScenery) {
    folder.write("route.scn", "include fog.inc 9000 end\n");
    folder.write("fog.inc", "weather visibility (p1) endweather\n");
    folder.write("old", "weather visibility 500 endweather\n");
    EXPECT_THAT(run("diff old fog.inc --path fog.inc").out, HasSubstr("visibility 500 m → 9000 m"));
}

TEST_F(DiffCommand, SaysWhyASideCannotBeRead) {
    folder.write("a.ts", "export const a = 1;");
    EXPECT_THAT(run("diff HEAD:a.ts a.ts").err, HasPattern("git-failed|no-such-revision"));
    commitAll(folder);
    EXPECT_THAT(run("diff nobody:a.ts a.ts").err, HasSubstr("[no-such-revision]"));
    EXPECT_THAT(run("diff HEAD:b.ts a.ts").err, HasSubstr("[not-in-revision]"));
    folder.write("a.ts", "export const a = (;");
    const Answer broken = run("diff a.ts a.ts");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.err, HasSubstr("a.ts:1:"));
    EXPECT_EQ(run("diff a.ts a.ts --json --markdown").status, 2);
}

TEST_F(DiffCommand, ServesAsGitsDifftool) {
    folder.write("route.scn", "include fog.inc 9000 end\n");
    folder.write("fog.inc", "weather visibility (p1) endweather\n");
    writeGame("48");
    commitAll(folder);
    folder.write("route.scn", "include fog.inc 7000 end\n");
    folder.write("new.scn", "weather endweather\n");
    writeGame("24");
    commitAll(folder);
    const QString tool = "difftool.welkin.cmd='" WELKIN_PROGRAM R"(' diff "$LOCAL" "$REMOTE" --path "$MERGED")";
    EXPECT_EQ(runProgram("git", {"-c", tool, "difftool", "-y", "-t", "welkin", "HEAD~1", "HEAD"}).out,
              "game/src/time.ts\n  Day clock: a day lasts 48 min → 24 min (real time)\n"
              "new.scn\n  The whole file: added\n"
              "route.scn\n  Weather: visibility 9000 m → 7000 m\n");
}

TEST_F(DiffCommand, DrawsBeforeAndAfterSideBySide) {
    writeGame("48");
    folder.write(
        "dark.welkin",
        R"({ "welkin": 1, "dayClock": { "periodMs": 2880000, "keys": [{ "at": 0, "color": 0, "alpha": 0.8 }] } })");
    EXPECT_EQ(run("diff game dark.welkin -o both.png --view pixel --date 2027-06-21").status, 1);
    const QImage picture(folder.path("both.png"));
    ASSERT_FALSE(picture.isNull());
    const auto lightOfHalf = [&](int half) {
        const QImage part = picture.copy(half * picture.width() / 2, 0, picture.width() / 2, picture.height());
        return qGray(part.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    };
    EXPECT_GT(lightOfHalf(0), lightOfHalf(1) + 10);
}

} // namespace
} // namespace welkin::test
