#include "editor/panels/sky/weather/CloudRuler.h"
#include "editor/panels/text/SourceView.h"
#include "editor/shell/timeline/TrackView.h"
#include "tests/bench_studio/TimedStudio.h"
#include "tests/support/LargeScenery.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

/// From nothing to the sample's first picture. Run alone, it also pays for loading the driver, as a real start does.
void startStudio(benchmark::State& state) {
    for ([[maybe_unused]] auto each : state) {
        QElapsedTimer timer;
        timer.start();
        const TimedStudio studio(true);
        state.counters["window_s"] = secondsSince(timer);
        while (studio.view->picture().isNull()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        state.counters["first_picture_s"] = secondsSince(timer);
    }
}
BENCHMARK(startStudio)->Name("Studio/Start")->Iterations(1)->Unit(benchmark::kSecond);

/// Until the panels and the text are filled and painted.
void openInStudio(benchmark::State& state) {
    TimedStudio studio(false);
    const QString path = writeLargeScenery(studio.folder, 4, SectionAt::Top);
    studio.window.files().openSample();
    for ([[maybe_unused]] auto each : state) {
        studio.open(path);
        studio.window.repaint();
        state.PauseTiming();
        studio.window.files().close(studio.window.session().current().id);
        state.ResumeTiming();
    }
}
BENCHMARK(openInStudio)->Name("Studio/Open4MB")->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

/// A step of a drag: the patch, reading it back, every panel, the text view, and the new Moment.
void dragStep(benchmark::State& state, SectionAt where) {
    TimedStudio studio(false);
    studio.open(writeLargeScenery(studio.folder, 4, where));
    Session& session = studio.window.session();
    session.beginDrag();
    Metres visibility = 500;
    for ([[maybe_unused]] auto each : state) {
        session.changeWeather({}, [&](Conditions& wanted) { wanted.visibility = visibility += 70; });
        if (studio.window.playback().moment().conditions.visibility != visibility)
            state.SkipWithError("the edit did not arrive");
    }
}
BENCHMARK_CAPTURE(dragStep, , SectionAt::Top)
    ->Name("Studio/Edit4MB/SectionAtTop")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragStep, , SectionAt::End)
    ->Name("Studio/Edit4MB/SectionAtEnd")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragStep, , SectionAt::Nowhere)
    ->Name("Studio/Edit4MB/AddingSection")
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);

/// From a key in the text to the new Moment.
void keystroke(benchmark::State& state, SectionAt where) {
    TimedStudio studio(false);
    studio.open(writeLargeScenery(studio.folder, 4, where));
    auto* editor = studio.window.findChild<SourceView*>();
    editor->select(studio.window.session().sky().originOf(Field::Visibility).span.back());
    QElapsedTimer timer;
    double untilMoment = 0;
    QObject::connect(&studio.window.playback(), &Playback::changed, editor, [&] { untilMoment = secondsSince(timer); });
    bool erase = false;
    for ([[maybe_unused]] auto each : state) {
        timer.start();
        QTest::keyClick(editor, std::exchange(erase, !erase) ? Qt::Key_Backspace : Qt::Key_0);
        state.SetIterationTime(untilMoment);
    }
}
BENCHMARK_CAPTURE(keystroke, , SectionAt::Top)
    ->Name("Studio/Key4MB/SectionAtTop")
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(keystroke, , SectionAt::End)
    ->Name("Studio/Key4MB/SectionAtEnd")
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

void openAfternoon(TimedStudio& studio, const char* entries) {
    studio.open(studio.folder.write("a.scn", std::string("time 14:00 endtime config movelight 170 endconfig weather ") +
                                                 entries + " endweather"));
}

/// Moves the mouse to and fro 60 times a second, and counts the pictures that the window shows.
void dragInWindow(benchmark::State& state, const char* entries, bool dragsTime) {
    TimedStudio studio(true);
    openAfternoon(studio, entries);
    studio.view->setFixedSize(960, 540);
    studio.settle();
    runFor(2s);
    auto* ruler = studio.window.findChild<CloudRuler*>();
    QWidget* control = dragsTime ? static_cast<QWidget*>(studio.window.findChild<TrackView*>()) : ruler;
    const QPoint grip = dragsTime ? control->rect().center() : ruler->bandOf(0).center().toPoint();
    int frames = 0;
    QObject::connect(studio.view, &SkyView::frameShown, control, [&] { ++frames; });

    QElapsedTimer timer;
    QTimer hand;
    double lastMove = 0;
    double longestStall = 0;
    QObject::connect(&hand, &QTimer::timeout, control, [&] {
        const double now = secondsSince(timer);
        longestStall = std::max(longestStall, now - std::exchange(lastMove, now));
        const double swing = 2 * std::abs(std::fmod(now * (dragsTime ? 0.5 : 2), 2) - 1) - 1;
        QTest::mouseMove(control,
                         grip + (dragsTime ? QPoint(qRound(120 * swing), 0) : QPoint(0, qRound(25 * swing) - 10)));
    });
    for ([[maybe_unused]] auto each : state) {
        QTest::mousePress(control, Qt::LeftButton, {}, grip);
        timer.start();
        hand.start(16ms);
        runFor(4s);
        hand.stop();
        state.counters["fps"] = frames / secondsSince(timer);
        QTest::mouseRelease(control, Qt::LeftButton);
        timer.start();
        while (!studio.view->isSharp()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        state.counters["sharp_s"] = secondsSince(timer);
        studio.settle();
        state.counters["settled_s"] = secondsSince(timer);
    }
    state.counters["longest_stall_ms"] = 1000 * longestStall;
    runFor(500ms);
    const std::clock_t beforeRest = std::clock();
    runFor(1s);
    state.counters["idle_cpu_ms"] = 1000. * static_cast<double>(std::clock() - beforeRest) / CLOCKS_PER_SEC;
}

constexpr auto oneLayer = "visibility 30000 clouds cu 3 1300";
constexpr auto fourLayers =
    "clouds cu 3 900 clouds sc 3 2000 clouds ac 3 3800 clouds ci 3 groundfog 30 900 precipitation rain 0.5";
BENCHMARK_CAPTURE(dragInWindow, , oneLayer, true)
    ->Name("Studio/TimeDrag/OneLayer")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(dragInWindow, , oneLayer, false)
    ->Name("Studio/LayerDrag/OneLayer")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(dragInWindow, , fourLayers, true)
    ->Name("Studio/TimeDrag/FourLayers")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(dragInWindow, , fourLayers, false)
    ->Name("Studio/LayerDrag/FourLayers")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

/// In a window of 1920x1080, for 4 s after 2 s in which the drafts find their pace. `moveHand` is called 60 times a
/// second.
void framesInLargeWindow(benchmark::State& state, void (*moveHand)(TimedStudio&, int move)) {
    TimedStudio studio(true);
    openAfternoon(studio, oneLayer);
    studio.window.resize(1920, 1080);
    runFor(1s);
    studio.settle();
    runFor(3s);
    QTimer hand;
    int moves = 0;
    int frames = 0;
    QObject::connect(studio.view, &SkyView::frameShown, &hand, [&] { ++frames; });
    QObject::connect(&hand, &QTimer::timeout, [&] { moveHand(studio, moves++); });
    hand.start(16ms);
    runFor(2s);

    frames = 0;
    QElapsedTimer timer;
    timer.start();
    const std::clock_t start = std::clock();
    for ([[maybe_unused]] auto each : state) runFor(4s);
    const double rate = frames / secondsSince(timer);
    const double cpu = 1000. * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / std::max(frames, 1);
    state.counters["fps"] = rate;
    state.counters["cpu_ms_a_frame"] = cpu;
    state.SetLabel(qPrintable(QStringLiteral("%1x%2").arg(studio.view->width()).arg(studio.view->height())));
    if (rate < 15)
        state.SkipWithError(qPrintable(QStringLiteral("%1 frames a second, of %2 ms of CPU, where 15 are needed")
                                           .arg(rate, 0, 'f', 1)
                                           .arg(cpu, 0, 'f', 0)));
}

[[maybe_unused]] const bool largeWindowRegistered = [] {
    const auto add = [](const std::string& name, void (*moveHand)(TimedStudio&, int)) {
        benchmark::RegisterBenchmark(("Studio/LargeWindow/" + name).c_str(), framesInLargeWindow, moveHand)
            ->Iterations(1)
            ->Unit(benchmark::kSecond);
    };
    add("TimeDrag", [](TimedStudio& studio, int move) { studio.window.playback().scrubToHour(14h + move * 10s); });
    add("LayerDrag", [](TimedStudio& studio, int move) {
        if (move == 0) studio.window.session().beginDrag();
        studio.window.session().changeWeather(
            {}, [&](Conditions& wanted) { wanted.clouds[0].base = 1000 + 10 * Metres(move % 50); });
    });
    add("Look", [](TimedStudio& studio, int /*move*/) {
        Camera camera = studio.window.playback().moment().camera;
        camera.azimuth += 0.2F;
        studio.window.playback().setCamera(camera);
    });
    add("Playback", [](TimedStudio& studio, int move) {
        if (move == 0) studio.window.playback().play(60);
    });
    return true;
}();

} // namespace
} // namespace welkin::test
