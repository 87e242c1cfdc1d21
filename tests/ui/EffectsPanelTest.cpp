#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/effects/RigView.h"
#include "editor/panels/engine1681/village/VillagePanel.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/TextField.h"
#include "preview/widgets/PixelView.h"
#include "tests/ui/Studio.h"

#include <QComboBox>
#include <QToolButton>

namespace welkin::test {
namespace {

using testing::HasSubstr;

std::string nightScript(const std::string& options) {
    return "const c = new DayClock({ periodMs: 9e6, keys: [{ at: 0, color: 0x101838, alpha: 0.5 }] });\n"
           "const A = { color: 0xff0000, day: 0.1, night: 0.1 }, B = { color: 0x00ff00, day: 0.1, night: 0.1 };\n"
           "const night = new NightShade(stage, { " +
           options + " });\n";
}

QString savedPicture(const Folder& folder, const QString& name, QSize size, QColor colour) {
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(colour);
    picture.save(folder.path(name));
    return folder.path(name);
}

TEST_F(Studio, AnEffectsOptionIsEditedInItsCallOrElseInTheCompanion) {
    open(nightScript("clock: c"), "ambient.ts");
    click(find<QToolButton>("Night"));
    enter(find<NumberBox>("Lamp scale"), "2");
    EXPECT_EQ(text(), nightScript("clock: c, lampScale: 2"));
    EXPECT_EQ(window->playback().pixelMoment().effects.night.lampScale, 2);
    click(find<QToolButton>("Birds"));
    slide(find<Slider>("Largest flock"), {0.3, 0.6, 0.999});
    EXPECT_EQ(steps(), 2);
    EXPECT_EQ(window->playback().pixelMoment().effects.birds.maxFlock, 24);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(folder.read("ambient.ts"), nightScript("clock: c, lampScale: 2"));
    EXPECT_EQ(folder.read("ambient.ts.welkin"), "{\n  \"welkin\": 1,\n  \"birds\": { \"maxFlock\": 24 }\n}\n");
}

TEST_F(Studio, OfSeveralGradesOneIsChosenAndTheSwitchesReachTheVillage) {
    open(nightScript(""), "ambient.ts");
    auto* which = find<QComboBox>("Which Grade");
    QTest::keyClick(which, Qt::Key_Down);
    EXPECT_EQ(window->playback().pixelMoment().grade->color, 0x00FF00);
    QTest::keyClick(find<QAbstractButton>("Battery saver"), Qt::Key_Space);
    enter(find<NumberBox>("Health"), "10");
    EXPECT_TRUE(find<PixelView>()->moment().switches.batterySaver);
    EXPECT_EQ(find<PixelView>()->moment().health, 0.1);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Studio, ABackdropTakesLampsByClick) {
    open(nightScript(""), "ambient.ts");
    auto* village = find<PixelView>();
    find<VillagePanel>()->offer(savedPicture(folder, "meadow.png", {1600, 900}, Qt::white));
    ASSERT_TRUE(eventually([&] { return village->moment().art.backdrop.pixels != nullptr; }));
    EXPECT_TRUE(village->moment().art.smooth);
    click("Place by clicking");
    click(village);
    const ambient::Lamp lamp = village->moment().lights.lamps.at(0);
    EXPECT_NEAR(lamp.x, 800, 10);
    EXPECT_NEAR(lamp.y, 450, 10);
    EXPECT_TRUE(eventually([&] {
        const QImage picture = village->picture();
        return !picture.isNull() && qGray(picture.pixel(picture.rect().center())) >
                                        60 + qGray(picture.pixel(picture.rect().center() + QPoint(150, 60)));
    }));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(folder.read("ambient.ts.welkin"), HasSubstr(R"("backdrop": "meadow.png")"));
}

TEST_F(Studio, ANewKindGetsALookAndASpriteShowsItsRig) {
    savedPicture(folder, "petal.png", {3, 2}, Qt::magenta);
    savedPicture(folder, "bush.png", {20, 60}, Qt::green);
    open(R"({ "welkin": 1, "textures": { "petal": "petal.png" }, "village": { "sprite": "bush.png" } })", "a.welkin");
    click(find<QToolButton>("Weather"));
    enter(find<TextField>("New kind"), "petals");
    enter(find<TextField>("Textures"), "petal");
    auto* village = find<PixelView>();
    EXPECT_EQ(village->moment().weatherKind, "petals");
    EXPECT_THAT(village->moment().effects.weather.looks.at("petals").keys, testing::ElementsAre("petal"));
    EXPECT_TRUE(eventually(
        [&] { return village->moment().effects.textures.contains("petal") && village->moment().art.sprite.pixels; }));
    click(find<QToolButton>("Sway"));
    EXPECT_TRUE(eventually([&] { return find<RigView>()->accessibleDescription().startsWith("2 strip"); }));
}

TEST_F(Studio, EachArrowKeyMovesASliderOfFewValues) {
    open(nightScript(""), "ambient.ts");
    click(find<QToolButton>("Birds"));
    const int before = window->playback().pixelMoment().effects.birds.maxFlock;
    QTest::keyClick(find<Slider>("Largest flock"), Qt::Key_Right);
    QTest::keyClick(find<Slider>("Largest flock"), Qt::Key_Right);
    EXPECT_EQ(window->playback().pixelMoment().effects.birds.maxFlock, before + 2);
}

} // namespace
} // namespace welkin::test
