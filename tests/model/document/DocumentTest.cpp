#include "model/base/diagnostics/codes/FileCodes.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

constexpr std::string_view hazy = "weather haze 100 endweather";

TEST(Document, AWindows1250TitleIsShownRightAndSavedByteForByte) {
    const Folder folder;
    const std::string bytes = "//$n Za\xBF\xF3\xB3\xE6 \x81\r\n";
    const auto document = folder.open(bytes + std::string(hazy));
    const Encoding encoding = document->sources()[FileId::Root].encoding;
    EXPECT_THAT(decode(textOf(*document), encoding).toStdString(), testing::StartsWith("//$n Zażółć"));
    ASSERT_TRUE(document->set("haze", {"200"}));
    ASSERT_TRUE(document->save(FileId::Root));
    EXPECT_EQ(folder.read("route.scn"), bytes + "weather haze 200 endweather");
    EXPECT_EQ(encode(u"雨", encoding), std::nullopt);
}

TEST(Document, PlacesCountCharactersAndSkipTheByteOrderMark) {
    const auto document = documentOf("\xEF\xBB\xBF/* żó */ weather x endweather");
    EXPECT_EQ(document->sources().positionOf(document->contents().diagnostics.at(0).span).column, 18);
}

TEST(Document, AFailedSaveKeepsTheFileAndTheEdits) {
    const Folder folder;
    const auto document = folder.open(hazy);
    ASSERT_TRUE(document->set("haze", {"200"}));
    QFile::setPermissions(folder.path("route.scn"), QFile::ReadOwner);
    EXPECT_EQ(refusalOf(document->save(FileId::Root)), FileCode::ReadOnlyFile);
    EXPECT_EQ(refusalOf(document->saveAs(folder.path("gone/route.scn"))), FileCode::CannotSave);
    EXPECT_EQ(folder.read("route.scn"), hazy);
    EXPECT_EQ(document->path(), folder.path("route.scn"));
    EXPECT_THAT(document->modifiedFiles(), testing::ElementsAre(FileId::Root));
}

TEST(Document, SavingDoesNotOverwriteAnotherProgramsChangeUnasked) {
    const Folder folder;
    const auto document = folder.open(hazy);
    ASSERT_TRUE(document->set("haze", {"200"}));
    folder.write("route.scn", "theirs");
    EXPECT_EQ(refusalOf(document->save(FileId::Root)), FileCode::ChangedOnDisk);
    EXPECT_EQ(folder.read("route.scn"), "theirs");
    EXPECT_TRUE(document->save(FileId::Root, Document::IfChangedOnDisk::Overwrite));
    EXPECT_EQ(folder.read("route.scn"), textOf(*document));
}

TEST(Document, SavingKeepsPermissionsAndLinks) {
    const Folder folder;
    const QFile::Permissions mine =
        QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ReadGroup;
    QFile::setPermissions(folder.write("real.scn", hazy), mine);
    ASSERT_TRUE(QFile::link(folder.path("real.scn"), folder.path("link.scn")));
    const auto document = std::move(openDocument(folder.path("link.scn")).value());
    ASSERT_TRUE(document->set("haze", {"200"}).and_then([&] { return document->save(FileId::Root); }));
    EXPECT_TRUE(QFileInfo(folder.path("link.scn")).isSymLink());
    EXPECT_EQ(folder.read("real.scn"), "weather haze 200 endweather");
    EXPECT_EQ(QFile::permissions(folder.path("real.scn")), mine);
}

TEST(Document, SaveAsNeverWritesAnInclude) {
    const Folder folder;
    folder.write("w.inc", hazy);
    const auto document = folder.open("include w.inc end");
    const FileId include = document->contents().includes.at(0);
    document->unlock(include);
    ASSERT_TRUE(document->set("haze", {"200"}));
    EXPECT_EQ(refusalOf(document->saveAs(folder.path("w.inc"))), FileCode::WouldOverwriteInclude);
    ASSERT_TRUE(document->saveAs(folder.path("copy.scn")));
    EXPECT_EQ(folder.read("w.inc"), hazy);
    EXPECT_EQ(meant(*document).haze, 200);
    EXPECT_THAT(document->modifiedFiles(), testing::ElementsAre(include));
}

TEST(Document, SaveAsLooksForIncludesFromTheNewPlace) {
    const Folder folder;
    folder.write("w.inc", "weather haze 100 endweather");
    folder.write("other/w.inc", "weather haze 200 endweather");
    folder.write("other/late.inc", "weather seed 7 endweather");
    const auto document = folder.open("include w.inc end" + std::string(20'000, ' ') + "x include late.inc end");
    ASSERT_TRUE(document->saveAs(folder.path("beside.scn")));
    EXPECT_EQ(entriesOf(meant(*document)), "haze 100");
    EXPECT_EQ(document->sources().ids().size(), 2);
    ASSERT_TRUE(document->saveAs(folder.path("other/moved.scn")));
    EXPECT_EQ(entriesOf(meant(*document)), "haze 200; seed 7");
}

TEST(Document, ColumnsAreRightInAnyOrderAndAfterAnEdit) {
    const auto document = documentOf("\xEF\xBB\xBFżż żż\nż ż");
    const auto columnAt = [&](std::size_t at) { return document->sources().positionOf({FileId::Root, at, at}).column; };
    for (const auto& [offset, column] : {std::pair(5, 2), {8, 4}, {10, 5}, {7, 3}, {16, 3}, {12, 6}})
        EXPECT_EQ(columnAt(offset), column) << offset;
    document->apply({{{FileId::Root, 3, 5}, "ab"}});
    EXPECT_EQ(columnAt(12), 7);
}

TEST(Document, OpeningSaysWhyItFails) {
    const Folder folder;
    EXPECT_EQ(openDocument(folder.path("gone.scn")).error().code, FileCode::CannotRead);
    EXPECT_EQ(openDocument(folder.write("notes.txt", "")).error().code, FileCode::UnknownFormat);
    EXPECT_THAT(codesOf(*folder.open(std::string_view("\xFF\xFEw\0", 4), "A.SCN")),
                testing::ElementsAre(FileCode::Utf16File));
}

} // namespace
} // namespace welkin::test
