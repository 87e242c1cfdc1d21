#include "preview/pixel/PixelRenderer.h"
#include "tests/support/PixelMoments.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

/// Every effect is on, and each frame is `step` later than the last.
void pixelFrames(benchmark::State& state, const char* weatherKind, Milliseconds step) {
    const QSize size(960, 540);
    ambient::PixelMoment moment = busyMoment(weatherKind);
    PixelRenderer renderer;
    renderer.render(moment, size);
    for ([[maybe_unused]] auto each : state) {
        moment.time += step;
        benchmark::DoNotOptimize(renderer.render(moment, size));
    }
    state.counters["frames"] = benchmark::Counter(state.iterations(), benchmark::Counter::kIsRate);
}

/// The hero walks over a square map of that side, which has a lamp for each 250 pixels square.
void walkOverMap(benchmark::State& state, bool smooth) {
    const QSize size(960, 540);
    const auto side = static_cast<int>(state.range(0));
    ambient::PixelMoment moment = busyMoment("rain");
    moment.art = {.backdrop = {"map", std::make_shared<const ambient::Bitmap>(side, side, 0xFF406040)},
                  .smooth = smooth,
                  .view = ambient::ViewSize()};
    for (int y = 0; y < side; y += 250)
        for (int x = 0; x < side; x += 250) moment.lights.lamps.push_back({1. * x, 1. * y, 40});
    PixelRenderer renderer;
    renderer.render(moment, size);
    for ([[maybe_unused]] auto each : state) {
        moment.time += Milliseconds(1000. / 60);
        moment.hero.x = std::fmod(moment.hero.x + 0.5, 400);
        benchmark::DoNotOptimize(renderer.render(moment, size));
    }
}

BENCHMARK_CAPTURE(walkOverMap, pixelArt, false)->Arg(1024)->Arg(8192)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(walkOverMap, smoothArt, true)->Arg(1024)->Arg(8192)->Unit(benchmark::kMillisecond);

constexpr Milliseconds playbackStep(1000. / 60);
constexpr Milliseconds jumpStep(3'777'123);

BENCHMARK_CAPTURE(pixelFrames, playRain, "rain", playbackStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, playFog, "fog", playbackStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, jumpSnow, "snow", jumpStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, jumpFog, "fog", jumpStep)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
