#include "preview/sky/OffscreenSky.h"
#include "tests/bench/TextbookMarch.h"
#include "tests/preview/Skies.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace welkin {
namespace {

constexpr QSize skySize(960, 540);

/// Of all threads, since software GL draws on several.
Milliseconds processCpuTime() {
    return Seconds(double(std::clock()) / CLOCKS_PER_SEC);
}

Milliseconds textbookFrameTime() {
    static const Milliseconds median = [] {
        TextbookMarch march;
        march.draw({8, 8});
        std::array<Milliseconds, 3> times{};
        for (Milliseconds& time : times) {
            const Milliseconds start = processCpuTime();
            march.draw({skySize.width(), skySize.height()});
            time = processCpuTime() - start;
        }
        std::ranges::sort(times);
        return times[1];
    }();
    return median;
}

void skyFrames(benchmark::State& state, Moment moment, SkyQuality quality) {
    const Milliseconds baseline = textbookFrameTime();
    const auto sky = OffscreenSky::create().value();
    const QImage final = sky->render(moment, skySize, SkyQuality::Final);
    if (quality != SkyQuality::Final) state.counters["dB"] = psnr(sky->render(moment, skySize, quality), final);

    const Milliseconds start = processCpuTime();
    for ([[maybe_unused]] const auto frame : state) {
        moment.time += std::chrono::minutes(1);
        if (quality != SkyQuality::DraftTimeDrag) moment.cloudDrift.x += 100;
        benchmark::DoNotOptimize(sky->render(moment, skySize, quality));
    }
    state.counters["textbook_ms"] = baseline.count();
    state.counters["times_faster"] = baseline * double(state.iterations()) / (processCpuTime() - start);
}

void registerSky(const std::string& name, const Moment& moment, SkyQuality quality, int frames = 20) {
    benchmark::RegisterBenchmark(("Sky/" + name).c_str(), skyFrames, moment, quality)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(frames);
}

[[maybe_unused]] const bool skiesRegistered = [] {
    std::vector<std::pair<std::string, Moment>> skies;
    std::ranges::transform(genera, std::back_inserter(skies), [](const GenusTraits& each) {
        return std::pair(std::string(each.name), noonWith({layerOf(each.genus, 4)}));
    });
    Moment night = skies.front().second;
    night.time += std::chrono::hours(12);
    skies.emplace_back("cumulus_at_night", night);
    Moment overhead = skies.front().second;
    overhead.camera.altitude = 60;
    skies.emplace_back("cumulus_overhead", overhead);
    skies.emplace_back("four_layers_fog_rain", foulWeather());
    for (const auto& [name, moment] : skies) {
        registerSky("TimeDrag/" + name, moment, SkyQuality::DraftTimeDrag);
        registerSky("WeatherDrag/" + name, moment, SkyQuality::DraftWeatherDrag);
    }
    for (const auto& [name, moment] : {skies.front(), skies.back()})
        registerSky("Final/" + name, moment, SkyQuality::Final, 1);
    return true;
}();

} // namespace
} // namespace welkin
