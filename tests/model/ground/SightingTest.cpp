#include "model/ground/Sighting.h"

#include <gmock/gmock.h>

#include <cmath>

namespace welkin::ground {
namespace {

constexpr Degrees noonSun = 45;
constexpr Degrees midnightSun = -30;

Conditions valleyFog() {
    return {.visibility = 30000, .groundFog = {.thickness = 60, .visibility = 250}};
}

double boardRange(const Conditions& conditions, double height) {
    const auto isSeenAt = [&](double ahead) {
        return boardContrast(conditions, {0, height, 0}, {ahead, height, 0}) >= faintestContrast;
    };
    return sightingDistance(isSeenAt, 1e6).value();
}

double signalRange(const Conditions& conditions, Degrees sun) {
    const auto isSeenAt = [&](double ahead) { return signalStrength(conditions, sun, {0, 3, 0}, {ahead, 3, 0}) >= 1; };
    return sightingDistance(isSeenAt, 1e6).value();
}

TEST(Sighting, ABoardIsLostAtTheVisibilityOfTheAirThatItStandsIn) {
    for (const Metres visibility : {50.F, 800.F, 20000.F})
        EXPECT_NEAR(boardRange({.visibility = visibility}, 0), visibility, 0.2);
    EXPECT_NEAR(boardRange(valleyFog(), 3), 250, 1);
    EXPECT_NEAR(boardRange(valleyFog(), -40), 250, 1);
    EXPECT_NEAR(boardRange(valleyFog(), 60), 500, 10) << "the fog is half as dense at its stated top";
    EXPECT_GT(boardRange(valleyFog(), 80), 30000);
}

TEST(Sighting, CloudHidesOnlyWhatLiesInIt) {
    const Conditions low{.clouds = {{Genus::Stratus, 1, 100, 400}}};
    EXPECT_NEAR(boardRange(low, 200), 71, 1);
    EXPECT_GT(boardRange(low, 90), 10000);
}

TEST(Sighting, ASlantingLineIsTheSumOfItsLevelParts) {
    Conditions conditions = valleyFog();
    conditions.haze = 150;
    conditions.clouds = {{Genus::Stratus, 0.5F, 120, 160}};
    constexpr int parts = 4000;
    double sum = 0;
    for (int part = 0; part < parts; ++part) {
        const double height = -100 + 300 * (part + 0.5) / parts;
        sum += opticalDepthBetween(conditions, {0, height, 0}, {500. / parts, height, 0});
    }
    EXPECT_NEAR(opticalDepthBetween(conditions, {0, -100, 0}, {0, 200, 400}), sum, 0.005);
    EXPECT_NEAR(opticalDepthBetween(conditions, {0, 200, 400}, {0, -100, 0}), sum, 0.005);
}

TEST(Sighting, ASignalFollowsAllardsLawAndIsSeenFartherAtNight) {
    const double atNight = signalRange(valleyFog(), midnightSun);
    EXPECT_NEAR(1000 * std::pow(0.05, atNight / 250) / (atNight * atNight), 8e-7, 1e-8);
    const double atNoon = signalRange(valleyFog(), noonSun);
    EXPECT_THAT(atNoon, testing::AllOf(testing::Gt(250), testing::Lt(400)));
    EXPECT_THAT(signalRange(valleyFog(), 0), testing::AllOf(testing::Gt(atNoon), testing::Lt(atNight)));
}

TEST(Sighting, TheDistanceIsWhereSightIsFirstLost) {
    EXPECT_NEAR(sightingDistance([](double ahead) { return ahead < 300 || ahead > 400; }, 1000).value(), 300, 0.1);
    EXPECT_EQ(sightingDistance([](double) { return true; }, 1000), std::nullopt);
    EXPECT_EQ(sightingDistance([](double) { return false; }, 1000), 0);
}

} // namespace
} // namespace welkin::ground
