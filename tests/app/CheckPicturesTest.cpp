#include "tests/support/Folder.h"

#include <QImage>
#include <QProcess>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

TEST(CheckPictures, NamesEachThatThePreviewCouldNotShow) {
    const Folder folder;
    QImage wide(600, 40, QImage::Format_RGB32);
    wide.fill(Qt::red);
    ASSERT_TRUE(wide.save(folder.path("wide.png")));
    folder.write("cut.png", folder.read("wide.png").substr(0, 70));
    folder.write("page.png", "<html>404</html>");
    folder.write("a.welkin", R"({ "welkin": 1, "village": { "backdrop": "wide.png",
"sprite": "wide.png" }, "textures": {
"a": "cut.png",
"b": "page.png",
"c": "gone.png" } })");
    QProcess check;
    check.setWorkingDirectory(folder.path({}));
    check.start(WELKIN_PROGRAM, {"check", "a.welkin"});
    ASSERT_TRUE(check.waitForFinished(-1));
    EXPECT_EQ(check.exitCode(), 1);
    std::vector<std::string> lines;
    for (const QByteArray& line : check.readAllStandardOutput().trimmed().split('\n'))
        lines.push_back(line.toStdString());
    using testing::MatchesRegex;
    EXPECT_THAT(lines, testing::UnorderedElementsAre(MatchesRegex("a.welkin:2:11: .*wide.png .*picture-too-large."),
                                                     MatchesRegex("a.welkin:3:6: .*cut.png.*"),
                                                     MatchesRegex("a.welkin:4:6: .*page.png, .*missing-picture."),
                                                     MatchesRegex("a.welkin:5:6: .*gone.png, .*missing-picture.")));
}

} // namespace
} // namespace welkin::test
