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

struct SkyLimits {
    double timesFaster; ///< Than the march.
    double decibels = 0;
};

void skyFrames(benchmark::State& state, Moment moment, SkyQuality quality, SkyLimits limits) {
    const Milliseconds baseline = textbookFrameTime();
    const auto sky = OffscreenSky::create().value();
    const QImage final = sky->render(moment, skySize, SkyQuality::Final);
    const double decibels = quality == SkyQuality::Final ? 0 : psnr(sky->render(moment, skySize, quality), final);
    if (quality != SkyQuality::Final) state.counters["dB"] = decibels;

    const Milliseconds start = processCpuTime();
    for ([[maybe_unused]] const auto frame : state) {
        moment.time += std::chrono::minutes(1);
        if (quality != SkyQuality::DraftTimeDrag) moment.cloudDrift.x += 100;
        benchmark::DoNotOptimize(sky->render(moment, skySize, quality));
    }
    const double timesFaster = baseline * double(state.iterations()) / (processCpuTime() - start);
    state.counters["textbook_ms"] = baseline.count();
    state.counters["times_faster"] = timesFaster;
    // An error hides the counters.
    if (timesFaster < limits.timesFaster || decibels < limits.decibels)
        state.SkipWithError(qPrintable(QStringLiteral("%1x at %2 dB, where %3x at %4 dB is needed")
                                           .arg(timesFaster, 0, 'g', 3)
                                           .arg(decibels, 0, 'f', 1)
                                           .arg(limits.timesFaster, 0, 'g', 3)
                                           .arg(limits.decibels)));
}

void registerSky(const std::string& name, const Moment& moment, SkyQuality quality, SkyLimits limits) {
    benchmark::RegisterBenchmark(("Sky/" + name).c_str(), skyFrames, moment, quality, limits)
        ->MeasureProcessCPUTime()
        ->Unit(benchmark::kMillisecond)
        ->Iterations(quality == SkyQuality::Final ? 1 : 20);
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
    for (const auto& [name, moment] : skies) {
        registerSky("TimeDrag/" + name, moment, SkyQuality::DraftTimeDrag, {30, 35});
        registerSky("WeatherDrag/" + name, moment, SkyQuality::DraftWeatherDrag, {25, 32});
        registerSky("Final/" + name, moment, SkyQuality::Final, {1 / 1.5});
    }
    registerSky("TimeDrag/four_layers_fog_rain", foulWeather(), SkyQuality::DraftTimeDrag, {17});
    registerSky("WeatherDrag/four_layers_fog_rain", foulWeather(), SkyQuality::DraftWeatherDrag, {17});
    registerSky("Final/four_layers_fog_rain", foulWeather(), SkyQuality::Final, {0});
    return true;
}();

} // namespace
} // namespace welkin
