#include "model/project/check/FolderCheck.h"
#include "model/viewing/find/Find.h"
#include "tests/support/Folder.h"
#include "tests/support/ManyPlaces.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

void findInAYear(benchmark::State& state, const char* kind, double above, const char* phase) {
    const DocumentContents contents = Folder().open(scriptOfPlaces(1), "ambient.ts")->contents();
    for ([[maybe_unused]] auto each : state) {
        const WorldTimeline worldTimeline =
            std::move(WorldTimeline::of(contents, {}, std::chrono::local_days(2027y / 1 / 1)).value());
        const Matches found =
            findWeather(worldTimeline, {*worldTimeline.chosenPlace(), kind, above, phase}, worldTimeline.start())
                .value();
        if (found.never || found.reach != std::chrono::days(365)) state.SkipWithError("no year was searched");
        state.counters["share"] = found.share;
    }
}
BENCHMARK_CAPTURE(findInAYear, , "rain", 0, "night")->Name("Qa/FindInAYear/RainAtNight")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findInAYear, , "rain", 0.3, "")
    ->Name("Qa/FindInAYear/InsideEveryFade")
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(findInAYear, , "rain", 0.99999999, "")
    ->Name("Qa/FindInAYear/NotFound")
    ->Unit(benchmark::kMillisecond);

/// Each include is a file of its own, and every tenth has a finding.
void checkIncludes(benchmark::State& state) {
    const Folder folder;
    std::string scenery;
    for (int index = 0; index < 2000; ++index) {
        const std::string name = "parts/" + std::to_string(index % 20) + "/part" + std::to_string(index) + ".inc";
        std::string text = index % 10 == 0 ? "weather metar \"11/10 GRN\" endweather\r\n" : "";
        for (int line = 0; line < 20; ++line) text += "node 800 0 none model (p1) 0 (p2) 0 tree.t3d none endmodel\r\n";
        folder.write(QString::fromStdString(name), text);
        scenery += "include " + name + " 1 17.5 end\r\n";
    }
    folder.write("route.scn", scenery);
    for ([[maybe_unused]] auto each : state)
        state.counters["findings"] = static_cast<double>(checkFolders({folder.path({})}).size());
}
BENCHMARK(checkIncludes)->Name("Qa/CheckAFolderOf2000Includes")->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
