#include "editor/panels/open77/resources/LuaEditor.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/shell/files/ConflictDialog.h"
#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

class Saving : public Studio {
protected:
    bool setSeed(const QString& seed) const {
        return window->session().edit("Seed", [&](Document& edited) { return edited.set("seed", {seed}); });
    }

    /// What a timer, a socket or a background result might ask for.
    void intrude() const {
        const DocumentId id = window->session().current().id;
        EXPECT_FALSE(setSeed("9"));
        EXPECT_FALSE(window->files().save());
        EXPECT_FALSE(window->close());
        window->files().close(id);
        window->files().open(folder.path("later.scn"));
        QApplication::processEvents();
        EXPECT_EQ(window->session().current().id, id);
    }
};

TEST_F(Saving, NothingComesBetweenASaveAndItsQuestionsAndAFileThatIsAskedForOpensAfterwards) {
    // Large, so that it is still being read when the second request for it comes.
    folder.write("later.scn", QByteArray("node 1 endnode\n").repeated(100'000).toStdString());
    open("weather seed 1 endweather");
    setSeed("2");
    dialogs.expect<QMessageBox>([this](QMessageBox* question) {
        intrude();
        folder.write("route.scn", "weather seed 3 endweather");
        question->button(QMessageBox::Save)->click();
    });
    dialogs.expect<ConflictDialog>([this](ConflictDialog* conflict) {
        intrude();
        find<QAbstractButton>("&Overwrite with Mine", conflict)->click();
    });
    window->files().close(window->session().current().id);
    EXPECT_EQ(folder.read("route.scn"), "weather seed 2 endweather");
    ASSERT_TRUE(eventually([&] { return document().path() == folder.path("later.scn"); }));
    EXPECT_EQ(window->session().open().size(), 1);
}

TEST_F(Saving, AScriptKeepsItsRecoveryCopyIfQuittingIsCancelledAtALaterQuestion) {
    window->files().startRecovery(folder.path("recovery"));
    folder.write("mode/open77.lua", "server_script 'main.lua'");
    folder.write("mode/main.lua", "x = 1");
    open("weather seed 1 endweather");
    setSeed("2");
    press(Qt::Key_F8);
    find<ScriptPanel>()->open(folder.path("mode"));
    find<LuaEditor>("main.lua")->append("2");
    willAnswer(QMessageBox::Discard);
    willAnswer(QMessageBox::Cancel);
    ASSERT_FALSE(window->close());

    window.reset();
    start();
    willAnswer(QMessageBox::Yes);
    willAnswer(QMessageBox::Yes);
    window->files().startRecovery(folder.path("recovery"));
    EXPECT_EQ(find<LuaEditor>("main.lua")->content(), "x = 12");
}

} // namespace
} // namespace welkin::test
