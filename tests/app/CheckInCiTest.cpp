#include "tests/app/CommandLine.h"

namespace welkin::test {
namespace {

class CheckInCi : public CommandLine {
protected:
    CheckInCi() { environment.remove("GITHUB_WORKSPACE"); }

    /// The lines of the findings of that text.
    std::vector<int> linesFoundIn(const QString& name, std::string_view text, const QString& options = {}) const {
        folder.write(name, text);
        const Answer answer = run("check --format sarif " + name + options);
        const nlohmann::json results = answer.json()["runs"][0]["results"];
        std::vector<int> lines;
        for (const auto& each : results)
            if (each["level"] != "note")
                lines.push_back(each["locations"][0]["physicalLocation"]["region"]["startLine"]);
        EXPECT_EQ(answer.status, lines.empty() ? 0 : 1);
        return lines;
    }
};

TEST_F(CheckInCi, NamesFilesAsTheRepositoryDoesAndKeepsTextAsText) {
    folder.write("mine/100%, new.scn", "weather 50%{0} endweather\ninclude ../sky.inc end");
    folder.write("sky.inc", "\nweather visibility 5 endweather");
    EXPECT_THAT(run("check .").out, testing::HasSubstr("\nsky.inc:2:20: warning"));
    const std::string annotations = run("check --format github \"" + folder.path("mine") + u'"').out;
    EXPECT_THAT(annotations,
                testing::StartsWith("::warning file=mine/100%25%2C new.scn,line=1,col=9,title=unknown-word::'50%25"));
    EXPECT_THAT(annotations, testing::HasSubstr("\n::warning file=sky.inc,line=2,col=20,title=out-of-range::"));

    const nlohmann::json log = run("check --format sarif ./mine").json();
    EXPECT_EQ(log["version"], "2.1.0");
    const nlohmann::json& results = log["runs"][0]["results"];
    EXPECT_EQ(results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "mine/100%25%2C%20new.scn");
    EXPECT_THAT(results.dump(), testing::HasSubstr("{{0}}"));
    for (const auto& each : results)
        EXPECT_EQ(log["runs"][0]["tool"]["driver"]["rules"][each["ruleIndex"].get<int>()]["id"], each["ruleId"]);

    environment.insert("GITHUB_WORKSPACE", folder.path(".."));
    EXPECT_THAT(run("check --format github sky.inc").out,
                testing::HasSubstr("file=" + QDir(folder.path({})).dirName().toStdString() + "/sky.inc,"));
}

TEST_F(CheckInCi, ACommentAcceptsTheNamedFindingsOfItsLineOrOfTheNext) {
    EXPECT_THAT(linesFoundIn("a.scn", "\xEF\xBB\xBF// welkin-accept out-of-range\r\n"
                                      "weather visibility 5\r\n"
                                      "fognoise 7 /* Welkin-Accept: unknown-word, OUT-OF-RANGE on purpose */\r\n"
                                      "haze 1\r\n"
                                      "\t// welkin-accept unknown-word\r\n"
                                      "\t// The reason takes a line more.\r\n"
                                      "drizzle groundfog 10 1\r\n"
                                      "// welkin-accept unknown-word\r\n"
                                      "\r\n"
                                      "seed 1 sleet endweather"),
                testing::ElementsAre(4, 7, 10));

    const std::string table = "const table = { slotMs: 1000, places: { a: [{ kind: 'rain', weight: 1 }] },\n"
                              "  fadeMs: 5000 };";
    ASSERT_THAT(linesFoundIn("a.ts", table), testing::ElementsAre(2));
    const std::string code = run("check a.ts --json").json()["code"];
    EXPECT_THAT(linesFoundIn("a.ts", table + " // welkin-accept " + code), testing::IsEmpty());
    EXPECT_THAT(run("forecast a.ts --place a").err, testing::Not(testing::HasSubstr(code)));

    folder.write("a.welkin", R"({"welkin": 1, "presets": [{"name": "rain"}]})");
    ASSERT_EQ(run("convert a.welkin config.lua").status, 0);
    std::string config = folder.read("config.lua");
    const std::size_t weight = config.find("weight");
    ASSERT_THAT(linesFoundIn("config.lua", config.insert(weight, "wieght = 1, ")), testing::SizeIs(1));
    EXPECT_THAT(linesFoundIn("config.lua", config.insert(weight, "--[[ welkin-accept misspelt-key ]] ")),
                testing::IsEmpty());
}

TEST_F(CheckInCi, AnErrorCannotBeAcceptedAndWhatIsAcceptedIsNotRepaired) {
    folder.write("a.ts", "new DayClock({ `");
    const std::string code = run("check a.ts --json").json()["code"];
    EXPECT_THAT(linesFoundIn("a.ts", "// welkin-accept " + code + "\nnew DayClock({ `"), testing::ElementsAre(2));

    const std::string text = "weather metar \"11/10 GRN\" endweather // welkin-accept colour-code-read-as-snow";
    EXPECT_THAT(linesFoundIn("a.scn", text, " --fix"), testing::IsEmpty());
    EXPECT_EQ(folder.read("a.scn"), text);
}

TEST_F(CheckInCi, ReadsTheCompanionOfAGamesFolder) {
    folder.write("game/sky.ts", "new DayClock({ periodMs: 1000, keys: [{ at: 0, color: 0, alpha: 0 }] });");
    folder.write("game/.welkin", R"({"welkin": 1, "vilage": {}})");
    EXPECT_THAT(run("check .").out, testing::HasSubstr("game/.welkin:1:15: warning"));
}

} // namespace
} // namespace welkin::test
