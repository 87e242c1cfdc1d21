#include "editor/panels/maszyna/route/RoutePanel.h"

#include "editor/core/KeyEditor.h"
#include "editor/panels/maszyna/route/HeightProfile.h"
#include "editor/panels/maszyna/route/RouteMap.h"
#include "editor/shell/files/UnsavedWork.h"
#include "editor/shell/previewarea/Compass.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Toast.h"
#include "model/base/files/Disk.h"
#include "model/ground/Ground.h"
#include "preview/sky/ViewUniforms.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Patterns.h"
#include "tests/ui/Studio.h"

#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QToolButton>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// Two level kilometres at 100 m, and then two that climb eastwards to 180 m, where the camera stands.
std::string hillLine(const std::string& weather) {
    return "time 12:00 endtime\nconfig movelight 170 endconfig\nweather\n" + weather + "\nendweather\n" +
           "camera -4000 183 0 0 -90 0 endcamera\n"
           "node -1 0 low track normal 0 1.435 0.25 25 20 0 flat vis rail 4 bed 0.2 0.5 1.1\n"
           "  0 100 0 0  0 0 0  0 0 0  -2000 100 0 0  0 endtrack\n"
           "node -1 0 ramp track normal 0 1.435 0.25 25 20 0 flat vis rail 4 bed 0.2 0.5 1.1\n"
           "  -2000 100 0 0  0 0 0  0 0 0  -4000 180 0 0  0 endtrack\n"
           "FirstInit\ntrainset none low 500 0\n"
           "node -1 0 freight dynamic a b c 0 headdriver 0 0 enddynamic\nendtrainset\n";
}

const std::string lowFog = "elevation 100\ngroundfog 40 250";

class OwnRoute : public Studio {
protected:
    void openRoute(const std::string& weather) {
        open(hillLine(weather));
        awaitRoute();
    }

    void awaitRoute() const {
        pickTab("route");
        ASSERT_TRUE(eventually([&] {
            const auto ground = window->playback().shownGround();
            return ground && ground->state() == ground::Ground::State::Ready &&
                   peek<QAbstractButton>("Ride")->isEnabled();
        }));
        QApplication::processEvents();
    }

    Camera camera() const { return window->playback().moment().camera; }

    std::string words() const {
        std::string all;
        for (const QLabel* label : peek<RoutePanel>()->findChildren<QLabel*>())
            all += label->text().toStdString() + '\n';
        return all;
    }

    bool comesToSay(const char* part) const {
        return eventually([&] { return words().find(part) != std::string::npos; });
    }

    void clickMap(double east, double north) const {
        const auto* map = find<RouteMap>();
        drag(map, {map->frame().pixelOf({east, 0, north}).toPoint()});
    }

    void dragFog(std::initializer_list<double> heights) const {
        const auto* profile = find<HeightProfile>();
        std::vector<QPoint> path;
        for (const double height : heights) path.emplace_back(profile->width() / 2, qRound(profile->yOf(height)));
        drag(profile, path);
    }
};

TEST_F(OwnRoute, ThePanelIsOnlyForASceneryWithGroundAndFitsASmallScreen) {
    open("time 12:00 endtime\n", "sky.scn");
    EXPECT_TRUE(panel("route").isHidden());
    window->resize(1366, 700);
    openRoute(lowFog + "\nclouds stratus 8 60");
    EXPECT_THAT(words(), HasSubstr("3 of 4 km in fog, and 0.5 km in cloud"));
    EXPECT_EQ(peek<RoutePanel>()->verticalScrollBar()->maximum(), 0);
}

TEST_F(OwnRoute, DraggingTheFogsTopIsOneStep) {
    openRoute(lowFog);
    const std::string before = text();
    dragFog({140});
    EXPECT_EQ(steps(), 0) << "a click edits nothing";
    dragFog({140, 170, 150, 120});
    EXPECT_EQ(steps(), 1);
    EXPECT_NEAR(shown().groundFog.thickness, 20, 2);
    EXPECT_THAT(words(), HasPattern("2\\.[456] of 4 km in fog"));
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), before);

    find<HeightProfile>()->setFocus();
    press(Qt::Key_PageUp);
    press(Qt::Key_Down);
    EXPECT_THAT(text(), HasSubstr("groundfog 49 250"));
}

TEST_F(OwnRoute, FogDraggedIntoTheValleyBringsTheElevationDown) {
    openRoute("groundfog 20 250");
    EXPECT_THAT(words(), HasSubstr("4 of 4 km in fog"));
    dragFog({200, 140});
    EXPECT_EQ(shown().elevation, 100);
    EXPECT_NEAR(shown().groundFog.thickness, 40, 3);
    EXPECT_THAT(peek<Toast>()->text().toStdString(), HasSubstr("elevation 100 m"));
    EXPECT_EQ(steps(), 1);
}

TEST_F(OwnRoute, TheFogsTopFollowsTheSelectedKey) {
    openRoute(lowFog);
    ASSERT_TRUE(KeyEditor(window->session(), window->playback()).add(30min));
    dragFog({140, 160});
    EXPECT_NEAR(shown().groundFog.thickness, 60, 2);
    EXPECT_EQ(document().contents().meant.conditions.groundFog.thickness, 40);
    window->playback().returnToStart();
    EXPECT_THAT(words(), HasSubstr("3 of 4 km in fog"));
}

TEST_F(OwnRoute, TheMapPutsTheCameraOnATrackOrOverTheGround) {
    openRoute(lowFog);
    EXPECT_EQ(camera().position, glm::dvec3(4000, 183, 0));
    clickMap(1000, 40);
    EXPECT_NEAR(camera().position.x, 1000, 15);
    EXPECT_NEAR(camera().position.y, 103, 1e-6);
    EXPECT_NEAR(camera().position.z, 0, 1e-6);
    clickMap(1000, 500);
    EXPECT_NEAR(camera().position.z, 500, 15);

    const Camera before = camera();
    drag(find<RouteMap>(), {{50, 50}, {90, 50}});
    EXPECT_EQ(camera(), before) << "a drag moves only the map";
    for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Plus, Qt::Key_Left, Qt::Key_Return}) press(key);
    EXPECT_NEAR(camera().position.x, 2000 - 8 * peek<RouteMap>()->frame().metresPerPixel, 0.1);
    EXPECT_EQ(steps(), 0);
}

TEST_F(OwnRoute, TheDriverReadsFromHowFarASignalAndABoardAreSeen) {
    openRoute(lowFog);
    clickMap(1500, 0);
    enter(find<NumberBox>("Distance to the signal"), "300");
    EXPECT_TRUE(comesToSay("The board is seen from 250 m: lost at 300 m.")) << words();
    EXPECT_THAT(words(), HasPattern("The signal is seen from 3[0-9][0-9] m: in sight at 300 m"));
    EXPECT_NEAR(window->playback().viewOptions().targets.value().signal.x, camera().position.x - 300, 0.01);
    window->playback().scrubToHour(1h);
    EXPECT_TRUE(comesToSay("The signal is seen from 6")) << words();

    click("From above");
    EXPECT_FALSE(window->playback().viewOptions().targets);
}

TEST_F(OwnRoute, ARideGoesByTheWorldsClockToTheEndOfTheLine) {
    openRoute(lowFog);
    enter(find<NumberBox>("Speed of the ride"), "72");
    click("Ride");
    Playback& playback = window->playback();
    ASSERT_TRUE(playback.isPlaying());
    playback.advance(150s);
    EXPECT_NEAR(camera().position.x, 4001.6 - 20 * playback.sinceStart().count(), 0.1);
    EXPECT_NEAR(camera().position.y, 103, 1e-6);
    EXPECT_NEAR(camera().azimuth, 270, 0.01);
    playback.advance(100s);
    EXPECT_NEAR(camera().position.x, 0, 1e-6);
    EXPECT_FALSE(playback.isPlaying());
    EXPECT_FALSE(peek<QAbstractButton>("Ride")->isChecked());
    click("Turn round");
    EXPECT_NEAR(camera().azimuth, 90, 0.01);
}

TEST_F(OwnRoute, TheCameraJumpsToATrainAndBetweenTheTwoGrounds) {
    openRoute(lowFog);
    QMenu* places = peek<QToolButton>("Cameras and trains")->defaultAction()->menu();
    places->popup({});
    QTest::mouseClick(places, Qt::LeftButton, {}, places->actionGeometry(places->actions().back()).center());
    activate();
    EXPECT_NEAR(camera().position.x, 500, 1);

    click("Sample landscape");
    EXPECT_FALSE(window->playback().moment().ground);
    EXPECT_TRUE(peek<QToolButton>("Hilltop")->isVisible());
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_TRUE(window->playback().moment().ground);
    EXPECT_EQ(camera().position, glm::dvec3(4000, 183, 0));
    EXPECT_FALSE(peek<QToolButton>("Hilltop")->isVisible());
}

TEST_F(OwnRoute, TheCameraFliesFasterHigherUpAndPastTheSamplesEdge) {
    openRoute(lowFog);
    peek<SkyView>()->setFocus();
    const auto stride = [&] {
        const glm::dvec3 before = camera().position;
        press(Qt::Key_S);
        return camera().position.x - before.x;
    };
    EXPECT_LT(stride(), 10);
    for (int count = 0; count < 20; ++count) press(Qt::Key_PageUp, Qt::ShiftModifier);
    EXPECT_GT(stride(), 1000);
}

TEST_F(OwnRoute, TheCompassAndTheSunTurnTheCameraAndTheWheelZoomsAtThePointer) {
    open("time 12:00 endtime\nconfig movelight 170 endconfig\n");
    drag(peek<Compass>(), {{22, 13}});
    EXPECT_EQ(camera().azimuth, 90);
    click("Face the sun");
    const Moment moment = window->playback().moment();
    const Bearing sun = ephemerisAt(moment.time, moment.place).sun;
    EXPECT_NEAR(camera().azimuth, sun.azimuth, 0.01);
    EXPECT_NEAR(camera().altitude, sun.altitude, 0.1);

    auto* sky = peek<SkyView>();
    const auto rayAtPointer = [&] {
        return glm::normalize(screenToRay(camera(), sky->size()) * glm::vec3(0.5, 0.5, 1));
    };
    const glm::vec3 before = rayAtPointer();
    const QPointF pointer(0.75 * sky->width(), 0.75 * sky->height());
    QWheelEvent wheel(pointer, sky->mapToGlobal(pointer), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(sky, &wheel);
    EXPECT_LT(camera().fieldOfView, 30);
    EXPECT_LT(glm::distance(rayAtPointer(), before), 1e-4);
}

TEST_F(OwnRoute, TheSampleKeepsItsIncludesWhenItIsRecoveredOrSaved) {
    window->files().openSample("valley.scn");
    awaitRoute();
    EXPECT_THAT(document().contents().diagnostics, testing::IsEmpty());
    EXPECT_THAT(words(), HasPattern("[23]\\.[0-9] of [0-9.]+ km in fog"));
    const std::uint64_t fingerprint = ground::sourceOf(document().contents())->fingerprint();
    const auto isWhole = [&](const Document& other) {
        return other.contents().diagnostics.empty() && ground::sourceOf(other.contents())->fingerprint() == fingerprint;
    };
    dragFog({360, 380});
    EXPECT_TRUE(isWhole(*documentWith(unsavedWorkOf(document()).value()).value()));

    folder.write("taken/valley/line.scm", "// mine\n");
    willChooseFile("taken/valley.scn");
    willAnswer(QMessageBox::Ok);
    EXPECT_FALSE(window->files().saveAs());
    EXPECT_THAT(asked, HasSubstr("line.scm"));
    EXPECT_EQ(readFile(folder.path("taken/valley/line.scm")).value(), "// mine\n");

    folder.write("second/notes.txt", "");
    for (const char* name : {"mine.scn", "second/mine.scn"}) {
        willChooseFile(name);
        ASSERT_TRUE(window->files().saveAs());
        EXPECT_TRUE(isWhole(*openDocument(folder.path(name)).value())) << name;
    }
}

} // namespace
} // namespace welkin::test
