#include "tests/app/CommandLine.h"
#include "tests/support/Reports.h"

namespace welkin::test {
namespace {

using testing::HasSubstr;

constexpr auto juneScenery = "weather visibility 900 endweather\r\ntime 7:00 endtime\r\n"
                             "config movelight 172 endconfig\r\nFirstInit\r\n";

TEST_F(CommandLine, ImportsAMorningAndReplacesKeysOnlyByForce) {
    folder.write("a.scn", juneScenery);
    folder.write("morning.txt", morningReports + std::string("the end\n"));
    const Answer first = run("import a.scn morning.txt");
    EXPECT_EQ(first.status, 0);
    EXPECT_THAT(first.out, HasSubstr("-06-15: wrote the starting weather and 5 key"));
    EXPECT_THAT(first.err, HasSubstr("morning.txt:9:1: warning: 'the end' is no weather report"));
    EXPECT_EQ(run("resolve a.scn --json").json()["groundFog"]["visibility"], 600);
    EXPECT_EQ(run("resolve a.scn --time 09:12 --as-game --json").json()["visibility"], 2000);
    EXPECT_EQ(run("check a.scn").status, 0);

    const std::string morning = folder.read("a.scn");
    folder.write("taf.txt", "TAF EPWA 150500Z 1505/1518 17005KT 4000 BR NSC PROB30 1508/1510 0200 FG");
    const Answer refused = run("import a.scn taf.txt");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("--force"));
    EXPECT_EQ(folder.read("a.scn"), morning);
    EXPECT_THAT(run("import a.scn taf.txt --force").err, HasSubstr("[unlikely-left-out]"));
    EXPECT_EQ(run("resolve a.scn --time 11:00 --json").json()["groundFog"]["thickness"], 0);
    EXPECT_EQ(run("import a.scn taf.txt --with-prob").status, 0);
    EXPECT_EQ(run("resolve a.scn --time 11:00 --json").json()["groundFog"]["visibility"], 200);
}

TEST_F(CommandLine, ImportsOneStationOrNothing) {
    folder.write("a.scn", juneScenery);
    folder.write("two.txt", "EPWA 150500Z 27010KT 9999\nEPKK 150500Z 27010KT 3000\n");
    folder.write("none.txt", "No data\n");
    folder.write("a.welkin", R"({"welkin": 1})");
    for (const auto& [arguments, said] : {std::pair{"a.scn two.txt", "EPWA (line 1), EPKK (line 2)"},
                                          {"a.scn two.txt --station EPPO", "[no-such-station]"},
                                          {"a.scn none.txt", "[no-reports]"},
                                          {"a.scn gone.txt", "gone.txt"},
                                          {"a.welkin two.txt", "[no-keys]"}}) {
        const Answer answer = run(QStringLiteral("import ") + arguments);
        EXPECT_EQ(answer.status, 1) << arguments;
        EXPECT_THAT(answer.err, HasSubstr(said));
    }
    EXPECT_EQ(folder.read("a.scn"), juneScenery);
    EXPECT_EQ(run("import a.scn two.txt --station epkk").status, 0);
    EXPECT_EQ(run("resolve a.scn --json").json()["visibility"], 3000);
}

} // namespace
} // namespace welkin::test
