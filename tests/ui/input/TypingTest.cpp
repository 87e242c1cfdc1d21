#include "editor/panels/engine1681/day/DayClockPanel.h"
#include "editor/panels/engine1681/table/EntryTable.h"
#include "editor/panels/open77/presets/PresetsPanel.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/TimeFields.h"
#include "editor/widgets/Toast.h"
#include "model/open77/presets/Costs.h"
#include "model/open77/presets/Presets.h"
#include "tests/ui/Studio.h"

#include <QClipboard>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

TEST(TypedValue, NumbersAreReadAsPeopleWriteThem) {
    const QLocale english(QLocale::English);
    const QLocale polish(QLocale::Polish);
    EXPECT_EQ(typedNumber("1,500", english), 1500);
    EXPECT_EQ(typedNumber("1,500", polish), 1.5);
    EXPECT_EQ(typedNumber("0,125", english), 0.125);
    EXPECT_EQ(typedNumber("−2,5\n", english), -2.5);
    EXPECT_EQ(typedNumber("12\u00a0000 M", polish, Notation::Plain, " m"), 12000);
    EXPECT_EQ(typedNumber("20 %", english, Notation::Fraction), 0.2);
    EXPECT_EQ(typedNumber("18:00", english, Notation::ShareOfDay), 0.75);
    for (const char* typed : {"", "nan", "1e999", "2 km", "20%", "1,2,3", "18:00"})
        EXPECT_EQ(typedNumber(typed, english, Notation::Plain, " m"), std::nullopt) << typed;
}

TEST(TypedValue, HoursAndDatesAreReadAsPeopleWriteThem) {
    for (const char* typed : {"21:40", " 21:40:00 ", "21.40", "21h40", "2140", "9:40 PM"})
        EXPECT_EQ(typedHour(typed), 21h + 40min) << typed;
    EXPECT_EQ(typedHour("940"), 9h + 40min);
    EXPECT_EQ(typedHour("7"), 7h);
    EXPECT_EQ(typedHour("12 am"), 0h);
    for (const char* typed : {"", "25:00", "12:60", "13 pm", "noon", "12:5"})
        EXPECT_EQ(typedHour(typed), std::nullopt) << typed;
    for (const char* typed : {"2028-02-09", "2028/2/9", "20280209", "9.02.2028"})
        EXPECT_EQ(typedDate(typed), parseDate("2028-02-09")) << typed;
    for (const char* typed : {"2027-02-30", "9/2/2028", "28-02-09"}) EXPECT_EQ(typedDate(typed), std::nullopt) << typed;
}

class Typing : public Studio {
protected:
    Seconds hour() const { return timeOfDay(window->playback().localTime()); }

    /// What the user has been told since this was last asked.
    std::string told() const {
        Toast& toast = Toast::of(*window);
        std::string message = toast.text().toStdString();
        toast.clear();
        return message;
    }
};

TEST_F(Typing, ATimeAndADateAreTakenWhole) {
    auto* time = find<HourField>("Time");
    enter(time, "21:40");
    EXPECT_EQ(hour(), 21h + 40min);
    EXPECT_EQ(time->text(), "21:40:00");
    enter(find<DateField>("Date"), "2031-12-24");
    EXPECT_EQ(dateText(dateOf(window->playback().localTime())), "2031-12-24");
    EXPECT_EQ(hour(), 21h + 40min);

    time->setFocus();
    QApplication::clipboard()->setText("06:15\n");
    QTest::keyClick(time, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(time, Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(hour(), 6h + 15min);
    time->setCursorPosition(4);
    QTest::keyClick(time, Qt::Key_Up);
    EXPECT_EQ(hour(), 6h + 16min);
    EXPECT_EQ(told(), "");

    enter(time, "25:70");
    EXPECT_THAT(told(), HasSubstr("'25:70' is not a time of day"));
    EXPECT_EQ(time->text(), "06:16:00");
    enter(find<DateField>("Date"), "2031-02-30");
    EXPECT_THAT(told(), HasSubstr("is not a date"));
}

TEST_F(Typing, PlaybackLeavesAHalfTypedTimeAlone) {
    auto* time = find<HourField>("Time");
    time->setFocus();
    time->selectAll();
    QTest::keyClicks(time, "21:");
    window->playback().advance(5min);
    QTest::keyClicks(time, "40");
    EXPECT_EQ(hour(), 21h + 40min);
}

TEST_F(Typing, AKeyTakesAnHour) {
    window->files().createNew(*formatOf(".ts"));
    click("Next key");
    for (const char* typed : {"20:15", "20:10", "00:01"}) {
        enter(find<NumberBox>("At"), typed);
        EXPECT_EQ(ambient::phaseText(window->playback().worldTimeline().daylight().clock()->options().keys.at(1).at),
                  typed);
    }
    EXPECT_EQ(told(), "");
    enter(find<NumberBox>("Alpha", find<DayClockPanel>()), "35%");
    EXPECT_THAT(text(), HasSubstr("alpha: 0.35"));
}

TEST_F(Typing, AHalfTypedValueGoesToTheKeyThatItWasTypedFor) {
    window->files().createNew(*formatOf(".ts"));
    auto* alpha = find<NumberBox>("Alpha", find<DayClockPanel>());
    alpha->setFocus();
    alpha->selectAll();
    QTest::keyClicks(alpha, "0.25");
    click("Next key");
    EXPECT_THAT(text(), HasSubstr("{ at: 0, color: 0x101838, alpha: 0.25 }"));
    EXPECT_EQ(alpha->value(), 0);
}

TEST_F(Typing, AWeightTakesAShare) {
    window->files().openSample("config.lua");
    window->session().focusPreset(0);
    const auto shareOfFirst = [this] { return authority::timeShares(presets::configOf(document().contents())).at(0); };
    enter(find<NumberBox>("Weight", find<PresetsPanel>()), "23%");
    EXPECT_NEAR(shareOfFirst(), 0.23, 5e-5);
    enter(find<NumberBox>("Share", find<PresetsPanel>()), "12.5 %");
    EXPECT_NEAR(shareOfFirst(), 0.125, 5e-5);
    EXPECT_EQ(told(), "");

    window->files().openSample("ambient.ts");
    QTableWidgetItem* weight = find<EntryTable>()->item(0, 1);
    QTableWidgetItem* share = find<EntryTable>()->item(0, 4);
    weight->setText("23%");
    EXPECT_EQ(share->text(), "23%");
    share->setText("50");
    EXPECT_EQ(share->text(), "50%");
    EXPECT_EQ(steps(), 2);
    share->setText("often");
    EXPECT_THAT(told(), HasSubstr("'often' is not a number"));
    EXPECT_EQ(share->text(), "50%");
}

TEST_F(Typing, NoNumberBoxDropsTextInSilence) {
    std::size_t tried = 0;
    for (const Sample& sample : samples()) {
        window->files().openSample(sample.name);
        for (QAbstractSpinBox* box : window->findChildren<QAbstractSpinBox*>()) {
            if (!box->isEnabled() || !box->isVisible()) continue;
            const QString before = box->text();
            enter(box, "a lot");
            EXPECT_THAT(told(), HasSubstr("'a lot'")) << box->accessibleName().toStdString();
            EXPECT_EQ(box->text(), before);
            ++tried;
        }
        EXPECT_EQ(steps(), 0);
    }
    EXPECT_GT(tried, 30U);
}

TEST_F(Typing, AValueThatIsNotTakenAsTypedIsExplained) {
    open("weather visibility 800 clouds cumulus 3 1200 2000 endweather");
    enter(find<NumberBox>("Visibility"), "2 km");
    EXPECT_THAT(told(), HasSubstr("'2 km' is not a number in m"));
    EXPECT_EQ(steps(), 0);
    enter(find<NumberBox>("Visibility"), "1,200 m");
    EXPECT_THAT(text(), HasSubstr("visibility 1200"));
    QApplication::processEvents();
    enter(find<NumberBox>("Top"), "900");
    EXPECT_NE(find<NumberBox>("Top")->value(), 900);
    EXPECT_THAT(told(), HasSubstr("900 m is not possible here"));
    enter(find<NumberBox>("Latitude"), "123");
    EXPECT_THAT(told(), HasSubstr("out of range"));
    enter(find<NumberBox>("Seed"), "2.6");
    EXPECT_THAT(told(), HasSubstr("Rounded to 3"));
}

} // namespace
} // namespace welkin::test
