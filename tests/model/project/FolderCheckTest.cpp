#include "model/project/check/FolderCheck.h"

#include "model/base/files/Disk.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/support/Properties.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr std::string_view misread = "weather metar \"11/10 GRN\" endweather";

class FolderCheck : public testing::Test {
protected:
    /// Each finding as `name:code`.
    std::vector<std::string> check(QStringList names, Repairs repairs = Repairs::Leave) const {
        for (QString& name : names) name = folder.path(name);
        std::vector<std::string> found;
        for (const Finding& each : checkFolders(names, repairs))
            found.push_back(QFileInfo(each.file).fileName().toStdString() + ':' +
                            std::string(nameOf(each.diagnostic.code)));
        return found;
    }

    Folder folder;
};

TEST_F(FolderCheck, ListsAnIncludesFindingOnceAndSkipsWhatHoldsNoWeather) {
    folder.write("scenery/a.scn", "include Parts\\Sky.inc end");
    folder.write("scenery/B.SCN", "include parts/sky.inc end");
    folder.write("scenery/parts/sky.inc", misread);
    folder.write("scenery/parts/unused.inc", "weather\nhaze 1\n");
    folder.write("web/head.inc", "<?php echo \"it's");
    folder.write("web/modern.ts", "const broken = `");
    folder.write("web/ambient.ts", "const clock = new DayClock({ `");
    folder.write("web/welkin_pl.ts", "\xEF\xBB\xBF<?xml version=\"1.0\"?>\n<TS><source>DayClock's</source></TS>");
    folder.write("web/node_modules/x/ambient.ts", "new DayClock({ `");
    folder.write("weather/main.lua", "local rate = Open77WeatherConfig.timeScale");
    folder.write("weather/config.lua", "Open77WeatherConfig = { ] }");
    folder.write("scenery/a.scn.welkin", "{ \"welkin\": 1, ");
    folder.write(".git/a.scn", misread);
    ASSERT_TRUE(QFile::link(folder.path({}), folder.path("web/loop")));
    EXPECT_THAT(check({"."}),
                testing::UnorderedElementsAre("sky.inc:colour-code-read-as-snow", "ambient.ts:script-unclosed",
                                              "unused.inc:out-of-range", "unused.inc:unclosed-section",
                                              "config.lua:lua-syntax", "a.scn.welkin:json-syntax"));
    EXPECT_THAT(check({"web/welkin_pl.ts"}), IsEmpty());
    EXPECT_THAT(check({"web/modern.ts"}), ElementsAre("modern.ts:script-unclosed"));
}

TEST_F(FolderCheck, AnIncludeAloneIsReadAsItsSceneriesReadIt) {
    folder.write("a.scn", "include gone.inc end include parts/sky.inc 5 end");
    folder.write("parts/sky.inc", "weather visibility (p1) include parts/wind.inc end endweather");
    folder.write("parts/wind.inc", "cloudwind 90 3");
    EXPECT_THAT(check({"parts/sky.inc"}), ElementsAre("sky.inc:out-of-range"));
    EXPECT_EQ(meant(**openDocument(folder.path("parts/sky.inc"))).cloudWind.direction, 90);
}

TEST_F(FolderCheck, RepairsNeverLeaveTheGivenFolder) {
    folder.write("scenery/a.scn", "include in.inc end include ../up.inc end include link.inc end");
    for (const char* name : {"scenery/in.inc", "up.inc", "scenery2/linked.inc"}) folder.write(name, misread);
    ASSERT_TRUE(QFile::link(folder.path("scenery2/linked.inc"), folder.path("scenery/link.inc")));
    for (const char* given : {"scenery/a.scn", "scenery"}) {
        folder.write("scenery/in.inc", misread);
        EXPECT_THAT(check({given}, Repairs::Make), ElementsAre("in.inc:repaired", "up.inc:colour-code-read-as-snow",
                                                               "link.inc:colour-code-read-as-snow"));
        EXPECT_EQ(folder.read("scenery/in.inc"), "weather metar \"11/10\" endweather");
        EXPECT_EQ(folder.read("up.inc"), misread);
        EXPECT_EQ(folder.read("scenery2/linked.inc"), misread);
    }
}

TEST_F(FolderCheck, ARepairThatCannotBeSavedWholeLeavesEveryFileAsItWas) {
    const std::string root = std::string(misread) + " include locked.inc end";
    folder.write("a.scn", root);
    QFile::setPermissions(folder.write("locked.inc", misread), QFile::ReadOwner);
    EXPECT_THAT(check({"a.scn"}, Repairs::Make), testing::Contains("a.scn:read-only-file"));
    EXPECT_EQ(folder.read("a.scn"), root);
}

TEST(Diagnostics, EachCodeHasItsLineInTheManualAndNoLineIsLeftOver) {
    const QString manual = QString::fromUtf8(readFile(WELKIN_DOCS "/diagnostics.md").value() +
                                             readFile(WELKIN_DOCS "/diagnostics-maszyna.md").value());
    const QRegularExpression line(R"(^\| `([\w-]+)` \| (\w+) \| [^|]+ \| [^|]+ \|$)",
                                  QRegularExpression::MultilineOption);
    std::set<QString> listed;
    for (const QRegularExpressionMatch& each : line.globalMatch(manual))
        listed.insert(each.captured(1) + u' ' + each.captured(2));
    for (const Code each : allCodes())
        EXPECT_EQ(listed.erase(fromUtf8(nameOf(each)) + u' ' + severityText(severityOf(each))), 1) << nameOf(each);
    EXPECT_THAT(listed, IsEmpty());
}

std::string anyMisreadEntries() {
    std::string entries;
    for (int count = anyBelow(4); count > 0; --count)
        entries += anyOf({"visibility 700", "clouds cu 3", "haze 90", "metar 3100NDV_RA", "metar \"BKN010 11/10 GRN\"",
                          "metar \"9999 BKN007 INTER SCT003\"", "metar 18010KT 2000 BR", "precipitation snow 1"}) +
                   anyOf({" ", "\r\n", " // \xB3\n"});
    return entries;
}

TEST(FolderCheckProperty, AfterARepairTheGameReadsWhatWasMeantAndASecondChangesNothing) {
    checkProperty(
        [] {
            const Folder folder;
            const QStringList names{"a.scn", "b.scn", "parts/sky.inc"};
            folder.write(names[2], "weather " + anyMisreadEntries() + "endweather");
            for (const QString& name : names.first(2))
                folder.write(name, anyOf({"", "include parts/sky.inc end\n"}) + "weather " + anyMisreadEntries() +
                                       "endweather" + anyOf({"", "\ninclude parts/sky.inc end"}));
            const auto read = [&](int index) { return std::move(openDocument(folder.path(names[index])).value()); };
            const std::array before{meant(*read(0)), meant(*read(1))};

            checkFolders({folder.path("a.scn")}, Repairs::Make);
            RC_ASSERT(sameConditions(asGame(*read(0)), before[0]));
            RC_ASSERT(sameConditions(meant(*read(1)), before[1]));
            checkFolders({folder.path({})}, Repairs::Make);
            RC_ASSERT(sameConditions(asGame(*read(1)), before[1]));
            const auto bytes = [&] { return folder.read(names[0]) + folder.read(names[1]) + folder.read(names[2]); };
            const std::string repaired = bytes();
            checkFolders({folder.path({})}, Repairs::Make);
            RC_ASSERT(bytes() == repaired);
        },
        100);
}

} // namespace
} // namespace welkin::test
