#include "tests/bench_cli/CappedRun.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/LargeRoute.h"

#include <QDateTime>
#include <QDirIterator>

namespace welkin::test {
namespace {

struct RouteSize {
    std::string name;
    std::size_t megabytes;
    std::size_t files;
};

/// Welkin keeps no note on a file that was written a moment ago.
void ageFiles(const Folder& folder) {
    for (QDirIterator paths(folder.path({}), QDir::Files, QDirIterator::Subdirectories); paths.hasNext();)
        if (QFile file(paths.next()); file.open(QFile::ReadWrite))
            file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime);
}

/// The time of `welkin route`, when nothing is remembered.
double readRoute(benchmark::State& state, const RouteSize& size) {
    const Folder folder;
    LargeRoute route(size.megabytes);
    route.writeTo(folder.path({}).toStdU16String(), size.files);
    ageFiles(folder);
    const QByteArray usualCache = qgetenv("WELKIN_CACHE_DIR");
    qputenv("WELKIN_CACHE_DIR", folder.path("first").toUtf8());
    state.counters["open_ms"] = runCapped(folder, "resolve route.scn").milliseconds;
    state.counters["reopen_ms"] = runCapped(folder, "resolve route.scn").milliseconds;
    qputenv("WELKIN_CACHE_DIR", folder.path("second").toUtf8());
    const CappedRun run = runCapped(folder, "route route.scn --json");
    qputenv("WELKIN_CACHE_DIR", usualCache);
    state.counters["MB_per_s"] = static_cast<double>(size.megabytes) * 1000 / run.milliseconds;
    state.counters["peak_MB"] = run.peakMegabytes;
    if (!run.said.contains("\"triangles\":" + QByteArray::number(route.triangleCount())))
        state.SkipWithError(run.said.left(300).constData());
    return run.milliseconds;
}

const bool routesRegistered = registerCases<RouteSize>(
    "Route", readRoute, {{"230MB", 230, 15}, {"2300MB", LargeRoute::realMegabytes, LargeRoute::realTerrainFiles}});

} // namespace
} // namespace welkin::test
