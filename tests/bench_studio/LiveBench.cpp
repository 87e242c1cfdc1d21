#include "editor/panels/open77/live/IdleMonitor.h"
#include "editor/panels/open77/live/LivePanel.h"
#include "editor/panels/open77/live/LiveSession.h"
#include "editor/shell/window/Dock.h"
#include "netsync/access/Identity.h"
#include "tests/bench_studio/Stall.h"
#include "tests/bench_studio/TimedStudio.h"
#include "tests/support/ServerProcess.h"

#include <benchmark/benchmark.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

/// Sets the time and the weather of all 64 buckets, `rounds` times over.
void changeEveryBucket(net::Link& link, int rounds) {
    using authority::Verb;
    int waiting = 0;
    const auto send = [&](const authority::Call& call) {
        ++waiting;
        link.call(call, [&](const authority::Answer&) { --waiting; });
    };
    for (int round = 0; round < rounds; ++round) {
        for (authority::Bucket bucket = 1; bucket <= authority::maxOverrides; ++bucket) {
            send(authority::setTimeCall(1h * ((bucket + round) % 24)).on(bucket));
            send(authority::Call{Verb::SetWeather, {round % 2 == 0 ? "rain" : "fog", 0.0}}.on(bucket));
        }
    }
    while (waiting > 0) runFor(20ms);
}

/// The window's longest stall with a real server of 64 overrides and a full log, and its CPU once nobody is there.
void attendLiveServer(benchmark::State& state) {
    TimedStudio studio(true);
    const net::Identity identity = net::Identity::generate();
    const QString key = studio.folder.path("ops.key");
    if (!identity.saveAs(key)) return state.SkipWithError("no key");
    ServerProcess server({"--acl", studio.folder.write("acl.json", aclFor(identity.publicKey()))});
    const auto other = attachedLink({.url = server.url, .identityFile = key, .follows = false});
    changeEveryBucket(*other, 4);
    studio.window.files().openSample();
    Dock::bringForward(studio.window.findChild<LivePanel*>());
    studio.settle();
    LiveSession& live = *studio.window.findChild<LiveSession*>();

    for ([[maybe_unused]] auto each : state) {
        double slowest = 0;
        const auto time = [&](const char* name, const std::function<void()>& action) {
            state.counters[name] = longestStallDuring([&] {
                action();
                runFor(1s);
            });
            slowest = std::max<double>(slowest, state.counters[name]);
        };
        time("attach_ms", [&] { live.attach({"Bench", server.url.toString(), key}); });
        if (!live.hasOverride(authority::maxOverrides)) return state.SkipWithError("it did not attach");
        time("burst_ms", [&] { changeEveryBucket(*other, 20); });
        time("choose_ms", [&] { live.choose(authority::maxOverrides); });
        state.SetIterationTime(slowest / 1000);
    }

    live.findChild<IdleMonitor*>()->expire();
    runFor(10s);
    const std::clock_t before = std::clock();
    runFor(20s);
    state.counters["idle_cpu_ms"] = 1000. * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / 20;
}
BENCHMARK(attendLiveServer)->Name("Live/LongestStall")->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
