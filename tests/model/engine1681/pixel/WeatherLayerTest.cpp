#include "model/engine1681/pixel/WeatherLayer.h"

#include "tests/model/engine1681/pixel/Loop.h"

namespace welkin::test {
namespace {

using namespace ambient;

constexpr Weather fullRain{"rain", 1};

WeatherLayer layerOf(const WeatherLook& look, Random random) {
    return {{.looks = {{"rain", look}}}, [](std::string_view) { return 10.; }, std::move(random)};
}

TEST(WeatherLayer, ShowsItsShareOfACappedPool) {
    WeatherLayer layer = layerOf({WeatherMotion::Flake, 10, {"a", "b"}}, seededRandom(1));
    Loop loop;
    EXPECT_EQ(loop.run(layer, 1, Weather{"rain", 0.5}, 0.5).size(), 3);
    EXPECT_EQ(loop.run(layer, 1, Weather{"rain", 7}).size(), 10);
    EXPECT_EQ(layer.sprites()[3].key, "b");
    EXPECT_TRUE(loop.run(layer, 1, Weather{"petals", 1}).empty());
}

TEST(WeatherLayer, ADropSplashesInTwoFramesAndFallsAgain) {
    // It starts at (10, -27), above its ground at 28, and falls 10 pixels a frame.
    WeatherLayer layer =
        layerOf({WeatherMotion::Fall, 1, {"drop"}, {{"first", "second"}}, {{0, 0}}, {{500, 500}}}, always(0.25));
    Loop loop;
    EXPECT_EQ(loop.run(layer, 5, fullRain).at(0).at, (Point{10, 23}));
    const Sprite splash = loop.run(layer, 1, fullRain).at(0);
    EXPECT_EQ(splash.at, (Point{5, 27}));
    EXPECT_EQ(splash.depth, 0);
    EXPECT_EQ(loop.run(layer, 4, fullRain).at(0).key, "first");
    EXPECT_EQ(loop.run(layer, 1, fullRain).at(0).key, "second");
    EXPECT_EQ(loop.run(layer, 5, fullRain).at(0).at, (Point{10, -17}));
}

TEST(WeatherLayer, AFlakeSwaysAndComesBackFromAbove) {
    WeatherLayer layer =
        layerOf({.motion = WeatherMotion::Flake, .max = 1, .keys = {"a"}, .vx = {{0, 0}}}, always(0.5));
    Loop loop;
    EXPECT_EQ(loop.run(layer, 75, fullRain).at(0).at, (Point{46, 19}));
    EXPECT_LT(loop.run(layer, 200, fullRain).at(0).at.y, 0);
}

TEST(WeatherLayer, ABankEntersFromTheLeftAndThickensWithTheFog) {
    WeatherLayer layer = layerOf({WeatherMotion::Bank, 1, {"a"}}, always(0.5));
    Loop loop;
    const Sprite bank = loop.run(layer, 1, Weather{"rain", 0.6}).at(0);
    EXPECT_EQ(bank.at, (Point{-10, 50}));
    EXPECT_DOUBLE_EQ(bank.alpha, 0.65);
    EXPECT_EQ(loop.run(layer, 499, fullRain).at(0).at, (Point{45, 50}));
    EXPECT_LT(loop.run(layer, 600, fullRain).at(0).at.x, 0);
}

TEST(WeatherLayer, AFaintTintIsLeftOut) {
    const WeatherLook look{.tint = 0x102030, .tintAlpha = 0.2};
    EXPECT_EQ(weatherTint(look, 0.5), (Tint{0x102030, 0.1}));
    EXPECT_FALSE(weatherTint(look, 0.01));
}

} // namespace
} // namespace welkin::test
