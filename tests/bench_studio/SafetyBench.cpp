#include "editor/files/Recovery.h"
#include "tests/bench_studio/TimedStudio.h"
#include "tests/support/LargeScenery.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

/// The longest that the GUI thread goes without handling events, in seconds.
double longestStallDuring(const std::function<void()>& action) {
    QElapsedTimer sinceBeat;
    double longest = 0;
    const auto beat = [&] {
        longest = std::max(longest, secondsSince(sinceBeat));
        sinceBeat.start();
    };
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, beat);
    heart.start(1);
    sinceBeat.start();
    action();
    beat();
    return longest;
}

enum class DiskWork { Keep, Save, Reload };

/// Its time is the longest stall of the window, and not how long the disk takes.
void stallOf(benchmark::State& state, DiskWork work) {
    const Folder data;
    TimedStudio studio(false);
    const QString path = writeLargeScenery(studio.folder, 40, SectionAt::Top);
    studio.open(path);
    studio.window.files().keepWorkIn(data.path({}));
    Session& session = studio.window.session();
    const auto runUntil = [](const auto* sender, auto signal) {
        QEventLoop loop;
        QObject::connect(sender, signal, &loop, &QEventLoop::quit);
        loop.exec();
    };
    for ([[maybe_unused]] auto each : state) {
        runFor(std::chrono::milliseconds(300));
        if (work == DiskWork::Reload)
            studio.folder.write("large.scn", " " + studio.folder.read("large.scn") + ' ');
        else
            session.type({{}, " "});
        state.SetIterationTime(longestStallDuring([&] {
            if (work == DiskWork::Keep) runUntil(studio.window.findChild<Recovery*>(), &Recovery::kept);
            if (work == DiskWork::Reload) runUntil(&session, &Session::changed);
            if (work == DiskWork::Save && !studio.window.files().save()) state.SkipWithError("it was not saved");
        }));
    }
}
BENCHMARK_CAPTURE(stallOf, , DiskWork::Keep)
    ->Name("Studio/Stall40MB/RecoveryCopy")
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stallOf, , DiskWork::Save)
    ->Name("Studio/Stall40MB/Save")
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stallOf, , DiskWork::Reload)
    ->Name("Studio/Stall40MB/Reload")
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
