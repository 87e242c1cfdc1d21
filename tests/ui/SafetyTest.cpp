#include "editor/panels/open77/resources/LuaEditor.h"
#include "editor/panels/open77/resources/ScriptPanel.h"
#include "editor/shell/files/ConflictDialog.h"
#include "editor/shell/files/LineDiff.h"
#include "editor/shell/files/Recovery.h"
#include "editor/shell/files/RecoverySlot.h"
#include "editor/shell/window/DockArea.h"
#include "editor/widgets/Toast.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "preview/widgets/SkyView.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QDirIterator>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>

#include <iostream>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Safety : public Studio {
protected:
    void TearDown() override { window.reset(); }

    /// Ends the studio without a question, and starts another.
    void crashAndAnswer(QMessageBox::StandardButton answer) {
        window.reset();
        start();
        willAnswer(answer);
        keepWork();
    }

    void keepWork() { window->files().startRecovery(data.path("recovery")); }

    /// Presses that button of the next conflict, and keeps the differences in `asked`.
    void willChoose(const QString& button) {
        asked.clear();
        dialogs.expect<ConflictDialog>([this, button](ConflictDialog* dialog) {
            asked = dialog->findChild<QPlainTextEdit*>()->toPlainText().simplified().toStdString();
            find<QPushButton>(button, dialog)->click();
        });
    }

    void setSeed(const QString& seed) {
        window->session().edit("Seed", [&](Document& edited) { return edited.set("seed", {seed}); });
    }

    void editInclude(const std::string& added) {
        const FileId include = document().contents().includes.at(0);
        window->session().unlock(include);
        window->session().type({{include}, added});
    }

    Folder data;
};

QStringList filesBelow(const QString& folder) {
    QStringList paths;
    for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) paths << each.next();
    return paths;
}

TEST_F(Safety, EditsOutliveAKilledStudioAndNoOtherTakesThemWhileItRuns) {
    constexpr auto victimsFolder = "WELKIN_VICTIMS_FOLDER";
    open("weather seed 1 endweather");
    if (qEnvironmentVariableIsSet(victimsFolder)) {
        window->files().startRecovery(qEnvironmentVariable(victimsFolder));
        setSeed("2");
        ASSERT_TRUE(QSignalSpy(window->findChild<Recovery*>(), &Recovery::kept).wait(120'000));
        std::cerr << "kept" << std::endl;
        std::cin.get();
        return;
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(victimsFolder, data.path("recovery"));
    environment.insert("TMPDIR", data.path({}));
    QProcess victim;
    victim.setProcessEnvironment(environment);
    victim.start(QCoreApplication::applicationFilePath(), {"--gtest_filter=Safety.EditsOutliveAKilledStudio*"});
    QByteArray said;
    ASSERT_TRUE(eventually([&] { return (said += victim.readAllStandardError()).contains("kept"); }));
    EXPECT_THAT(RecoverySlot::abandoned(data.path("recovery/documents")), IsEmpty());
    victim.kill();
    ASSERT_TRUE(victim.waitForFinished());

    willAnswer(QMessageBox::Yes);
    keepWork();
    EXPECT_THAT(asked, HasSubstr("route.scn"));
    EXPECT_EQ(text(), "weather seed 2 endweather");
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_EQ(filesBelow(QFileInfo(document().path()).path()), QStringList{document().path()});
    EXPECT_THAT(RecoverySlot::abandoned(data.path("recovery/documents")), IsEmpty());
    ASSERT_TRUE(window->files().save());
    window.reset();
    EXPECT_THAT(filesBelow(data.path("recovery")), IsEmpty());
}

TEST_F(Safety, AnUntitledDocumentComesBackWithItsCompanionUntilItIsDiscarded) {
    keepWork();
    window->files().createNew(*formatOf("config.lua"));
    ASSERT_TRUE(window->session().edit("Site", [](Document& edited) { return edited.set("site.latitude", {"12"}); }));
    crashAndAnswer(QMessageBox::Cancel);
    EXPECT_THAT(asked, HasSubstr("untitled"));
    EXPECT_FALSE(window->isWindowModified());
    crashAndAnswer(QMessageBox::Yes);
    EXPECT_EQ(document().contents().site.place.latitude, 12);
    EXPECT_EQ(&document().format(), formatOf("config.lua"));
    willAnswer(QMessageBox::Discard);
    ASSERT_TRUE(window->close());
    window.reset();
    EXPECT_THAT(filesBelow(data.path("recovery")), IsEmpty());
}

TEST_F(Safety, AnIncludesEditsComeBackAndAChangeMadeMeanwhileIsAskedAbout) {
    keepWork();
    folder.write("w.inc", "weather seed 1 endweather\n");
    open("include w.inc end");
    editInclude("// \xBF\x81\n");
    crashAndAnswer(QMessageBox::Cancel);
    folder.write("w.inc", "weather seed 5 endweather\n");
    crashAndAnswer(QMessageBox::Yes);
    willChoose("&Keep Mine");
    ASSERT_TRUE(eventually([&] { return !asked.empty(); }));
    EXPECT_THAT(asked, HasSubstr("disk 1 weather seed 5"));
    ASSERT_TRUE(window->files().save());
    EXPECT_EQ(folder.read("w.inc"), "// \xBF\x81\nweather seed 1 endweather\n");
}

TEST_F(Safety, EveryDocumentComesBackAndOneThatWasClosedDoesNot) {
    keepWork();
    for (const char* name : {"a.scn", "b.scn", "c.scn"}) {
        open("weather seed 1 endweather", name);
        setSeed("2");
    }
    willAnswer(QMessageBox::Discard);
    window->files().close(window->session().current().id);
    window.reset();
    start();
    willAnswer(QMessageBox::Yes);
    willAnswer(QMessageBox::Yes);
    keepWork();
    EXPECT_EQ(window->session().open().size(), 2);
    for (const char* name : {"a.scn", "b.scn"}) {
        const OpenDocument* recovered = window->session().findFile(folder.path(name));
        ASSERT_TRUE(recovered) << name;
        EXPECT_EQ(textOf(*recovered->document), "weather seed 2 endweather");
    }
}

TEST_F(Safety, AScriptsEditsComeBack) {
    keepWork();
    folder.write("mode/open77.lua", "server_script 'main.lua'");
    folder.write("mode/main.lua", "x = 1");
    press(Qt::Key_F8);
    find<ScriptPanel>()->open(folder.path("mode"));
    find<LuaEditor>("main.lua")->append("2");
    crashAndAnswer(QMessageBox::Yes);
    EXPECT_THAT(asked, HasSubstr("the resource mode"));
    EXPECT_TRUE(isInSight("script"));
    EXPECT_EQ(find<LuaEditor>("main.lua")->content(), "x = 12");
    EXPECT_EQ(folder.read("mode/main.lua"), "x = 1");
}

TEST_F(Safety, SaysSoIfItCannotKeepACopy) {
    data.write("recovery", "a file is in the way");
    keepWork();
    setSeed("2");
    EXPECT_TRUE(eventually([&] { return find<Toast>()->text().contains("a crash would lose them"); }));
}

TEST(RecoverySlots, KeepALargeFileOnceAndThenOnlyPatches) {
    const Folder data;
    QByteArray saved;
    for (int line = 0; line < 100'000; ++line) saved += "node " + QByteArray::number(line) + " endnode\n";
    const auto slot = RecoverySlot::fresh(data.path({}));
    ASSERT_TRUE(slot->write({"a", "scn", {{"a.scn", saved + "x", Encoding::Latin2, true, saved}}}));
    const QStringList files = filesBelow(slot->folder());
    const QByteArray edited = "top " + saved + " end";
    ASSERT_TRUE(slot->write({"a", "scn", {{"a.scn", edited, Encoding::Latin2, true, saved}}}));
    EXPECT_THAT(filesBelow(slot->folder()), testing::UnorderedElementsAreArray(files));
    EXPECT_LT(QFileInfo(slot->folder() + "/work.cbor").size(), 1000);
    const SourceFile read = slot->read().value().files.at(0);
    EXPECT_TRUE(read.bytes == edited && read.saved == saved);
    EXPECT_EQ(read.encoding, Encoding::Latin2);
}

TEST(RecoverySlots, VersionOneIsReadAndADamagedOrNewerOneIsLeftAlone) {
    const Folder data;
    const auto readOf = [&](const std::string& index) {
        data.write("s/work.cbor", index);
        return RecoverySlot::abandoned(data.path({})).at(0)->read();
    };
    data.write("s/b.saved", "abc");
    const std::string versionOne = "\xA4\x6EwelkinRecovery\x01\x65title\x61t\x66origin\x63scn\x65"
                                   "files\x81\xA5\x64path\x61p\x68"
                                   "encoding\x65UTF-8\x64"
                                   "base\x67"
                                   "b.saved\x67patches\x81\x83\x01\x01\x42XY\x64size\x04";
    EXPECT_EQ(readOf(versionOne).value().files.at(0).bytes, "aXYc");
    EXPECT_EQ(readOf(versionOne.substr(0, 60)).error().code, FileCode::CannotRead);
    EXPECT_EQ(readOf("\xA1\x6EwelkinRecovery\x02").error().code, TreeCode::NewerVersion);
    EXPECT_EQ(data.read("s/b.saved"), "abc");
}

TEST_F(Safety, AFileChangedOnDiskIsReadAgainAndTheViewStays) {
    folder.write("w.inc", "weather haze 100 endweather");
    open("include w.inc end weather seed 1 endweather");
    window->playback().setCamera({.azimuth = 77});
    const Moment before = window->playback().moment();
    const QSignalSpy replaced(&window->session(), &Session::replaced);
    folder.write("route.scn", "include w.inc end weather seed 2 endweather");
    ASSERT_TRUE(eventually([&] { return shown().seed == 2; }));
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(window->playback().moment().camera, before.camera);
    EXPECT_EQ(window->playback().moment().time, before.time);
    EXPECT_TRUE(replaced.isEmpty());
    EXPECT_EQ(editor()->text().toStdString(), text());

    setSeed("3");
    folder.write("w.inc", "weather haze 200 endweather");
    ASSERT_TRUE(eventually([&] { return shown().haze == 200; }));
    EXPECT_EQ(shown().seed, 3);
    window->session().undo();
    EXPECT_FALSE(window->isWindowModified()) << "undo does not reach into a locked include";
}

TEST_F(Safety, ACompanionThatTurnsUpOrGoesIsFollowed) {
    open(viewOf(formatOf("config.lua")->blank), "config.lua");
    folder.write("config.lua.welkin", R"({"welkin": 1, "site": {"latitude": 12}})");
    EXPECT_TRUE(eventually([&] { return document().contents().site.place.latitude == 12; }));
    QFile::remove(folder.path("config.lua.welkin"));
    EXPECT_TRUE(eventually([&] { return document().contents().site.place.latitude != 12; }));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Safety, WithEditsAChangeOnDiskIsAChoiceThatUndoTakesBack) {
    open("weather\nseed 1\nendweather\n");
    setSeed("2");
    willChoose("&Take the Disk's");
    folder.write("route.scn", "weather\nseed 3\nendweather\n");
    ASSERT_TRUE(eventually([&] { return shown().seed == 3; }));
    EXPECT_EQ(asked, "1 weather mine 2 seed 2 disk 2 seed 3 3 endweather");
    EXPECT_FALSE(window->isWindowModified());
    window->session().undo();
    EXPECT_EQ(shown().seed, 2);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Safety, AChoiceThatWasPutOffComesAgainOnSaving) {
    open("weather seed 1 endweather");
    setSeed("2");
    willChoose("Decide &Later");
    folder.write("route.scn", "theirs");
    ASSERT_TRUE(eventually([&] { return !asked.empty(); }));
    willChoose("Cancel");
    EXPECT_FALSE(window->files().save());
    EXPECT_EQ(folder.read("route.scn"), "theirs");
    willChoose("&Overwrite with Mine");
    EXPECT_TRUE(window->files().save());
    EXPECT_EQ(folder.read("route.scn"), "weather seed 2 endweather");
}

TEST_F(Safety, ASaveOfSeveralFilesSaysWhichWereWritten) {
    folder.write("parts/w.inc", "weather haze 100 endweather");
    open("include parts/w.inc end weather seed 1 endweather");
    setSeed("2");
    editInclude("// mine\n");
    ASSERT_TRUE(QDir(folder.path("parts")).removeRecursively());
    willAnswer(QMessageBox::Ok);
    EXPECT_FALSE(window->files().save());
    EXPECT_THAT(asked, testing::EndsWith("Written: route.scn.\n\nNot written: parts/w.inc."));
    EXPECT_TRUE(window->isWindowModified());
    QDir().mkdir(folder.path("parts"));
    setSeed("3");
    EXPECT_TRUE(window->files().save());
    EXPECT_THAT(find<Toast>()->text().toStdString(), HasSubstr("Written: route.scn, parts/w.inc."));
    EXPECT_EQ(folder.read("parts/w.inc"), "// mine\nweather haze 100 endweather");
}

TEST_F(Safety, ACharacterThatTheFileCannotHoldIsRefusedWithItsPlace) {
    open("// \x81\n// ");
    editor()->setFocus();
    press(Qt::Key_End, Qt::ControlModifier);
    QApplication::clipboard()->setText("żó\u200Błć");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(find<Toast>()->text().toStdString(),
                HasSubstr("'U+200B', so nothing was inserted at line 2, column 4"));
    EXPECT_EQ(text(), "// \x81\n// ");
}

TEST_F(Safety, ThePreviewSurvivesBeingDockedFloatedHiddenAndSqueezedToNothing) {
    auto* view = window->findChild<SkyView*>();
    auto* dock = new QDockWidget(&window->dockArea());
    const auto drawsAgain = [&] {
        const QImage before = view->picture();
        Camera camera = window->playback().moment().camera;
        camera.azimuth += 20;
        window->playback().setCamera(camera);
        return eventually([&] { return view->picture() != before; }) && view->failure().isEmpty();
    };
    dock->setWidget(window->dockArea().takeCentralWidget());
    window->dockArea().addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->widget()->show();
    EXPECT_TRUE(drawsAgain());
    dock->setFloating(true);
    EXPECT_TRUE(drawsAgain());
    dock->hide();
    setSeed("9");
    dock->show();
    view->setFixedSize(0, 0);
    setSeed("10");
    QApplication::processEvents();
    view->setFixedSize(160, 90);
    dock->setFloating(false);
    EXPECT_TRUE(drawsAgain());
}

std::vector<std::string> diffOf(std::string_view before, std::string_view after) {
    std::vector<std::string> shown;
    for (const DiffLine& line : diffLines(before, after, Encoding::Windows1250))
        shown.push_back(" -+.!"[static_cast<int>(line.kind)] + std::to_string(line.number) + line.text.toStdString());
    return shown;
}

TEST(LineDiffs, ShowOnlyWhatDiffersHoweverLargeTheFile) {
    EXPECT_THAT(diffOf("a\n", "a\n"), IsEmpty());
    EXPECT_THAT(diffOf("", "\xBF\x1B"), ElementsAre("+1ż\uFFFD"));
    EXPECT_THAT(diffOf("a\r\nb", ""), ElementsAre("-1a", "-2b"));
    std::string middle;
    for (int line = 2; line < 50'000; ++line) middle += ':' + std::to_string(line) + '\n';
    EXPECT_THAT(
        diffOf("a\n" + middle + "y\n", "b\nc\n" + middle + "z\n"),
        ElementsAre("-1a", "+1b", "+2c", " 2:2", " 3:3", ".0", " 49998:49998", " 49999:49999", "-50000y", "+50001z"));
    const std::vector<std::string> unlike = diffOf(middle, std::string(500'000, '\n'));
    EXPECT_EQ(unlike.size(), 1001);
    EXPECT_EQ(unlike.back(), "!0");
}

} // namespace
} // namespace welkin::test
