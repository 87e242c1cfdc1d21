#include "model/engine1681/pixel/DitherVignette.h"
#include "model/engine1681/pixel/NightShade.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;
using namespace std::chrono_literals;

constexpr DayState deepNight{0, 0x000040, 0.5, 1};

TEST(LightStamp, RadiiSnapAndTheCarriedOneSticks) {
    EXPECT_EQ(bucket(0), 2);
    EXPECT_EQ(bucket(13), 14);
    EXPECT_EQ(bucket(35), 32);
    EXPECT_EQ(stickyBucket(32, 37), 32);
    EXPECT_EQ(stickyBucket(32, 38), 40);
    EXPECT_EQ(stickyBucket(10, 11.5), 12);
}

TEST(LightStamp, IsAFlatOvalThatFadesOutwards) {
    const Mask hole = falloff(Falloff::Hole, 20);
    const Mask wash = falloff(Falloff::Wash, 20);
    EXPECT_EQ(hole.height, 34);
    EXPECT_EQ(hole.at(20, 17), 4);
    EXPECT_EQ(hole.at(0, 0), 0);
    EXPECT_EQ(wash.top, 3);
    EXPECT_LT(wash.at(30, 17), hole.at(30, 17));
    EXPECT_EQ(stampAt({50.5, 50}, 20, {}), (LightStamp{20, 31, 33}));
    EXPECT_EQ(centreOf({20, 31, 33}), (Point{51, 50}));
}

TEST(NightShade, DrawsNothingByDayAndTakesThePlacesTintByNight) {
    NightShade night({.tint = 0x640040, .tintShare = 0.5});
    EXPECT_FALSE(night.update(0ms, {.alpha = 0.004}, {}));
    EXPECT_EQ(night.update(0ms, deepNight, {})->shade, (Tint{0x320040, 0.5}));
}

TEST(NightShade, TheCarriedLightGrowsFromItsThreshold) {
    NightShade night({.carriedFrom = 0.5});
    EXPECT_FALSE(night.update(0ms, {.alpha = 0.5, .night = 0.5}, {})->carried);
    EXPECT_EQ(night.update(0ms, {.alpha = 0.5, .night = 0.75}, {})->carried->radius, 32);
    EXPECT_EQ(centreOf(*night.update(0ms, deepNight, {10, 20})->carried), (Point{10, 14}));
}

TEST(NightShade, DimmedLampsKeepTheirHoles) {
    NightShade night({});
    night.addLight({.glowSize = 20});
    night.addLight({.glowSize = 1});
    const DarkSheet bright = *night.update(0ms, deepNight, {});
    night.setLampsDimmed(true);
    const DarkSheet dimmed = *night.update(0ms, deepNight, {});
    EXPECT_FALSE(bright.lamps[1]);
    EXPECT_EQ(dimmed.lamps[0]->radius, 16);
    EXPECT_DOUBLE_EQ(bright.lamps[0]->wash.alpha, 0.21);
    EXPECT_DOUBLE_EQ(dimmed.lamps[0]->wash.alpha, 0.21 * 0.35);
}

TEST(Darkness, AFlickerWaitsForItsStepUnlessSomethingChanges) {
    Darkness cave({0, 0.8});
    cave.addLight({.radius = 20, .flicker = 1});
    const DarkSheet first = *cave.update(0ms, {});
    EXPECT_EQ(first.carried->radius, 80);
    EXPECT_EQ(cave.update(65ms, {}), first);
    const DarkSheet second = *cave.update(66ms, {});
    EXPECT_NE(second.lamps, first.lamps);
    EXPECT_NE(cave.update(70ms, {5, 0})->lamps, second.lamps);
}

TEST(DitherVignette, CoversTheCornersAtTheWorldsResolution) {
    DitherVignette vignette;
    const Mask& edge = vignette.maskFor(100, 60, 3);
    EXPECT_EQ(edge.width, 34);
    EXPECT_EQ(edge.at(0, 0), 1);
    EXPECT_EQ(edge.at(16, 8), 0);
    EXPECT_EQ(vignette.maskFor(100, 60, 0.5).width, 100);
}

TEST(Heartbeat, QuickensDeepensAndMovesInSteps) {
    EXPECT_DOUBLE_EQ(heartbeat(150ms, 0, {.steps = 0}), 0.35);
    EXPECT_NEAR(heartbeat(575ms, 1, {.steps = 0}), 0.75, 1e-12);
    EXPECT_DOUBLE_EQ(heartbeat(150ms, 0), 2. / 6);
}

} // namespace
} // namespace welkin::test
