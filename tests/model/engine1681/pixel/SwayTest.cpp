#include "model/engine1681/pixel/SwayProp.h"

#include <gmock/gmock.h>

#include <set>

namespace welkin::test {
namespace {

using namespace ambient;
using testing::ElementsAre;

TEST(SwayRig, ACrownTurnsOnItsTrunk) {
    const std::vector tree{4, 9, 9, 9, 9, 9, 9, 2, 2, 2};
    EXPECT_EQ(trunkPivot(tree), 7);
    EXPECT_FALSE(trunkPivot(std::vector(10, 5)));
    EXPECT_THAT(buildRig({SwayMode::Crown}, 9, 10, tree).pieces, ElementsAre(Rect{0, 7, 9, 3}));
    EXPECT_THAT(buildRig({SwayMode::Crown}, 9, 10).pieces, ElementsAre(Rect{0, 6, 9, 4}));
}

TEST(SwayRig, ATallTopBendsInTwoStrips) {
    EXPECT_THAT(buildRig({SwayMode::Top}, 8, 38).strips, ElementsAre(SwayStrip{{0, 0, 8, 19}}));
    EXPECT_THAT(buildRig({SwayMode::Top}, 8, 40).strips,
                ElementsAre(SwayStrip{{0, 0, 8, 10}}, SwayStrip{{0, 10, 8, 10}, 0.55, 0.04}));
}

TEST(SwayRig, ClothSwingsWiderAndLaterDownwards) {
    const SwayRig rig = buildRig({.mode = SwayMode::Hang, .cloth = {{2, 0, 99, 6}}}, 8, 10);
    EXPECT_THAT(rig.strips, ElementsAre(SwayStrip{{2, 2, 6, 2}, 0.5}, SwayStrip{{2, 4, 6, 2}, 1, 0.06}));
    EXPECT_THAT(rig.pieces, ElementsAre(Rect{0, 0, 8, 2}, Rect{0, 6, 8, 4}, Rect{0, 2, 2, 4}));
}

TEST(SwayRig, TuftsAreCutOutByVariant) {
    const SwayDef def{.mode = SwayMode::Tufts, .tufts = {{std::nullopt, {{1, 0, 3, 4, 0.5}}}, {2, {}}}};
    const SwayRig rig = buildRig(def, 8, 10);
    EXPECT_THAT(rig.strips, ElementsAre(SwayStrip{{1, 0, 2, 4}, 0.5, 0.04}));
    EXPECT_THAT(rig.pieces, ElementsAre(Rect{0, 4, 8, 6}, Rect{3, 0, 5, 4}, Rect{0, 0, 1, 4}));
    EXPECT_FALSE(SwayProp(def, 8, 10, {.variant = 2}).active());
    EXPECT_FALSE(SwayProp({SwayMode::Top}, 1, 10).active());
}

TEST(SwayProp, AWeakWindMovesNothingWithoutAMinimumReach) {
    const SwayProp oak({SwayMode::Crown, 1, 0.35}, 20, 20);
    const auto reached = [&](const SwayAir& air, bool enabled = true) {
        std::set<double> offsets;
        for (int tenth = 0; tenth < 600; ++tenth) offsets.insert(oak.offsets(Seconds(tenth / 10.), 0, air, enabled)[0]);
        return offsets;
    };
    EXPECT_THAT(reached({.wind = 0.4}), ElementsAre(0));
    EXPECT_THAT(reached({.wind = 0.4, .minReach = 1}), ElementsAre(-1, 0, 1));
    EXPECT_THAT(reached({.wind = 0, .minReach = 1}), ElementsAre(0));
    EXPECT_THAT(reached({.wind = 1}, false), ElementsAre(0));
}

TEST(SwayProp, GustsTravelAlongTheWorld) {
    EXPECT_DOUBLE_EQ(gustAt(Seconds(2), 0, 8, 100), 1);
    EXPECT_DOUBLE_EQ(gustAt(Seconds(4), 25, 8, 100), 1);
}

TEST(TileHash, BelongsToTheWholeTileAndTheSalt) {
    EXPECT_EQ(tileHash(3.9, 4.2), tileHash(3, 4));
    EXPECT_NE(tileHash(3, 4), tileHash(4, 3));
    EXPECT_EQ(tileHash(3, 4, 1), tileHash(3, 135));
}

} // namespace
} // namespace welkin::test
