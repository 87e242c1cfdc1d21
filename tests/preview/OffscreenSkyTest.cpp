#include "model/viewing/moment/Shot.h"
#include "preview/sky/Viewpoints.h"
#include "tests/preview/RenderTest.h"

namespace welkin {
namespace {

using namespace std::chrono_literals;
using OffscreenSkyTest = RenderTest;

constexpr QSize thumbnail(160, 90);
constexpr std::array qualities{SkyQuality::DraftTimeDrag, SkyQuality::DraftWeatherDrag, SkyQuality::Final};

TEST_F(OffscreenSkyTest, ScrubbingFromNoonToMidnightLeavesNoTrail) {
    const Moment noon = noonWith({layerOf(Genus::Cumulus, 4)});
    Moment midnight = noon;
    midnight.time += 12h;
    const auto fresh = OffscreenSky::create().value();
    for (const SkyQuality quality : qualities) {
        const QImage atNoon = sky->render(noon, thumbnail, quality);
        const QImage firstFrame = sky->render(midnight, thumbnail, quality);
        EXPECT_EQ(firstFrame, fresh->render(midnight, thumbnail, quality));
        EXPECT_LT(psnr(firstFrame, atNoon), 12);
    }
}

TEST_F(OffscreenSkyTest, EveryEditShowsAtOnceAndAsIfDrawnAfresh) {
    const std::vector<std::function<void(Moment&)>> edits{
        [](Moment& moment) { moment.time += 3h; },
        [](Moment& moment) { moment.place.latitude = 20; },
        [](Moment& moment) { moment.cloudDrift.x += 500; },
        [](Moment& moment) { moment.camera.azimuth -= 10; },
        [](Moment& moment) { moment.camera.position.y += 10; },
        [](Moment& moment) { moment.view.distanceMarkers = true; },
        [](Moment& moment) { moment.conditions.visibility = 30000; },
        [](Moment& moment) { moment.conditions.haze = 2000; },
        [](Moment& moment) { moment.conditions.groundFog.visibility = 2000; },
        [](Moment& moment) { moment.conditions.fogNoise = 1; },
        [](Moment& moment) { moment.conditions.seed = 5; },
        [](Moment& moment) { moment.conditions.cloudWind.direction = 10; },
        [](Moment& moment) { moment.conditions.precipitation.kind = PrecipitationKind::Snow; },
        [](Moment& moment) { moment.conditions.clouds[0].coverage = 0.2F; },
        [](Moment& moment) { moment.conditions.clouds[0].base = 600; },
        [](Moment& moment) { moment.conditions.clouds[1].top = 3000; },
        [](Moment& moment) { moment.conditions.clouds[2].density = 0.3F; },
        [](Moment& moment) { moment.conditions.clouds.erase(moment.conditions.clouds.begin()); }};
    const auto other = OffscreenSky::create().value();
    Moment moment = foulWeather();
    QImage before = sky->render(moment, thumbnail, SkyQuality::DraftTimeDrag);
    for (std::size_t index = 0; index < edits.size(); ++index) {
        edits[index](moment);
        const QImage after = sky->render(moment, thumbnail, SkyQuality::DraftTimeDrag);
        EXPECT_NE(after, before) << "edit " << index;
        other->render({}, {8, 8}, SkyQuality::Final); // leaves nothing to reuse
        EXPECT_EQ(after, other->render(moment, thumbnail, SkyQuality::DraftTimeDrag)) << "edit " << index;
        before = after;
    }
}

TEST_F(OffscreenSkyTest, DrawsAnySizeUpToTheLargestAndRefusesTheRest) {
    for (const QSize size : {QSize(1, 1), QSize(3, 101), QSize(4097, 2)})
        for (const SkyQuality quality : qualities) EXPECT_EQ(sky->render(noonWith({}), size, quality).size(), size);
    for (const QSize size : {QSize(Shot::maxSide, 2), QSize(2, Shot::maxSide)})
        EXPECT_EQ(sky->render(noonWith({}), size, SkyQuality::DraftWeatherDrag).size(), size);
    for (const QSize size : {QSize(0, 10), QSize(-1, -1), QSize(10, Shot::maxSide + 1)}) {
        EXPECT_TRUE(sky->render(noonWith({}), size, SkyQuality::Final).isNull());
        EXPECT_TRUE(sky->failure().contains("16384"));
    }
}

} // namespace
} // namespace welkin
