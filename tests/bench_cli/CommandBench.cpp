#include "tests/bench_cli/CappedRun.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/LargeInputs.h"
#include "tests/support/Reports.h"
#include "tests/support/Repository.h"

#include <filesystem>

namespace welkin::test {
namespace {

struct Command {
    const char* name;
    const char* arguments;
    QString (*write)(const Folder&, int size) = nullptr; ///< Without it, the command runs on the samples.
    int size = 0;
};

/// From start to exit. On a sample, a command that draws nothing has 50 ms.
double runCommand(benchmark::State& state, const Command& command) {
    const Folder folder;
    if (command.write) command.write(folder, command.size);
    for (const QFileInfo& sample : QDir(WELKIN_SAMPLES).entryInfoList(QDir::Files))
        QFile::copy(sample.filePath(), folder.path(sample.fileName()));
    const QString arguments = command.arguments;
    const bool draws = arguments.contains(" -o ");
    // A second run of these would find nothing to do.
    const bool runsOnce = arguments.startsWith("set") || arguments.startsWith("keygen") || arguments.contains("--fix");
    const CappedRun run = bestRun(folder, arguments, draws || runsOnce ? 1 : 3);
    state.counters["peak_MB"] = run.peakMegabytes;
    if (run.status > (arguments.startsWith("check") ? 1 : 0))
        state.SkipWithError(run.said.right(300).constData());
    else if (!draws && !command.write && run.milliseconds > 50)
        state.SkipWithError(("it took " + QByteArray::number(run.milliseconds) + " ms").constData());
    return run.milliseconds;
}

/// A month of half-hourly reports has a second.
double importMonth(benchmark::State& state, const Command& command) {
    const Folder folder;
    command.write(folder, command.size);
    folder.write("july.csv", halfHourlyReports(31));
    const CappedRun run = runCapped(folder, command.arguments);
    state.counters["peak_MB"] = run.peakMegabytes;
    if (run.status > 0)
        state.SkipWithError(run.said.right(300).constData());
    else if (run.milliseconds > 1000)
        state.SkipWithError(("it took " + QByteArray::number(run.milliseconds) + " ms").constData());
    return run.milliseconds;
}

/// Against a copy with one value changed. In words, a sample has 100 ms and anything larger a second.
double diffAfterEdit(benchmark::State& state, const Command& command) {
    const Folder folder;
    if (command.write) command.write(folder, command.size);
    std::filesystem::copy(WELKIN_SAMPLES, folder.path({}).toStdString(),
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_existing);
    const QString edit = command.arguments;
    const QString file = edit.section(u' ', 1, 1);
    const bool isOfRevision = QString(command.name).endsWith(u"Revision");
    if (isOfRevision)
        commitAll(folder);
    else
        QFile::copy(folder.path(file), folder.path("old-" + file));
    runCapped(folder, edit);
    const CappedRun run = bestRun(folder, (isOfRevision ? "diff HEAD:" : "diff old-") + file + u' ' + file, 3);
    state.counters["peak_MB"] = run.peakMegabytes;
    if (run.status != 1 || !run.said.contains("→"))
        state.SkipWithError(run.said.right(300).constData());
    else if (run.milliseconds > (command.write ? 1000 : 100))
        state.SkipWithError(("it took " + QByteArray::number(run.milliseconds) + " ms").constData());
    return run.milliseconds;
}

const bool diffsRegistered =
    registerCases<Command>("Command", diffAfterEdit,
                           {{"Sample/DiffScenery", "set summer.scn visibility 800"},
                            {"Sample/DiffRoute", "set valley.scn visibility 800"},
                            {"Sample/DiffRouteRevision", "set valley.scn visibility 800"},
                            {"Sample/DiffScript", "set ambient.ts WEATHER.places.pass.1.weight 3"},
                            {"Sample/DiffConfig", "set config.lua presets.rain.weight 5"},
                            {"40MB/Diff", "set large.scn visibility 800", large::tracks, 40},
                            {"40MB/DiffRevision", "set large.scn visibility 800", large::tracks, 40},
                            {"2000Places/Diff", "set places.ts T.places.p1999.0.weight 5", large::places, 2000},
                            {"1000DayKeys/Diff", "set keys.ts c.keys.500.alpha 0.49", large::dayKeys, 1000}});

const bool importsRegistered =
    registerCases<Command>("Command", importMonth,
                           {{"4MB/ImportMonth", "import large.scn july.csv", large::tracks, 4},
                            {"40MB/ImportMonth", "import large.scn july.csv", large::tracks, 40}});

const bool commandsRegistered =
    registerCases<Command>("Command", runCommand,
                           {{"Sample/Help", "--help"},
                            {"Sample/Resolve", "resolve summer.scn"},
                            {"Sample/Metar", "metar EPWA 011200Z 27008KT 3000 -RA BKN012"},
                            {"Sample/Set", "set summer.scn visibility 800"},
                            {"Sample/Check", "check summer.scn ambient.ts config.lua"},
                            {"Sample/Convert", "convert config.lua a.welkin --force"},
                            {"Sample/Day", "day ambient.ts"},
                            {"Sample/Forecast", "forecast ambient.ts --place meadow"},
                            {"Sample/Find", "find ambient.ts rain --phase night"},
                            {"Sample/Keygen", "keygen a.key"},
                            {"Sample/RenderSky", "render summer.scn --quality draft -o a.png"},
                            {"Sample/RenderVillage", "render ambient.ts --view pixel -o a.png"},
                            {"Sample/Sheet", "sheet ambient.ts --view pixel -o a.png"},
                            {"40MB/Resolve", "resolve large.scn", large::tracks, 40},
                            {"40MB/Set", "set large.scn visibility 800", large::tracks, 40},
                            {"40MB/Convert", "convert large.scn a.welkin --force", large::tracks, 40},
                            {"10000Findings/Check", "check large.scn", large::findings, 10'000},
                            {"10000Findings/Fix", "check large.scn --fix", large::findings, 10'000},
                            {"20000Includes/Set", "set parts.scn visibility 800", large::includes, 20'000},
                            {"20000Includes/CheckFolder", "check .", large::includes, 20'000},
                            {"2000Places/Set", "set places.ts T.places.p1999.0.weight 5", large::places, 2000},
                            {"2000Places/Forecast", "forecast places.ts --place p1999", large::places, 2000},
                            {"2000Places/Find", "find places.ts rain --place p1999", large::places, 2000},
                            {"2000Places/Convert", "convert places.ts a.welkin --force", large::places, 2000},
                            {"1000DayKeys/Set", "set keys.ts c.keys.500.alpha 0.49", large::dayKeys, 1000},
                            {"1000DayKeys/Day", "day keys.ts", large::dayKeys, 1000},
                            {"1000DayKeys/Find", "find keys.ts --hours 22:00..04:00", large::dayKeys, 1000},
                            {"1000Presets/Set", "set config.lua presets.w999.weight 5", large::presets, 1000},
                            {"1000Presets/Find", "find config.lua w999", large::presets, 1000},
                            {"1000Presets/Convert", "convert config.lua a.welkin --force", large::presets, 1000}});

} // namespace
} // namespace welkin::test
