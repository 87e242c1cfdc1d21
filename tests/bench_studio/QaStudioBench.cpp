#include "editor/core/Playback.h"
#include "editor/core/Session.h"
#include "editor/shell/timeline/TrackView.h"
#include "model/viewing/timeline/Sheet.h"
#include "preview/exports/ExportJob.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/SheetCanvas.h"
#include "tests/support/Folder.h"
#include "tests/support/ManyPlaces.h"

#include <QElapsedTimer>
#include <QEventLoop>

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

std::string eightPresets() {
    return formatOf(QStringLiteral("config.lua"))->blank.toStdString();
}

/// Every lane from scratch, at each zoom from the narrowest to the widest. The figure is that of the slowest zoom.
void repaintTimeline(benchmark::State& state, const std::string& text, const char* name) {
    const Folder folder;
    Session session(folder.open(text, name));
    Playback playback(session, std::chrono::system_clock::now);
    TrackView tracks(session, playback);
    tracks.resize(1400, tracks.height());
    QPixmap screen(tracks.size());
    constexpr int pans = 10;
    for ([[maybe_unused]] auto each : state) {
        double slowest = 0;
        for (Milliseconds span = TimeWindow::widest; span >= TimeWindow::narrowest; span /= 2) {
            QElapsedTimer timer;
            timer.start();
            for (int pan = 0; pan < pans; ++pan) {
                tracks.setTimeWindow({playback.worldTime() + span * pan / pans, span});
                tracks.render(&screen);
            }
            slowest = std::max(slowest, static_cast<double>(timer.nsecsElapsed()) / 1e9 / pans);
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK_CAPTURE(repaintTimeline, , scriptOfPlaces(200), "ambient.ts")
    ->Name("Qa/TimelineAtItsSlowestZoom/Table")
    ->Iterations(2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(repaintTimeline, , eightPresets(), "config.lua")
    ->Name("Qa/TimelineAtItsSlowestZoom/Presets")
    ->Iterations(2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(repaintTimeline, , "event a updatevalues -1 __simulation.metar 2000_RA_OVC010 600 * endevent",
                  "route.scn")
    ->Name("Qa/TimelineAtItsSlowestZoom/Scenery")
    ->Iterations(2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// From starting the renderer to the saved PNG.
void drawSheet(benchmark::State& state) {
    const Folder folder;
    const Date date(2027y / 6 / 1);
    const WorldTimeline worldTimeline =
        std::move(WorldTimeline::of(folder.open(eightPresets(), "config.lua")->contents(), {}, date).value());
    for ([[maybe_unused]] auto each : state) {
        const Sheet sheet =
            Sheet::of(worldTimeline, {.rows = Sheet::usualRows(worldTimeline), .date = date}, "config.lua");
        SheetCanvas canvas(sheet);
        RenderThread thread;
        const ExportJob job(thread, {static_cast<int>(sheet.tiles.size()),
                                     [tiles = sheet.tiles](int number) { return tiles[number]; }});
        QEventLoop loop;
        QObject::connect(&job, &ExportJob::drawn, &loop,
                         [&](int number, const QImage& picture) { canvas.put(number, picture); });
        QObject::connect(&job, &ExportJob::finished, &loop,
                         [&](const QString& failure) { loop.exit(failure.isEmpty() ? 0 : 1); });
        if (loop.exec() != 0 || !savePicture(canvas.picture(), folder.path("sheet.png"), sheet.tiles))
            state.SkipWithError("the sheet was not drawn");
        state.counters["tiles"] = static_cast<double>(sheet.tiles.size());
    }
}
BENCHMARK(drawSheet)->Name("Qa/SheetOf8HoursBy8Presets")->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

} // namespace
} // namespace welkin::test
