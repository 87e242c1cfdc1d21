#include "preview/sky/RenderDevice.h"
#include "preview/sky/SkyRenderer.h"
#include "preview/sky/SkyStill.h"
#include "preview/sky/Viewpoints.h"
#include "tests/preview/GrassPlain.h"
#include "tests/preview/Skies.h"

#include <gtest/gtest.h>

namespace welkin {
namespace {

using namespace std::chrono_literals;

/// Odd sizes, so that no pass's grid lines up with the tiles.
class Tiles : public testing::Test {
protected:
    static constexpr QSize size{161, 91};
    static constexpr int tileSide = 55;

    QImage draw(const Moment& moment, const FramePlan& plan, Tiling tiling) {
        SkyStill still(moment, plan, tiling);
        while (!still.isDone()) still.drawNextPass(m_renderer);
        return still.takePicture();
    }

    /// Rounding moves the odd pixel on an edge. A seam would run along a whole line beside a tile's border.
    void expectTiledLikeWhole(const Moment& moment, const FramePlan& plan) {
        const QImage whole = draw(moment, plan, {});
        const QImage tiled = draw(moment, plan, {tileSide, tileSide});
        ASSERT_EQ(tiled.size(), whole.size());
        EXPECT_GT(psnr(tiled, whole), 50);
        for (const int line : {tileSide - 1, tileSide})
            for (const QRect border : {QRect(line, 0, 1, size.height()), QRect(0, line, size.width(), 1)})
                EXPECT_GT(psnr(tiled.copy(border), whole.copy(border)), 50) << border.x() << ", " << border.y();
    }

    void setGround(std::shared_ptr<const ground::Ground> ground) { m_renderer.setGround(std::move(ground)); }

private:
    RenderDevice m_device;
    SkyRenderer m_renderer{m_device.skyAssets()};
};

TEST_F(Tiles, LayersFogRainAndMarkersHaveNoSeamsAtAnyQuality) {
    Moment moment = foulWeather();
    moment.conditions.groundFog = {8, 900};
    moment.view.distanceMarkers = true;
    expectTiledLikeWhole(moment, FramePlan::settled(size));
    // Away from the lake, which in tiles mirrors an overview and not a draft's own texels.
    moment.camera.azimuth = 20;
    expectTiledLikeWhole(moment, FramePlan::timeDrag(size, moment.conditions));
    expectTiledLikeWhole(moment, FramePlan::weatherDrag(size, moment.conditions));
}

TEST_F(Tiles, LampsStarsAndTheMoonHaveNoSeams) {
    // A young moon sets in the default camera's view.
    Moment moment{.time = std::chrono::sys_days(2027y / 4 / 11) + 20h + 30min};
    moment.camera.azimuth = 280;
    moment.conditions.groundFog = {6, 1500};
    expectTiledLikeWhole(moment, {.size = size});
}

TEST_F(Tiles, TheLakeMirrorsCloudsThatLieInOtherTiles) {
    Moment moment = noonWith({layerOf(Genus::Cumulus, 4)});
    moment.camera = withinBounds({.position = {-400, -60, -455}, .azimuth = 262, .altitude = -4});
    expectTiledLikeWhole(moment, {.size = size});
    moment.conditions.seed = 3;
    expectTiledLikeWhole(moment, {.size = size});
}

TEST_F(Tiles, AnOwnGroundWithItsRailsAndItsSignalHasNoSeams) {
    const auto plain = GrassPlain::around({90000, 120, -50000});
    setGround(plain);
    Moment moment = foulWeather();
    moment.ground = plain->fingerprint();
    moment.reference = 120;
    moment.camera = plain->route()->viewpoints.front().camera;
    moment.view.targets = SightTargets{{90000 + 18, 124, -50000 + 60}, {90000 - 4, 123, -50000 + 60}};
    expectTiledLikeWhole(moment, {.size = size});
}

TEST(TilePlan, NoTargetOfTheLargestPictureIsMuchLargerThanATile) {
    FramePlan plan = FramePlan::settled({16384, 16384});
    plan.tile = QRect(8192, 4096, 1024, 1024);
    for (const GridPart& part :
         {plan.picturePart(), plan.scenePart(), plan.cloudPart(), plan.fogPart(), plan.airLightPart()})
        EXPECT_LT(std::max(part.size.x, part.size.y), 1060);
}

} // namespace
} // namespace welkin
