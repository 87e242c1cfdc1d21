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

constexpr Milliseconds playbackStep(1000. / 60);
constexpr Milliseconds jumpStep(3'777'123);

BENCHMARK_CAPTURE(pixelFrames, playRain, "rain", playbackStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, playFog, "fog", playbackStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, jumpSnow, "snow", jumpStep)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pixelFrames, jumpFog, "fog", jumpStep)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
