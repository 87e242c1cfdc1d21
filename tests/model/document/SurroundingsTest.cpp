#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(MissingIncludes, AreOneWarningAndAreFoundInTheGamesFolder) {
    const Folder folder;
    std::string text = "include sky.inc end\n";
    for (int index = 0; index < 20; ++index) text += "include tree" + std::to_string(index % 10) + ".inc end\n";
    const QString path = folder.write("mine/route.scn", text);
    folder.write("mine/tree3.inc", "");
    const auto alone = std::move(openDocument(path).value());
    ASSERT_THAT(codesOf(*alone), ElementsAre(SceneryCode::MissingIncludes));
    EXPECT_EQ(alone->contents().diagnostics[0].arguments[0], "10");
    EXPECT_FALSE(firstError(alone->contents().diagnostics));

    folder.write("game/SKY.inc", "weather visibility 700 endweather");
    for (int index = 0; index < 10; ++index) folder.write(QStringLiteral("game/tree%1.inc").arg(index), "");
    folder.write("game/tree3.inc", "weather visibility 900 endweather");
    const auto atHome = std::move(openDocument(path, {folder.path("game")}).value());
    EXPECT_THAT(codesOf(*atHome), IsEmpty());
    EXPECT_EQ(meant(*atHome).visibility, 700);
}

TEST(MissingIncludes, TerrainIsNotMissedWhereTheGameReadsItsBinaryForm) {
    const Folder folder;
    const std::string text = "include Route_TER.scm end";
    EXPECT_THAT(codesOf(*folder.open(text)), ElementsAre(SceneryCode::MissingInclude));
    EXPECT_THAT(codesOf(*folder.open("terrain hills.sbt endterrain " + text)),
                ElementsAre(RouteCode::BinaryTerrainUnreadable));
    folder.write("ROUTE.sbt", std::string_view("EU07SBT2\0\0\0\0", 12));
    EXPECT_THAT(codesOf(*folder.open(text)), IsEmpty());
    EXPECT_THAT(codesOf(*folder.open(text, "$route.scn")), IsEmpty());
    EXPECT_THAT(codesOf(*folder.open(text, "other.scn")), ElementsAre(SceneryCode::MissingInclude));
}

TEST(UnmarkedUtf8, IsNamedAndItsFixReadsItAsThatUntilUndone) {
    const auto document = documentOf("//$n Zażółć\nweather visibility 700 endweather\n");
    const Patch typed{{FileId::Root, 4, 4}, "\xB3\xF3"};
    ASSERT_THAT(codesOf(*document), ElementsAre(FileCode::UnmarkedUtf8));
    EXPECT_TRUE(document->sources().wouldMixEncodings(typed));
    EXPECT_FALSE(document->sources().wouldMixEncodings({typed.span, "plain"}));

    document->apply(document->contents().diagnostics[0].fix);
    EXPECT_EQ(document->sources()[FileId::Root].encoding, Encoding::Utf8);
    EXPECT_THAT(codesOf(*document), IsEmpty());
    EXPECT_EQ(meant(*document).visibility, 700);
    EXPECT_FALSE(document->sources().wouldMixEncodings({typed.span, "łó"}));

    document->undo(document->takeReplacements());
    EXPECT_THAT(codesOf(*document), ElementsAre(FileCode::UnmarkedUtf8));
    document->setEncoding(FileId::Root, Encoding::Utf8);
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(UnmarkedUtf8, PolishCapitalsAreNotTakenForIt) {
    const auto document = documentOf("// P\xD3\xA3NOC\n");
    EXPECT_THAT(codesOf(*document), IsEmpty());
    document->apply({{{FileId::Root, 2, 2}, "\xBF"}});
    EXPECT_FALSE(document->sources().wouldMixEncodings({{}, "\xB3"}));
    document->setEncoding(FileId::Root, Encoding::Utf8);
    EXPECT_TRUE(document->sources().wouldMixEncodings({{}, "ł"}));
}

TEST(MissingArt, IsAFindingAtItsName) {
    const Folder folder;
    folder.write("art/oak.png", "");
    const auto document = folder.open(
        R"({"welkin": 1, "village": {"backdrop": "map.png", "sprite": "art/oak.png"}, "textures": {"a": "a.png"}})",
        "game.welkin");
    ASSERT_THAT(codesOf(*document), ElementsAre(ViewCode::MissingPicture, ViewCode::MissingPicture));
    EXPECT_EQ(document->sources().bytes(document->contents().diagnostics[0].span), R"("map.png")");
}

} // namespace
} // namespace welkin::test
