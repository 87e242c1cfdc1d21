#include "model/ground/FogReach.h"

#include "model/ground/Curve.h"
#include "model/maszyna/route/FogChecks.h"
#include "tests/model/route/RouteText.h"

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// 500 m on the level at 100 m, and then 1,300 m that climb to 600 m.
const std::string climb = straightTrack("a", "0 100 0", "0 100 500") + straightTrack("b", "0 100 500", "0 600 1700") +
                          straightTrack("road", "0 0 0", "0 0 99", "road");

TEST(Curve, FindsAPlaceByItsDistanceEvenWhereTheCurveStandsStill) {
    const ground::Path uneven{{0, 0, 0}, {0, 0, 0}, {100, 0, 0}, {100, 0, 0}};
    for (const double metres : {0., 0.01, 30., 99.9, 100.})
        EXPECT_NEAR(ground::pointAt(uneven, ground::parameterAt(uneven, metres)).x, metres, 1e-5);
    EXPECT_THAT(ground::directionAt(uneven, 0), IsAt(1, 0, 0));
}

TEST(FogReach, MeasuresTheRailInFogAndInCloud) {
    const auto document =
        documentOf(climb + "weather elevation 50 groundfog 150 200 clouds stratus ovc 100 350 endweather");
    const ground::Route route = groundIn(*document).route;
    const ground::RailHeights rail(route);
    const ground::WeatherLevels levels = ground::levelsOf(meant(*document), route);
    EXPECT_EQ(rail.trackCount(), 2);
    EXPECT_NEAR(rail.metres(), 1800, 1e-6);
    EXPECT_EQ(rail.range().value().low, 100);
    EXPECT_EQ(rail.metresBelow(100), 0);
    EXPECT_NEAR(rail.metresInFog(levels), 500 + 1300 * 0.2, 1e-6);
    EXPECT_NEAR(rail.metresInCloud(levels), 1300 * (levels.clouds.at(0).high - 200) / 500, 1e-6);
    EXPECT_EQ(levels.at(199), ground::Air::Fog);
    EXPECT_EQ(levels.at(201), ground::Air::Cloud);
    EXPECT_EQ(levels.at(5000), ground::Air::Clear);
    EXPECT_EQ(ground::referenceHeight({}, route), 100);
}

TEST(FogReach, AFogBelowAllTrackIsAFindingThatFollowsEdits) {
    const auto document = documentOf(climb + "weather elevation 50 groundfog 40 200 endweather");
    EXPECT_THAT(codesOf(*document), IsEmpty()) << "opening reads no route";
    scenery::checkAgainstRoute(*document);
    EXPECT_THAT(codesOf(*document), ElementsAre(RouteCode::FogTouchesNoTrack));
    ASSERT_TRUE(changeWeather(*document, [](Conditions& weather) { weather.groundFog.thickness = 60; }));
    EXPECT_THAT(codesOf(*document), IsEmpty());
    document->undo(document->takeReplacements());
    EXPECT_THAT(codesOf(*document), ElementsAre(RouteCode::FogTouchesNoTrack));
    document->apply({{{}, straightTrack("low", "0 60 0", "0 60 9")}});
    EXPECT_TRUE(scenery::lacksRoute(*document));
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(FogReach, AKeysFogIsCheckedToo) {
    const auto document =
        documentOf(climb + "weather elevation 50 endweather\n"
                           "event e updatevalues -600 __simulation.metar groundfog,30,200 60 * endevent");
    scenery::checkAgainstRoute(*document);
    EXPECT_THAT(codesOf(*document), ElementsAre(RouteCode::FogTouchesNoTrack));
}

TEST(FogReach, OnlyAHillyRouteNeedsAnElevationAndTheFixKeepsTheFogInPlace) {
    const std::string fog = "weather groundfog 40 200 endweather";
    const auto level = documentOf(straightTrack("a", "0 100 0", "0 102 500") + fog);
    scenery::checkAgainstRoute(*level);
    EXPECT_THAT(codesOf(*level), IsEmpty());
    const auto hilly = documentOf(climb + fog);
    scenery::checkAgainstRoute(*hilly);
    ASSERT_THAT(codesOf(*hilly), ElementsAre(RouteCode::FogWithoutElevation));
    hilly->apply(hilly->contents().diagnostics[0].fix);
    EXPECT_EQ(textOf(*hilly), climb + "weather groundfog 40 200 elevation 100 endweather");
    EXPECT_THAT(codesOf(*hilly), IsEmpty());
}

} // namespace
} // namespace welkin::test
