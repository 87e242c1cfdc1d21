#include "tests/app/CommandLine.h"

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, SetsTheKeyThatIsReachedAtAnHour) {
    const std::string start = "time 6:00 endtime\r\nweather clouds cu sct endweather\r\n";
    folder.write("a.scn", start + "FirstInit\r\n");
    EXPECT_EQ(run("set a.scn --time 09:00 --over 1200 visibility 800").status, 0);
    EXPECT_EQ(run("set a.scn --time 9:00 temperature -3").status, 0);
    EXPECT_EQ(
        folder.read("a.scn"),
        start +
            "event weather_1 updatevalues -9600 __simulation.metar visibility,800,temperature,-3 1200 * endevent\r\n"
            "FirstInit\r\n");

    EXPECT_EQ(run("set a.scn --time 09:00 clouds.0 cb bkn").status, 0);
    EXPECT_EQ(run("resolve a.scn --time 09:00 --json").json()["clouds"].size(), 1);
    EXPECT_EQ(run("resolve a.scn --time 09:00 --as-game --json").json()["clouds"].size(), 2);
    EXPECT_EQ(run("check a.scn").out, "");
}

TEST_F(CommandLine, AKeyKeepsItsLookWhateverIsPutBeforeIt) {
    folder.write("a.scn", "time 6:00 endtime\nFirstInit\n");
    ASSERT_EQ(run("set a.scn --time 09:40 look clear").status, 0);
    const nlohmann::json clear = run("resolve a.scn --time 12:00 --json").json();
    ASSERT_EQ(run("set a.scn --time 09:00 look thunderstorm").status, 0);
    ASSERT_EQ(run("set a.scn look fog").status, 0);
    const nlohmann::json after = run("resolve a.scn --time 12:00 --json").json();
    for (const char* part : {"visibility", "haze", "clouds", "precipitation", "cloudWind"})
        EXPECT_EQ(after[part], clear[part]) << part;
    EXPECT_EQ(after["groundFog"]["thickness"], 0);
    EXPECT_EQ(run("check a.scn").status, 0);
}

TEST_F(CommandLine, ALookEndsTheColdOfAnEarlierKey) {
    folder.write("a.scn", "time 6:00 endtime\nweather temperature 7 endweather\nFirstInit\n");
    ASSERT_EQ(run("set a.scn --time 07:00 look blizzard").status, 0);
    ASSERT_EQ(run("set a.scn --time 09:00 look fair").status, 0);
    EXPECT_EQ(run("resolve a.scn --time 09:00 --json").json()["temperature"], 7);
}

TEST_F(CommandLine, AStepNeverSetsOutFromASkyThatAtmoLeavesToChance) {
    folder.write("a.scn", "atmo 0 0 0 1000 1000 0 0 0 -2 endatmo\ntime 06:00 endtime\n"
                          "event d updatevalues -1200 __simulation.metar 4000_RA_OVC010 120 * endevent\nFirstInit\n");
    ASSERT_EQ(run("set a.scn --time 06:22 visibility 2000").status, 0);
    EXPECT_THAT(folder.read("a.scn"), testing::AllOf(HasSubstr("d_step"), HasSubstr("endweather")));
}

TEST_F(CommandLine, RefusesAWrongHourOrLengthOfAKey) {
    const std::string text = "time 6:00 endtime\n";
    folder.write("a.scn", text);
    EXPECT_EQ(run("set a.scn --time 9h haze 100").status, 2);
    EXPECT_EQ(run("set a.scn --time 9:00 --over=-5 haze 100").status, 2);
    EXPECT_EQ(run("set a.scn --over 5 haze 100").status, 2);
    const Answer early = run("set a.scn --time 5:00 haze 100");
    EXPECT_EQ(early.status, 1);
    EXPECT_THAT(early.err, HasSubstr("The scenery starts at 06:00"));
    EXPECT_EQ(folder.read("a.scn"), text);
}

TEST_F(CommandLine, DoesNotRuleOutAWeatherThatATrainMayBring) {
    folder.write("a.scn", "event t:event1 updatevalues 0 __simulation.metar 4000_RA 60 * endevent\n");
    const nlohmann::json found = run("find a.scn rain --json").json();
    EXPECT_EQ(found["never"], false);
    EXPECT_EQ(found["mayComeUntimed"], true);
}

} // namespace
} // namespace welkin::test
