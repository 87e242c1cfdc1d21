#include "editor/panels/problems/Fixing.h"
#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Toast.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>

namespace welkin::test {
namespace {

using testing::HasSubstr;

TEST_F(Studio, TypingMovesThePanelsAndSharesOneHistoryWithThem) {
    open("//$n \xA3\xF3"
         "d\x9F\r\nweather\r\n  haze 100\r\nendweather");
    editor()->setFocus();
    editor()->setCursorPosition(2, 10);
    QTest::keyClicks(editor(), "0");
    EXPECT_EQ(find<NumberBox>("Haze height")->value(), 1000);
    EXPECT_EQ(shown().haze, 1000);
    press(Qt::Key_Return);
    QTest::keyClicks(editor(), "seed 4");
    EXPECT_EQ(text(), "//$n \xA3\xF3"
                      "d\x9F\r\nweather\r\n  haze 1000\r\n  seed 4\r\nendweather");

    enter(find<NumberBox>("Seed"), "9");
    EXPECT_EQ(editor()->text(3), "  seed 9\r\n");
    editor()->setFocus();
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shown().seed, 4);
    while (steps() > 0) press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(editor()->text(), "//$n Łódź\r\nweather\r\n  haze 100\r\nendweather");
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Studio, PastedTextIsEncodedOrRefused) {
    open("// ");
    editor()->setFocus();
    press(Qt::Key_End);
    editor()->insert("żółć");
    EXPECT_EQ(text(), "// \xBF\xF3\xB3\xE6");
    QApplication::clipboard()->setText("雨");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(text(), "// \xBF\xF3\xB3\xE6");
    EXPECT_EQ(editor()->text(), "// żółć");
    EXPECT_THAT(find<Toast>()->text().toStdString(), HasSubstr("Windows-1250 cannot hold '雨'"));
}

TEST_F(Studio, NoSecondEncodingIsTypedIntoUnmarkedUtf8) {
    open("// Zażółć ");
    editor()->setFocus();
    press(Qt::Key_End);
    editor()->insert("łó");
    ASSERT_TRUE(eventually([&] { return find<Toast>()->text().contains(u"would then hold two"); }));
    EXPECT_EQ(text(), "// Zażółć ");

    applyFix(window->session(), document().contents().diagnostics.at(0), window.get());
    ASSERT_TRUE(eventually([&] { return editor()->text() == u"// Zażółć "; }));
    press(Qt::Key_End);
    editor()->insert("łó");
    EXPECT_EQ(text(), "\xEF\xBB\xBF// Zażółć łó");
}

TEST_F(Studio, TheViewLeavesAnIncludeBeforeAnyoneHearsOfTheNextDocument) {
    folder.write("sky.inc", "weather haze 100 endweather");
    open("include sky.inc end");
    editor()->showFile(FileId{1});
    const DocumentId first = window->session().current().id;
    FileId shownWhileLeaving{1};
    const SourceView* view = editor();
    const auto watch =
        QObject::connect(&window->session(), &Session::leaving, [&] { shownWhileLeaving = view->file(); });
    open("", "other.scn");
    QObject::disconnect(watch);
    EXPECT_EQ(shownWhileLeaving, FileId::Root);
    window->files().show(first);
    EXPECT_EQ(editor()->file(), FileId{1});
}

TEST_F(Studio, CopyingWithNoFindingChosenAndClosingTwiceDoNoHarm) {
    open("weather haze 1 endweather");
    QTest::keyClick(find<QListView>("Problems"), Qt::Key_C, Qt::ControlModifier);
    const DocumentId id = window->session().current().id;
    window->files().close(id);
    window->files().close(id);
    EXPECT_EQ(window->session().find(id), nullptr);
}

TEST_F(Studio, WordsAreCompletedAndColoured) {
    open("weather\n\nendweather");
    editor()->setFocus();
    editor()->setCursorPosition(1, 0);
    QTest::keyClicks(editor(), "clouds nim");
    ASSERT_TRUE(editor()->isListActive());
    QTest::keyClick(editor(), Qt::Key_Tab);
    QTest::keyClicks(editor(), " 8 // vis");
    EXPECT_FALSE(editor()->isListActive());
    EXPECT_EQ(text(), "weather\nclouds nimbostratus 8 // vis\nendweather");

    editor()->recolor();
    std::set<long> styles;
    for (const int position : {0, 8, 15, 28, 33})
        styles.insert(editor()->SendScintilla(SourceView::SCI_GETSTYLEAT, position));
    EXPECT_EQ(styles.size(), 5);
}

TEST_F(Studio, AFindingLeadsToItsTextAndIsFixedInOneClick) {
    open("weather\nfognoise 0,5\nmetar 3100NDV\nendweather");
    auto* problems = find<ProblemsPanel>();
    const QModelIndex first = problems->model()->index(0, 0);
    drag(problems->viewport(), {problems->visualRect(first).center()});
    EXPECT_EQ(editor()->selectedText(), "0,5");
    ASSERT_TRUE(eventually([&] { return find<QAbstractButton>("Fix")->isVisible(); }));
    click("Fix");
    drag(problems->viewport(), {problems->fixButtonOf(problems->model()->index(0, 0)).center()});
    EXPECT_EQ(text(), "weather\nfognoise 0.5\nmetar 3100\nendweather");
    EXPECT_EQ(problems->model()->rowCount(), 0);
}

TEST_F(Studio, EachDocumentKeepsItsCaretAndScrollEvenOneThatArrivesInSlices) {
    std::string large;
    while (large.size() < 2 * ShownText::slice)
        large += "// \xA3\xF3"
                 "d\x9F " +
                 std::to_string(large.size()) + "\r\n";
    open(large + "weather haze 100 endweather");
    const DocumentId first = window->session().current().id;
    enter(find<QLineEdit>("Find", editor()->parentWidget()), "HAZE 100");
    ASSERT_TRUE(eventually([&] { return !editor()->isLoading(); }));
    EXPECT_EQ(editor()->selectedText(), "haze 100");
    const int top = editor()->firstVisibleLine() - 500;
    editor()->setFirstVisibleLine(top);

    open("weather endweather", "other.scn");
    EXPECT_EQ(editor()->text(), "weather endweather");
    window->session().bringForward(first);
    ASSERT_TRUE(eventually([&] { return !editor()->isLoading(); }));
    EXPECT_EQ(editor()->firstVisibleLine(), top);
    QTest::keyClicks(editor(), "seed 4");
    QTest::keyClick(editor(), Qt::Key_Return);
    QApplication::clipboard()->setText("雨");
    QTest::keyClick(editor(), Qt::Key_V, Qt::ControlModifier);
    QApplication::processEvents();
    QApplication::clipboard()->setText("ż");
    editor()->paste();
    QApplication::processEvents();
    EXPECT_EQ(text().substr(large.size()), "weather seed 4\r\n\xBF endweather");
    EXPECT_EQ(editor()->text(editor()->lines() - 1), "ż endweather");
}

TEST_F(Studio, AVeryLongLineIsFoldedOnlyOnTheScreen) {
    std::string line;
    while (line.size() < 3 * SoftBreaks::longestLine) line += "origin 1 2 3 endorigin ";
    open(line + "\nx");
    EXPECT_GT(editor()->lines(), 20);
    editor()->setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    press(Qt::Key_C, Qt::ControlModifier);
    EXPECT_EQ(QApplication::clipboard()->text().toStdString(), line + "\nx");
    press(Qt::Key_End, Qt::ControlModifier);
    const int rows = editor()->lines();
    press(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(eventually([&] { return editor()->lines() > rows + 20; }));
    QTest::keyClicks(editor(), "!");
    EXPECT_EQ(text(), line + "\nx" + line + "\nx!");
    std::array<char, 16> number{};
    EXPECT_TRUE(eventually([&] {
        editor()->SendScintilla(SourceView::SCI_MARGINGETTEXT, editor()->lines() - 1, number.data());
        return number[0] == '3';
    }));
}

TEST_F(Studio, WordsAreOfferedOnceATextIsReadInTheBackground) {
    open("weather\n\nendweather");
    window->session().readInBackground({}, [](const Document::DiskJob& job) { return job(); });
    editor()->setFocus();
    editor()->setCursorPosition(1, 0);
    QTest::keyClicks(editor(), "visi");
    EXPECT_TRUE(eventually([this] { return editor()->isListActive(); }));
}

TEST_F(Studio, EscapeClosesTheListOfWordsAndThenLeavesTheText) {
    open("weather\n\nendweather");
    editor()->setFocus();
    editor()->setCursorPosition(1, 0);
    QTest::keyClicks(editor(), "vis");
    ASSERT_TRUE(editor()->isListActive());
    press(Qt::Key_Escape);
    EXPECT_FALSE(editor()->isListActive());
    EXPECT_TRUE(editor()->hasFocus());
    press(Qt::Key_Escape);
    EXPECT_FALSE(editor()->hasFocus());
    EXPECT_NE(QApplication::focusWidget(), nullptr);
}

TEST_F(Studio, AnIncludeTakesTypingOnlyOnceItIsUnlocked) {
    folder.write("w.inc", "weather endweather");
    open("include w.inc end");
    auto* files = find<QComboBox>("File");
    QTest::keyClick(files, Qt::Key_Down);
    QTest::keyClicks(editor(), "  ");
    EXPECT_FALSE(window->isWindowModified());
    click("Edit this file");
    QTest::keyClicks(editor(), " ");
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(folder.read("w.inc"), " weather endweather");
}

} // namespace
} // namespace welkin::test
