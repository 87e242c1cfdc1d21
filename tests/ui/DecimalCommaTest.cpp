#include "editor/panels/open77/presets/PresetsPanel.h"
#include "editor/widgets/NumberBox.h"
#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST_F(Studio, GermanAndFrenchPanelsTakeACommaOrAPointAndFilesKeepThePoint) {
    window->setLocale(QLocale(QLocale::German));
    open(R"({"welkin": 1, "site": {"latitude": 52}})", "sky.welkin");
    // In German a point also groups thousands.
    for (const char* typed : {"3,125", "4.125"}) {
        enter(find<NumberBox>("Latitude"), typed);
        EXPECT_THAT(text(), HasSubstr(QString(typed).replace(u',', u'.').toStdString()));
    }

    window->setLocale(QLocale(QLocale::French));
    open("Open77WeatherConfig = { timeScale = 8 }", "config.lua");
    click(find<QAbstractButton>("Server settings", find<PresetsPanel>()));
    auto* rate = find<NumberBox>("Rate", find<PresetsPanel>());
    enter(rate, "2,5");
    EXPECT_EQ(text(), "Open77WeatherConfig = { timeScale = 2.5 }");
    EXPECT_THAT(rate->text().toStdString(), HasSubstr("2,5"));
}

} // namespace
} // namespace welkin::test
