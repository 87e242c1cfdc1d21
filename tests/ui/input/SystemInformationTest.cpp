#include "tests/ui/Studio.h"

#include <QClipboard>

namespace welkin::test {
namespace {

using SystemInformation = Studio;

TEST_F(SystemInformation, IsShownAndCopiedFromTheHelpMenu) {
    QApplication::clipboard()->clear();
    const QList<QAction*> actions = window->findChildren<QAction*>();
    const auto action = std::ranges::find(actions, QString("&Copy System Information"), &QAction::text);
    ASSERT_NE(action, actions.end());
    (*action)->trigger();
    const auto* box = peek<QMessageBox>();
    EXPECT_EQ(box->text(), "Testing the graphics driver…");

    ASSERT_TRUE(eventually([] { return !QApplication::clipboard()->text().isEmpty(); }));
    const QString copied = QApplication::clipboard()->text();
    EXPECT_THAT(copied.toStdString(), testing::AllOf(testing::HasSubstr("\nOpenGL renderer: "),
                                                     testing::HasSubstr("\nDrawing an overcast: passed"),
                                                     testing::Not(testing::HasSubstr("FAILED"))));
    EXPECT_TRUE(box->text().endsWith(copied));
}

} // namespace
} // namespace welkin::test
