#include "editor/panels/open77/presets/PresetsPanel.h"

#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/open77/presets/PresetList.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"
#include "editor/widgets/TextField.h"
#include "editor/widgets/Thumbnail.h"
#include "tests/ui/Studio.h"

#include <QLabel>
#include <QToolButton>

namespace welkin::test {
namespace {

using testing::HasSubstr;

std::string twoPresets(const std::string& wet, const std::string& rate = "8") {
    return "Open77WeatherConfig = {\n  timeScale = " + rate +
           ",\n  initialWeather = \"dry\",\n  presets = {\n"
           R"(    { name = "dry", preset = "24h_weather_sunny", weight = 9, minSeconds = 60, maxSeconds = 60, transitionSeconds = 5 },)"
           "\n"
           R"(    { name = ")" +
           wet +
           R"(", preset = "24h_weather_rain", weight = 1, minSeconds = 20, maxSeconds = 20, transitionSeconds = 5 },)"
           "\n"
           "  },\n  aliases = { damp = \"" +
           wet + "\" },\n}\n";
}

TEST_F(Studio, APresetIsPickedRenamedAndGivenALookUnderOneSave) {
    open(twoPresets("wet"), "config.lua");
    auto* list = find<PresetList>();
    EXPECT_EQ(list->item(0)->data(Qt::AccessibleTextRole), "dry, 75.0% of the time");
    ASSERT_TRUE(eventually([&] { return !find<Thumbnail>({}, list)->picture().isNull(); }));
    drag(list->viewport(), {list->visualItemRect(list->item(1)).center()});
    EXPECT_TRUE(shown().precipitation.falls());
    enter(find<TextField>("Name of the preset"), "soaked");
    EXPECT_EQ(text(), twoPresets("soaked"));
    EXPECT_EQ(steps(), 1);

    slide(find<Slider>("Progress of the transition"), {0.5});
    EXPECT_GT(shown().visibility, window->session().sky().conditions.visibility);
    enter(find<NumberBox>("Visibility"), "900");
    EXPECT_EQ(shown().visibility, 900);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(folder.read("config.lua"), twoPresets("soaked"));
    EXPECT_THAT(folder.read("config.lua.welkin"),
                testing::AllOf(HasSubstr(R"("name": "soaked")"), HasSubstr("visibility 900")));
}

TEST_F(Studio, DeletingAPresetThatIsLiveAsksFirstAndARateShowsItsCost) {
    open(twoPresets("wet"), "config.lua");
    LiveSession& live = *window->findChild<LiveSession*>();
    const authority::Call dry{authority::Verb::SetWeather, {"dry", 0.0}};
    live.startEmbedded()->call(net::Caller::console(), dry.on(5));
    ASSERT_TRUE(eventually([&] { return live.scopesUsing("dry").contains("Bucket 5"); }));
    willAnswer(QMessageBox::Cancel);
    click("Delete preset");
    EXPECT_THAT(asked, HasSubstr("Bucket 5"));
    click(find<QToolButton>("Server settings", find<PresetsPanel>()));
    enter(find<NumberBox>("Rate", find<PresetsPanel>()), "4");
    EXPECT_EQ(text(), twoPresets("wet", "4"));
    EXPECT_THAT(find<QLabel>("Cost of the rate")->text().toStdString(), HasSubstr("30.5 s"));
}

TEST_F(Studio, TheProtocolHasNoSliderAndAChangeSaysWhatItCosts) {
    open("Open77WeatherConfig = { protocol = 3 }", "config.lua");
    click(find<QToolButton>("Server settings", find<PresetsPanel>()));
    for (const Slider* slider : find<PresetsPanel>()->findChildren<Slider*>())
        EXPECT_NE(slider->accessibleName(), "Protocol");
    const auto* cost = find<QLabel>("Cost of another protocol");
    EXPECT_EQ(cost->property("role"), "hint");
    enter(find<NumberBox>("Protocol"), "4");
    EXPECT_EQ(text(), "Open77WeatherConfig = { protocol = 4 }");
    EXPECT_EQ(cost->property("role"), "warning");
    EXPECT_THAT(cost->text().toStdString(), testing::AllOf(HasSubstr("protocol 3"), HasSubstr("drops")));
}

TEST_F(Studio, OfManyPresetsOnlyThoseNearTheViewHaveAPicture) {
    std::string presets = R"({ "name": "p" })";
    for (int number = 1; number < 200; ++number) presets += R"(, { "name": "p)" + std::to_string(number) + R"(" })";
    open(R"({ "welkin": 1, "presets": [)" + presets + "] }", "many.welkin");
    auto* list = find<PresetList>();
    ASSERT_EQ(list->count(), 200);
    list->scrollToBottom();
    const QList<Thumbnail*> pictures = list->findChildren<Thumbnail*>();
    EXPECT_LT(pictures.size(), 40);
    EXPECT_TRUE(std::ranges::any_of(pictures, [&](const Thumbnail* each) {
        return list->visualItemRect(list->item(199)).contains(each->geometry());
    }));
}

} // namespace
} // namespace welkin::test
