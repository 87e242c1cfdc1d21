#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

TEST_F(Studio, TheTextShowsWhereAPanelsChangeBeginsThoughItEndsFarToTheRight) {
    const std::string comment = "// " + std::string(400, 'x');
    open("// a\n" + comment + "a\n");
    ASSERT_FALSE(editor()->hasFocus());
    window->session().edit("Change", [&](Document& document) {
        document.apply({{{FileId::Root, 3, comment.size() + 6}, "b\n" + comment + "b"}});
        return Outcome();
    });
    QApplication::processEvents();
    EXPECT_EQ(editor()->selectedText().toStdString(), "b\n" + comment + "b");
    EXPECT_EQ(editor()->SendScintilla(SourceView::SCI_GETXOFFSET), 0);
}

} // namespace
} // namespace welkin::test
