#include "tests/app/CommandLine.h"
#include "tests/support/LargeRoute.h"

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, RouteCountsASwitchOnceWithBothItsPaths) {
    folder.write("a.scn", "weather elevation 0 groundfog 15 200 endweather\n"
                          "node -1 0 a track switch 1 1.435 0 0 0 0 flat unvis\n"
                          "0 10 0 0  0 0 0  0 0 0  0 10 100 0 0\n0 10 0 0  0 0 0  0 0 0  0 40 40 0 0 endtrack\n");
    const Answer answer = run("route a.scn --json");
    EXPECT_EQ(answer.status, 0) << answer.err;
    const nlohmann::json expected{{"tracks", 1},   {"trackMetres", 150},        {"lowest", 10},
                                  {"highest", 40}, {"metresInFog", 108.333333}, {"triangles", 0}};
    for (const auto& [key, value] : expected.items()) EXPECT_EQ(answer.json().at(key), value) << key;

    ASSERT_EQ(run("set a.scn groundfog 5 200").status, 0);
    EXPECT_THAT(run("route a.scn").err, HasSubstr("[fog-touches-no-track]"));
    EXPECT_THAT(run("check a.scn").out, HasSubstr("a.scn:1:31: warning: This ground fog touches no track"));
}

TEST_F(CommandLine, RouteReadsAllOfAGeneratedOne) {
    LargeRoute route(3);
    route.writeTo(folder.path({}).toStdU16String(), 2);
    const Answer answer = run("route route.scn --json");
    EXPECT_EQ(answer.err, "");
    EXPECT_EQ(answer.json().at("triangles"), route.triangleCount());
    EXPECT_EQ(answer.json().at("tracks"), route.trackCount());
}

TEST_F(CommandLine, RouteAnswersForASceneryWithoutTracksAndRefusesOtherFiles) {
    folder.write("a.scn", "");
    folder.write("a.welkin", R"({"welkin": 1})");
    EXPECT_EQ(run("route a.scn --json").json().at("lowest"), nullptr);
    const Answer refused = run("route a.welkin");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("[no-route]"));
}

} // namespace
} // namespace welkin::test
