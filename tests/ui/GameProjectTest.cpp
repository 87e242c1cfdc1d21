#include "editor/panels/engine1681/day/DayClockPanel.h"
#include "editor/panels/engine1681/starters/NewAmbienceDialog.h"
#include "editor/panels/engine1681/table/EntryTable.h"
#include "editor/panels/engine1681/table/PlaceList.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/NumberBox.h"
#include "model/engine1681/ambient/Starters.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/tree/LiteralPath.h"
#include "tests/support/GameProjects.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace welkin::test {
namespace {

class GameProject : public Studio {
protected:
    void openGame(const QString& source) {
        window->files().open(copyOfGame(source, folder));
        ASSERT_TRUE(eventually([&] { return document().isFolder(); }));
        QApplication::processEvents();
    }

    void typeIntoEntries(int row, int column, const QString& value) {
        auto* entries = find<EntryTable>();
        drag(entries->viewport(), {entries->visualItemRect(entries->item(row, column)).center()});
        press(Qt::Key_F2);
        enter(QApplication::focusWidget(), value);
        QApplication::processEvents();
    }

    void expectNothingUnknown() const {
        for (const ambient::Object& object : ambient::objectsOf(document().contents())) {
            if (object.type > ambient::Object::Type::Grade) continue;
            walk(object.value, [&](const Literal& each, const Way& way) {
                EXPECT_FALSE(each.reason) << object.name << '.' << dottedText(way.steps());
                return true;
            });
        }
        for (const Diagnostic& each : document().contents().diagnostics) ADD_FAILURE() << messageOf(each).toStdString();
    }

    void retuneDusk() {
        for (int key = 0; key < 5; ++key) click("Next key");
        enter(find<NumberBox>("At"), "19:30");
        EXPECT_EQ(find<NumberBox>("At")->text(), "19:30");
        emit find<ColourButton>("Colour", find<DayClockPanel>())->edited(QColor(0xff8c50));
        click("Change Everywhere");
    }

    void addGlade() {
        click("Add place");
        enter(QApplication::focusWidget(), "glade");
        click("Add entry");
        typeIntoEntries(1, 0, "fog");
    }

    void tuneAndCompareWithNode(const QString& source) {
        openGame(source);
        expectNothingUnknown();
        retuneDusk();
        addGlade();
        auto* places = find<PlaceList>();
        places->scrollToTop();
        drag(places->viewport(), {places->visualRect(places->model()->index(0, 0)).center()});
        typeIntoEntries(1, 1, "20%");
        EXPECT_EQ(diffOf(document()), R"(clock.ts
-      { at: hour(19), color: Palette.dusk, alpha: 0.22 }, // golden hour
+      { at: hour(19.5), color: Palette.dusk, alpha: 0.22 }, // golden hour
kinds.ts
+  Glade = 'glade',
meadow.ts
-    { kind: Kind.Rain, weight: 3, intensity: [0.4, 1] },
+    { kind: Kind.Rain, weight: 1.75, intensity: [0.4, 1] },
palette.ts
-  dusk: 0xffb070,
+  dusk: 0xff8c50,
weather.ts
+    [Place.Glade]: [
+      { kind: Kind.Clear, weight: 1 },
+      { kind: Kind.Fog, weight: 1 },
+    ],
)");
        const nlohmann::json edited = unsavedTextsOf(document());
        press(Qt::Key_S, Qt::ControlModifier);
        ASSERT_TRUE(eventually([&] { return document().modifiedFiles().empty(); }));

        nlohmann::json answers =
            runGameInNode(folder.path("game"), nlohmann::json::array({nlohmann::json::object(), edited}));
        nlohmann::json& saved = answers[0];
        EXPECT_EQ(saved["clock"]["keys"][5], (nlohmann::json{{"at", 19.5 / 24}, {"color", 0xff8c50}, {"alpha", 0.22}}));
        EXPECT_EQ(saved["table"]["places"]["glade"].dump(),
                  R"([{"kind":"clear","weight":1},{"kind":"fog","weight":1}])");
        double total = 0;
        for (const nlohmann::json& entry : saved["table"]["places"]["meadow"]) total += entry["weight"].get<double>();
        EXPECT_EQ(saved["table"]["places"]["meadow"][1]["weight"].get<double>() / total, 0.2);
        EXPECT_EQ(answers[1]["untidy"], nlohmann::json::array());
    }
};

TEST_F(GameProject, IsTunedAsItsAuthorWouldHaveTypedIt) {
    tuneAndCompareWithNode(gameNamed("fernhollow"));
}

TEST_F(GameProject, AndSoIsOneFromElsewhere) {
    const QString game = QStringLiteral(WELKIN_OUTSIDE_DATA "/faults/typescript/game");
    if (!QFileInfo::exists(game)) GTEST_SKIP() << "There is no " << game.toStdString();
    tuneAndCompareWithNode(game);
}

TEST_F(GameProject, StartsFromADayAndAClimate) {
    dialogs.expect<NewAmbienceDialog>([this](NewAmbienceDialog* dialog) {
        QTest::keyClick(peek<QListWidget>("Day", dialog), Qt::Key_Down);
        QTest::keyClick(peek<QListWidget>("Climate", dialog), Qt::Key_End);
        click(peek<QPushButton>("Create", dialog));
    });
    window->files().askForAmbience(*formatOf("a.ts"));
    EXPECT_EQ(ambient::readClock(*valueNamed(document(), "dayClock")).value(), ambient::starterDays()[1].value);
    EXPECT_EQ(find<PlaceList>()->sharesOf(0), "clear 80%, ash 20%");
}

TEST_F(GameProject, GetsItsFirstTableFromThePanel) {
    window->files().createNew(*formatOf("a.ts"));
    find<QPushButton>("Add a weather table")->menu()->actions().at(1)->trigger();
    EXPECT_EQ(find<PlaceList>()->sharesOf(0), "clear 40%, rain 40%, fog 20%");
    EXPECT_FALSE(peek<QPushButton>("Add a weather table")->isVisible());
    EXPECT_EQ(steps(), 1);
}

TEST_F(GameProject, WhatIsPreviewOnlyIsCopiedAsCodeThatReadsBack) {
    window->files().createNew(*formatOf("a.ts"));
    click("Add: Grade");
    const Literal grade = *valueNamed(document(), "grades.place");
    click(find<QToolButton>("Copy as TypeScript", &panel("effects")));
    const std::string code = QGuiApplication::clipboard()->text().toStdString();
    EXPECT_THAT(code, testing::HasSubstr("export const place: Grade = { color: 0x6a8a5a, "));
    EXPECT_TRUE(saysTheSame(*valueNamed(*documentOf(code, "a.ts"), "place"), grade));
}

} // namespace
} // namespace welkin::test
