#include "editor/shell/commands/CommandSearch.h"
#include "editor/shell/files/RecentFiles.h"
#include "editor/shell/help/Manual.h"
#include "editor/shell/help/ManualPage.h"
#include "editor/shell/start/RecentList.h"
#include "editor/shell/window/Dock.h"
#include "editor/shell/window/DockArea.h"
#include "editor/shell/window/DocumentTabs.h"
#include "editor/widgets/NumberBox.h"
#include "model/open77/presets/Presets.h"
#include "tests/ui/Studio.h"

#include <QLineEdit>
#include <QTextBlock>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Window : public Studio {
protected:
    std::string tabs() const {
        QStringList titles;
        const QTabBar& bar = window->tabs();
        for (int index = 0; index < bar.count(); ++index)
            titles << (index == bar.currentIndex() ? u'[' + bar.tabText(index) + u']' : bar.tabText(index));
        return titles.join(u' ').toStdString();
    }

    void clickTab(int index) const { drag(&window->tabs(), {window->tabs().tabRect(index).center() - QPoint(8, 0)}); }

    void search(const QString& words) const {
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* query = find<QLineEdit>({}, find<CommandSearch>());
        QTest::keyClicks(query, words);
        QTest::keyClick(query, Qt::Key_Return);
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

TEST_F(Window, EachDocumentKeepsItsEditsItsHistoryAndItsTime) {
    using namespace std::chrono_literals;
    open("time 10:00 endtime weather seed 1 endweather", "a.scn");
    enter(find<NumberBox>("Seed"), "2");
    window->playback().scrubToHour(15h);
    const Moment before = window->playback().moment();
    open("time 7:00 endtime weather seed 5 endweather", "b&c.scn");
    EXPECT_EQ(tabs(), "Start a.scn • [b&&c.scn]");
    EXPECT_EQ(timeOfDay(window->playback().localTime()), 7h);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown().seed, 5);

    clickTab(1);
    EXPECT_EQ(window->playback().moment(), before);
    EXPECT_TRUE(eventually([&] { return editor()->text().toStdString() == text(); }));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown().seed, 1);
    press(Qt::Key_Tab, Qt::ControlModifier);
    EXPECT_EQ(tabs(), "Start a.scn [b&&c.scn]");
}

TEST_F(Window, AValueThatIsHalfTypedGoesIntoItsOwnDocument) {
    open("weather seed 1 endweather", "a.scn");
    open("weather seed 5 endweather", "b.scn");
    auto* seed = find<NumberBox>("Seed");
    seed->setFocus();
    seed->selectAll();
    QTest::keyClicks(seed, "77");
    clickTab(1);
    press(Qt::Key_Return);
    EXPECT_EQ(text(), "weather seed 1 endweather");
    clickTab(2);
    EXPECT_EQ(text(), "weather seed 77 endweather");
}

TEST_F(Window, AFileOpensOnceByWhateverNameAndNamesakesShowTheirFolders) {
    open("weather seed 1 endweather", "north/route.scn");
    open("weather seed 2 endweather", "south/route.scn");
    window->files().open(folder.path("south/../north/route.scn"));
    EXPECT_EQ(tabs(), QDir::toNativeSeparators("Start [north/route.scn] south/route.scn").toStdString());
}

TEST_F(Window, ClosingAsksAboutEachDocumentWithEditsAndEndsAtTheStartPage) {
    open("weather seed 1 endweather", "a.scn");
    enter(find<NumberBox>("Seed"), "2");
    open("weather seed 5 endweather", "b.scn");
    willAnswer(QMessageBox::Cancel);
    EXPECT_FALSE(window->close());
    EXPECT_THAT(asked, HasSubstr("a.scn"));
    willAnswer(QMessageBox::Save);
    activate();
    press(Qt::Key_W, Qt::ControlModifier);
    EXPECT_EQ(folder.read("a.scn"), "weather seed 2 endweather");
    EXPECT_EQ(tabs(), "Start [b.scn]");
    window->files().close(window->session().current().id);
    EXPECT_EQ(tabs(), "[Start]");
    EXPECT_TRUE(window->isAtStartPage());
}

TEST_F(Window, SaveAllWritesEveryDocumentAndLeavesTheSameOneInFront) {
    for (const char* name : {"a.scn", "b.scn"}) {
        open("weather seed 1 endweather", name);
        enter(find<NumberBox>("Seed"), "2");
    }
    search("save all");
    EXPECT_EQ(folder.read("a.scn"), "weather seed 2 endweather");
    EXPECT_EQ(folder.read("b.scn"), "weather seed 2 endweather");
    EXPECT_EQ(tabs(), "Start a.scn [b.scn]");
}

TEST_F(Window, AChangeOnDiskIsTakenInWhenItsDocumentComesForward) {
    open("weather seed 1 endweather", "a.scn");
    open("weather seed 5 endweather", "b.scn");
    folder.write("a.scn", "weather seed 3 endweather");
    clickTab(1);
    EXPECT_TRUE(eventually([&] { return shown().seed == 3; }));
}

TEST_F(Window, TheStartPageOpensASampleOrARecentFile) {
    RecentFiles::remember(folder.write("old.scn", "weather seed 8 endweather"));
    window->showStartPage();
    click("Open77 sample");
    EXPECT_EQ(tabs(), "Start [config.lua]");
    EXPECT_TRUE(presets::isAboutPresets(document().contents()));
    press(Qt::Key_Home, Qt::AltModifier);
    auto* recent = find<RecentList>();
    drag(recent->viewport(), {recent->visualItemRect(recent->topLevelItem(0)).center()});
    EXPECT_TRUE(eventually([&] { return shown().seed == 8 && !window->isAtStartPage(); }));
}

TEST_F(Window, AFirstFileOpensOnItsMainPanelAtItsFullWidth) {
    window.reset();
    window = std::make_unique<MainWindow>(renderThread, std::chrono::system_clock::now);
    window->showStartPage();
    window->show();
    window->files().openSample("ambient.ts");
    ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get()));
    QApplication::processEvents();
    EXPECT_FALSE(window->dockArea().dock("day")->visibleRegion().isEmpty());
    EXPECT_EQ(window->dockArea().dock("day")->width(), 430);
}

TEST_F(Window, TheStartPageLeavesTheDocumentBehindItAlone) {
    open("weather seed 1 endweather");
    enter(find<NumberBox>("Seed"), "2");
    clickTab(0);
    press(Qt::Key_Z, Qt::ControlModifier);
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(shown().seed, 2);
    EXPECT_EQ(tabs(), "[Start] route.scn •");
}

TEST_F(Window, LiveNeedsNoFile) {
    window->showStartPage();
    click("Attach to a server");
    EXPECT_EQ(tabs(), "Start [No file]");
    EXPECT_TRUE(window->dockArea().dock("live")->isVisible());
    EXPECT_TRUE(window->dockArea().dock("text")->isHidden());
    press(Qt::Key_F6);
    EXPECT_EQ(tabs(), "Start [summer.scn]");
}

TEST_F(Window, TheSearchFindsAValueInAPanelThatIsBehindAnother) {
    window->dockArea().dock("report")->raise();
    search("seed");
    EXPECT_TRUE(eventually([&] { return window->focusWidget()->accessibleName() == "Seed"; }));
    EXPECT_FALSE(window->focusWidget()->visibleRegion().isEmpty());
}

TEST(Commands, AreFoundByAnyOfTheirWordsWhateverTheAccentsAndTheBestComesFirst) {
    using enum Command::Kind;
    const std::vector<Command> all{{Topic, "Mgła", "Podręcznik"},
                                   {Value, "Widzialność", "Pogoda › Mgła"},
                                   {Action, "Pokaż mgłę", "Widok"},
                                   {Value, "Mgła przyziemna", "Pogoda"}};
    const auto found = [&](const QString& query) {
        std::vector<std::ptrdiff_t> indices;
        for (const Command* each : matching(all, query)) indices.insert(indices.end(), each - all.data());
        return indices;
    };
    EXPECT_THAT(found("MGL"), ElementsAre(3, 2, 1, 0));
    EXPECT_THAT(found("mgla widzialnosc"), ElementsAre(1));
    EXPECT_THAT(found(" "), ElementsAre(2));
    EXPECT_THAT(found("mgla deszcz"), testing::IsEmpty());
}

TEST_F(Window, F4ReachesEveryOpenPanelAndComesBackToThePicture) {
    QStringList visited;
    for (int step = 0; step < 7; ++step) {
        press(Qt::Key_F4);
        for (const Dock* dock : window->dockArea().docks())
            if (dock->isAncestorOf(window->focusWidget())) visited << dock->objectName();
    }
    visited.sort();
    EXPECT_EQ(visited.join(u' ').toStdString(), "change looks problems report text weather");
    EXPECT_TRUE(window->dockArea().centralWidget()->isAncestorOf(window->focusWidget()));
}

TEST_F(Window, F1OpensTheManualAtThePanel) {
    window->dockArea().dock("report")->enter();
    press(Qt::Key_F1);
    auto* page = find<ManualPage>();
    EXPECT_EQ(page->cursorForPosition({40, 6}).block().text().toStdString(), "Report");
}

TEST_F(Window, EveryPanelHasAPlaceInTheManual) {
    QStringList links;
    for (const manual::Topic& topic : manual::topics()) links << topic.link << topic.link.section(u'#', 0, 0);
    for (const Dock* dock : window->dockArea().docks())
        EXPECT_TRUE(links.contains(dock->info().manualLink())) << qPrintable(dock->objectName());
    for (const char* link : {"window.md#keys", "qa.md#the-timeline", "studio.md#preview", manual::contents})
        EXPECT_TRUE(links.contains(link)) << link;
}

} // namespace
} // namespace welkin::test
