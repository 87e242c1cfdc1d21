#include "model/viewing/timeline/AmbientWorld.h"
#include "tests/support/LargeGame.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

/// The arguments are the numbers of modules and of places.
void writeGame(const Folder& folder, const benchmark::State& state) {
    writeLargeGame(folder, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
}

void showWorld(const Document& document, benchmark::State& state) {
    if (!document.contents().diagnostics.empty() || !AmbientWorld::of(document.contents(), {}))
        state.SkipWithError("the game was not read");
}

void openGame(benchmark::State& state) {
    const Folder folder;
    writeGame(folder, state);
    for ([[maybe_unused]] auto each : state) showWorld(*openDocument(folder.path("")).value(), state);
}

/// From an edit, with its read-back, to the world that the preview draws.
void editGame(benchmark::State& state, const char* path) {
    const Folder folder;
    writeGame(folder, state);
    const std::unique_ptr<Document> document = std::move(openDocument(folder.path("")).value());
    int step = 0;
    for ([[maybe_unused]] auto each : state) {
        if (!document->set(path, {QString::number(0.25 + 0.125 * (++step % 4))}))
            state.SkipWithError("the edit was refused");
        showWorld(*document, state);
    }
}

void withSizes(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"modules", "places"})->Args({2000, 8})->Args({2, 20'000})->Unit(benchmark::kMillisecond);
}

BENCHMARK(openGame)->Name("GameFolder/Open")->Apply(withSizes);
BENCHMARK_CAPTURE(editGame, key, "clock.keys.1.at")->Name("GameFolder/EditKey")->Apply(withSizes);
BENCHMARK_CAPTURE(editGame, weight, "WEATHER.places.place5.1.weight")->Name("GameFolder/EditWeight")->Apply(withSizes);

} // namespace
} // namespace welkin::test
