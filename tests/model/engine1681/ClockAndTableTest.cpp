#include "model/base/text/Numbers.h"
#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/ambient/KindLook.h"

#include <gmock/gmock.h>

namespace welkin::ambient {
namespace {

using namespace std::chrono_literals;

Instant afterEpoch(Milliseconds time) {
    return Instant(time);
}

TEST(DayClock, MixesNeighbouringKeysAndNothingAcrossMidnight) {
    DayClock clock({100ms, 10ms, {{0.8, 0x0000FF, 0.5}, {0.2, 0xFF0000, 0}}, {{"dusk", 0.7}, {"day", 0.3}}});
    EXPECT_EQ(clock.at(afterEpoch(40ms)), (DayState{0.5, 0x80007F, 0.24999999999999994, 0.4999999999999999}));
    EXPECT_EQ(clock.at(afterEpoch(-11ms)).color, 0x0000FF);
    EXPECT_EQ(clock.at(afterEpoch(-10ms)).color, 0xFF0000);
    EXPECT_EQ(clock.idAt(0.1), "dusk");
    EXPECT_EQ(clock.idAt(0.3), "day");
    EXPECT_EQ(clock.timeOf(0.5, afterEpoch(0ms)), afterEpoch(140ms));
    clock.hold(0.2);
    EXPECT_EQ(clock.at(afterEpoch(77ms)).phase, 0.19999999999999996);
}

TEST(Colour, RoundsHalvesUpAndCapsAGrade) {
    EXPECT_EQ(mixRgb(0, 0x010305, 0.5), 0x010203);
    EXPECT_EQ(mixToWhite(0x000000, 0.5), 0x808080);
    EXPECT_EQ(tintNight({.color = 0, .night = 0.5}, 0x646464), 0x1E1E1E);
    EXPECT_EQ(gradeAt({0x123456, 0.1, 0.3}, 1), (Tint{0x123456, 0.14}));
    EXPECT_EQ(phaseText(0.7), "16:47");
}

TEST(Forecast, HashesAndPrintsAsJavaScriptDoes) {
    EXPECT_EQ(hash01("sky:lowland:2498280"), 695387515 / 0x1p32);
    for (const auto& [number, text] : {std::pair(1e21, "1e+21"),
                                       {-1e20, "-100000000000000000000"},
                                       {0x1p60, "1152921504606847000"},
                                       {1.5e-7, "1.5e-7"},
                                       {-0., "0"}})
        EXPECT_EQ(javaScriptText(number), text);
}

TEST(Forecast, SharesAreWhatIsRolledByTheListThatDecides) {
    const WeatherTable table{1min,
                             0s,
                             {{"wood", {{"fog", 9}, {"rain", 0, {{0.2, 0.3}}}}}, {"cave", {}}},
                             {{"b", {"wood"}, {{"snow", 1}}},
                              {"low", {"wood", "cave"}, {{"clear", 4}, {"rain", 3}}},
                              {"7", {"wood"}, {{"ash", 1}}}}};
    const Forecast wood(table, "wood");
    EXPECT_EQ(wood.decidingSky()->id, "low");
    EXPECT_THAT(wood.shares(), testing::ElementsAre(testing::Pair("clear", testing::DoubleEq(4. / 7)),
                                                    testing::Pair("rain", testing::DoubleEq(3. / 7))));
    int rainy = 0;
    for (int slot = 0; slot < 10000; ++slot) {
        const Weather weather = wood.inSlot(slot);
        rainy += weather.kind == "rain" && weather.intensity >= 0.2 && weather.intensity <= 0.3 ? 1 : 0;
        ASSERT_EQ(Forecast(table, "cave").inSlot(slot), Weather());
    }
    EXPECT_NEAR(rainy, 4286, 150);
}

TEST(WeatherTable, OfTwoSkiesTheLaterInJavaScriptsOrderLiesOverAPlace) {
    const WeatherTable table{
        .skies = {{"coast", {"bay", "pier"}}, {"7", {"bay", "hill"}}, {"2", {"hill"}}, {"east", {"pier"}}}};
    const SkiesByPlace skies(table);
    for (const auto& [place, sky] : {std::pair("bay", "coast"), {"hill", "7"}, {"pier", "east"}}) {
        EXPECT_EQ(table.skyOver(place)->id, sky);
        EXPECT_EQ(skies.over(place), table.skyOver(place));
    }
    EXPECT_EQ(skies.over("cave"), nullptr);
}

TEST(Forecast, FadesOnlyWhereTheKindChanges) {
    const WeatherTable table{100s, 10s, {{"fen", {{"clear", 1}, {"rain", 1}}}}};
    const Forecast fen(table, "fen");
    for (int slot = 0; slot < 40; ++slot) {
        const auto expected = [&](int neighbour, double faded) {
            return fen.inSlot(slot).intensity * (fen.inSlot(neighbour).kind == "rain" ? 1 : faded);
        };
        EXPECT_EQ(fen.at(afterEpoch(100s * slot + 2s)).intensity, expected(slot - 1, 0.2));
        EXPECT_EQ(fen.at(afterEpoch(100s * slot + 95s)).intensity, expected(slot + 1, 0.5));
    }
}

TEST(KindLook, GrowsWithTheIntensity) {
    EXPECT_FALSE(lookOf({"rain", 0}).precipitation.falls());
    EXPECT_EQ(lookOf({"snow", 0.5}).precipitation, (Precipitation{PrecipitationKind::Snow, 0.45F}));
    EXPECT_GT(lookOf({"fog", 1}).groundFog.thickness, lookOf({"fog", 0.3}).groundFog.thickness);
}

} // namespace
} // namespace welkin::ambient
