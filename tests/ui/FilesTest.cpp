#include "editor/shell/files/RecentFiles.h"
#include "editor/shell/files/Waiting.h"
#include "editor/shell/window/DockArea.h"
#include "editor/widgets/NumberBox.h"
#include "tests/ui/Studio.h"

#include <QMimeData>
#include <QProgressDialog>
#include <QSemaphore>

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST_F(Studio, AWorkspaceShowsThePanelsThatApplyToEachSample) {
    const auto panels = [this] {
        QStringList names;
        for (const QDockWidget* dock : window->findChildren<QDockWidget*>())
            if (!dock->isHidden()) names << dock->objectName();
        names.sort();
        return names.join(u' ');
    };
    EXPECT_EQ(panels(), "change looks problems report text weather");
    window->files().openSample("ambient.ts");
    EXPECT_THAT(codesOf(document()), testing::IsEmpty());
    EXPECT_EQ(panels(), "day effects problems table text village");
    window->findChild<QDockWidget*>("text")->close();
    window->files().openSample("config.lua");
    EXPECT_THAT(codesOf(document()), testing::IsEmpty());
    press(Qt::Key_F8);
    EXPECT_EQ(panels(), "console history lab live plan presets problems script");
}

TEST_F(Studio, AComparisonEndsWhereItsSwitchIsOutOfReach) {
    click("Compare");
    const auto* compare = find<QAbstractButton>("Compare");
    ASSERT_TRUE(compare->isChecked());
    press(Qt::Key_F8);
    EXPECT_FALSE(compare->isVisible());
    EXPECT_FALSE(compare->isChecked());
}

TEST_F(Studio, StartsWithASoundSample) {
    EXPECT_FALSE(shown().clouds.empty());
    for (const Diagnostic& each : document().contents().diagnostics) EXPECT_EQ(severityOf(each.code), Severity::Note);
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Studio, AsksBeforeUnsavedWorkIsLost) {
    open("weather seed 1 endweather", "&lt;b&gt;a&b.scn");
    enter(find<NumberBox>("Seed"), "2");
    willAnswer(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_THAT(asked, HasSubstr("&lt;b&gt;a&b.scn"));
    willAnswer(QMessageBox::Cancel);
    activate();
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_THAT(asked, HasSubstr("&lt;b&gt;a&b.scn"));
    EXPECT_EQ(shown().seed, 2);
    willAnswer(QMessageBox::Save);
    EXPECT_TRUE(window->close());
    EXPECT_EQ(folder.read("&lt;b&gt;a&b.scn"), "weather seed 2 endweather");
}

TEST_F(Studio, AFailedSaveSaysWhyAndKeepsTheEdit) {
    open("weather seed 1 endweather");
    enter(find<NumberBox>("Seed"), "2");
    QFile::setPermissions(folder.path("route.scn"), QFile::ReadOwner);
    willAnswer(QMessageBox::Ok);
    EXPECT_FALSE(window->files().save());
    EXPECT_THAT(asked, HasSubstr("route.scn: the file is read-only"));
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(shown().seed, 2);
}

TEST_F(Studio, SaveAsIntoAnotherFolderKeepsTheWayToPicturesAndScripts) {
    folder.write("old/art/oak.png", "");
    folder.write("old/props.ts", "");
    folder.write("old/same.png", "");
    folder.write("new/same.png", "");
    folder.write("old/a.ts.welkin",
                 R"({"welkin": 1, "scripts": ["props.ts"], "textures": {"a.b": "art/oak.png", "c": "same.png"}})");
    open("", "old/a.ts");
    willChooseFile("new/b.ts");
    ASSERT_TRUE(window->files().saveAs());
    EXPECT_EQ(
        folder.read("new/b.ts.welkin"),
        R"({"welkin": 1, "scripts": ["../old/props.ts"], "textures": {"a.b": "../old/art/oak.png", "c": "same.png"}})");
}

TEST_F(Studio, SaveAsLeavesAFileAloneThatIsOpenInAnotherTab) {
    open("weather seed 1 endweather", "a.scn");
    open("weather seed 2 endweather", "b.scn");
    willChooseFile("a.scn");
    willAnswer(QMessageBox::Yes); // The file dialog's own question.
    willAnswer(QMessageBox::Ok);
    EXPECT_FALSE(window->files().saveAs());
    EXPECT_THAT(asked, HasSubstr("another tab"));
    EXPECT_EQ(folder.read("a.scn"), "weather seed 1 endweather");
}

TEST_F(Studio, SaveAsAddsTheSuffixAndRemembersTheFile) {
    willChooseFile("mine");
    ASSERT_TRUE(window->files().save());
    EXPECT_EQ(folder.read("mine.scn"), text());
    EXPECT_EQ(RecentFiles::paths(), QStringList{folder.path("mine.scn")});
}

TEST_F(Studio, OpensADroppedFileAndExplainsOneThatItCannot) {
    const auto dropFile = [&](const QString& path) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent entering(QPoint(5, 5), Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent dropping({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(editor()->viewport(), &entering);
        QApplication::sendEvent(editor()->viewport(), &dropping);
    };
    dropFile(folder.write("dropped.scn", "weather seed 7 endweather"));
    ASSERT_TRUE(QTest::qWaitFor([&] { return shown().seed == 7; }, 20'000));
    willAnswer(QMessageBox::Ok);
    dropFile(folder.path("gone.scn"));
    ASSERT_TRUE(eventually([&] { return !asked.empty(); }));
    EXPECT_THAT(asked, HasSubstr("Cannot read"));
    EXPECT_EQ(shown().seed, 7);
}

TEST_F(Studio, LongWorkShowsProgressAndCanBeCancelledOrWaitedFor) {
    for (const bool cancels : {true, false}) {
        const auto gate = std::make_shared<QSemaphore>();
        dialogs.expect<QProgressDialog>([=](QProgressDialog* progress) {
            if (cancels)
                QTest::keyClick(progress, Qt::Key_Escape);
            else
                gate->release();
        });
        EXPECT_EQ(waitUnlessCancelled(window.get(), "Opening", [gate] { gate->acquire(); }), !cancels);
        gate->release();
    }
}

TEST_F(Studio, DocksRememberTheirPlace) {
    window->dockArea().addDockWidget(Qt::LeftDockWidgetArea, window->findChild<QDockWidget*>("problems"));
    ASSERT_TRUE(window->close());
    start();
    EXPECT_EQ(window->dockArea().dockWidgetArea(window->findChild<QDockWidget*>("problems")), Qt::LeftDockWidgetArea);
}

} // namespace
} // namespace welkin::test
