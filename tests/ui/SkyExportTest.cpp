#include "editor/panels/qa/export/RenderJobDialog.h"
#include "editor/panels/qa/moments/TileDialog.h"
#include "preview/pictures/PictureFile.h"
#include "tests/ui/Studio.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

class SkyExport : public Studio {
protected:
    /// Two frames: the ends of the loop.
    void exportSequence(const QString& name, bool holdsClouds) {
        willChooseFile(name);
        dialogs.expect<RenderJobDialog>([=, this](RenderJobDialog* dialog) {
            find<QDoubleSpinBox>("Width", dialog)->setValue(32);
            find<QDoubleSpinBox>("Height", dialog)->setValue(18);
            find<QComboBox>("What to export", dialog)->setCurrentText("Numbered frames");
            find<QDoubleSpinBox>("Frames", dialog)->setValue(2);
            find<QCheckBox>("Hold the clouds still", dialog)->setChecked(holdsClouds);
            find<QAbstractButton>("Export…", dialog)->click();
        });
        activate();
        press(Qt::Key_E, Qt::ControlModifier);
    }

    Moment momentIn(const QString& name) const {
        return *decodeShot(momentsInPicture(folder.path(name)).value().at(0)).value().sky();
    }
};

TEST_F(SkyExport, ASequenceStartsAtThePreviewAndFollowsTheEventsAndTheWind) {
    open("time 8:00 endtime weather visibility 9000 cloudwind 270 10 endweather\n"
         "event fog updatevalues -600 __simulation.metar \"visibility 300\" 60 * endevent");
    Playback& playback = window->playback();
    playback.advance(2min);
    const Moment preview = playback.moment();
    const WholeInstant start = wholeInstant(playback.worldTime());
    playback.setLoop(TimeRange{start, start + 20min});

    exportSequence("windy", false);
    const Moment first = momentIn("windy-000.png");
    const Moment last = momentIn("windy-001.png");
    EXPECT_EQ(first.time, preview.time);
    EXPECT_EQ(last.time, preview.time + 20min);
    EXPECT_EQ(first.conditions.visibility, 9000);
    EXPECT_EQ(last.conditions.visibility, 300);
    EXPECT_NEAR(first.cloudDrift.x, preview.cloudDrift.x, 1);
    EXPECT_NEAR(last.cloudDrift.x, preview.cloudDrift.x + 10 * 1200, 1);
    EXPECT_EQ(QImage(folder.path("windy-001.png")).size(), QSize(32, 18));
    EXPECT_NE(QImage(folder.path("windy-000.png")), QImage(folder.path("windy-001.png")));

    exportSequence("held", true);
    EXPECT_EQ(momentIn("held-001.png").cloudDrift, preview.cloudDrift);
}

TEST_F(SkyExport, ATypedRangeMayPassMidnightAndAStillHasItsOwnSize) {
    open("time 8:00 endtime weather visibility 9000 endweather");
    const Date day = dateOf(window->playback().localTime());
    const auto hourIn = [&](const QString& name) { return Zone().toLocal(momentIn(name).time) - day; };
    willChooseFile("night");
    dialogs.expect<RenderJobDialog>([this](RenderJobDialog* dialog) {
        EXPECT_EQ(find<QDoubleSpinBox>("Width", dialog)->value(), 1920);
        find<QDoubleSpinBox>("Width", dialog)->setValue(32);
        find<QDoubleSpinBox>("Height", dialog)->setValue(18);
        find<QComboBox>("What to export", dialog)->setCurrentText("Numbered frames");
        find<QDoubleSpinBox>("Frames", dialog)->setValue(2);
        for (const auto& [field, typed] : {std::pair("First hour", "22:00"), {"Last hour", "2:30"}}) {
            find<QLineEdit>(field, dialog)->selectAll();
            QTest::keyClicks(find<QLineEdit>(field, dialog), typed);
        }
        find<QAbstractButton>("Export…", dialog)->click();
    });
    activate();
    press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(hourIn("night-000.png"), 22h);
    EXPECT_EQ(hourIn("night-001.png"), 26h + 30min);

    dialogs.expect<RenderJobDialog>([this](RenderJobDialog* dialog) {
        EXPECT_EQ(find<QDoubleSpinBox>("Width", dialog)->value(), 32);
        dialog->reject();
    });
    activate();
    press(Qt::Key_E, Qt::ControlModifier);
}

TEST_F(SkyExport, OfASheetOnlyATileThatItHasCanBeAskedFor) {
    std::vector<Shot> tiles;
    for (const Metres visibility : {100, 200, 300}) {
        Moment moment = window->playback().moment();
        moment.conditions.visibility = visibility;
        tiles.push_back({moment, {16, 9}});
    }
    QImage sheet(48, 9, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    ASSERT_TRUE(savePicture(sheet, folder.path("sheet.png"), tiles));
    dialogs.expect<TileDialog>([this](TileDialog* dialog) {
        auto* number = find<QLineEdit>({}, dialog);
        for (const char* typed : {"25", "0", "2x", "1.5"}) {
            enter(number, typed);
            EXPECT_EQ(number->text(), typed);
            ASSERT_TRUE(dialog->isVisible()) << typed;
        }
        enter(number, " 3");
    });
    window->files().open(folder.path("sheet.png"));
    ASSERT_TRUE(eventually([&] { return window->playback().recalled() != nullptr; }));
    EXPECT_EQ(shown().visibility, 300);
}

} // namespace
} // namespace welkin::test
