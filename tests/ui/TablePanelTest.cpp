#include "editor/panels/engine1681/table/EntryTable.h"
#include "editor/panels/engine1681/table/PlaceList.h"
#include "model/document/TreeEdit.h"
#include "tests/ui/Studio.h"

#include <QComboBox>

namespace welkin::test {
namespace {

std::string tableScript(const std::string& skyEntries) {
    return "const T = { slotMs: 60_000, fadeMs: 0,\n  places: { wood: [{ kind: 'rain', weight: 9 }], peak: [{ kind: "
           "'snow', weight: 1 }] },\n"
           "  skies: { low: { places: ['wood'], entries: [" +
           skyEntries + "] } } };\n";
}

TEST_F(Studio, ATableShowsTrueSharesNamesTheListThatDecidesAndIsEditedInPlace) {
    open(tableScript("{ kind: 'clear', weight: 4 }, { kind: 'rain', weight: 3 }"), "ambient.ts");
    auto* places = find<PlaceList>();
    EXPECT_EQ(places->sharesOf(0), "clear 57%, rain 43%");
    EXPECT_EQ(find<QComboBox>("List")->currentText(), "The sky 'low', which decides");

    auto* entries = find<EntryTable>();
    const auto typeInto = [&](int row, int column, const QString& value) {
        drag(entries->viewport(), {entries->visualItemRect(entries->item(row, column)).center()});
        press(Qt::Key_F2);
        enter(QApplication::focusWidget(), value);
        QApplication::processEvents();
    };
    typeInto(1, 1, "12");
    typeInto(1, 2, "0.25");
    EXPECT_EQ(places->sharesOf(0), "clear 25%, rain 75%");
    click("Add entry");
    EXPECT_EQ(text(), tableScript("{ kind: 'clear', weight: 4 }, { kind: 'rain', weight: 12, intensity: [0.25, 1] }, { "
                                  "kind: 'clear', weight: 1 }"));

    drag(places->viewport(), {places->visualRect(places->model()->index(1, 0)).center()});
    EXPECT_EQ(window->playback().pixelMoment().weatherKind, "snow");
    EXPECT_EQ(shown().precipitation.kind, PrecipitationKind::Snow);
}

TEST_F(Studio, UndoTakesBackARenameWhileItsFieldHasTheFocus) {
    open(tableScript("{ kind: 'rain', weight: 3 }"), "ambient.ts");
    const std::string before = text();
    auto* name = find<QLineEdit>("Name of the place");
    enter(name, "port");
    ASSERT_NE(text(), before);
    ASSERT_TRUE(name->hasFocus());
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), before);
}

TEST_F(Studio, APlaceThatGoesWhileItsPanelIsOutOfSightGivesWayToTheFirst) {
    open(tableScript("{ kind: 'rain', weight: 3 }"), "ambient.ts");
    QTest::keyClick(find<QComboBox>("Place"), Qt::Key_Down);
    EXPECT_EQ(window->playback().pixelMoment().weatherKind, "snow");
    ASSERT_TRUE(window->session().edit({}, [](Document& edited) {
        return TreeEdit(edited).remove(TreePath::ofTree("T") / "places" / "peak").commit();
    }));
    EXPECT_EQ(window->playback().pixelMoment().weatherKind, "rain");
    EXPECT_EQ(find<PlaceList>()->model()->rowCount(), 1);
}

} // namespace
} // namespace welkin::test
