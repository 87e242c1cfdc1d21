#include "preview/pixel/PixelRenderer.h"

#include "tests/support/PixelMoments.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;
using namespace std::chrono_literals;

/// The whole world, one pixel for each of its own.
constexpr QSize worldSize(400, 240);

QImage pictureOf(const PixelMoment& moment, QSize size = worldSize) {
    return PixelRenderer().render(moment, size);
}

TEST(PixelRenderer, EveryArtPixelHasTheSameSizeAtOddSizes) {
    for (const auto& [size, zoom] :
         {std::pair{QSize(961, 541), 3}, {{803, 377}, 3}, {{333, 1001}, 5}, {{1279, 719}, 4}}) {
        const QImage small = pictureOf(busyMoment("rain"), {size.width() / zoom, size.height() / zoom});
        const QImage large = pictureOf(busyMoment("rain"), size);
        ASSERT_EQ(large.size(), size);
        const QRect art(QPoint(size.width() % zoom / 2, size.height() % zoom / 2), small.size() * zoom);
        EXPECT_EQ(large.copy(art), small.scaled(art.size())) << size.width();
    }
}

TEST(PixelRenderer, TakesAnySize) {
    EXPECT_TRUE(pictureOf({}, {0, 10}).isNull());
    for (const QSize size : {QSize(1, 1), QSize(5000, 2), QSize(3, 900)})
        EXPECT_EQ(pictureOf(busyMoment("fog"), size).size(), size);
}

TEST(PixelRenderer, GivesTheSamePictureAfterAnyHistory) {
    const std::vector<std::function<void(PixelMoment&)>> detours{
        [](PixelMoment& each) { each.time -= 17ms; },
        [](PixelMoment& each) { each.time += 17ms; },
        [](PixelMoment& each) { each.time -= 50s; },
        [](PixelMoment& each) { each.time += 9h; },
        [](PixelMoment& each) { each.seed = 5; },
        [](PixelMoment& each) { each.air.wind = 0.1; },
        [](PixelMoment& each) { each.day.night = 0.95; },
        [](PixelMoment& each) { each.weatherKind = "ash"; },
        [](PixelMoment& each) { each.weatherIntensity = 0.2; },
        [](PixelMoment& each) { each.effects.weatherColors = {.rainHead = 0xFFFF0000, .mist = 0xFFFF0000}; },
        [](PixelMoment& each) { each.effects.vignette.from = 0.1; },
        [](PixelMoment& each) { each.effects.drifts.erase(each.effects.drifts.begin()); },
        [](PixelMoment& each) { each.switches.reducedEffects = true; }};
    for (const char* kind : {"rain", "fog"}) {
        const PixelMoment moment = busyMoment(kind);
        const QImage wanted = pictureOf(moment);
        PixelRenderer renderer;
        renderer.render(moment, {300, 200});
        for (int index = 0; const auto& detour : detours) {
            PixelMoment other = moment;
            detour(other);
            EXPECT_NE(renderer.render(other, worldSize), wanted) << kind << index;
            EXPECT_EQ(renderer.render(moment, worldSize), wanted) << kind << index;
            ++index;
        }
    }
}

TEST(PixelRenderer, EverySwitchChangesThePicture) {
    using S = PixelSwitches;
    for (int index = 0; const auto each : {&S::weather, &S::grade, &S::night, &S::cave, &S::sway, &S::vignette,
                                           &S::drift, &S::birds, &S::butterflies, &S::fireflies, &S::smoke, &S::hud,
                                           &S::reducedEffects, &S::batterySaver, &S::fewerLights, &S::reducedFlashes}) {
        PixelRenderer renderer;
        PixelMoment moment = busyMoment("snow");
        bool changed = false;
        // Birds come and go.
        for (int second = 0; second < 60 && !changed; ++second, moment.time += 1s) {
            PixelMoment switched = moment;
            switched.switches.*each = !(moment.switches.*each);
            changed = renderer.render(switched, worldSize) != renderer.render(moment, worldSize);
        }
        EXPECT_TRUE(changed) << index;
        ++index;
    }
}

TEST(PixelRenderer, OnlyAGradeOnTopTintsTheHud) {
    const QPoint badge(394, 6);
    const QPoint meadow(240, 220);
    PixelMoment moment;
    const QImage plain = pictureOf(moment);
    moment.grade = {0xFF0000, 0.1, 0.1};
    const QImage top = pictureOf(moment);
    moment.gradePlacement = GradePlacement::Bottom;
    const QImage bottom = pictureOf(moment);
    EXPECT_EQ(bottom.pixel(badge), plain.pixel(badge));
    EXPECT_NE(top.pixel(badge), plain.pixel(badge));
    EXPECT_EQ(top.pixel(meadow), bottom.pixel(meadow));
    EXPECT_EQ(qRed(top.pixel(meadow)), qRed(plain.pixel(meadow)));
    EXPECT_NEAR(qGreen(top.pixel(meadow)), 0.9 * qGreen(plain.pixel(meadow)), 1);
}

TEST(PixelRenderer, TheHeroLightsTheNightAndTheCave) {
    const QPoint meadow(240, 220);
    const QPoint caveFloor(80, 80);
    PixelMoment moment;
    moment.switches.reducedEffects = true;
    const int byDay = qGreen(pictureOf(moment).pixel(meadow));
    moment.day = {0, 0x000000, 0.5, 1};
    const QImage away = pictureOf(moment);
    EXPECT_NEAR(qGreen(away.pixel(meadow)), byDay / 2., 1);
    moment.hero = {252, 226};
    EXPECT_GE(qGreen(pictureOf(moment).pixel(meadow)), byDay);
    moment.hero = {92, 92};
    EXPECT_GT(qGreen(pictureOf(moment).pixel(caveFloor)), 2 * qGreen(away.pixel(caveFloor)));
}

TEST(PixelRenderer, DrawsTheGamesOwnLookAndTextures) {
    constexpr QRgb magenta = 0xFFFF00FF;
    PixelMoment moment{.weatherKind = "petals", .weatherIntensity = 1};
    EXPECT_EQ(pictureOf(moment), pictureOf({}));
    moment.effects.weather.looks["petals"] = {WeatherMotion::Flake, 50, {"petal", "missing"}};
    moment.effects.textures["petal"] = Bitmap(1, 1, magenta);
    const QImage picture = pictureOf(moment);
    const auto* pixels = reinterpret_cast<const QRgb*>(picture.constBits());
    EXPECT_THAT(std::count(pixels, pixels + picture.sizeInBytes() / 4, magenta),
                testing::AllOf(testing::Gt(10), testing::Lt(30)));
}

TEST(PixelRenderer, SurvivesSenselessOptions) {
    PixelMoment moment = busyMoment("snow");
    moment.time = Instant(-123456.5ms);
    moment.hero = {1e300, -1e300};
    moment.air = {1e9, 0, 0};
    PixelEffects& effects = moment.effects;
    effects.weather.looks["snow"].vy = {{-5, 0}};
    effects.night.lampScale = 1e12;
    effects.sway.banner.cloth = {{-50, 30, 900, -4}};
    effects.drifts = {{DriftKind::Leaf, -3, {{"a"}}}, {DriftKind::Ember, 4, {{}}}, {DriftKind::Mote, 4}};
    effects.birds.flock = {9, -9};
    effects.fireflies.count = 2'000'000'000;
    effects.smoke.lifeMs = 0ms;
    effects.heartbeat = {0, 0ms, 0ms};
    const QImage picture = pictureOf(moment);
    EXPECT_EQ(picture.size(), worldSize);
    EXPECT_EQ(picture, pictureOf(moment));
}

} // namespace
} // namespace welkin::test
