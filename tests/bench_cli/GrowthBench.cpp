#include "tests/bench_cli/CappedRun.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/LargeInputs.h"

namespace welkin::test {
namespace {

struct Growing {
    const char* name;
    QString (*write)(const Folder&, int size);
    int size;
};

/// `welkin check` on the input and on a tenth of it, each less a run on next to nothing.
double growInStep(benchmark::State& state, const Growing& input) {
    const auto runOn = [&](const auto& write, int size) {
        const Folder folder;
        return bestRun(folder, "check " + QFileInfo(write(folder, size)).fileName(), 5);
    };
    const CappedRun bare = runOn([](const Folder& folder, int /*size*/) { return folder.write("a.scn", ""); }, 0);
    const CappedRun tenth = runOn(input.write, input.size / 10);
    const CappedRun whole = runOn(input.write, input.size);
    state.counters["tenth_ms"] = tenth.milliseconds - bare.milliseconds;
    state.counters["tenth_MB"] = tenth.peakMegabytes - bare.peakMegabytes;
    state.counters["whole_MB"] = whole.peakMegabytes - bare.peakMegabytes;
    // A square would take a hundred times as much. Below `noise`, a difference of two runs means nothing.
    constexpr double mostGrowth = 20;
    const auto isInStep = [&](double CappedRun::*figure, double noise) {
        return whole.*figure - bare.*figure <= mostGrowth * std::max(tenth.*figure - bare.*figure, noise);
    };
    if (whole.status != 0) state.SkipWithError(whole.said.left(300).constData());
    if (!isInStep(&CappedRun::milliseconds, 4)) state.SkipWithError("the time grows faster than the input");
    if (!isInStep(&CappedRun::peakMegabytes, 1)) state.SkipWithError("the memory grows faster than the input");
    return whole.milliseconds - bare.milliseconds;
}

const bool growthRegistered = registerCases<Growing>("Growth", growInStep,
                                                     {{"40MB", large::tracks, 40},
                                                      {"40MBOnOneLine", large::oneLine, 40},
                                                      {"20000Includes", large::includes, 20'000},
                                                      {"2000Places", large::places, 2000},
                                                      {"1000DayKeys", large::dayKeys, 1000},
                                                      {"60000Presets", large::presets, 60'000}});

} // namespace
} // namespace welkin::test
