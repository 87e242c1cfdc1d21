#include "editor/widgets/TimeFields.h"
#include "editor/widgets/Toast.h"
#include "model/viewing/timeline/ViewState.h"
#include "preview/pictures/PictureFile.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>

namespace welkin::test {
namespace {

class MomentOpening : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        const DocumentContents contents =
            folder.open("weather visibility 4000 clouds ns ovc 500 precipitation rain 0.8 endweather")->contents();
        const LocalTime evening = *parseDate("2027-08-14") + *parseClock("21:40");
        shot = makeShot(WorldTimeline::of(contents, {}, evening).value(),
                        {.time = contents.site.zone.toInstant(evening), .size = {64, 36}});
        QImage picture(shot.size, QImage::Format_RGB32);
        picture.fill(Qt::black);
        ASSERT_TRUE(savePicture(picture, folder.path("bug.PNG"), {&shot, 1}));
        ASSERT_TRUE(savePicture(picture, folder.path("plain.png")));
        QApplication::clipboard()->setText("Seen here: " + fromUtf8(encodeShot(shot)));
        window->showStartPage();
    }

    void expectShown() {
        ASSERT_TRUE(eventually([&] { return window->playback().recalled() != nullptr; }));
        EXPECT_FALSE(window->isAtStartPage());
        EXPECT_EQ(window->playback().moment().time, shot.sky()->time);
        EXPECT_EQ(find<HourField>("Time")->text(), "21:40:00");
        EXPECT_EQ(find<DateField>("Date")->text(), "2027-08-14");
        EXPECT_EQ(window->session().open().size(), 1U);
        EXPECT_FALSE(window->isWindowModified());
    }

    Shot shot;
};

TEST_F(MomentOpening, APasteNeedsNoFileAndFindGoesByTheMoment) {
    press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    expectShown();
    press(Qt::Key_F7);
    EXPECT_EQ(find<QComboBox>("Weather to find")->currentText(), "rain");
    enter(find<HourField>("Time"), "12:00");
    EXPECT_FALSE(window->playback().recalled());
    EXPECT_EQ(shown().precipitation, shot.sky()->conditions.precipitation);

    press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    expectShown();
}

TEST_F(MomentOpening, TheStartPageTakesAPlainPaste) {
    press(Qt::Key_V, Qt::ControlModifier);
    expectShown();
}

TEST_F(MomentOpening, APictureOpensLikeAFile) {
    window->files().open(folder.path("bug.PNG"));
    expectShown();
}

TEST_F(MomentOpening, APictureIsShownOverTheFileThatComesWithIt) {
    window->files().openAll({folder.path("bug.PNG"), folder.path("route.scn")});
    expectShown();
    EXPECT_EQ(document().path(), folder.path("route.scn"));
}

TEST_F(MomentOpening, ADropNeedsNoFile) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.path("bug.PNG"))});
    QDragEnterEvent arrival(QPoint(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &arrival);
    QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &release);
    expectShown();
}

TEST_F(MomentOpening, TheTimeGoesToTheHourOfAVillage) {
    const Shot village{ambient::PixelMoment{.day = {.phase = 0.75}, .weatherKind = "snow", .weatherIntensity = 1}};
    QApplication::clipboard()->setText(fromUtf8(encodeShot(village)));
    for (const bool hasClock : {false, true}) {
        if (hasClock) window->files().openSample("ambient.ts");
        press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        ASSERT_TRUE(eventually([&] { return window->playback().recalled() != nullptr; }));
        EXPECT_EQ(find<HourField>("Time")->text(), "18:00:00");
    }
}

TEST_F(MomentOpening, TheStartPageSaysWhyNothingOpens) {
    window->files().open(folder.path("plain.png"));
    const Toast& toast = Toast::of(*window);
    ASSERT_TRUE(eventually([&] { return toast.isVisible(); }));
    EXPECT_THAT(toast.text().toStdString(), testing::HasSubstr("carries no Moment"));
    EXPECT_TRUE(window->isAtStartPage());
}

} // namespace
} // namespace welkin::test
