#include "model/engine1681/pixel/Birds.h"
#include "model/engine1681/pixel/Butterflies.h"
#include "model/engine1681/pixel/ChimneySmoke.h"
#include "model/engine1681/pixel/Drift.h"
#include "model/engine1681/pixel/Fireflies.h"
#include "tests/model/engine1681/pixel/Loop.h"

namespace welkin::test {
namespace {

using namespace ambient;
using namespace std::chrono_literals;

constexpr LifeAir stillDay{};
constexpr LifeAir stillNight{.night = 1};

LifeSource middleOfView() {
    return sourceOf({{50, 50}});
}

Drift driftOf(DriftKind kind, LifeSource from = {}, bool sourceOnly = false, double draw = 0) {
    return {{kind, 1, {{"0", "1", "2"}}, sourceOnly}, std::move(from), always(draw)};
}

TEST(LifeSource, GivesUpAfterItsTries) {
    int draws = 0;
    Random random = [&] { return ++draws < 3 ? 0 : 0.9; };
    const std::vector<Box> boxes{{500, 500}, {100, 100}};
    EXPECT_FALSE(sourceOf(boxes, 2)({0, 0, 100, 100}, random));
    EXPECT_EQ(draws, 2);
    EXPECT_EQ(sourceOf(boxes)({0, 0, 100, 100}, random), boxes[1]);
    EXPECT_FALSE(sourceOf({})({0, 0, 100, 100}, random));
}

TEST(Drift, ALeafLiesForAWhileBelowItsTree) {
    Drift leaves = driftOf(DriftKind::Leaf, middleOfView());
    Loop loop;
    const Sprite landed = loop.run(leaves, 56, stillDay).at(0);
    EXPECT_EQ(landed.at.y, 60);
    EXPECT_EQ(landed.key, "0");
    EXPECT_EQ(loop.run(leaves, 80, stillDay).at(0), landed);
    EXPECT_EQ(loop.run(leaves, 3, stillDay).at(0).at.y, 50);
}

TEST(Drift, AnEmberCoolsAsItRises) {
    Drift embers = driftOf(DriftKind::Ember, middleOfView());
    Loop loop;
    EXPECT_EQ(loop.run(embers, 50, stillDay).at(0).key, "1");
    const Sprite cold = loop.run(embers, 50, stillDay).at(0);
    EXPECT_EQ(cold.key, "2");
    EXPECT_EQ(cold.at.y, 30);
}

TEST(Drift, AshRisesFromASourceAndOtherwiseFalls) {
    Drift rising = driftOf(DriftKind::Ash, middleOfView());
    Drift falling = driftOf(DriftKind::Ash);
    EXPECT_EQ(Loop().run(rising, 100, stillDay).at(0).at.y, 44);
    EXPECT_GT(Loop().run(falling, 100, stillDay).at(0).at.y, 10);
}

TEST(Drift, TheWindCarriesSeedsButNotMotes) {
    const auto reach = [](DriftKind kind, double wind) {
        Drift drift = driftOf(kind, {}, false, 0.0625);
        return Loop().run(drift, 50, LifeAir{.wind = wind}).at(0).at.x;
    };
    EXPECT_EQ(reach(DriftKind::Seed, 1) - reach(DriftKind::Seed, 0), 9);
    EXPECT_EQ(reach(DriftKind::Mote, 1), reach(DriftKind::Mote, 0));
}

TEST(Drift, WaitsForLuckForASourceAndToBeEnabled) {
    Drift unlucky = driftOf(DriftKind::Seed, {}, false, 0.09);
    Drift homeless = driftOf(DriftKind::Seed, sourceOf({{900, 900}}), true);
    Drift disabled = driftOf(DriftKind::Seed);
    EXPECT_TRUE(Loop().run(unlucky, 9, stillDay).empty());
    EXPECT_TRUE(Loop().run(homeless, 9, stillDay).empty());
    EXPECT_TRUE(Loop().run(disabled, 9, stillDay, false).empty());
}

TEST(Birds, CrossByDayWithTheirShadows) {
    Birds birds({.flock = {9, 9}, .everyS = {60s, 60s}, .frames = {"up", "down"}, .shadow = "shadow", .maxFlock = 3},
                always(0));
    Loop loop;
    EXPECT_TRUE(loop.run(birds, 150, stillDay).empty());
    EXPECT_TRUE(loop.run(birds, 50, stillNight).empty());
    const Sprites flock = loop.run(birds, 51, stillDay);
    ASSERT_EQ(flock.size(), 6);
    EXPECT_EQ(flock[0].at, (Point{4, 4}));
    EXPECT_EQ(flock[1].at, (Point{16, 50}));
    EXPECT_EQ(flock[2].at, (Point{-2, 8}));
    EXPECT_EQ(flock[4].at, (Point{-2, 0}));
    EXPECT_TRUE(loop.run(birds, 400, stillDay).empty());
}

TEST(Birds, BeatTwiceAndGlide) {
    std::string frames;
    for (int beat = 0; beat < 10; ++beat) frames += std::to_string(birdFrame(beat * 110ms, 0));
    EXPECT_EQ(frames, "0101000001");
}

TEST(Butterflies, CloseOnATargetNearHomeUntilDusk) {
    Butterflies butterflies({1, {{"open", "shut"}}}, middleOfView(), always(0));
    Loop loop;
    EXPECT_EQ(loop.run(butterflies, 1, stillDay).at(0).key, "shut");
    EXPECT_EQ(loop.run(butterflies, 4, stillDay).at(0).key, "open");
    EXPECT_EQ(loop.run(butterflies, 200, stillDay).at(0).at.x, 33);
    EXPECT_TRUE(loop.run(butterflies, 1, LifeAir{.night = 0.4}).empty());
}

TEST(Fireflies, ComeOutAsTheNightDeepensAndBlink) {
    EXPECT_EQ(firefliesOut(10, 0.49), 0);
    EXPECT_EQ(firefliesOut(10, 0.64), 4);
    EXPECT_EQ(firefliesOut(10, 0.9), 10);
    Fireflies fireflies({1, {"dim", "lit"}}, middleOfView(), always(0));
    Loop loop;
    const Sprite lit = loop.run(fireflies, 1, stillNight).at(0);
    EXPECT_EQ(lit.key, "lit");
    EXPECT_EQ(lit.at, (Point{38, 51}));
    EXPECT_EQ(loop.run(fireflies, 24, stillNight).at(0).key, "dim");
    EXPECT_TRUE(loop.run(fireflies, 25, stillNight).empty());
}

TEST(ChimneySmoke, RisesThinsAndLeansWithTheWind) {
    const ChimneySmokeOptions options{.mouths = {{50, 50}, {140, 50}}, .frames = {"young", "old"}, .puffs = 3};
    ChimneySmoke smoke(options, always(0.5));
    Loop loop;
    const Sprites puffs = loop.run(smoke, 151, stillDay);
    ASSERT_EQ(puffs.size(), 3);
    EXPECT_EQ(puffs[0].key, "old");
    EXPECT_EQ(puffs[0].at.y, 32);
    EXPECT_EQ(puffs[2].key, "young");
    EXPECT_TRUE(loop.run(smoke, 1, stillDay, false).empty());
    EXPECT_DOUBLE_EQ(puffOffset(2s, 0.5, 0, 1, options).x - puffOffset(2s, 0.5, 0, 0, options).x, 18);
}

} // namespace
} // namespace welkin::test
