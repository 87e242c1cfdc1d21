#include "editor/core/KeyEditor.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/panels/realday/RealDayDialog.h"
#include "editor/panels/realday/RealDayTable.h"
#include "editor/panels/sky/weather/OktaBar.h"
#include "editor/shell/timeline/TrackView.h"
#include "editor/shell/window/Workspaces.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Thumbnail.h"
#include "editor/widgets/Toast.h"
#include "model/ground/Ground.h"
#include "preview/pictures/Webp.h"
#include "preview/widgets/PixelView.h"
#include "preview/widgets/SkyView.h"
#include "tests/support/Reports.h"
#include "tests/ui/Studio.h"

#include <QComboBox>
#include <QImageWriter>
#include <QPainter>
#include <QPlainTextEdit>

namespace welkin::test {
namespace {

/// Drives the real window to each picture of the manual.
class Screenshot : public Studio {
protected:
    void SetUp() override {
        Studio::SetUp();
        theme::choose(theme::Scheme::Dark);
        window->resize(1440, 880);
        QCursor::setPos(window->geometry().bottomRight() + QPoint(50, 50));
    }

    void begin(const QString& sample, Workspace workspace) const {
        window->files().openSample(sample);
        window->workspaces().choose(workspace);
    }

    LiveSession& live() const { return *window->findChild<LiveSession*>(); }

    template <typename Widget, typename IsDone>
    bool allInSight(IsDone isDone) const {
        return std::ranges::all_of(window->findChildren<Widget*>(), [&](const Widget* each) {
            return each->visibleRegion().isEmpty() || std::invoke(isDone, each);
        });
    }

    /// Of the window, or of a dialog.
    void take(const QString& name, QWidget* dialog = nullptr) const {
        // Long enough for whatever a panel puts off until the picture has had its turn. A live sky moves on before
        // it has settled.
        const bool isLive = window->playback().live() != nullptr;
        const QDeadlineTimer panelsDone(std::chrono::seconds(isLive ? 4 : 1));
        ASSERT_TRUE(eventually([&] {
            return panelsDone.hasExpired() && (isLive || allInSight<SkyView>(&SkyView::isSettled)) &&
                   allInSight<Thumbnail>(&Thumbnail::isUpToDate) &&
                   allInSight<PixelView>([](const PixelView* village) { return !village->picture().isNull(); });
        }));
        window->findChild<Toast*>()->hide();
        window->setFocus();
        QImageWriter writer(QStringLiteral(WELKIN_SOURCES "/docs/pictures/%1.jpg").arg(name));
        // Above 90, colours keep their full resolution, which small text needs.
        writer.setQuality(91);
        writer.setOptimizedWrite(true);
        ASSERT_TRUE(writer.write((dialog ? dialog->grab() : window->grab()).toImage()));
    }
};

TEST_F(Screenshot, Start) {
    theme::choose(theme::Scheme::Light);
    window->resize(1280, 720);
    window->showStartPage();
    take("start");
}

TEST_F(Screenshot, Design) {
    window->files().openSample("config.lua");
    window->files().openSample("ambient.ts");
    begin("summer.scn", Workspace::Design);
    take("design");
}

/// The README's animation: the cover is dragged, and then the time.
TEST_F(Screenshot, Drag) {
    constexpr int framesOfDrag = 12;
    window->resize(1120, 600);
    open("time 17:00 endtime config movelight 200 endconfig\n"
         "weather\n  visibility 40000\n  clouds cumulus 1 1200\n  seed 5\nendweather\nFirstInit\n",
         "route.scn");
    for (const char* name : {"text", "problems"}) panel(name).close();
    pickTab("weather");
    const SkyView* sky = find<SkyView>();
    ASSERT_TRUE(eventually([&] { return sky->isSettled(); }));
    WebpAnimation animation(QStringLiteral(WELKIN_SOURCES "/docs/pictures/drag.webp"), 2 * framesOfDrag, 6);
    const auto record = [&](const QWidget* control, double from, double to) {
        const auto pointAt = [&](double share) {
            return QPoint(qRound(control->width() * share), control->height() / 2);
        };
        mouse(QTest::MousePress, control, pointAt(from));
        for (int frame = 1; frame <= framesOfDrag; ++frame) {
            const QPoint point = pointAt(std::lerp(from, to, double(frame) / framesOfDrag));
            mouse(QTest::MouseMove, control, point);
            const QDeadlineTimer drawn(std::chrono::milliseconds(300));
            ASSERT_TRUE(eventually([&] { return drawn.hasExpired(); }));
            QImage picture = window->grab().toImage();
            QPainter painter(&picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setBrush(Qt::white);
            painter.translate(control->mapTo(window.get(), point));
            painter.drawPolygon(QPolygon({{0, 0}, {0, 18}, {5, 14}, {13, 13}}));
            painter.end();
            ASSERT_TRUE(animation.add(picture, Shot()));
        }
        mouse(QTest::MouseRelease, control, pointAt(to));
    };
    record(find<OktaBar>(), 0.1, 0.5);
    record(find<TrackView>(), 0.2, 0.74);
}

TEST_F(Screenshot, Looks) {
    begin("summer.scn", Workspace::Design);
    click("Summer evening");
    take("looks");
}

TEST_F(Screenshot, Story) {
    using namespace std::chrono_literals;
    open("time 6:30 endtime\nconfig movelight 170 endconfig\nFirstInit\n", "morning.scn");
    click("Valley fog at dawn");
    KeyEditor keys(window->session(), window->playback());
    for (const auto& [time, length, look] : {std::tuple(90min, 50min, "Clear"),
                                             {125min, 25min, "Building clouds"},
                                             {150min, 15min, "Thunderstorm"},
                                             {190min, 20min, "Fair"}}) {
        ASSERT_TRUE(keys.add(time) && keys.setLength(length));
        click(look);
    }
    keys.selectNeighbour(Direction::Back);
    click("Zoom to the keys");
    pickTab("weather");
    take("story");
}

TEST_F(Screenshot, Route) {
    begin("valley.scn", Workspace::Design);
    pickTab("route");
    ASSERT_TRUE(eventually([&] {
        const auto ground = window->playback().shownGround();
        return ground && ground->state() == ground::Ground::State::Ready && peek<QAbstractButton>("Ride")->isEnabled();
    }));
    take("route");
}

TEST_F(Screenshot, RealDay) {
    open("time 7:00 endtime config movelight 166 endconfig");
    RealDayDialog::openOver(window.get(), window->session(), window->playback(), renderThread, morningReports);
    auto* dialog = peek<RealDayDialog>();
    ASSERT_TRUE(eventually([&] { return !dialog->isBusy(); }));
    peek<RealDayTable>()->selectRow(5);
    take("real-day", dialog);
}

TEST_F(Screenshot, Village) {
    begin("ambient.ts", Workspace::Design);
    window->playback().scrubToHour(std::chrono::hours(18));
    take("village");
}

TEST_F(Screenshot, Presets) {
    theme::choose(theme::Scheme::Light);
    begin("config.lua", Workspace::Design);
    take("presets");
}

TEST_F(Screenshot, Qa) {
    begin("ambient.ts", Workspace::Qa);
    QTest::keyClicks(find<QComboBox>("Weather to find"), "rain");
    QTest::keyClicks(find<QComboBox>("Time of day to find"), "night");
    click("Next");
    take("qa");
}

TEST_F(Screenshot, Live) {
    begin("config.lua", Workspace::Live);
    live().startEmbedded();
    ASSERT_TRUE(eventually([&] { return live().whyNotPlan().isEmpty(); }));
    for (const char* command : {
             "weather.name 2 docks",
             "weather.name 3 race",
             "weather.name 5 event",
             "weather.scene.save foggy_dawn weather=fog transition=0 time=07:00 frozen=on pinned=on",
             "weather.scene.save golden_hour weather=cloudy transition=0 time=19:00 frozen=on",
             "weather.scene.save wet_night weather=rain transition=0 time=23:00 pinned=on",
             "weather.scene.apply foggy_dawn bucket=docks",
             "weather.scene.apply golden_hour bucket=race for=3h",
             "weather.rule.add weather=sandstorm fri 20:00-23:00 Europe/Warsaw bucket=event",
             "weather.rule.add wet_night sat 18:00 Europe/Warsaw for=30h bucket=docks",
             "weather.rule.add golden_hour tue,thu 19:00-22:00 Europe/Warsaw bucket=race",
             "weather.forecast.roll 24",
         }) {
        std::optional<QString> refusal;
        live().editPlan(command, {}, [&](const QString& given) { refusal = given; });
        ASSERT_TRUE(eventually([&] { return refusal.has_value(); }));
        ASSERT_EQ(refusal->toStdString(), "") << command;
    }
    live().choose(3);
    take("live");
}

TEST_F(Screenshot, Script) {
    begin("config.lua", Workspace::Live);
    pickTab("script");
    click("Run");
    ASSERT_TRUE(eventually([&] { return live().link() && live().hasOverride(5); }));
    live().send(Draft{.frozen = true}.callsFor({}));
    take("script");
}

} // namespace
} // namespace welkin::test
