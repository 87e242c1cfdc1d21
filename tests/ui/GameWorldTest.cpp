#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/shell/timeline/RealTimeField.h"
#include "editor/widgets/NumberBox.h"
#include "preview/pixel/Layout.h"
#include "preview/widgets/PixelView.h"
#include "tests/ui/Studio.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QToolButton>

namespace welkin::test {
namespace {

const std::string lampGame = R"(import { DayClock } from '1681-engine';
import { NightShade } from '1681-engine/pixel';
const clock = new DayClock({ periodMs: 2400000, keys: [{ at: 0, color: 0x101838, alpha: 0.5 }] });
export const TABLE = { slotMs: 60000, fadeMs: 0, places: { meadow: [], woods: [] } };
const night = new NightShade(stage, { clock });
)";

class GameWorld : public Studio {
protected:
    PixelView* village() const { return find<PixelView>(); }

    /// Where a pixel of the world is on the view.
    QPoint spotOf(int x, int y) const {
        const village::Viewport viewport = village()->villageLayout().viewport;
        return viewport.margin + QPoint(x - viewport.view.x, y - viewport.view.y) * viewport.zoom +
               QPoint(viewport.zoom, viewport.zoom) / 3;
    }

    void nextPlace() const { QTest::keyClick(find<QComboBox>("Place", peek<VillagePanel>()), Qt::Key_Down); }
};

TEST_F(GameWorld, AnEffectThatTheGameLacksShowsOnlyWhenAsked) {
    open(lampGame, "game.ts");
    EXPECT_FALSE(village()->moment().switches.birds);
    click(find<QToolButton>("Birds"));
    QTest::keyClick(find<QCheckBox>("Preview: Birds"), Qt::Key_Space);
    EXPECT_TRUE(village()->moment().switches.birds);
    EXPECT_TRUE(find<QCheckBox>("Birds")->isChecked());
    EXPECT_FALSE(window->isWindowModified());
    open(lampGame, "other.ts");
    EXPECT_FALSE(village()->moment().switches.birds);
}

TEST_F(GameWorld, AnEffectThatWasTunedInThePreviewIsAddedToTheCode) {
    open(lampGame, "game.ts");
    click(find<QToolButton>("Birds"));
    enter(find<NumberBox>("Largest flock"), "9");
    EXPECT_EQ(text(), lampGame);
    click("Add to the game: Birds");
    EXPECT_THAT(text(),
                testing::AllOf(testing::HasSubstr("export const birdsOptions"), testing::HasSubstr("maxFlock: 9")));
    EXPECT_EQ(document().welkinJson().member("birds"), nullptr);
    EXPECT_TRUE(village()->moment().switches.birds);
    EXPECT_EQ(village()->moment().effects.birds.maxFlock, 9);
}

TEST_F(GameWorld, LampsAreClickedAndDraggedIntoTheCode) {
    open(lampGame, "game.ts");
    click("Place by clicking");
    drag(village(), {spotOf(180, 110)});
    EXPECT_EQ(text(), lampGame + "night.addLight(180, 110, 32);\n");
    drag(village(), {spotOf(181, 110), spotOf(190, 112), spotOf(211, 120)});
    EXPECT_EQ(steps(), 2);
    enter(find<NumberBox>("Glow"), "48");
    EXPECT_EQ(text(), lampGame + "night.addLight(210, 120, 48);\n");
    EXPECT_THAT(village()->moment().lights.lamps, testing::ElementsAre(ambient::Lamp{210, 120, 48}));
    click("Remove lamp");
    EXPECT_EQ(text(), lampGame);
}

TEST_F(GameWorld, APlaceHasItsOwnMapWhichIsPannedAndZoomed) {
    open(lampGame, "game.ts");
    QImage map(2000, 2000, QImage::Format_RGB32);
    map.fill(Qt::darkGreen);
    map.save(folder.path("meadow.png"));
    find<VillagePanel>()->offer(folder.path("meadow.png"));
    ASSERT_TRUE(eventually([&] { return village()->villageLayout().isMap; }));
    const QPoint middle = village()->rect().center();
    const ambient::Point grabbed = village()->pointAt(middle);
    drag(village(), {middle, middle + QPoint(20, 10), middle + QPoint(90, 60)});
    EXPECT_NEAR(village()->pointAt(middle + QPoint(90, 60)).x, grabbed.x, 2);
    EXPECT_NEAR(village()->pointAt(middle + QPoint(90, 60)).y, grabbed.y, 2);
    const int zoom = village()->villageLayout().viewport.zoom;
    press(Qt::Key_Plus);
    EXPECT_GT(village()->villageLayout().viewport.zoom, zoom);
    nextPlace();
    EXPECT_EQ(village()->moment().art.backdrop.pixels, nullptr);
    EXPECT_NE(document().welkinJson().member("village")->member("places")->member("meadow"), nullptr);
}

TEST_F(GameWorld, APastedTimeIsGoneToAndAMomentBringsItBackWithItsPlace) {
    open(lampGame, "game.ts");
    nextPlace();
    auto* realTime = find<RealTimeField>();
    ASSERT_TRUE(realTime->isVisible());
    QApplication::clipboard()->setText("No rain at 1803925800250 in the woods");
    click(realTime);
    press(Qt::Key_V, Qt::ControlModifier);
    const Instant reported(Milliseconds(1'803'925'800'250));
    EXPECT_EQ(window->playback().worldTime(), reported);
    EXPECT_EQ(realTime->text(), "2027-03-01 18:30:00 UTC");
    EXPECT_EQ(find<HourField>("Time")->text(), "18:00:09");

    press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    enter(realTime, "2026-12-24T10:00+02:00");
    EXPECT_EQ(realTime->text(), "2026-12-24 08:00:00 UTC");
    QTest::keyClick(find<QComboBox>("Place", peek<VillagePanel>()), Qt::Key_Up);
    press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    ASSERT_TRUE(eventually([&] { return window->playback().recalled() != nullptr; }));
    EXPECT_EQ(window->playback().worldTime(), reported);
    EXPECT_EQ(window->playback().shownPlace(), "woods");

    QApplication::clipboard()->setText("seen 2027-01-02T03:04:05Z");
    press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(realTime->text(), "2027-01-02 03:04:05 UTC");
}

} // namespace
} // namespace welkin::test
