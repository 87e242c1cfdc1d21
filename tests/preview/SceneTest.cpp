#include "preview/ground/Terrain.h"
#include "preview/noise/SplitMix64.h"
#include "preview/sky/Viewpoints.h"
#include "tests/preview/Radiance.h"

namespace welkin {
namespace {

using namespace std::chrono_literals;
using Scene = RadianceTest;

TEST_F(Scene, DraftsAreCloseToTheFinalPicture) {
    Moment dusk = noonWith({layerOf(Genus::Cumulus, 4)});
    dusk.time += 8h;
    for (const Moment& moment : {noonWith({layerOf(Genus::ToweringCumulus, 3)}), dusk, foulWeather()}) {
        const QImage final = sky->render(moment, {480, 270}, SkyQuality::Final);
        for (const SkyQuality draft : {SkyQuality::DraftTimeDrag, SkyQuality::DraftWeatherDrag})
            EXPECT_GT(psnr(sky->render(moment, final.size(), draft), final), 28);
    }
}

TEST_F(Scene, ADraftKeepsTheGroundAtFullSize) {
    const Moment moment = noonWith({});
    const QImage final = sky->render(moment, {480, 270}, SkyQuality::Final);
    const QRect ground(0, 190, 480, 80);
    const QImage halved =
        final.scaled(final.size() / 2, {}, Qt::SmoothTransformation).scaled(final.size(), {}, Qt::SmoothTransformation);
    const QImage draft = sky->render(moment, final.size(), SkyQuality::DraftWeatherDrag);
    EXPECT_GT(psnr(draft.copy(ground), final.copy(ground)), psnr(halved.copy(ground), final.copy(ground)) + 3);
}

TEST_F(Scene, EverySliderCanGoToEitherEnd) {
    SplitMix64 dice(1);
    const auto either = [&](auto low, auto high) { return dice.roll() < 0.5F ? low : high; };
    for (int round = 0; round < 44; ++round) {
        const Metres base = either(0.F, 15000.F);
        Moment moment{.time = midsummerAt(1h * round), .place = {either(-90., 52.), 19}};
        moment.conditions = {.visibility = either(10.F, 200000.F),
                             .haze = either(10.F, 10000.F),
                             .groundFog = {either(0.F, 2000.F), either(10.F, 100000.F)},
                             .fogNoise = either(0.F, 1.F),
                             .clouds = {{genera[round % genera.size()].genus, either(0.001F, 1.F), base,
                                         either(base + 50, 20000.F), either(0.001F, 4.F)}},
                             .precipitation = {PrecipitationKind::Rain, either(0.F, 1.F)},
                             .cloudWind = {0, either(0.F, 100.F)}};
        moment.camera.position.y = either(6.F, either(base + 20, 21000.F));
        const RadianceShot shot = shoot(moment, {256, either(0., either(-90., 90.))}, either(2.F, 120.F));
        const auto unsound = [](glm::vec4 texel) {
            return !all(greaterThanEqual(texel, glm::vec4(0))) || any(isinf(texel));
        };
        EXPECT_EQ(std::ranges::count_if(shot.image.texels, unsound), 0) << "round " << round;
    }
}

TEST_F(Scene, NothingJumpsThroughDuskAndMidnight) {
    Moment moment = noonWith({layerOf(Genus::Cumulus, 3)});
    moment.time = std::chrono::sys_days(2027y / 1 / 20) + 14h;
    moment.camera = {.azimuth = 90, .altitude = 35}; // away from the sun's disc and from moving shadows
    const auto picture = [&] { return sky->render(moment, {64, 36}, SkyQuality::DraftTimeDrag); };
    for (QImage before = picture(); moment.time < std::chrono::sys_days(2027y / 1 / 20) + 17h;) {
        moment.time += 30s;
        const QImage after = picture();
        ASSERT_GT(psnr(before, after), 35) << ephemerisAt(moment.time, {}).sun.altitude;
        before = after;
    }
    moment.time = midsummerAt(24h) - 50ms;
    const QImage beforeMidnight = picture();
    moment.time += 100ms;
    EXPECT_GT(psnr(beforeMidnight, picture()), 55);
}

TEST_F(Scene, LampsComeOnWithDuskAndGloomAndGlowInFog) {
    // The platform against the meadow, which no lamp reaches.
    const auto lamplight = [&](Moment moment) {
        moment.camera.position = {-57, 30, 17.5F};
        const float platform = shoot(moment, nadir, 4).mean().r;
        moment.camera.position.x = 250;
        return platform / shoot(moment, nadir, 4).mean().r;
    };
    const Moment grey = noonWith({layerOf(Genus::Stratus, 8)});
    Moment gloom = noonWith({{Genus::Nimbostratus, 1, 300, 6000, 2}});
    Moment night = grey;
    night.time += 12h;
    EXPECT_GT(lamplight(gloom), 1.5 * lamplight(grey));
    EXPECT_GT(lamplight(night), 20 * lamplight(grey));

    const float clearGlow = shoot(night, {290, 6}, 5).mean().r;
    night.conditions.groundFog = {50, 150};
    EXPECT_GT(shoot(night, {290, 6}, 5).mean().r, 3 * clearGlow);
}

TEST_F(Scene, AutomaticPrecipitationIsSnowAtOneDegreeOrBelow) {
    const auto picture = [&](PrecipitationKind kind, Celsius temperature) {
        Moment moment = noonWith({layerOf(Genus::Nimbostratus, 8)});
        moment.conditions.precipitation = {kind, 0.7F};
        moment.conditions.temperature = temperature;
        return sky->render(moment, {160, 90}, SkyQuality::DraftTimeDrag);
    };
    EXPECT_EQ(picture(PrecipitationKind::Auto, 1), picture(PrecipitationKind::Snow, 10));
    EXPECT_EQ(picture(PrecipitationKind::Auto, 2), picture(PrecipitationKind::Rain, -10));
    EXPECT_LT(psnr(picture(PrecipitationKind::Auto, 1), picture(PrecipitationKind::Auto, 2)), 25);
}

TEST(CameraBookmarks, StandWhereTheirNamesSay) {
    const Conditions conditions = foulWeather().conditions;
    EXPECT_EQ(cameraAt(Viewpoint::Trackside, conditions), Camera{});
    EXPECT_GT(cameraAt(Viewpoint::Hilltop, conditions).position.y, 150);
    EXPECT_LT(cameraAt(Viewpoint::Valley, conditions).position.y, -20);
    EXPECT_GT(cameraAt(Viewpoint::AboveClouds, conditions).position.y, conditions.clouds[2].top);
    for (const Viewpoint viewpoint :
         {Viewpoint::Trackside, Viewpoint::Hilltop, Viewpoint::Valley, Viewpoint::AboveClouds})
        EXPECT_EQ(withinBounds(cameraAt(viewpoint, conditions)), cameraAt(viewpoint, conditions));
}

TEST(CameraBookmarks, NoCameraGoesBelowTheTerrain) {
    SplitMix64 dice(2);
    for (int round = 0; round < 1000; ++round) {
        const glm::vec3 position = withinBounds({.position = (glm::vec3(dice.roll4()) - 0.5F) * 12000.F}).position;
        ASSERT_GT(position.y, terrainHeight({position.x, position.z}) + 1);
    }
}

} // namespace
} // namespace welkin
