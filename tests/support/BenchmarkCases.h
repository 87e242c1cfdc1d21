#pragma once

#include <benchmark/benchmark.h>

namespace welkin::test {

/// A benchmark for each case, named after it. `measure` returns milliseconds.
template <typename Case>
bool registerCases(const std::string& group, double (*measure)(benchmark::State&, const Case&),
                   const std::vector<Case>& cases) {
    for (const Case& each : cases) {
        const auto run = [=](benchmark::State& state) {
            for ([[maybe_unused]] auto once : state) state.SetIterationTime(measure(state, each) / 1000);
        };
        benchmark::RegisterBenchmark((group + '/' + each.name).c_str(), run)
            ->Iterations(1)
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}

} // namespace welkin::test
