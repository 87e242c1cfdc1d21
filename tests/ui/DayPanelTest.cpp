#include "editor/panels/engine1681/day/DayStrip.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/TextField.h"
#include "preview/widgets/PixelView.h"
#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

std::string dayScript(const std::string& dusk, const std::string& midnight = "0.5", const std::string& offset = "0") {
    return "const clock = new DayClock({\r\n  periodMs: 2 * 3600_000, offsetMs: " + offset + ",\r\n  keys: [\r\n" +
           "    { at: 0, color: 0x101838, alpha: " + midnight +
           " }, // midnight\r\n    { at: 0.4, color: 0xFFFFFF, alpha: 0 },\r\n" + dusk +
           "    { at: 1, color: 0x101838, alpha: " + midnight + " },\r\n  ],\r\n});\r\n";
}

const std::string duskKey = "    { at: 0.7, color: 0xffb070, alpha: .2 },\r\n";

TEST_F(Studio, DraggingADuskKeyShowsThatHourAndSavesOneLine) {
    open(dayScript(duskKey), "ambient.ts");
    auto* village = find<PixelView>();
    ASSERT_TRUE(eventually([&] { return !village->picture().isNull(); }));
    auto* strip = find<DayStrip>();
    const QPoint dusk = strip->handleOf(2).toPoint();
    const QPoint later(qRound((strip->handleOf(3).x() - strip->handleOf(2).x()) / 3), 1);
    drag(strip, {dusk, dusk + later / 2, dusk + later});
    EXPECT_EQ(steps(), 1);
    EXPECT_NEAR(village->moment().day.phase, 0.8, 1e-6);
    EXPECT_EQ(village->moment().day.color, 0xFFB070);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(folder.read("ambient.ts"), dayScript("    { at: 0.8, color: 0xffb070, alpha: .2 },\r\n"));
}

TEST_F(Studio, TheKeysAtMidnightMoveTogetherAndOthersComeAndGo) {
    open(dayScript(duskKey), "ambient.ts");
    auto* strip = find<DayStrip>();
    drag(strip, {strip->handleOf(0).toPoint()});
    press(Qt::Key_Up);
    EXPECT_EQ(text(), dayScript(duskKey, "0.51"));
    drag(strip, {strip->handleOf(2).toPoint()});
    press(Qt::Key_Delete);
    EXPECT_EQ(text(), dayScript("", "0.51"));
    press(Qt::Key_Insert);
    EXPECT_EQ(text(), dayScript("    { at: 0.7, color: 0x888C9C, alpha: 0.255 },\r\n", "0.51"));
}

TEST_F(Studio, AnOffsetThatOnlyTheGameKnowsTakesAPreviewValue) {
    open(dayScript(duskKey, "0.5", "Date.now()"), "ambient.ts");
    window->playback().scrubTo(dateOf(window->playback().localTime()));
    EXPECT_FALSE(find<NumberBox>("Offset")->isEnabled());
    enter(find<TextField>("Preview value of offsetMs"), "300000");
    EXPECT_EQ(find<PixelView>()->moment().day.color, 0x101838);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Studio, APhaseIsAddedAndNamedAndTheHourCanBeHeld) {
    open(dayScript(duskKey), "ambient.ts");
    window->playback().scrubToHour(std::chrono::hours(18));
    click("Add a phase at the hour shown");
    enter(find<TextField>("Name of phase 1"), "dusk");
    EXPECT_THAT(text(), testing::HasSubstr("  ],\r\n  phases: [\r\n    { id: 'dusk', from: 0.75 },\r\n  ],\r\n});"));
    click("Hold this hour");
    window->playback().advance(std::chrono::minutes(20));
    EXPECT_NEAR(window->playback().pixelMoment().day.phase, 0.75, 1e-6);
}

TEST_F(Studio, TheVillageShowsAScenerysRainAndItsHeroWalks) {
    open("weather precipitation rain 0.5 endweather");
    pickFromMenu("Preview in Pixel Art");
    auto* village = find<PixelView>();
    EXPECT_EQ(village->moment().weatherKind, "rain");
    const double start = village->moment().hero.x;
    QTest::keyPress(village, Qt::Key_Right);
    EXPECT_TRUE(eventually([&] { return village->moment().hero.x > start; }));
}

TEST_F(Studio, TheButtonsGoFromKeyToKeyAndRemoveOne) {
    open(dayScript(duskKey), "ambient.ts");
    click("Next key");
    click("Next key");
    EXPECT_NEAR(window->playback().pixelMoment().day.phase, 0.7, 1e-6);
    click("Remove key");
    EXPECT_EQ(text(), dayScript(""));
}

TEST_F(Studio, APanelBehindAnotherWaitsWithAnEditUntilItIsSeen) {
    open(dayScript(duskKey), "ambient.ts");
    auto* period = find<NumberBox>("Period");
    find<NumberBox>("Health")->setFocus();
    ASSERT_TRUE(window->session().edit({}, [](Document& edited) { return edited.set("clock.periodMs", {"600000"}); }));
    EXPECT_EQ(period->value(), 120);
    EXPECT_EQ(find<NumberBox>("Period")->value(), 10);
}

} // namespace
} // namespace welkin::test
