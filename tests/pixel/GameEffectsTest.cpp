#include "model/engine1681/pixel/LightLayer.h"
#include "preview/pixel/Layout.h"
#include "preview/pixel/PixelRenderer.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace ambient;
using namespace std::chrono_literals;

/// No effect at all, over a backdrop whose pixels are given by their position.
PixelMoment bareMoment(QSize size, const std::function<Argb(int x, int y)>& colourAt) {
    PixelMoment moment{
        .switches = {false, false, false, false, false, false, false, false, false, false, false, false, false}};
    Bitmap backdrop(size.width(), size.height());
    village::forEachPixel({0, 0, size.width(), size.height()},
                          [&](int x, int y) { backdrop.at(x, y) = colourAt(x, y); });
    moment.art.backdrop.pixels = std::make_shared<const Bitmap>(std::move(backdrop));
    return moment;
}

PixelMoment greyMoment() {
    return bareMoment({400, 240}, [](int, int) { return qRgb(100, 100, 100); });
}

/// Each pixel's colour tells where it lies.
PixelMoment mapMoment() {
    PixelMoment moment = bareMoment({1200, 1000}, [](int x, int y) { return 0xFF000000 | x << 12 | y; });
    moment.art.view = ViewSize{320, 180};
    return moment;
}

QPoint cornerShown(const PixelMoment& moment) {
    const QRgb corner = PixelRenderer().render(moment, {640, 360}).pixel(0, 0);
    return {static_cast<int>(corner >> 12 & 0xFFF), static_cast<int>(corner & 0xFFF)};
}

TEST(ClockFedGrade, MultipliesByTheClocksColourWithoutACap) {
    PixelMoment moment = greyMoment();
    moment.day = {0, 0x30307A, 0.42, 1};
    moment.switches.grade = true;
    moment.feeds.grade = ClockFeed{.perAlpha = 1};
    // 255 - (255 - 0x30) × 0.42 is 168, and for 0x7A it is 199.
    EXPECT_EQ(PixelRenderer().render(moment, {400, 240}).pixel(9, 9), qRgb(66, 66, 78));
}

TEST(LightLayer, ErasesTheDarkAndThenAddsItsColour) {
    for (const bool smooth : {false, true}) {
        PixelMoment moment = greyMoment();
        moment.art.smooth = smooth;
        moment.switches.lightLayer = true;
        moment.effects.lightLayer = {.ambient = 0x000014, .darkness = 0.8, .tint = 0.4, .squash = 0.5};
        moment.lights.softLights = {{60.5, 60.5, 40, 0xFF0000}, {300.5, 60.5, 40, 0xFF0000, 1, 0, false}};
        const QImage picture = PixelRenderer().render(moment, {400, 240});
        const auto expectAt = [&](int x, int y, QRgb colour) {
            for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
                EXPECT_NEAR(channel(picture.pixel(x, y)), channel(colour), smooth ? 1 : 0) << x << ' ' << y;
        };
        expectAt(60, 60, qRgb(202, 100, 100));
        // At 0.7 of the radius, a quarter of the light is left.
        expectAt(88, 60, qRgb(66, 40, 52));
        expectAt(60, 74, qRgb(66, 40, 52));
        expectAt(60, 81, qRgb(20, 20, 36));
        expectAt(300, 60, qRgb(20, 20, 36));
    }
}

TEST(LightLayer, FlickersByAShareOfTheRadius) {
    EXPECT_DOUBLE_EQ(radiusAt({.x = 1, .y = 2, .radius = 100, .flicker = 0.1}, 0ms),
                     100 + 10 * std::sin(1) * std::sin(2));
}

TEST(Underground, IsDarkEverywhereButAtItsLamps) {
    PixelMoment moment = greyMoment();
    moment.switches.cave = moment.isUnderground = true;
    moment.effects.cave = {0, 1, 0};
    moment.lights.caveLamps = {{{50, 50}, 20}};
    const QImage picture = PixelRenderer().render(moment, {400, 240});
    EXPECT_EQ(picture.pixel(350, 200), qRgb(0, 0, 0));
    EXPECT_GE(qGray(picture.pixel(50, 50)), 100);
}

TEST(MapCamera, FollowsTheHeroPansZoomsAndStopsAtTheEdges) {
    PixelMoment moment = mapMoment();
    moment.hero = {200, 120};
    EXPECT_EQ(cornerShown(moment), QPoint(600 - 160, 500 - 90));
    moment.camera.pan = {30, -10};
    EXPECT_EQ(cornerShown(moment), QPoint(630 - 160, 490 - 90));
    moment.camera = {{}, 1};
    EXPECT_EQ(cornerShown(moment), QPoint(600 - 80, 500 - 45));
    moment.camera = {};
    moment.hero = {400, 0};
    EXPECT_EQ(cornerShown(moment), QPoint(1200 - 320, 0));
}

TEST(MapCamera, NeverDrawsManyMorePixelsThanTheGame) {
    PixelMoment moment = mapMoment();
    moment.art.view = ViewSize{64, 64};
    for (const QSize screen : {QSize(1, 1), QSize(3, 200), QSize(500, 500)}) {
        for (int zoom = MapCamera::farthest; zoom <= MapCamera::nearest; ++zoom) {
            moment.camera.zoom = zoom;
            const Rect view = village::Layout(moment, screen).viewport.view;
            EXPECT_LE(view.w * view.h, 9 * 64 * 64);
            EXPECT_EQ(PixelRenderer().render(moment, screen).size(), screen);
        }
    }
}

TEST(MapCamera, RainStaysWhereItIsWhileTheCameraMoves) {
    PixelMoment moment = mapMoment();
    moment.switches.weather = true;
    moment.weatherKind = "rain";
    moment.weatherIntensity = 1;
    PixelRenderer renderer;
    const QImage before = renderer.render(moment, {320, 180});
    moment.camera.pan = {100, 50};
    EXPECT_EQ(renderer.render(moment, {320, 180}).copy(0, 0, 220, 130), before.copy(100, 50, 220, 130));
    moment.camera.pan = {};
    moment.weatherIntensity = 0;
    EXPECT_NE(renderer.render(moment, {320, 180}), before);
}

} // namespace
} // namespace welkin::test
