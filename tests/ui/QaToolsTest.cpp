#include "editor/panels/problems/ProblemsPanel.h"
#include "editor/panels/qa/compare/WipeHandle.h"
#include "editor/panels/qa/export/RenderJobDialog.h"
#include "editor/shell/previewarea/Pill.h"
#include "editor/shell/previewarea/PreviewArea.h"
#include "editor/shell/timeline/TrackView.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "preview/pictures/MissingArt.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pixel/UserArtFiles.h"
#include "preview/widgets/PixelView.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Repository.h"
#include "tests/ui/Studio.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTreeWidget>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view valleyScript = R"(const clock = new DayClock({ periodMs: 7200000,
  keys: [{ at: 0, color: 0x0a1030, alpha: 0.5 }, { at: 0.4, color: 0xffffff, alpha: 0 }, { at: 1, color: 0x0a1030, alpha: 0.5 }],
  phases: [{ id: 'day', from: 0.25 }, { id: 'night', from: 0.85 }] });
const table = { slotMs: 720000, fadeMs: 40000, places: { peaks: [{ kind: 'snow', weight: 1 }],
  meadow: [{ kind: 'clear', weight: 9 }, { kind: 'rain', weight: 1, intensity: [0.5, 1] }] } };
)";

class QaTools : public Studio {
protected:
    Playback& playback() const { return window->playback(); }
    Shot shot() const { return find<PreviewArea>()->shot(); }
    QString source() const { return find<Pill>("What is shown")->text(); }

    static void choose(QComboBox* box, const QString& text) {
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < box->count() && box->currentText() != text; ++step)
            QTest::keyClick(box, Qt::Key_Down);
        ASSERT_EQ(box->currentText(), text);
    }

    void command(Qt::Key key, Qt::KeyboardModifiers more = {}) const {
        activate();
        press(key, Qt::ControlModifier | more);
    }

    void drop(const QString& name) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.path(name))});
        QDragEnterEvent arrival(QPoint(50, 200), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &arrival);
        QDropEvent release({50, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &release);
        ASSERT_TRUE(eventually([&] { return playback().recalled() != nullptr; }));
    }

    QImage saved(const QString& name) const { return QImage(folder.path(name)).convertToFormat(QImage::Format_RGB32); }

    void findRainAtNight() {
        open(valleyScript, "ambient.ts");
        command(Qt::Key_F, Qt::ShiftModifier);
        choose(find<QComboBox>("Where to find"), "meadow");
        choose(find<QComboBox>("Weather to find"), "rain");
        choose(find<QComboBox>("Time of day to find"), "night");
        find<QComboBox>("Time of day to find")->setFocus();
        press(Qt::Key_Return);
    }
};

TEST_F(QaTools, RainAtNightIsFoundSavedAndBroughtBackInAFreshStudioInBothViews) {
    findRainAtNight();
    EXPECT_EQ(playback().pixelMoment().weatherKind, "rain");
    EXPECT_GE(playback().pixelMoment().weatherIntensity, 0.5);
    EXPECT_EQ(playback().worldTimeline().daylight().phaseAt(playback().worldTime()), "night");
    EXPECT_EQ(source(), "Your file: meadow");

    Shot village = shot();
    willChooseFile("village");
    command(Qt::Key_P);
    pickFromMenu("Preview in 3D");
    const Shot sky = shot();
    EXPECT_EQ(sky.sky()->conditions.precipitation.kind, PrecipitationKind::Rain);
    willChooseFile("sky");
    command(Qt::Key_P);

    window.reset();
    ASSERT_TRUE(QFile::remove(folder.path("ambient.ts")));
    start();
    drop("village.png");
    // The rain went on falling until the picture was saved.
    const Shot recalled = shot();
    ASSERT_NE(recalled.village(), nullptr);
    std::get<ambient::PixelMoment>(village.moment).time = recalled.village()->time;
    EXPECT_EQ(encodeShot(recalled), encodeShot(village));
    const PixelView* pixels = find<PixelView>();
    ASSERT_TRUE(eventually([&] { return !pixels->picture().isNull(); }));
    EXPECT_EQ(pixels->picture(), saved("village.png"));

    click("Back to the file");
    drop("sky.png");
    EXPECT_EQ(shot(), sky);
    EXPECT_TRUE(source().startsWith("Saved Moment: sky.png, meadow, 20"));
    const SkyView* view = find<SkyView>();
    ASSERT_TRUE(eventually([&] { return view->isVisible() && view->isSettled(); }));
    EXPECT_EQ(view->picture().convertToFormat(QImage::Format_RGB32), saved("sky.png"));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(QaTools, FindSaysWhatNeverComesAndAMomentTravelsAsText) {
    findRainAtNight();
    auto* times = find<QTreeWidget>("Coming times");
    const Instant first = playback().worldTime();
    const int row = times->currentIndex().row();
    times->setFocus();
    press(Qt::Key_Down);
    ASSERT_TRUE(eventually([&] { return playback().worldTime() > first; }));
    EXPECT_EQ(times->currentIndex().row(), row + 1);
    EXPECT_EQ(times->currentItem()->text(2),
              QString("rain %1%").arg(qRound(playback().pixelMoment().weatherIntensity * 100)));

    choose(find<QComboBox>("Where to find"), "peaks");
    EXPECT_EQ(times->topLevelItemCount(), 0);
    EXPECT_EQ(find<QLabel>("What was found")->text(), "That can never happen: there is no 'rain' here, only snow.");

    command(Qt::Key_C, Qt::ShiftModifier);
    const QString line = QApplication::clipboard()->text();
    EXPECT_FALSE(line.contains('\n') || line.contains("snow") || line.contains("ambient"));
    EXPECT_TRUE(line.contains(R"("place":"meadow")"));
    window->files().openSample();
    QApplication::clipboard()->setText("Steps: none.\n" + line + "\nThanks");
    command(Qt::Key_V, Qt::ShiftModifier);
    ASSERT_TRUE(eventually([&] { return source().startsWith("Saved Moment: pasted, meadow, 20"); }));
    EXPECT_EQ(fromUtf8(encodeShot(shot())), line);
    playback().scrubToHour(3h);
    EXPECT_EQ(source(), "Your file");
}

TEST_F(QaTools, ABookmarkIsKeptBesideTheGamesFileAndOutlivesAnEdit) {
    open("weather visibility 900 endweather");
    playback().scrubToHour(5h);
    const Shot kept = shot();
    command(Qt::Key_B);
    enter(find<QLineEdit>("Note of a new bookmark"), "the \"fog\" is wrong");
    command(Qt::Key_S);
    EXPECT_EQ(folder.read("route.scn"), "weather visibility 900 endweather");
    EXPECT_THAT(folder.read("route.scn.welkin"), testing::HasSubstr(R"(the \"fog\" is wrong)"));

    // Closed first, or the open tab would reload the file at a moment of its own.
    const DocumentId saved = window->session().current().id;
    window->files().openSample();
    window->files().close(saved);
    open("weather visibility 5000 endweather");
    command(Qt::Key_B);
    auto* list = find<QTreeWidget>("Bookmarks");
    drag(list->viewport(), {list->visualItemRect(list->topLevelItem(0)).center()});
    EXPECT_EQ(shot(), kept);
    click("Back to the file");
    EXPECT_EQ(playback().moment().time, kept.sky()->time);
    EXPECT_EQ(shown().visibility, 5000);

    click("Remove the bookmark");
    EXPECT_EQ(list->topLevelItemCount(), 0);
    command(Qt::Key_Z);
    EXPECT_EQ(list->topLevelItemCount(), 1);
}

TEST_F(QaTools, TheTimelineReadsOutStepsJumpsZoomsAndLoops) {
    open(valleyScript, "ambient.ts");
    auto* tracks = find<TrackView>();
    const auto hour = [&] { return timeOfDay(playback().localTime()) / 1.0h; };
    drag(tracks, {tracks->areaOfLane("meadow").center()});
    EXPECT_NEAR(hour(), 12, 0.05);
    EXPECT_EQ(source(), "Your file: meadow");
    EXPECT_THAT(tracks->readouts(), testing::IsSupersetOf({"day", "snow 100%"}));
    press(Qt::Key_Up);
    EXPECT_EQ(playback().pixelMoment().weatherKind, "snow");

    press(Qt::Key_K, Qt::ShiftModifier);
    EXPECT_NEAR(hour(), 9.6, 1e-6);
    EXPECT_TRUE(tracks->readouts().front().startsWith("09:36:00"));
    press(Qt::Key_I);
    press(Qt::Key_PageUp);
    EXPECT_NEAR(hour(), 10.6, 1e-6);
    press(Qt::Key_O);
    press(Qt::Key_Left);
    playback().advance(50s);
    EXPECT_NEAR(hour(), 9.6 + 5. / 60, 1e-4);

    const Instant today = tracks->timeWindow().begin;
    press(Qt::Key_M);
    EXPECT_EQ(playback().worldTime(), today + 2h);
    EXPECT_EQ(tracks->timeWindow().begin, today + 2h);
    for (const auto& [key, span] :
         {std::pair(Qt::Key_Minus, TimeWindow::widest), {Qt::Key_Plus, TimeWindow::narrowest}}) {
        for (int step = 0; step < 24; ++step) press(key);
        EXPECT_EQ(tracks->timeWindow().span, span);
        tracks->repaint();
    }
    EXPECT_EQ(steps(), 0);
}

TEST_F(QaTools, ItIsAlwaysPlainWhoseWorldIsShown) {
    open(valleyScript, "ambient.ts");
    click("Follow now");
    EXPECT_EQ(playback().worldTime(), std::chrono::sys_days(2027y / 6 / 1));
    enter(find<QDoubleSpinBox>("Offset from now"), "3600");
    EXPECT_EQ(playback().pixelMoment().day.phase, 0.5);
    EXPECT_EQ(source(), "Your file, following now: peaks");

    playback().setLive(LiveSky{"<b>ops</b>, bucket 5", 23h, {.precipitation = {PrecipitationKind::Rain, 1}}});
    EXPECT_EQ(source(), "Live: <b>ops</b>, bucket 5");
    EXPECT_EQ(playback().pixelMoment().weatherKind, "rain");
    slide(find<TrackView>(), {0.5});
    EXPECT_TRUE(source().startsWith("Your file: "));
}

TEST_F(QaTools, ComparesSavedWithEditedAndMeantWithAsGame) {
    open("weather metar \"11/10 GRN\" endweather");
    pickFromMenu("Preview in Pixel Art");
    click("Compare");
    const auto kinds = [&] {
        QList<PixelView*> views = window->findChildren<PixelView*>();
        std::ranges::sort(views, {}, [](const PixelView* view) { return view->parentWidget()->x(); });
        return views.at(0)->moment().weatherKind + " | " + views.at(1)->moment().weatherKind;
    };
    choose(find<QComboBox>("What to compare"), "As meant and in the game");
    EXPECT_EQ(kinds(), "clear | snow");
    find<ProblemsPanel>()->actions().at(0)->trigger();
    EXPECT_EQ(kinds(), "clear | clear");

    choose(find<QComboBox>("What to compare"), "Saved and edited");
    window->session().changeWeather({}, [](Conditions& sky) { sky.precipitation = {PrecipitationKind::Rain, 1}; });
    EXPECT_TRUE(eventually([&] { return kinds() == "clear | rain"; })) << kinds();
    command(Qt::Key_S);
    EXPECT_EQ(kinds(), "rain | rain");

    choose(find<QComboBox>("What to compare"), "Two times");
    playback().scrubToHour(23h);
    EXPECT_EQ(find<Pill>("Left picture")->text(), "10:30:00 on 2027-06-01");
    EXPECT_EQ(find<Pill>("Right picture")->text(), "23:00:00 on 2027-06-01");
    auto* wipe = find<WipeHandle>();
    drag(wipe, {wipe->rect().center(), wipe->rect().center() - QPoint(200, 0)});
    EXPECT_LT(wipe->share(), 0.4);
    open("weather precipitation snow 1 endweather", "other.scn");
    window->session().changeWeather({}, [](Conditions& sky) { sky.precipitation = {PrecipitationKind::Rain, 1}; });
    find<PreviewArea>()->showVillage(true);
    choose(find<QComboBox>("What to compare"), "Saved and edited");
    EXPECT_TRUE(eventually([&] { return kinds() == "snow | rain"; })) << kinds();
    click("Side by side");
    EXPECT_TRUE(wipe->isHidden());
}

class Comparing : public QaTools {
protected:
    void compare(const QString& subject) const {
        find<PreviewArea>()->showVillage(true);
        click("Compare");
        choose(find<QComboBox>("What to compare"), subject);
    }

    QString listed() const {
        QStringList lines;
        const auto* list = peek<QListWidget>("Changes");
        for (int row = 0; row < list->count(); ++row) lines << list->item(row)->text().replace("\n", ": ");
        return lines.join("; ");
    }

    bool comesToList(const QString& lines) const {
        return eventually([&] { return listed() == lines; });
    }

    void clickFirstChange() const {
        const auto* list = find<QListWidget>("Changes");
        drag(list->viewport(), {list->visualItemRect(list->item(0)).center()});
    }

    std::string kindsShown() const {
        QList<PixelView*> views = window->findChildren<PixelView*>();
        std::ranges::sort(views, {}, [](const PixelView* view) { return view->parentWidget()->x(); });
        return views.at(0)->moment().weatherKind + " | " + views.at(1)->moment().weatherKind;
    }
};

TEST_F(Comparing, WithARevisionGoesToWhereAChangedWeightShows) {
    if (!hasGit()) GTEST_SKIP() << "git is not installed";
    folder.write("ambient.ts", valleyScript);
    commitAll(folder);
    open(fromUtf8(valleyScript).replace("'rain', weight: 1", "'rain', weight: 9").toStdString(), "ambient.ts");
    compare("A revision");
    ASSERT_TRUE(comesToList("meadow: rain 10% → 50% of the time (clear 90% → 50%)")) << listed().toStdString();
    EXPECT_EQ(find<Pill>("Left picture")->text(), "HEAD");
    clickFirstChange();
    EXPECT_EQ(playback().shownPlace(), "meadow");
    EXPECT_TRUE(eventually([&] { return kindsShown() == "clear | rain"; })) << kindsShown();

    enter(find<QLineEdit>("Revision"), "nobody");
    EXPECT_TRUE(comesToList({}));
    EXPECT_TRUE(eventually([&] { return peek<Pill>("Left picture")->text() == "Nothing to compare with"; }));
}

TEST_F(Comparing, WithAnotherFileGoesToAKeyAndFollowsEdits) {
    const std::string story =
        "weather endweather event storm updatevalues -600 __simulation.metar precipitation,rain,1 600 * endevent";
    folder.write("old.scn", story);
    open(fromUtf8(story).replace("-600", "-1800").toStdString());
    compare("Another file");
    willChooseFile("old.scn");
    click(peek<QAbstractButton>("Choose…", find<PreviewArea>()));
    ASSERT_TRUE(comesToList("Heavy rain: arrives at 11:10, not 10:50 (20 min later)")) << listed().toStdString();
    clickFirstChange();
    EXPECT_EQ(timeOfDay(playback().localTime()), 10h + 50min);
    ASSERT_TRUE(window->session().selectedKey());
    EXPECT_TRUE(eventually([&] { return kindsShown() == "rain | clear"; })) << kindsShown();
    window->session().reload(FileId::Root, QByteArray::fromStdString(story));
    EXPECT_TRUE(comesToList({}));
    EXPECT_EQ(find<Pill>("Left picture")->text(), "old.scn");
}

TEST_F(Comparing, KeepsTheOldHalfWhenAnIncludeIsReloaded) {
    folder.write("sky.inc", "weather precipitation snow 1 endweather");
    open("include sky.inc end");
    compare("Saved and edited");
    folder.write("sky.inc", "weather precipitation rain 1 endweather");
    ASSERT_TRUE(comesToList("Weather: precipitation snow 100% → rain 100% (heavy snow → heavy rain)"))
        << listed().toStdString();
    EXPECT_EQ(find<Pill>("Left picture")->text(), "Before reloading");
    EXPECT_TRUE(eventually([&] { return kindsShown() == "snow | rain"; })) << kindsShown();
    click("Compare");
    click("Compare");
    EXPECT_TRUE(comesToList({}));
}

TEST_F(Comparing, WithABookmarkListsWhatItsMomentLacks) {
    open("weather precipitation snow 1 endweather");
    find<PreviewArea>()->showVillage(true);
    const Bookmark bookmark{"Winter", encodeShot(shot()), playback().worldTime(), playback().weatherSource()};
    window->session().edit({}, [&](Document& document) { return addBookmark(document, bookmark); });
    playback().scrubToHour(23h);
    window->session().changeWeather({}, [](Conditions& sky) { sky.precipitation = {PrecipitationKind::Rain, 1}; });
    compare("A bookmark");
    EXPECT_EQ(playback().worldTime(), bookmark.time);
    EXPECT_TRUE(comesToList("Weather: snow 100% → rain 100%")) << listed().toStdString();
    EXPECT_TRUE(eventually([&] { return kindsShown() == "snow | rain"; })) << kindsShown();
}

TEST_F(QaTools, ExportsASequenceThatCanBeCancelledAndASheet) {
    open(valleyScript, "ambient.ts");
    const auto exportFrames = [&](const QString& name, int frames, const char* kind = "Numbered frames") {
        willChooseFile(name);
        dialogs.expect<RenderJobDialog>([=, this](RenderJobDialog* dialog) {
            find<QDoubleSpinBox>("Width", dialog)->setValue(160);
            find<QDoubleSpinBox>("Height", dialog)->setValue(90);
            find<QComboBox>("What to export", dialog)->setCurrentText(kind);
            find<QDoubleSpinBox>("Frames", dialog)->setValue(frames);
            find<QAbstractButton>("Export…", dialog)->click();
        });
        command(Qt::Key_E);
    };
    exportFrames("day", 3);
    const Shot noon = decodeShot(momentsInPicture(folder.path("day-001.png"))->at(0)).value();
    EXPECT_EQ(noon.village()->day.phase, 0.5);
    EXPECT_EQ(saved("day-002.png").size(), QSize(160, 90));

    dialogs.expect<RenderJobDialog>(
        [](RenderJobDialog* dialog) {
            for (int presses = 0; presses < 2; ++presses) QTest::keyClick(dialog, Qt::Key_Escape);
        },
        [this](RenderJobDialog*) { return QFile::exists(folder.path("long-00001.png")); });
    exportFrames("long", 100'000);
    EXPECT_FALSE(QFile::exists(folder.path("long-99999.png")));

    exportFrames("film", 3, "A moving picture (WebP)");
    const std::string film = folder.read("film.webp");
    EXPECT_EQ(QByteArrayView(film).count("ANMF"), 3);
    const auto isUnderWay = [](const QLabel* label) { return label->text().endsWith(u"drawn"); };
    const QStringList files = QDir(folder.path({})).entryList();
    willChooseFile("film.webp");
    dialogs.expect<QMessageBox>([](QMessageBox* replace) { replace->button(QMessageBox::Yes)->click(); });
    dialogs.expect<RenderJobDialog>(
        [](RenderJobDialog* dialog) {
            for (int presses = 0; presses < 2; ++presses) QTest::keyClick(dialog, Qt::Key_Escape);
        },
        [&](RenderJobDialog* dialog) { return std::ranges::any_of(dialog->findChildren<QLabel*>(), isUnderWay); });
    dialogs.expect<RenderJobDialog>([this](RenderJobDialog* dialog) {
        find<QComboBox>("What to export", dialog)->setCurrentText("A moving picture (WebP)");
        find<QDoubleSpinBox>("Frames", dialog)->setValue(100'000);
        find<QAbstractButton>("Export…", dialog)->click();
    });
    command(Qt::Key_E);
    EXPECT_EQ(folder.read("film.webp"), film);
    EXPECT_TRUE(eventually([&] { return QDir(folder.path({})).entryList() == files; }));

    willChooseFile("sheet");
    dialogs.expect<RenderJobDialog>(
        [this](RenderJobDialog* dialog) { find<QAbstractButton>("Save…", dialog)->click(); },
        [this](RenderJobDialog* dialog) { return find<QAbstractButton>("Save…", dialog)->isEnabled(); });
    command(Qt::Key_E, Qt::ShiftModifier);
    EXPECT_EQ(momentsInPicture(folder.path("sheet.png")).value().size(), 2 * 8);
}

TEST_F(QaTools, AnAcceptedFindingIsNeitherListedNorOfferedForRepair) {
    open("weather metar \"11/10 GRN\" endweather");
    ASSERT_GT(find<ProblemsPanel>()->model()->rowCount(), 0);
    std::string comment = "// welkin-accept ";
    for (const Diagnostic& each : window->session().contents().diagnostics)
        comment += std::string(nameOf(each.code)) + ", ";
    window->session().edit("Accept", [&](Document& document) {
        document.apply({{{}, comment + "\n"}});
        return Outcome();
    });
    EXPECT_EQ(find<ProblemsPanel>()->model()->rowCount(), 0);
    EXPECT_FALSE(find<ProblemsPanel>()->actions().front()->isEnabled());
}

TEST_F(QaTools, NoPictureIsSavedOverTheBackdrop) {
    QImage map(64, 36, QImage::Format_RGB32);
    map.fill(Qt::darkGreen);
    ASSERT_TRUE(map.save(folder.path("map.jpg")));
    const std::string before = folder.read("map.jpg");
    open(R"({"welkin": 1, "village": {"backdrop": "map.jpg"}})", "game.welkin");
    const auto isRefused = [](const QLabel* label) { return label->text().contains(u"Choose another name"); };
    willChooseFile("map.jpg");
    dialogs.expect<QMessageBox>([](QMessageBox* replace) { replace->button(QMessageBox::Yes)->click(); });
    dialogs.expect<RenderJobDialog>(
        [](RenderJobDialog* dialog) { dialog->reject(); },
        [&](RenderJobDialog* dialog) { return std::ranges::any_of(dialog->findChildren<QLabel*>(), isRefused); });
    command(Qt::Key_P);
    EXPECT_EQ(folder.read("map.jpg"), before);
}

TEST_F(QaTools, MissingIncludesAreFoundOnceTheGamesFolderIsChosen) {
    folder.write("game/sky.inc", "weather visibility 700 endweather");
    open("include sky.inc end", "mine/route.scn");
    willChooseFile("game");
    window->files().chooseGameFolder();
    EXPECT_EQ(shown().visibility, 700);
    EXPECT_EQ(window->session().open().size(), 1);
}

TEST(Backdrop, IsKnownByItsPixelsAndANamesakeIsReported) {
    const Folder folder;
    const auto paint = [&](const QString& name, QColor colour) {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(colour);
        folder.write(name, "");
        EXPECT_TRUE(picture.save(folder.path(name)));
        return loadPicture(folder.path(name)).value();
    };
    const ambient::UserPicture meadow = paint("art/ground.png", Qt::green);
    const ambient::UserPicture namesake = paint("bug/ground.png", Qt::red);
    ambient::PixelMoment village;
    village.art.backdrop = {meadow.name, meadow.pixels}; // As if it were too large to travel.
    const std::string line = encodeShot({village});
    EXPECT_EQ(encodeShot(decodeShot(line).value()), line);

    using Fetched = std::pair<bool, std::vector<Code>>;
    const auto fetch = [&](const QStringList& folders, const ambient::UserPicture& atHand = {}) {
        Shot shot = decodeShot(line).value();
        Fetched fetched;
        for (const Diagnostic& each : fetchMissingArt(shot, folders, atHand)) fetched.second.push_back(each.code);
        fetched.first = shot.village()->art.backdrop == meadow;
        return fetched;
    };
    EXPECT_EQ(fetch({folder.path("bug"), folder.path("art")}, namesake), Fetched(true, {}));
    EXPECT_EQ(fetch({}, {"renamed.png", meadow.pixels}), Fetched(true, {}));
    EXPECT_EQ(fetch({folder.path("bug")}), Fetched(false, {ViewCode::OtherPicture}));
    EXPECT_EQ(fetch({}, {"other.png", namesake.pixels}), Fetched(false, {ViewCode::MissingPicture}));
}

} // namespace
} // namespace welkin::test
