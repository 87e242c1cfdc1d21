#include "editor/panels/realday/RealDayDialog.h"
#include "editor/panels/realday/RealDayLanes.h"
#include "editor/panels/realday/RealDayTable.h"
#include "editor/widgets/TimeFields.h"
#include "model/maszyna/keys/WeatherKey.h"
#include "tests/support/Reports.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RealDayInStudio : public Studio {
protected:
    static constexpr auto oldScenery = "atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\ntime 7:00 endtime\nFirstInit\n";

    RealDayDialog* dialog() const { return peek<RealDayDialog>(); }

    void settle() const {
        ASSERT_TRUE(QTest::qWaitForWindowExposed(dialog()));
        ASSERT_TRUE(eventually([&] { return !dialog()->isBusy(); }));
        QApplication::processEvents();
    }

    void pasteIntoReportPanel(const std::string& reports) const {
        QApplication::clipboard()->setText(QString::fromStdString(reports));
        QTest::keyClick(find<QPlainTextEdit>("Weather report"), Qt::Key_V, Qt::ControlModifier);
    }

    std::string cell(int row, RealDayTableModel::Column column) const {
        return peek<RealDayTable>()->model()->index(row, column).data().toString().toStdString();
    }

    /// On the box at its left end, or else beside it.
    void clickRow(int row, int x) const {
        const RealDayTable* table = peek<RealDayTable>();
        drag(table->viewport(), {{x, table->visualRect(table->model()->index(row, 0)).center().y()}});
        settle();
    }

    std::vector<std::string> keyHours() const {
        std::vector<std::string> hours;
        for (const scenery::WeatherKey& key : scenery::keysOf(document().contents()))
            hours.push_back(clockText(document().contents().start.timeOfDay.value() + key.time.value()));
        return hours;
    }
};

TEST_F(RealDayInStudio, PastedReportsAreSeenTrimmedShiftedAndWrittenInOneStep) {
    open(oldScenery);
    pasteIntoReportPanel(morningReports);
    click("See the whole day…");
    settle();
    EXPECT_EQ(cell(1, RealDayTableModel::Use), "The start");
    EXPECT_EQ(cell(4, RealDayTableModel::Use), "No change");
    EXPECT_THAT(cell(6, RealDayTableModel::Weather), HasSubstr("Thunderstorm with rain"));

    clickRow(5, 10);
    EXPECT_EQ(cell(5, RealDayTableModel::Use), "Left out");
    clickRow(6, 200);
    enter(peek<HourField>("Hour of this report"), "09:42");
    settle();
    EXPECT_EQ(cell(0, RealDayTableModel::Use), "The start");
    EXPECT_EQ(text(), oldScenery);

    click("Write as keys");
    EXPECT_THAT(keyHours(), ElementsAre("07:30", "08:00", "08:30", "09:42", "10:30"));
    EXPECT_EQ(steps(), 1);
    window->session().undo();
    EXPECT_EQ(text(), oldScenery);
}

TEST_F(RealDayInStudio, AFileOfTwoStationsIsOpenedAndKeysAreReplacedOnlyOnRequest) {
    const std::string withKey =
        "weather endweather\ntime 7:00 endtime\n"
        "event old updatevalues -60 __simulation.metar visibility,500 0 * endevent\nFirstInit\n";
    open(withKey);
    folder.write("two.txt",
                 morningReports + std::string("what a day\nEPKK 150500Z 27010KT 9999\nEPKK 150600Z 27010KT 3000\n"));
    press(Qt::Key_R, Qt::ControlModifier | Qt::ShiftModifier);
    settle();
    EXPECT_FALSE(peek<QAbstractButton>("Write as keys")->isEnabled());
    willChooseFile("two.txt");
    click(peek<QAbstractButton>("Open…", dialog()));
    settle();
    const QListWidget* findings = peek<QListWidget>("Findings about the reports");
    ASSERT_EQ(findings->count(), 2);
    EXPECT_THAT(findings->item(0)->text().toStdString(), HasSubstr("EPWA (line 1), EPKK (line 10)"));
    EXPECT_THAT(findings->item(1)->text().toStdString(), HasSubstr("Line 9: 'what a day'"));
    QTest::keyClick(peek<QComboBox>("Station"), Qt::Key_Down);
    settle();

    willAnswer(QMessageBox::Cancel);
    click("Write as keys");
    EXPECT_EQ(text(), withKey);
    willAnswer(QMessageBox::Yes);
    click("Write as keys");
    EXPECT_THAT(keyHours(), ElementsAre("08:00"));
}

TEST_F(RealDayInStudio, AForecastLeadsThereAndItsStartCanBeDragged) {
    open(oldScenery);
    pasteIntoReportPanel("TAF EPWA 150400Z 1505/1512 17005KT 0800 FG VV002\n FM150800 20008KT 9999 SCT030\n"
                         " PROB30 1509/1511 4000 TSRA BKN020CB");
    click("See the whole day…");
    settle();
    EXPECT_EQ(cell(2, RealDayTableModel::Use), "Left out");
    const RealDayLanes* lanes = peek<RealDayLanes>();
    drag(lanes, {{lanes->startX(), 60}, {lanes->width() - 5, 60}});
    settle();
    EXPECT_EQ(cell(1, RealDayTableModel::Use), "The start");
    click("Back to the reported hours");
    settle();
    EXPECT_EQ(cell(1, RealDayTableModel::Hour), "10:00");
}

TEST_F(RealDayInStudio, AnArchiveTooLongForTheReportPanelGoesStraightThere) {
    open(oldScenery);
    pasteIntoReportPanel(halfHourlyReports(10));
    settle();
    EXPECT_EQ(peek<RealDayTable>()->model()->rowCount(), 480);
    EXPECT_TRUE(peek<QPlainTextEdit>("Weather report")->document()->isEmpty());
}

} // namespace
} // namespace welkin::test
