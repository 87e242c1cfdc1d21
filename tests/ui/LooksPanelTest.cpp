#include "editor/panels/looks/LookGallery.h"
#include "editor/panels/looks/NewFileDialog.h"
#include "editor/widgets/Toast.h"
#include "model/looks/BuiltInLooks.h"
#include "model/open77/presets/Presets.h"
#include "preview/pictures/PictureFile.h"
#include "tests/ui/Studio.h"

#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QStandardPaths>

namespace welkin::test {
namespace {

constexpr auto foggyRoute = "time 9:00 endtime\r\nweather\r\n  metar \"EPWA 27015KT 0300 FG -RA VV002 08/06\"\r\n"
                            "  elevation 120\r\nendweather\r\nFirstInit\r\n";

class LooksUi : public Studio {
protected:
    void SetUp() override {
        QStandardPaths::setTestModeEnabled(true);
        QDir(looks::standardFolder()).removeRecursively();
        Studio::SetUp();
    }

    void TearDown() override { QDir(looks::standardFolder()).removeRecursively(); }

    LookTile* tile(const QString& name) const { return find<LookTile>(name); }
    bool hasTile(const QString& name) const {
        return std::ranges::count(window->findChildren<LookTile*>(), name, &LookTile::accessibleName) > 0;
    }
    static bool isLook(const char* name, const Conditions& weather) {
        return looks::isInUse(looks::builtInWeather(name), weather);
    }

    void willName(const QString& name) {
        dialogs.expect<QInputDialog>([name](QInputDialog* dialog) {
            dialog->setTextValue(name);
            dialog->accept();
        });
    }
};

TEST_F(LooksUi, HoveringPreviewsAndAClickReplacesInOneStep) {
    open(foggyRoute);
    const Conditions before = shown();
    const LookTile* storm = tile("Thunderstorm");
    mouse(QTest::MouseMove, storm, storm->rect().center());
    EXPECT_TRUE(isLook("Thunderstorm", shown()));
    EXPECT_EQ(text(), foggyRoute);
    mouse(QTest::MouseMove, window.get(), {5, 5});
    EXPECT_TRUE(eventually([&] { return shown() == before; }));

    click(storm);
    EXPECT_EQ(text(),
              "time 9:00 endtime\r\nweather\r\n  elevation 120\r\n  visibility 12000\r\n"
              "  clouds stratocumulus 4 450 800\r\n  clouds cumulonimbus 7.5 800 11000 1.5\r\n"
              "  precipitation rain 0.9\r\n  cloudwind 240 20\r\n  temperature 18\r\nendweather\r\nFirstInit\r\n");
    EXPECT_TRUE(storm->isInUse());
    click(storm);
    EXPECT_EQ(steps(), 1);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), foggyRoute);
    EXPECT_EQ(shown(), before);
    EXPECT_FALSE(storm->isInUse());
    EXPECT_FALSE(peek<LookTile>("Sandstorm")->isVisible());
}

TEST_F(LooksUi, WorksFromTheKeyboard) {
    open(foggyRoute);
    const Conditions before = shown();
    tile("Fair")->setFocus();
    press(Qt::Key_Right);
    EXPECT_TRUE(isLook("Clear", shown()));
    press(Qt::Key_Escape);
    EXPECT_EQ(shown(), before);
    press(Qt::Key_End);
    EXPECT_TRUE(isLook("Blizzard", shown()));
    press(Qt::Key_Up);
    EXPECT_EQ(steps(), 0);
    press(Qt::Key_Return);
    EXPECT_TRUE(isLook("Fog", meant(document())));

    press(Qt::Key_Left);
    pickTab("weather");
    EXPECT_TRUE(eventually([&] { return isLook("Fog", shown()); })) << "a preview ends with its panel";
}

TEST_F(LooksUi, ReplacesTheSelectedKeyAndNotTheStart) {
    open("time 9:00 endtime\nweather visibility 900 endweather\n"
         "event rain updatevalues -600 __simulation.metar EPWA_0300_FG_RA 60 * endevent\nFirstInit\n");
    window->session().selectKey(scenery::KeyId{"rain"});
    click("Snowfall");
    EXPECT_TRUE(isLook("Snowfall", scenery::keysOf(document().contents()).at(0).weather));
    EXPECT_EQ(entriesOf(meant(document())), "visibility 900");
    EXPECT_THAT(text(), testing::Not(testing::HasSubstr("EPWA")));
    EXPECT_EQ(steps(), 1);
    EXPECT_TRUE(tile("Snowfall")->isInUse());
    window->session().selectKey(std::nullopt);
    EXPECT_FALSE(tile("Snowfall")->isInUse());
}

TEST_F(LooksUi, CopiesAWeatherBetweenASceneryAndAPreset) {
    open(foggyRoute);
    const Conditions fog = meant(document());
    click("Copy the Weather");
    open(formatOf("config.lua")->blank.toStdString(), "config.lua");
    const auto cloudy = [&] { return presets::looksOf(document().contents()).at("cloudy"); };
    window->session().focusPreset(2);
    click(tile("Sandstorm"));
    EXPECT_EQ(cloudy(), looks::builtInWeather("Sandstorm"));
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(entriesOf(cloudy()), entriesOf(looks::inPlaceOf({}, fog)));
    EXPECT_EQ(cloudy().hazeColour, plainHaze);
    EXPECT_EQ(steps(), 2);

    QApplication::clipboard()->setText("See you at 0800");
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(steps(), 2);
    EXPECT_THAT(Toast::of(*window).text().toStdString(), testing::HasSubstr("no weather to paste"));
}

TEST_F(LooksUi, SavesSharesRemovesAndAddsALookOfTheUsers) {
    open(foggyRoute);
    const QString name = "<b>Fog</b> & 50%";
    willName(name);
    click("Save as a look…");
    ASSERT_TRUE(eventually([&] { return hasTile(name); }));
    EXPECT_TRUE(tile(name)->isInUse());
    const Look saved = tile(name)->look();

    click(tile("Clear"));
    willName(name.toUpper());
    willAnswer(QMessageBox::Cancel);
    click("Save as a look…");
    EXPECT_THAT(asked, testing::HasSubstr("Replace it?"));
    EXPECT_EQ(looks::readLook(saved.path).value(), saved);

    QContextMenuEvent rightClick(QContextMenuEvent::Mouse, {}, {});
    QApplication::sendEvent(tile(name), &rightClick);
    willChooseFile("From Ola.welkin");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_TRUE(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());

    willAnswer(QMessageBox::Yes);
    QTest::keyClick(tile(name), Qt::Key_Delete);
    ASSERT_TRUE(eventually([&] { return !hasTile(name); }));
    EXPECT_FALSE(QFile::exists(saved.path));

    ASSERT_TRUE(QFile::copy(folder.write("cut.welkin", "{"), looks::standardFolder() + "/cut.welkin"));
    willChooseFile("From Ola.welkin");
    click("Add a look from a file…");
    ASSERT_TRUE(eventually([&] { return hasTile("From Ola"); }));
    EXPECT_TRUE(tile("cut")->isBroken());
    click(tile("From Ola"));
    EXPECT_TRUE(looks::isInUse(saved.weather(), meant(document())));
}

TEST_F(LooksUi, ASavedPictureOffersItsWeather) {
    open(foggyRoute);
    const Moment snowy{.conditions = looks::builtInWeather("Blizzard")};
    const std::array shots{Shot{snowy, {64, 36}}};
    ASSERT_TRUE(savePicture(QImage(64, 36, QImage::Format_RGB32), folder.path("bug.png"), shots));
    window->files().open(folder.path("bug.png"));
    ASSERT_TRUE(eventually([&] { return window->playback().recalled() != nullptr; }));
    click("Use this weather");
    EXPECT_EQ(entriesOf(meant(document())), entriesOf(looks::inPlaceOf({.elevation = 120}, snowy.conditions)));
    EXPECT_EQ(steps(), 1);
    EXPECT_FALSE(window->playback().recalled());
    EXPECT_FALSE(peek<QAbstractButton>("Use this weather")->isVisible());
}

TEST_F(LooksUi, ANewFileStartsFromALook) {
    dialogs.expect<NewFileDialog>([this](NewFileDialog* dialog) { click(peek<LookTile>("Mares' tails", dialog)); });
    press(Qt::Key_N, Qt::ControlModifier);
    EXPECT_EQ(
        text(),
        "time 19:35 endtime\r\nweather\r\n  visibility 50000\r\n"
        "  clouds cirrus 5 8500 9300 1.3\r\n  cloudwind 280 22\r\nendweather\r\nconfig movelight 232 endconfig\r\n");
    EXPECT_TRUE(isLook("Mares' tails", shown()));
    EXPECT_FALSE(window->isWindowModified());
}

} // namespace
} // namespace welkin::test
