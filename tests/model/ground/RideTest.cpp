#include "model/ground/Curve.h"
#include "model/ground/DriverView.h"
#include "model/ground/FogEdit.h"
#include "model/ground/RouteSurvey.h"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace welkin::ground {
namespace {

Track railBetween(Point start, Point end) {
    return {.paths = {straightPath(start, end)}};
}

/// Eastwards to a switch, whose branch leads north-east. The second track is written backwards, and a little off.
Route forkedLine() {
    return {.tracks = {railBetween({0, 0, 0}, {100, 0, 0}),
                       railBetween({200, 0, 0}, {100.01, 0, 0}),
                       {.paths = {straightPath({200, 0, 0}, {240, 0, 0}), straightPath({200, 0, 0}, {240, 0, 30})}},
                       railBetween({240, 0, 30}, {320, 0, 90}),
                       railBetween({240, 0, 0}, {300, 0, 0}),
                       {.kind = TrackKind::Road, .paths = {straightPath({300, 0, 0}, {900, 0, 0})}}}};
}

Ride rideFrom(const RailNetwork& network, Point place, double east) {
    return {network, network.nearestTo({place, {east, 0, 0}}).value(), farthestSighting};
}

MATCHER_P(IsAt, place, "") {
    return glm::distance(arg.point, place) < 0.05;
}

TEST(Ride, FollowsJoinedTracksAndTheMainPathOfASwitchToTheEnd) {
    const RailNetwork network(forkedLine());
    const Ride ride = rideFrom(network, {30, 50, -8}, 1);
    EXPECT_NEAR(ride.length(), 270, 0.05);
    EXPECT_THAT(ride.poseAt(120), IsAt(Point(150, 0, 0)));
    EXPECT_NEAR(ride.poseAt(120).direction.x, 1, 1e-9);
    EXPECT_THAT(ride.poseAt(250), IsAt(Point(280, 0, 0)));
    EXPECT_THAT(ride.poseAt(400), IsAt(Point(430, 0, 0))) << "straight on, past the end";
}

TEST(Ride, LeavesABranchByTheToeOfItsSwitch) {
    const RailNetwork network(forkedLine());
    const Ride ride = rideFrom(network, {320, 0, 90}, -1);
    EXPECT_NEAR(ride.length(), 350, 0.05);
    EXPECT_THAT(ride.poseAt(350), IsAt(Point(0, 0, 0)));
}

TEST(Ride, DoesNotJoinATrackThatEndsOverIt) {
    const RailNetwork network(
        Route{.tracks = {railBetween({0, 0, 0}, {100, 0, 0}), railBetween({100, 6, 0}, {200, 6, 0})}});
    EXPECT_NEAR(rideFrom(network, {0, 0, 0}, 1).length(), 100, 0.05);
}

TEST(Ride, GoesRoundALoopFarFromTheOrigin) {
    const Point middle(-240000, 300, 180000);
    const Point east(100, 0, 0);
    const Point north(0, 0, 130);
    const RailNetwork network(
        Route{.tracks = {{.paths = {{middle + east, middle + east + north, middle - east + north, middle - east}}},
                         {.paths = {{middle + east, middle + east - north, middle - east - north, middle - east}}}}});
    const Ride ride(network, {}, farthestSighting);
    EXPECT_EQ(ride.length(), farthestSighting);
    EXPECT_THAT(ride.poseAt(10 * network.rails().front().length), IsAt(middle + east));
}

TEST(RouteSurvey, CountsFromTheWesternEndAndBridgesAGap) {
    const RouteSurvey survey(std::make_shared<Route>(
        Route{.tracks = {railBetween({0, 30, 0}, {40, 0, 0}), railBetween({-100, 30, 0}, {0, 30, 0}),
                         railBetween({-1000, 30, 0}, {-1200, 30, 0})}}));
    EXPECT_NEAR(survey.chainageOf({2, 200}), 0, 1e-6);
    EXPECT_NEAR(survey.chainageOf({1, 0}), 1100, 1e-6);
    EXPECT_NEAR(survey.longestChainage(), 1250, 1e-6);
    EXPECT_EQ(RouteSurvey(std::make_shared<Route>()).longestChainage(), 0);
}

TEST(DriverView, SeesFartherUpTheLineOutOfTheFogThanDownIntoIt) {
    const RailNetwork network(Route{.tracks = {railBetween({-4000, 260, 0}, {4000, 460, 0})}});
    Moment moment{.conditions = {.visibility = 30000, .groundFog = {60, 250}}, .reference = 300};
    const auto seenTowards = [&](double east) {
        const Ride ride = rideFrom(network, {0, 0, 0}, east);
        moment.camera = cabCamera(ride.poseAt(0));
        return sightingsOf(moment, ride, 1000);
    };
    const Sightings downhill = seenTowards(-1);
    EXPECT_FALSE(downhill.board.isSeen);
    EXPECT_THAT(downhill.board.range.value(), testing::AllOf(testing::Gt(250), testing::Lt(500)));
    EXPECT_GT(downhill.signal.range.value(), downhill.board.range.value());
    EXPECT_TRUE(seenTowards(1).board.isSeen);
}

TEST(FogEdit, LowersTheElevationOnlyToCoverTrackBelowTheReference) {
    Route route;
    route.viewpoints.emplace_back().camera.position.y = 423;
    const auto withTop = [&](double top, std::optional<double> lowestTrack) {
        Conditions conditions;
        setFogTop(conditions, route, top, lowestTrack);
        return std::pair(conditions.elevation, conditions.groundFog.thickness);
    };
    using testing::Pair;
    EXPECT_THAT(withTop(450.2, 310.5), Pair(std::nullopt, 30));
    EXPECT_THAT(withTop(360, 310.5), Pair(310, 50));
    EXPECT_THAT(withTop(305, 310.5), Pair(std::nullopt, 0));
    EXPECT_THAT(withTop(360, std::nullopt), Pair(std::nullopt, 0));
    EXPECT_THAT(withTop(9000, 310.5), Pair(std::nullopt, 2000));
}

} // namespace
} // namespace welkin::ground
