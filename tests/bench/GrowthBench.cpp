#include "model/document/World.h"
#include "tests/support/Folder.h"

#include <benchmark/benchmark.h>

/// Each reads an input and one of a tenth of its size, so that the two times can be compared.
namespace welkin::test {
namespace {

std::string repeated(std::int64_t count, const std::function<std::string(const std::string& number)>& line) {
    std::string text;
    for (std::int64_t index = 0; index < count; ++index) text += line(std::to_string(index));
    return text;
}

void timeOpening(benchmark::State& state, const QString& path) {
    for ([[maybe_unused]] auto each : state) {
        const auto document = openDocument(path);
        if (!document || firstError((*document)->project().diagnostics) || !World::of((*document)->project()))
            state.SkipWithError("it did not open");
    }
}

void manyIncludes(benchmark::State& state) {
    const Folder folder;
    timeOpening(state,
                folder.write("a.scn", repeated(state.range(), [&](const std::string& number) {
                                 folder.write(
                                     QString::fromStdString("parts/p" + number + ".inc"),
                                     "origin (p1) 0 0 node -1 0 none model 0 0 0 0 a.t3d none endmodel endorigin\r\n");
                                 return "include parts/p" + number + ".inc 5 end\r\n";
                             })));
}
BENCHMARK(manyIncludes)
    ->Name("Growth/IncludedFiles")
    ->Arg(2000)
    ->Arg(20'000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void manyPlaces(benchmark::State& state) {
    const Folder folder;
    const std::string places = repeated(state.range(), [](const std::string& number) {
        return "p" + number + ": [{ kind: 'clear', weight: 2 }, { kind: 'rain', weight: 1, intensity: [0.2, 1] }],\n";
    });
    const std::string skies = repeated(state.range() / 2, [](const std::string& number) {
        return "s" + number + ": { places: ['p" + number + "'], entries: [{ kind: 'rain', weight: 1 }] },\n";
    });
    timeOpening(state, folder.write("a.ts", "const T = { slotMs: 9000, fadeMs: 1, places: {\n" + places +
                                                "}, skies: {\n" + skies + "} };"));
}
BENCHMARK(manyPlaces)->Name("Growth/Places")->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

void manyKeys(benchmark::State& state) {
    const Folder folder;
    const std::string keys = repeated(state.range(), [&](const std::string& number) {
        return "{ at: " + number + " / " + std::to_string(state.range()) + ", color: 0x102030, alpha: 0.5 },\n";
    });
    timeOpening(state, folder.write("a.ts", "const c = new DayClock({ periodMs: 9000, keys: [\n" + keys + "] });"));
}
BENCHMARK(manyKeys)->Name("Growth/DayKeys")->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
