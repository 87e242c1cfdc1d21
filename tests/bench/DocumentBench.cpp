#include "model/base/text/Numbers.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "tests/support/LargeScenery.h"

#include <benchmark/benchmark.h>

#include <random>

namespace welkin::test {
namespace {

/// Reports of the usual make-up, of which one in fifteen needs a repair.
std::vector<std::string> madeUpReports() {
    std::mt19937 random(1);
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return std::string(choices.begin()[random() % choices.size()]);
    };
    const auto digits = [&](int below, std::size_t count) {
        return padded(static_cast<long>(random() % below), count);
    };
    std::vector<std::string> reports(2000);
    for (std::string& report : reports) {
        report = pick({"EPWA ", "METAR KJFK ", "RJTT "}) + "011200Z " + pick({"", "AUTO "}) + digits(36, 2) + '0' +
                 digits(30, 2) + pick({"KT ", "G38KT ", "MPS 180V240 "}) +
                 pick({"9999 ", "4000 ", "10SM ", "1 1/2SM ", "0600 R27/0800N "}) +
                 pick({"", "", "-RA ", "BR ", "+TSRA ", "-SN FZFG "});
        for (auto layers = random() % 4; layers > 0; --layers)
            report += pick({"FEW", "SCT", "BKN", "OVC"}) + digits(120, 3) + ' ';
        report += (random() % 15 == 0 ? "BKN/// " : "") + digits(30, 2) + "/M01 Q1013" +
                  pick({"", " NOSIG", " RMK AO2 SLP132 T01720128"});
    }
    return reports;
}

/// From the text to tidied conditions, as meant.
void readReports(benchmark::State& state) {
    const std::vector<std::string> reports = madeUpReports();
    for ([[maybe_unused]] auto each : state) {
        for (const std::string& report : reports) {
            Conditions conditions;
            benchmark::DoNotOptimize(metar::applyReport(metar::repairReport(report).report, conditions));
        }
    }
    state.SetItemsProcessed(state.iterations() * std::ssize(reports));
}
BENCHMARK(readReports)->Name("Reports/Read")->Unit(benchmark::kMillisecond);

void readScenery(benchmark::State& state) {
    const Folder folder;
    const QString path = writeLargeScenery(folder, state.range(), SectionAt::Top);
    for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(openDocument(path));
}
BENCHMARK(readScenery)
    ->Name("Scenery/Read")
    ->ArgName("MB")
    ->Arg(4)
    ->Arg(40)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
