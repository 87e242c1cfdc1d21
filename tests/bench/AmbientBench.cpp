#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/Forecast.h"

#include <benchmark/benchmark.h>

namespace welkin::ambient {
namespace {

using namespace std::chrono_literals;

constexpr Instant startOf2027 = std::chrono::sys_days(2027y / 1 / 1);

void rollWeather(benchmark::State& state) {
    const std::vector<WeatherEntry> entries{{"clear", 4}, {"rain", 3, {{0.4, 1}}}};
    const WeatherTable table{
        12min, 40s, {{"meadow", entries}, {"woods", entries}}, {{"lowland", {"meadow", "woods"}, entries}}};
    const Forecast meadow(table, "meadow");
    Instant time = startOf2027;
    for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(meadow.at(time += Seconds(state.range())));
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK(rollWeather)->Name("Ambient/WeatherAt")->ArgName("step_s")->Arg(1)->Arg(721);

void readDayClock(benchmark::State& state) {
    const DayClock clock(
        {2h,
         0s,
         {{0, 0x101838, 0.5}, {0.3, 0xFFF0D0, 0}, {0.7, 0xFFB070, 0}, {0.85, 0x101838, 0.5}, {1, 0x101838, 0.5}},
         {{"dawn", 0.2}, {"day", 0.3}, {"dusk", 0.7}, {"night", 0.8}}});
    Instant time = startOf2027;
    for ([[maybe_unused]] auto each : state) {
        DayState day = clock.at(time += 1s);
        benchmark::DoNotOptimize(day);
        benchmark::DoNotOptimize(clock.idAt(day.phase));
    }
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK(readDayClock)->Name("Ambient/DayClockAt");

} // namespace
} // namespace welkin::ambient
