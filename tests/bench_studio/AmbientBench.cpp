#include "editor/core/VillageSettings.h"
#include "editor/panels/engine1681/table/TablePanel.h"
#include "editor/shell/window/Dock.h"
#include "preview/widgets/PixelView.h"
#include "tests/bench_studio/TimedStudio.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

std::string scriptWithPlaces(int count) {
    std::string text =
        "const clock = new DayClock({ periodMs: 3600_000, keys: [{ at: 0, color: 0x101838, alpha: 0.5 }] });\n"
        "const GRADE = { color: 0x6a8a5a, day: 0.1, night: 0.1 };\n"
        "const TABLE = {\n  slotMs: 12 * 60_000,\n  fadeMs: 40_000,\n  places: {\n";
    for (int place = 0; place < count; ++place)
        text += "    place" + std::to_string(place) +
                ": [{ kind: 'clear', weight: 4 }, { kind: 'rain', weight: 3, intensity: [0.4, 1] }, { kind: 'fog', "
                "weight: 1 }],\n";
    return text + "  },\n};\n";
}

/// From an edit until the shares, the forecast strips and the timeline are painted anew. The preview has it sooner.
void editTable(benchmark::State& state) {
    TimedStudio studio(false);
    studio.open(studio.folder.write("a.ts", scriptWithPlaces(static_cast<int>(state.range()))));
    studio.window.findChild<PixelView*>()->hide();
    Dock::bringForward(studio.window.findChild<TablePanel*>());
    runFor(std::chrono::milliseconds(500));
    int weight = 4;
    QElapsedTimer sinceEdit;
    double untilPreview = 0;
    // The playback and the preview are connected already, and so come first.
    QObject::connect(&studio.window.session(), &Session::changing, [&] { untilPreview += secondsSince(sinceEdit); });
    for ([[maybe_unused]] auto each : state) {
        sinceEdit.start();
        if (!studio.window.session().edit({}, [&](Document& document) {
                return document.set("TABLE.places.place1.0.weight", {QString::number(++weight)});
            }))
            state.SkipWithError("the edit was refused");
        QApplication::processEvents();
    }
    state.counters["to_preview_ms"] = {1000 * untilPreview, benchmark::Counter::kAvgIterations};
}
BENCHMARK(editTable)
    ->Name("Studio/EditTable")
    ->Arg(200)
    ->Arg(2000)
    ->Arg(20000)
    ->Iterations(20)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// At night, in rain, and low on health.
void villageInWindow(benchmark::State& state) {
    TimedStudio studio(false);
    studio.open(studio.folder.write("a.ts", scriptWithPlaces(4)));
    studio.window.session().village().setControls({.health = 0.1, .kind = "rain"});
    auto* village = studio.window.findChild<PixelView*>();
    while (village->picture().isNull()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    runFor(std::chrono::seconds(1));
    int frames = 0;
    QObject::connect(village, &PixelView::frameShown, village, [&] { ++frames; });
    QElapsedTimer timer;
    timer.start();
    for ([[maybe_unused]] auto each : state) runFor(std::chrono::seconds(4));
    state.counters["fps"] = frames / secondsSince(timer);
}
BENCHMARK(villageInWindow)->Name("Studio/Village")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace welkin::test
