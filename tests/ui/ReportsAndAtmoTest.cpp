#include "editor/shell/previewarea/Pill.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Toast.h"
#include "tests/ui/Studio.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace welkin::test {
namespace {

TEST_F(Studio, OfSeveralPastedReportsOneIsChosen) {
    open("weather endweather");
    find<QPlainTextEdit>("Weather report")
        ->insertPlainText("METAR EPWA 150430Z 00000KT 0300 FG VV001 04/04 Q1018 NOSIG=\n"
                          "METAR EPWA 150800Z 28010KT 9999 SCT030 12/08 Q1015 NOSIG=\n");
    auto* choice = find<QComboBox>("Which report");
    ASSERT_TRUE(choice->isVisible());
    ASSERT_EQ(choice->count(), 2);
    QTest::keyClick(choice, Qt::Key_Down);
    click("Use this report");
    EXPECT_EQ(text(), "weather metar \"METAR EPWA 150800Z 28010KT 9999 SCT030 12/08 Q1015 NOSIG\" endweather");
}

TEST_F(Studio, ThePictureOfAGeneratedDayIsLabelled) {
    open("weather climate storm endweather");
    const auto* label = find<Pill>("About this picture");
    EXPECT_TRUE(label->isVisible());
    EXPECT_THAT(label->text().toStdString(), testing::HasSubstr("climate storm"));
    open("weather endweather", "plain.scn");
    EXPECT_FALSE(label->isVisible());
}

TEST_F(Studio, TheFirstSectionOffersToKeepAtmoInStep) {
    open("atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\n");
    enter(find<NumberBox>("Visibility"), "1000");
    EXPECT_THAT(find<Toast>()->text().toStdString(), testing::HasSubstr("Keep atmo in step"));
    auto* keep = find<QAbstractButton>("Keep atmo in step");
    ASSERT_TRUE(keep->isVisible());
    drag(keep, {{8, keep->height() / 2}});
    enter(find<NumberBox>("Visibility"), "2000");
    EXPECT_THAT(text(), testing::StartsWith("atmo 0 0 0 800 800 "));
    window->session().undo();
    EXPECT_THAT(text(), testing::StartsWith("atmo 0 0 0 400 400 "));
    window->session().undo();
    EXPECT_THAT(text(), testing::StartsWith("atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\n"));
    EXPECT_FALSE(find<QAbstractButton>("Keep atmo in step")->isChecked());
}

} // namespace
} // namespace welkin::test
