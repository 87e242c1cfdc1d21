#include "model/ground/Ground.h"
#include "tests/support/BenchmarkCases.h"
#include "tests/support/Folder.h"
#include "tests/support/LargeRoute.h"

#include <QElapsedTimer>

#include <fstream>

namespace welkin::test {
namespace {

struct RouteSize {
    const char* name;
    std::size_t megabytes;
};

/// Since the last call.
double peakMegabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;)
        if (word == "VmHWM:") status >> kilobytes;
    std::ofstream("/proc/self/clear_refs") << 5;
    return kilobytes / 1024;
}

template <typename Work>
double millisecondsOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The first load of a route's ground, a second from the cache, and the choice of pieces on a flight.
double loadRoute(benchmark::State& state, const RouteSize& size) {
    const Folder folder;
    LargeRoute(size.megabytes).writeTo(folder.path({}).toStdString());
    const auto open = [&] { return ground::sourceOf(openDocument(folder.path("route.scn")).value()->contents()); };
    std::shared_ptr<const ground::GroundSource> source;
    std::shared_ptr<const ground::Ground> loaded;
    const auto load = [&] { loaded = ground::loadGround(source, folder.path("cache")).value(); };

    peakMegabytes();
    state.counters["open_ms"] = millisecondsOf([&] { source = open(); });
    const double loading = millisecondsOf(load);
    const double speed = state.counters["MB/s"] = static_cast<double>(size.megabytes) / loading * 1000;
    const double reopening = state.counters["reopen_ms"] = millisecondsOf([&] {
        source = open();
        load();
    });

    const Camera start = loaded->route()->viewpoints.at(0).camera;
    ground::View view{start.position + glm::dvec3(0, 200, 0), ground::View::Frustum{90, -10}};
    state.counters["first_view_ms"] = millisecondsOf([&] { loaded->piecesFor(view); });
    constexpr int frames = 200;
    const auto fly = [&] {
        for (int frame = 0; frame < frames; ++frame) {
            view.eye.x += 20;
            loaded->piecesFor(view);
        }
    };
    state.counters["next_view_ms"] = millisecondsOf(fly) / frames;
    const double peak = state.counters["peak_MB"] = peakMegabytes();

    if (speed < 150) state.SkipWithError("the ground is read at less than 150 MB/s");
    if (reopening > 3000) state.SkipWithError("reopening takes more than 3 s");
    if (peak > 1000) state.SkipWithError("too little of 1.5 GB is left for the studio");
    return loading;
}

const bool groundRegistered = registerCases<RouteSize>(
    "Ground", loadRoute, {{"230MB", LargeRoute::realMegabytes / 10}, {"2300MB", LargeRoute::realMegabytes}});

} // namespace
} // namespace welkin::test
