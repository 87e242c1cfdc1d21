#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/files/Entries.h"
#include "model/base/files/Paths.h"
#include "model/base/files/windows/OpenFile.h"
#include "model/project/check/Candidates.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

#include <future>

namespace welkin::test {
namespace {

using platform::OpenFile;
using testing::ElementsAre;

class WindowsSaving : public testing::Test {
protected:
    QStringList names() const { return QDir(folder.path({})).entryList(QDir::Files | QDir::Hidden); }

    Folder folder;
    QString path = folder.write("a.scn", "the old text");
};

TEST_F(WindowsSaving, AFileThatTheGameIsReadingIsSavedAllTheSame) {
    const OpenFile game = OpenFile::open(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE);
    ASSERT_TRUE(replaceFile(path, "the old text", "new"));
    EXPECT_EQ(folder.read("a.scn"), "new");
    EXPECT_EQ(refusalOf(replaceFile(path, "the old text", "newer")), FileCode::ChangedOnDisk);
    EXPECT_THAT(names(), ElementsAre("a.scn"));
}

TEST_F(WindowsSaving, AScannerIsWaitedFor) {
    std::optional scanner = OpenFile::open(path, GENERIC_READ, 0);
    auto saved = std::async(std::launch::async, [&] { return replaceFile(path, "the old text", "new"); });
    // The lock shows that the save has begun.
    while (names().size() == 1 && saved.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
    }
    EXPECT_EQ(saved.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
    scanner.reset();
    EXPECT_TRUE(saved.get());
    EXPECT_EQ(folder.read("a.scn"), "new");
}

TEST_F(WindowsSaving, AProgramThatKeepsWritingLeavesTheFileAsItWas) {
    {
        const OpenFile writer = OpenFile::open(path, GENERIC_WRITE, platform::shareAll);
        EXPECT_EQ(refusalOf(replaceFile(path, "the old text", "new")), FileCode::CannotSave);
    }
    EXPECT_EQ(folder.read("a.scn"), "the old text");
    EXPECT_THAT(names(), ElementsAre("a.scn"));
}

TEST_F(WindowsSaving, HardLinksAndTheSpellingOfTheNameStay) {
    ASSERT_TRUE(writeFile(folder.path("A.SCN"), "first"));
    EXPECT_THAT(names(), ElementsAre("a.scn"));
    ASSERT_TRUE(CreateHardLinkW(nativePath(folder.path("b.scn")).c_str(), nativePath(path).c_str(), nullptr));
    ASSERT_TRUE(writeFile(path, "second"));
    EXPECT_EQ(folder.read("b.scn"), "second");
}

TEST_F(WindowsSaving, ADeviceIsWrittenToButNotRead) {
    EXPECT_TRUE(writeFile("NUL", "text"));
    EXPECT_FALSE(readFile("NUL"));
}

TEST(WindowsPaths, AFileIsKnownInAnyCaseAndWithEitherSlash) {
    const Folder folder;
    const QString path = folder.write("Łódź/Mgła.scn", "");
    EXPECT_TRUE(isSameFile(path, QDir::toNativeSeparators(path).toUpper()));
    EXPECT_FALSE(isSameFile(path, folder.write("Łódź/Mgla.scn", "")));
    EXPECT_FALSE(checkIsNoInput(folder.path("new.png"), {QDir::toNativeSeparators(folder.path("NEW.PNG"))}));
}

TEST(WindowsPaths, ASceneryAndItsIncludesWorkBeyond260Characters) {
    const Folder folder;
    const QString deep = QString("Zażółć gęślą jaźń na długiej trasie/").repeated(10);
    folder.write(deep + "pogoda/mgła.inc", "weather haze 100 endweather");
    const QString path = folder.write(deep + "Łódź.scn", "include POGODA\\mg\xB3"
                                                         "a.inc end");
    const auto document = std::move(openDocument(QDir::toNativeSeparators(path)).value());
    EXPECT_EQ(document->contents().includes.size(), 1);
    ASSERT_TRUE(document->set("haze", {"200"}).and_then([&] { return document->save(FileId::Root); }));
    EXPECT_THAT(folder.read(deep + "Łódź.scn"), testing::HasSubstr("haze 200"));
    EXPECT_EQ(candidatesAmong({folder.path({})}).size(), 2);
}

TEST(WindowsPaths, DrivesAndSharesHaveALongForm) {
    EXPECT_EQ(platform::longPath("D:/MaSzyna/scenery/../a b.scn"), LR"(\\?\D:\MaSzyna\a b.scn)");
    EXPECT_EQ(platform::longPath("//nas/games/a.scn"), LR"(\\?\UNC\nas\games\a.scn)");
    EXPECT_EQ(platform::longPath(R"(\\?\D:\a.scn)"), LR"(\\?\D:\a.scn)");
    EXPECT_TRUE(welkin::entriesOf(QDir::rootPath()));
}

} // namespace
} // namespace welkin::test
