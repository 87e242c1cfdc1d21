#include "editor/shell/window/DockArea.h"
#include "editor/widgets/Preferences.h"
#include "tests/ui/Studio.h"

#include <gtest/gtest-spi.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;

TEST_F(Studio, APanelHearsOnceEachTimeThatItComesIntoSightOrLeavesIt) {
    std::vector<bool> heard;
    auto part = std::make_unique<QWidget>(panel("report").widget());
    part->resize(10, 10);
    InSight::follow(part.get(), [&](bool inSight) { heard.push_back(inSight); });
    part->show();
    const auto heardAfter = [&](const std::function<void()>& action) {
        heard.clear();
        action();
        QApplication::processEvents();
        return heard;
    };
    EXPECT_THAT(heardAfter([&] { pickTab("report"); }), ElementsAre(true));
    EXPECT_THAT(heardAfter([&] { window->resize(window->size() - QSize(40, 40)); }), ElementsAre());
    EXPECT_THAT(heardAfter([&] { pickTab("weather"); }), ElementsAre(false));
    EXPECT_THAT(heardAfter([&] { pickTab("report"); }), ElementsAre(true));
    EXPECT_THAT(heardAfter([&] { panel("report").close(); }), ElementsAre(false));
    EXPECT_THAT(heardAfter([&] { openPanel("report"); }), ElementsAre(true));
    EXPECT_THAT(heardAfter([&] { window->showStartPage(); }), ElementsAre(false));
}

TEST_F(Studio, ALayoutThatVersionOneStoredIsRestoredAndPanelsThatItLacksKeepTheirPlace) {
    window.reset();
    const QStringList stored{"find",   "live",    "bookmarks", "presets", "weather", "day",      "table",
                             "change", "effects", "village",   "script",  "text",    "problems", "lab"};
    QMainWindow earlier;
    for (const QString& name : stored) {
        auto* dock = new QDockWidget(&earlier);
        dock->setObjectName(name);
        earlier.addDockWidget(Qt::LeftDockWidgetArea, dock);
    }
    preferences::setValue("window/layout", earlier.saveState());
    preferences::setValue("window/closedPanels", QStringList{"problems"});
    start();
    for (const QString& name : stored)
        EXPECT_EQ(window->dockArea().dockWidgetArea(&panel(name)), Qt::LeftDockWidgetArea) << qPrintable(name);
    EXPECT_TRUE(isInSight("weather"));
    EXPECT_TRUE(panel("problems").isHidden());
    EXPECT_EQ(window->dockArea().dockWidgetArea(&panel("report")), Qt::RightDockWidgetArea);
    EXPECT_FALSE(panel("report").isHidden());
}

TEST_F(Studio, TheFixtureOpensNoPanelThatTheUserDoesNotHave) {
    EXPECT_THROW(find<QWidget>("Weather to find"), std::runtime_error);
    EXPECT_TRUE(panel("find").isHidden());
}

TEST(DialogWatch, FailsATestWithTheTextOfADialogThatNothingAnswersOrForOneThatNeverComes) {
    const auto showUnexpected = [] {
        const DialogWatch dialogs;
        QMessageBox(QMessageBox::NoIcon, {}, "The disk is full.", QMessageBox::Ok).exec();
    };
    EXPECT_NONFATAL_FAILURE(showUnexpected(), "The disk is full.");
    EXPECT_NONFATAL_FAILURE(DialogWatch().expect<QFileDialog>([](QFileDialog*) {}), "QFileDialog");
}

} // namespace
} // namespace welkin::test
