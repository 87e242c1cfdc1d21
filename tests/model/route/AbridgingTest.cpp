#include "model/maszyna/route/Abridging.h"

#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/SceneryCodes.h"
#include "model/maszyna/route/NodeWords.h"
#include "model/maszyna/route/SkimCache.h"
#include "model/maszyna/route/Skimmer.h"
#include "tests/model/route/RouteText.h"
#include "tests/support/Properties.h"

#include <QDateTime>
#include <QRegularExpression>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Half a megabyte of triangles, in 400 lines. Comments are quicker to read than more of them.
std::string bulkOfTerrain() {
    std::string text;
    for (int index = 1; index <= 100; ++index)
        text += "/*" + std::string(5400, ' ') + "*/" + shapeNode({"0 0 0", "0 0 10", std::to_string(index) + " 0 0"});
    return text;
}

const SourceFile& firstInclude(const Document& document) {
    return document.sources()[document.contents().includes.at(0)];
}

TEST(PlainNumbers, AreThoseOfTheirPatternAndHaveTheirExactValue) {
    const QRegularExpression plain(R"(^-?\d{1,6}(\.\d*)?$)");
    checkProperty([&] {
        std::string text;
        std::size_t count = 0;
        bool isOver = false;
        for (int left = anyBelow(30); left > 0; --left) {
            std::string word = anyOf({"", "-"}) + anyOf({"0", "17", "999999"}) + anyOf({"", ".", ".1", ".123456789"});
            if (anyBelow(12) == 0) word = anyOf({"", word}) + anyOf({"-", ".", "7", "e", "/", "\xB3"});
            const bool isPlain = plain.match(QString::fromStdString(word)).hasMatch();
            isOver |= !isPlain;
            count += isOver ? 0 : 1;
            text += word + anyOf({" ", "\r\n", "\t;"});
            double value = 0;
            if (section::readPlainNumber(word + ' ', value) > 0)
                RC_ASSERT(isPlain && value == scenery::exactNumber(word));
        }
        RC_ASSERT(section::plainNumbersAtStartOf(text + "12").count == count);
    });
}

TEST(Abridging, LeavesTerrainOnTheDiskAndKeepsFindingsAtTheirLines) {
    const Folder folder;
    const std::string bulk = bulkOfTerrain();
    const std::string text = bulk + shapeNode({"0 0 0", "0 0", "1 0 0"}) + "include gone.inc END end\n" + bulk;
    folder.write("hills.scm", text);
    const auto document = folder.open("include hills.scm end");
    ASSERT_TRUE(firstInclude(*document).abridgement);
    EXPECT_LT(firstInclude(*document).bytes.size(), text.size() / 50);
    ASSERT_THAT(codesOf(*document),
                ElementsAre(RouteCode::VertexLength, SceneryCode::MissingInclude, SceneryCode::IncludeEndCase));
    const Diagnostics& findings = document->contents().diagnostics;
    EXPECT_EQ(document->sources().positionOf(findings[0].span).line, 403);
    EXPECT_EQ(groundIn(*document).triangles, 200);

    EXPECT_THAT(findings[2].fix, IsEmpty());
    const FileId file = document->contents().includes[0];
    document->unlock(file);
    EXPECT_FALSE(firstInclude(*document).editable);
    EXPECT_EQ(refusalOf(document->save(file, Document::IfChangedOnDisk::Overwrite)), FileCode::AbridgedInclude);
    EXPECT_TRUE(folder.read("hills.scm") == text);
}

TEST(Abridging, AFileWithWeatherStaysWhole) {
    const Folder folder;
    folder.write("hills.scm", bulkOfTerrain() + "weather haze 5000 ENDWEATHER\n" + bulkOfTerrain());
    const auto document = folder.open("include hills.scm end");
    EXPECT_FALSE(firstInclude(*document).abridgement);
    EXPECT_EQ(meant(*document).haze, 5000);
}

TEST(Abridging, AChangedFileIsNeverPassedOffAsTheOldOne) {
    const Folder folder;
    const QByteArray text = QByteArray::fromStdString(bulkOfTerrain()).repeated(2);
    const QString path = folder.write("hills.scm", viewOf(text));
    const auto document = folder.open("include hills.scm end");
    const std::uint64_t first = fingerprintIn(*document);
    const auto rewrite = [&](const char* from, const char* to) {
        folder.write("hills.scm", viewOf(QByteArray(text).replace(from, to)));
        EXPECT_FALSE(groundIn(*document).isComplete);
        document->reloadAbridged(document->contents().includes.at(0),
                                 scenery::readInclude(path, document->format()).value());
        EXPECT_TRUE(groundIn(*document).isComplete);
    };
    rewrite("\n", "\r\n");
    EXPECT_EQ(fingerprintIn(*document), first);
    rewrite("\n77 0 0", "\n77.5 0 0");
    EXPECT_NE(fingerprintIn(*document), first);

    std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(ground::sourceOf(document->contents())->read({}, stop.get_token()).isComplete);
}

TEST(Abridging, ANoteHoldsOnlyForItsVersionOfAFileThatHasSettled) {
    const Folder folder;
    const QString path = folder.write("a.scm", "a");
    FileStamp stamp = stampOf(path);
    stamp.modified = QDateTime::currentMSecsSinceEpoch();
    scenery::keepNote(path, stamp, "note");
    EXPECT_FALSE(scenery::recallNote(path, stamp));
    stamp.modified = 1000;
    scenery::keepNote(path, stamp, "note");
    EXPECT_EQ(scenery::recallNote(path, stamp), "note");
    ++stamp.touched;
    EXPECT_FALSE(scenery::recallNote(path, stamp));
}

TEST(Abridging, ChangesNeitherTheGroundNorTheFindings) {
    const Folder folder;
    const std::vector<std::string> parts{oneTriangle,
                                         oneTriangle,
                                         oneTriangle,
                                         shapeNode({"1e1 +2 .5", "0 0 9", "9 0 0", "9 0 9"}, "Triangle_Strip",
                                                   "material diffuse: 1 2 3 endmaterial a/las"),
                                         shapeNode({"0 0 0", "0 0 9", "1234567 0 0"}),
                                         shapeNode({"0 0 0", "0 0 9", "1.2.3 - 0"}),
                                         shapeNode({"0 0 0", "0 0 (p1)", "1 0 0"}),
                                         shapeNode({"0 0 0", "0 0 /* endtri */ 7", "\"1\" 0 0"}),
                                         shapeNode({"0 0 0", "0 9"}),
                                         straightTrack("a", "0 0 0", "0 0 9"),
                                         "node -1 0 5 triangles a 0 0 0 0 1 0 0 0 end\n",
                                         "origin 1 2 3\n",
                                         "endorigin ",
                                         "rotate 0 30 0;",
                                         "// node\n",
                                         "// a\r b\n",
                                         "/* " + oneTriangle + "*/",
                                         "\" " + oneTriangle + "\" ",
                                         "description " + oneTriangle + "enddescription\n"};
    checkProperty(
        [&] {
            std::string text;
            for (int count = anyBelow(12); count > 0; --count) text += anyOf(parts);
            QFile file;
            const FileStamp stamp = openStamped(file, folder.write("a.scm", text + oneTriangle));
            const auto document = folder.open("include a.scm 4 end");
            const auto placesOf = [&] {
                std::vector<std::pair<Code, std::size_t>> places;
                for (const Diagnostic& each : document->contents().diagnostics)
                    places.emplace_back(each.code, document->sources().positionOf(each.span).line);
                return places;
            };
            const auto wholePlaces = placesOf();
            const ReadGround whole = groundIn(*document);

            auto omissions = scenery::skimTerrain(file, 1 << 20, 1 + anyBelow(300)).value();
            SourceFile abridged{folder.path("a.scm"), scenery::abridgedText(file, omissions), Encoding::Windows1250};
            abridged.abridgement = std::make_shared<Abridgement>(Abridgement{stamp, omissions});
            document->reloadAbridged(document->contents().includes.at(0), abridged);
            RC_ASSERT(placesOf() == wholePlaces);
            RC_ASSERT(std::ranges::equal(groundIn(*document).terrain, whole.terrain, {}, &ground::Triangle::corners,
                                         &ground::Triangle::corners));
        },
        150);
}

} // namespace
} // namespace welkin::test
