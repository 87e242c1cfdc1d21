#include "editor/shell/files/RecentFiles.h"
#include "tests/support/LargeGame.h"
#include "tests/ui/Studio.h"

#include <QDropEvent>
#include <QMimeData>

namespace welkin::test {
namespace {

class FolderInStudio : public Studio {
protected:
    FolderInStudio() { writeLargeGame(game, 2, 2); }

    double valueAt(const char* path) const {
        const Literal* value = valueNamed(document(), path);
        return value ? value->number : -1;
    }

    Folder game;
};

TEST_F(FolderInStudio, ItIsDroppedShownAndRemembered) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(QDir::cleanPath(game.path("")))});
    QDragEnterEvent arrival(QPoint(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &arrival);
    QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.get(), &release);
    ASSERT_TRUE(eventually([&] { return document().isFolder(); }));
    EXPECT_EQ(window->session().current().name(), QDir(game.path("")).dirName());
    EXPECT_TRUE(document().sources()[editor()->file()].path.endsWith("clock.ts"));
    EXPECT_FALSE(editor()->isReadOnly());

    const DocumentId id = window->session().current().id;
    window->files().open(RecentFiles::paths().front());
    EXPECT_EQ(window->session().current().id, id);
}

TEST_F(FolderInStudio, ItFollowsFilesThatChangeOrCome) {
    window->files().open(game.path(""));
    game.write("src/config/time.ts", "export const MINUTE = 1000;\nexport const hour = (h: number) => h / 24;\n");
    EXPECT_TRUE(eventually([&] { return valueAt("clock.periodMs") == 40'000; }));
    game.write("src/world/bog.ts", "export const BOG = { color: 1, day: 0.125, night: 0 };\n");
    EXPECT_TRUE(eventually([&] { return valueAt("BOG.day") == 0.125; }));
}

TEST_F(FolderInStudio, ItsUnsavedEditsAreRecovered) {
    window->files().startRecovery(folder.path("recovery"));
    window->files().open(game.path(""));
    ASSERT_TRUE(
        window->session().edit("Fade", [](Document& edited) { return edited.set("WEATHER.fadeMs", {"5000"}); }));
    window.reset();
    start();
    willAnswer(QMessageBox::Yes);
    window->files().startRecovery(folder.path("recovery"));
    EXPECT_EQ(valueAt("WEATHER.fadeMs"), 5000);
    ASSERT_TRUE(window->files().save());
    EXPECT_NE(game.read("src/world/weather.ts").find("fadeMs: 5"), std::string::npos);
}

} // namespace
} // namespace welkin::test
