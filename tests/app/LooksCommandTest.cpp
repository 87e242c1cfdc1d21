#include "model/base/text/Ascii.h"
#include "tests/support/Folder.h"
#include "tests/support/Patterns.h"

#include <QProcess>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace welkin::test {
namespace {

/// Runs the real `welkin`, with a folder of looks of its own.
class LooksCommand : public testing::Test {
protected:
    /// Gives the exit status.
    int run(const QString& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder.path("data"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path({}));
        process.start(WELKIN_PROGRAM, QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(-1));
        out = process.readAllStandardOutput().toStdString();
        err = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    nlohmann::json resolved(const QString& arguments) {
        EXPECT_EQ(run("resolve --json " + arguments), 0) << err;
        return nlohmann::json::parse(out);
    }

    Folder folder;
    std::string out;
    std::string err;
};

TEST_F(LooksCommand, ListsTheUsersLooksFirstAndNamesABrokenOne) {
    folder.write("data/Welkin/looks/My dusk.welkin", R"({"welkin": 1, "sky": "visibility 777"})");
    folder.write("data/Welkin/looks/cut.welkin", "{\n\"welkin\": 1,\n\"sky\" 5");
    ASSERT_EQ(run("looks --json"), 0);
    EXPECT_THAT(err, HasPattern("cut.welkin:3:[0-9]+: warning: .*broken-look"));
    std::vector<std::string> names;
    for (const std::string_view line : ascii::split(out, [](char byte) { return byte == '\n'; }))
        names.push_back(nlohmann::json::parse(line)["name"]);
    EXPECT_EQ(names.at(0), "My dusk");
    EXPECT_THAT(names, testing::Contains("Thunderstorm"));

    folder.write("a.welkin", R"({"welkin": 1, "sky": "groundfog 20"})");
    EXPECT_EQ(run("set a.welkin look my DUSK"), 0);
    EXPECT_EQ(folder.read("a.welkin"), R"({"welkin": 1, "sky": "visibility 777"})");
}

TEST_F(LooksCommand, ReplacesTheWeatherOfTheStartAKeyOrAPreset) {
    folder.write("route.scn", "time 7:00 endtime\r\natmo 0 0 0 300 300 0 0 0 1.4 endatmo\r\nFirstInit\r\n");
    ASSERT_EQ(run("set route.scn look valley-fog"), 0) << err;
    ASSERT_EQ(run("set route.scn --time 09:00 look thunderstorm"), 0) << err;
    EXPECT_EQ(run("check route.scn"), 0) << out;
    EXPECT_EQ(resolved("route.scn --time 08:00")["report"], "20003KT 0200 MIFG SCT115");
    const nlohmann::json storm = resolved("route.scn --as-game --time 09:00")["report"];
    EXPECT_EQ(storm, "24026KT 9999 +RA SCT015 BKN026CB 18/");

    folder.write("a.welkin", R"({"welkin": 1})");
    ASSERT_EQ(run("set a.welkin presets.fog.look Thunderstorm"), 0) << err;
    EXPECT_EQ(resolved("a.welkin --preset fog")["report"], storm);
}

TEST_F(LooksCommand, AnswersAnUnknownNameWithTheKnownOnesAndTakesAFile) {
    const std::string text = "weather visibility 900 endweather";
    folder.write("route.scn", text);
    EXPECT_EQ(run("set route.scn look hail"), 1);
    EXPECT_THAT(err, testing::HasSubstr("Thunderstorm, "));
    EXPECT_EQ(folder.read("route.scn"), text);

    folder.write("sent.welkin", R"({"welkin": 1, "sky": "visibility 777"})");
    EXPECT_EQ(run("set route.scn look sent.welkin"), 0);
    EXPECT_EQ(folder.read("route.scn"), "weather visibility 777 endweather");
}

} // namespace
} // namespace welkin::test
