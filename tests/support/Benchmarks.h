#pragma once

#include <benchmark/benchmark.h>

#include <algorithm>

namespace welkin::test {

/// Runs those that were asked for. The exit status is 1 if one of them reported an error, such as a missed limit.
inline int runBenchmarks() {
    struct Reporter : benchmark::ConsoleReporter {
        Reporter() : ConsoleReporter(OO_None) {}

        void ReportRuns(const std::vector<Run>& runs) override {
            failed |= std::ranges::any_of(runs, &Run::error_occurred);
            ConsoleReporter::ReportRuns(runs);
        }

        bool failed = false;
    } reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.failed ? 1 : 0;
}

} // namespace welkin::test
