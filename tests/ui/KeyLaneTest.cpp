#include "editor/shell/timeline/KeyLane.h"

#include "editor/panels/sky/weather/GenusPicker.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/widgets/DurationField.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Slider.h"
#include "model/base/diagnostics/Messages.h"
#include "model/looks/BuiltInLooks.h"
#include "model/viewing/timeline/CellTrack.h"
#include "model/weather/Summary.h"
#include "tests/ui/Studio.h"

#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTreeView>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view fogThenRain =
    "time 6:00 endtime\nweather visibility 9000 clouds st 8 300 endweather\n"
    "event fog updatevalues -3000 __simulation.metar visibility,400 600 * endevent\n"
    "event rain updatevalues -12600 __simulation.metar precipitation,rain,0.5 1800 * endevent\nFirstInit\n";

class KeysInStudio : public Studio {
protected:
    KeyLane* lane() const { return find<KeyLane>(); }
    const scenery::WeatherKey* selected() const { return window->session().selectedKey(); }

    std::vector<Seconds> times() const {
        std::vector<Seconds> all;
        for (const scenery::WeatherKey& key : scenery::keysOf(document().contents()))
            if (key.time) all.push_back(*key.time);
        return all;
    }

    QString bannerTitle() const { return peek<QLabel>("What is being edited")->text(); }
    void clickKey(Seconds time) const { drag(lane(), {lane()->pointAt(time)}); }

    void dragKey(Seconds from, Seconds to) const {
        drag(lane(), {lane()->pointAt(from), lane()->pointAt((from + to) / 2), lane()->pointAt(to)});
    }

    void doubleClickAt(Seconds time) const {
        QTest::lastMouseTimestamp += 1000;
        mouse(QTest::MouseDClick, lane(), lane()->pointAt(time));
    }

    QString tagOf(const QString& value) const {
        return find<QAbstractButton>("Show where it comes from: " + value)->text();
    }
};

TEST_F(KeysInStudio, BackAtTheStartThePanelsEditTheStartingWeather) {
    open("time 6:00 endtime weather seed 1 endweather FirstInit");
    doubleClickAt(2h);
    ASSERT_NE(selected(), nullptr);
    click("Back to the file's start");
    EXPECT_EQ(selected(), nullptr);
    EXPECT_EQ(timeOfDay(window->playback().localTime()), 6h);
    doubleClickAt(4h);
    ASSERT_NE(selected(), nullptr);
    QTest::keyClick(find<TrackView>(), Qt::Key_Home);
    EXPECT_EQ(selected(), nullptr);
}

TEST_F(KeysInStudio, AStormIsBuiltWithTheMouseAloneInAnOldScenery) {
    const std::string head = "//$n An old route\r\ntime 6:00 endtime\r\natmo 0 0 0 200 200 0 0 0 0.2 endatmo\r\n";
    const std::string body = "node -1 0 note memcell 0 0 0 a 0 0 none endmemcell // \xBF\r\n";
    const std::string tail = "FirstInit\r\n// trains\r\n";
    open(head + body + tail);
    const std::array story{std::pair(120min, "Clear"), std::pair(150min, "Building clouds"),
                           std::pair(180min, "Thunderstorm"), std::pair(220min, "Fair")};
    for (const auto& [time, look] : story) {
        doubleClickAt(time);
        click(look);
    }
    dragKey(110min, 60min);
    clickKey(3h);
    slide(find<Slider>("Intensity"), {0.3, 0.6});
    const Conditions storm = window->session().sky().conditions;
    EXPECT_THAT(storm.clouds, testing::Contains(testing::Field(&CloudLayer::genus, Genus::Cumulonimbus)));
    EXPECT_NEAR(storm.precipitation.intensity, 0.6, 0.05);
    EXPECT_EQ(steps(), 10);
    auto* menus = window->findChild<QMenuBar*>();
    QMenu* file = menus->actions().front()->menu();
    drag(menus, {menus->actionGeometry(file->menuAction()).center()});
    const QList<QAction*> entries = file->actions();
    QTest::mouseClick(file, Qt::LeftButton, {},
                      file->actionGeometry(*std::ranges::find(entries, QString("&Save"), &QAction::text)).center());
    ASSERT_TRUE(eventually([&] { return !window->isWindowModified(); }));

    // Without the section and the events, the file is the old one.
    const std::string saved = folder.read("route.scn");
    static const QRegularExpression section(R"(weather\r\n(.*\r\n)*?endweather\r\n)");
    static const QRegularExpression event(R"(event \w+ updatevalues -\d+ __simulation\.metar \S+ \d+ \* endevent\r\n)");
    QString rest = QString::fromLatin1(saved.data(), std::ssize(saved));
    EXPECT_EQ(rest.count(section), 1) << saved;
    EXPECT_THAT(rest.count(event), testing::AllOf(testing::Ge(4), testing::Le(8))) << saved;
    EXPECT_EQ(rest.remove(section).remove(event).toLatin1().toStdString(), head + body + tail);
    EXPECT_TRUE(saved.ends_with(tail));

    const auto reopened = documentOf(saved);
    for (const Diagnostic& each : reopened->contents().diagnostics) EXPECT_EQ(severityOf(each.code), Severity::Note);
    const CellTrack game(reopened->contents(), ReadingMode::AsGame, Instant());
    const auto inGameAt = [&](Seconds time) { return game.conditionsAt(Instant() + time); };
    EXPECT_LT(inGameAt(1h).visibilityAtGround(), 1000);
    EXPECT_THAT(inGameAt(90min).visibilityAtGround(), testing::AllOf(testing::Gt(1000), testing::Lt(10000)));
    for (const auto& [time, look] : {story[0], story[1], story[3]})
        EXPECT_TRUE(looks::isInUse(looks::builtInWeather(look), inGameAt(time))) << look;
    EXPECT_TRUE(sameConditions(inGameAt(3h), storm));
    for (Seconds time = 150min; time < 220min; time += 1min)
        EXPECT_GT(totalCoverOf(inGameAt(time)), 0.2) << time.count();
}

TEST_F(KeysInStudio, TheTimelineOpensOnTheStoryAndReadsItOutOnASmallScreen) {
    window->resize(1366, 728);
    open(fogThenRain);
    auto* tracks = find<TrackView>();
    EXPECT_EQ(tracks->visibleRegion().boundingRect(), tracks->rect());
    EXPECT_LT(lane()->pointAt(0h).x(), lane()->width() / 10);
    EXPECT_THAT(lane()->pointAt(4h).x(),
                testing::AllOf(testing::Gt(lane()->width() * 3 / 4), testing::Lt(lane()->width())));

    mouse(QTest::MouseMove, lane(), lane()->pointAt(4h));
    EXPECT_EQ(lane()->cursor().shape(), Qt::OpenHandCursor);
    EXPECT_EQ(tracks->readouts().front(), "09:30 to 10:00, over 30 min");
    EXPECT_EQ(tracks->readouts().mid(3), QStringList({"8/8", "400 m", "rain 50%"}));
    mouse(QTest::MouseMove, lane(), lane()->pointAt(210min));
    EXPECT_EQ(lane()->cursor().shape(), Qt::SizeHorCursor);
}

TEST_F(KeysInStudio, AClickSelectsWithoutEditingAndTheRestOfTheLaneScrubs) {
    open(fogThenRain);
    drag(lane(), {lane()->pointAt(1h), lane()->pointAt(1h) + QPoint(2, 0)});
    EXPECT_EQ(bannerTitle(), "Editing the key at 07:00");
    EXPECT_EQ(find<NumberBox>("Visibility")->value(), 400);
    dragKey(2h, 20min);
    EXPECT_EQ(shown().visibility, 9000);
    EXPECT_EQ(bannerTitle(), "Editing the key at 07:00");
    click("Starting weather");
    EXPECT_EQ(bannerTitle(), "Editing the starting weather, at 06:00");
    EXPECT_EQ(steps(), 0);
}

TEST_F(KeysInStudio, AKeyAndTheLengthOfItsChangeAreDraggedToRoundTimes) {
    open(fogThenRain);
    dragKey(1h, 2h + 1min);
    EXPECT_THAT(times(), ElementsAre(2h, 4h));
    dragKey(110min, 90min);
    EXPECT_EQ(selected()->length, 30min);
    EXPECT_EQ(selected()->time, 2h);
    EXPECT_EQ(steps(), 2);
    EXPECT_THAT(text(), HasSubstr("event fog updatevalues -5400 __simulation.metar visibility,400 1800 *"));

    dragKey(210min, 1h);
    EXPECT_EQ(selected()->length, 2h) << "a change stops at the key before it";
    drag(lane(), {lane()->pointAt(2h), lane()->pointAt(1h), lane()->pointAt(2h)});
    EXPECT_EQ(steps(), 3) << "a drag that ends where it began is no step";
}

TEST_F(KeysInStudio, CtrlDragsACopy) {
    open(fogThenRain);
    const auto send = [&](QTest::MouseAction action, Seconds time) {
        QTest::mouseEvent(action, window->windowHandle(), action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::ControlModifier, lane()->mapTo(window.get(), lane()->pointAt(time)));
    };
    send(QTest::MousePress, 4h);
    send(QTest::MouseMove, 3h);
    send(QTest::MouseMove, 2h);
    send(QTest::MouseRelease, 2h);
    EXPECT_THAT(times(), ElementsAre(1h, 2h, 4h));
    EXPECT_EQ(selected()->time, 2h);
    EXPECT_EQ(shown().precipitation.intensity, 0.5);
    EXPECT_EQ(steps(), 1);
}

TEST_F(KeysInStudio, EveryEditOfAKeyWorksFromTheKeyboard) {
    open(fogThenRain);
    lane()->setFocus();
    press(Qt::Key_Right);
    press(Qt::Key_Right, Qt::ControlModifier);
    press(Qt::Key_Left, Qt::ShiftModifier);
    EXPECT_EQ(selected()->time, 65min);
    EXPECT_EQ(selected()->length, 11min);
    press(Qt::Key_Insert);
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_THAT(times(), ElementsAre(65min, 95min, 4h, 270min));
    press(Qt::Key_Delete);
    EXPECT_EQ(selected()->time, 4h);
    press(Qt::Key_K, Qt::ShiftModifier);
    EXPECT_EQ(selected()->time, 95min);
    press(Qt::Key_Escape);
    EXPECT_FALSE(selected());
    EXPECT_EQ(steps(), 5);
}

TEST_F(KeysInStudio, AKeysWeatherIsPastedAtThePlayheadAsOneStep) {
    open(fogThenRain);
    clickKey(4h);
    press(Qt::Key_C, Qt::ControlModifier);
    clickKey(30min);
    press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_THAT(times(), ElementsAre(30min, 1h, 4h));
    EXPECT_EQ(shown().visibility, 400);
    EXPECT_EQ(shown().precipitation.intensity, 0.5);
    EXPECT_EQ(steps(), 1);
}

TEST_F(KeysInStudio, AKeyBeyondTheEdgeComesIntoSightWithItsNeighbour) {
    open(fogThenRain);
    clickKey(4h);
    for (int count = 0; count < 2; ++count) click("Add key");
    for (const Seconds time : {4h, 5h}) EXPECT_TRUE(lane()->rect().contains(lane()->pointAt(time)));
    EXPECT_EQ(selected()->time, 5h);
}

TEST_F(KeysInStudio, PickingAGenusGivesItItsUsualCover) {
    open("weather clouds cu 2 1100 endweather");
    click("Genus");
    click(find<QAbstractButton>("Nimbostratus", find<GenusPicker>()));
    EXPECT_EQ(shown().clouds.at(0).genus, Genus::Nimbostratus);
    EXPECT_EQ(shown().clouds.at(0).coverage, 1);
}

TEST_F(KeysInStudio, TheContextMenuAddsAKeyWhereItWasOpened) {
    open(fogThenRain);
    const QPoint point = lane()->pointAt(2h);
    QContextMenuEvent opening(QContextMenuEvent::Mouse, point, lane()->mapToGlobal(point));
    QApplication::sendEvent(lane(), &opening);
    auto* menu = lane()->findChild<QMenu*>();
    ASSERT_TRUE(menu);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
    EXPECT_THAT(times(), ElementsAre(1h, 2h, 4h));
}

TEST_F(KeysInStudio, TimesAreTypedAsClockTimesAndDurations) {
    open(fogThenRain);
    clickKey(4h);
    enter(find<QLineEdit>("Hour of the key"), "9:40");
    auto* length = find<QLineEdit>("Length of the change");
    enter(length, "1h 5min");
    EXPECT_EQ(selected()->time, 220min);
    EXPECT_EQ(selected()->length, 65min);
    enter(length, "soon");
    EXPECT_EQ(length->text(), "1 h 5 min");
    EXPECT_EQ(steps(), 2);
}

TEST(TypedDuration, ReadsWhatPeopleWriteAndNothingThatCouldMeanTwoThings) {
    for (const char* typed :
         {"90 min", "90", "90m", "1h30", "1 h 30 min", "1.5 h", "1,5h", " 1 Hour 30 mins", "5400 s"})
        EXPECT_EQ(typedDuration(typed), 90min) << typed;
    for (const char* typed : {"", "min", "1:30", "-5 min", "10 20", "5 min 1 h", "5 min 30", "10 ms", "ten"})
        EXPECT_EQ(typedDuration(typed), std::nullopt) << typed;
}

TEST_F(KeysInStudio, ValuesThatAKeyTakesOverAreMarkedAndCanBeTakenOverAgain) {
    open(fogThenRain);
    clickKey(4h);
    EXPECT_EQ(tagOf("Visibility"), "as before");
    EXPECT_EQ(tagOf("Precipitation"), "this key");
    enter(find<NumberBox>("Visibility"), "2500");
    enter(find<NumberBox>("Cover"), "6");
    EXPECT_EQ(tagOf("Visibility"), "this key");
    EXPECT_EQ(tagOf("Clouds"), "this key");
    click("Keep as before: Visibility");
    click("Keep as before: Clouds");
    EXPECT_EQ(text(), fogThenRain);
}

TEST_F(KeysInStudio, AReportGoesToTheSelectedKey) {
    open(fogThenRain);
    clickKey(1h);
    find<QPlainTextEdit>("Weather report")->insertPlainText("27010KT 2000 BR OVC008");
    EXPECT_EQ(bannerTitle(), "Editing the key at 07:00");
    click("Use this report");
    EXPECT_EQ(selected()->weather.visibility, 2000);
    EXPECT_EQ(meant(document()).visibility, 9000);
}

TEST_F(KeysInStudio, AnOlderEventKeepsItsTwoFigures) {
    open("time 6:00 endtime\nevent grey updatevalues -3600 __simulation.weather * 0.9 * endevent // x\nFirstInit\n");
    clickKey(1h);
    EXPECT_FALSE(find<NumberBox>("Visibility")->isEnabled());
    enter(find<NumberBox>("Fog range"), "800");
    EXPECT_EQ(
        text(),
        "time 6:00 endtime\nevent grey updatevalues -3600 __simulation.weather * 0.9 800 endevent // x\nFirstInit\n");
    EXPECT_LT(shown().visibility, 2500);
}

TEST_F(KeysInStudio, TheListHasTheEventsWithoutATimeToBeEditedAndPlayed) {
    open("time 8:00 endtime weather endweather\n"
         "event later updatevalues -1140 __simulation.metar seed,4 60 * endevent\n"
         "event main:event1 updatevalues 0 __simulation.metar haze,300 100 * endevent // x\n"
         "event unused updatevalues 0 __simulation.metar haze,400 10 * endevent\nFirstInit\n");
    auto* list = find<QTreeView>("List of keys");
    QStringList whens;
    for (int row = 0; row < list->model()->rowCount(); ++row) whens << list->model()->index(row, 0).data().toString();
    EXPECT_EQ(whens.join(u", "), "08:00, 08:20, By a train, Never runs");

    drag(list->viewport(), {list->visualRect(list->model()->index(2, 0)).center()});
    drag(list->viewport(), {list->viewport()->rect().bottomLeft() + QPoint(5, -5)});
    EXPECT_TRUE(list->selectionModel()->isRowSelected(2));
    EXPECT_EQ(bannerTitle(), "Editing the event 'main:event1'");
    enter(find<NumberBox>("Haze height"), "200");
    EXPECT_THAT(text(), HasSubstr("event main:event1 updatevalues 0 __simulation.metar haze,200 100 * endevent // x"));
    click("Play the change");
    EXPECT_GT(shown().haze, 200);
    window->playback().advance(10min);
    EXPECT_FALSE(window->playback().isPlaying());
    EXPECT_EQ(shown().haze, 200);
}

} // namespace
} // namespace welkin::test
