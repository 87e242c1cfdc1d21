#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/DayEdit.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The text after `welkin set`, or the name of the refusal.
std::string afterSetting(const std::string& text, const QString& command, SharedValues policy = SharedValues::Keep) {
    const auto document = documentOf(text, "a.ts");
    document->setSharedValues(policy);
    const QStringList words = command.split(u' ');
    const Outcome outcome = document->set(words[0], words.mid(1));
    EXPECT_TRUE(outcome || textOf(*document) == text);
    return outcome ? textOf(*document) : std::string(nameOf(outcome.error().code));
}

std::string exportedTable(const std::string& slot, const std::string& fade = "0", const std::string& places = "") {
    return "\nexport const W = { slotMs: " + slot + ", fadeMs: " + fade + ", places: {" + places + "} };\n";
}

TEST(SharedConstant, OneThatNothingElseUsesIsChangedWhereItIsDefined) {
    EXPECT_EQ(afterSetting("const A = 60, B = A;" + exportedTable("B"), "W.slotMs 7"),
              "const A = 7, B = A;" + exportedTable("B"));
}

TEST(SharedConstant, OneThatIsExportedOrSharedIsLeftAlone) {
    const std::string exported = "export const MINUTE = 60_000;";
    EXPECT_EQ(afterSetting(exported + exportedTable("MINUTE"), "W.slotMs 120000"), exported + exportedTable("120_000"));
    const std::string shared = "const MINUTE = 60_000; export const SAVE_EVERY = 5 * MINUTE;";
    EXPECT_EQ(afterSetting(shared + exportedTable("MINUTE", "MINUTE / 4"), "W.slotMs 120000"),
              shared + exportedTable("120_000", "MINUTE / 4"));
    const std::string chained = "const A = 60; export const B = A;";
    EXPECT_EQ(afterSetting(chained + exportedTable("B"), "W.slotMs 7"), chained + exportedTable("7"));
    EXPECT_EQ(afterSetting(exported + "const SLOT = MINUTE;" + exportedTable("SLOT"), "W.slotMs 7000"),
              exported + "const SLOT = 7_000;" + exportedTable("SLOT"));
}

TEST(SharedConstant, TheNoteNamesTheUsers) {
    const auto document = documentOf("const D = 0.1;\nconst g = { color: 1, day: D, night: 0 };\nuse(D);", "a.ts");
    ASSERT_TRUE(document->set("g.day", {"0.05"}));
    const Diagnostics remarks = document->takeRemarks();
    ASSERT_THAT(codesOf(remarks), ElementsAre(TreeCode::SharedConstant));
    EXPECT_EQ(remarks[0].arguments, (QStringList{"D", ":2, :3"}));
}

TEST(SharedConstant, IsChangedEverywhereOnlyByChoice) {
    EXPECT_EQ(afterSetting("export const M = 60;" + exportedTable("M"), "W.slotMs 7", SharedValues::Change),
              "export const M = 7;" + exportedTable("M"));
    const auto wet = [](const std::string& weight) {
        return "const WET = [{ kind: 'rain', weight: " + weight + " }];" + exportedTable("9", "0", "a: WET, b: WET");
    };
    EXPECT_EQ(afterSetting(wet("1"), "W.places.a.0.weight 2"), "value-is-shared");
    EXPECT_EQ(afterSetting(wet("1"), "W.places.a.0.weight 2", SharedValues::Change), wet("2"));
    EXPECT_EQ(
        refusalOf(
            TreeEdit(*documentOf(wet("1"), "a.ts")).duplicate(TreePath::ofTree("W") / "places" / "a", 0).commit()),
        TreeCode::ValueIsShared);
}

TEST(SharedConstant, APartOfASharedObjectIsOverriddenWhereItIsUsed) {
    const std::string rain = "const R = { kind: 'rain', weight: 1 }, I = [0, 1]; export const ALL = [R, I];";
    const auto withPlace = [&](const std::string& entry) {
        return rain + exportedTable("9", "0", "a: [" + entry + "]");
    };
    EXPECT_EQ(afterSetting(withPlace("R"), "W.places.a.0.weight 2"), withPlace("{ ...R, weight: 2 }"));
    EXPECT_EQ(afterSetting(withPlace("{ ...R }"), "W.places.a.0.weight 2"), withPlace("{ ...R, weight: 2 }"));
    EXPECT_EQ(afterSetting(withPlace("{ ...R, intensity: I }"), "W.places.a.0.intensity.0 0.5"),
              withPlace("{ ...R, intensity: [0.5, 1] }"));
}

TEST(SharedConstant, AnObjectThatTheGameChangesIsNotCopied) {
    const std::string rain = "const R: any = { kind: 'rain', weight: 1, intensity: [0, 1] };";
    const std::string table = exportedTable("9", "0", "a: [R], b: [R]");
    EXPECT_EQ(afterSetting(rain + table + "delete R.intensity;", "W.places.a.0.weight 2"), "value-is-shared");
}

TEST(SharedConstant, ALuaEditDoesNotTurnAnotherFieldIntoAFloat) {
    const std::string config = formatOf("a.lua")->blank.toStdString() + "Open77WeatherConfig.timeScale = 2\n" +
                               "Open77WeatherConfig.syncIntervalMs = Open77WeatherConfig.timeScale * 0 + 9000\n";
    EXPECT_EQ(refusalOf(documentOf(config, "a.lua")->set("timeScale", {"2.5"})), TreeCode::ValueIsShared);
}

TEST(SharedConstant, AValueThatOthersAreMadeFromIsNotChangedUnderThem) {
    EXPECT_EQ(afterSetting(exportedTable("9") + "export const V = { ...W, fadeMs: 1 };", "W.slotMs 7"),
              "value-is-shared");
    EXPECT_EQ(afterSetting(exportedTable("9") + "export const SAME = W;", "W.slotMs 7"),
              exportedTable("7") + "export const SAME = W;");
}

TEST(SharedConstant, TheTwoKeysAtMidnightKeepTheirConstant) {
    const auto document =
        documentOf("const M = { color: 1, alpha: 0.5 };\n"
                   "const c = new DayClock({ periodMs: 1, keys: [{ at: 0, ...M }, { at: 1, ...M }] });",
                   "a.ts");
    ASSERT_TRUE(
        ambient::setDayKey(*document, {"c", ambient::readClock(*valueNamed(*document, "c")).value()}, 0, {0, 1, 0.7}));
    EXPECT_THAT(textOf(*document), HasSubstr("alpha: 0.7 };"));
    EXPECT_THAT(textOf(*document), HasSubstr("[{ at: 0, ...M }, { at: 1, ...M }]"));
}

TEST(SharedConstant, ALuaFieldThatNamesAnotherIsWrittenWhereItIsUsed) {
    const std::string config = formatOf("a.lua")->blank.toStdString() + "Open77WeatherConfig.syncIntervalMs = ";
    const auto document = documentOf(config + "Open77WeatherConfig.heartbeatIntervalMs\n", "a.lua");
    EXPECT_EQ(refusalOf(document->set("heartbeatIntervalMs", {"7000"})), TreeCode::ValueIsShared);
    ASSERT_TRUE(document->set("syncIntervalMs", {"9000"}));
    EXPECT_EQ(textOf(*document), config + "9000\n");
}

} // namespace
} // namespace welkin::test
