#include "model/open77/authority/Lab.h"
#include "netsync/server/Hub.h"

#include <benchmark/benchmark.h>

namespace welkin {
namespace {

using namespace authority;

/// Holds the newest snapshot, as a connection does until it has room.
struct WaitingSubscriber : net::Subscriber {
    void deliver(const std::shared_ptr<const Snapshot>& snapshot, std::optional<RequestId> /*request*/) override {
        newest = snapshot;
    }

    std::shared_ptr<const Snapshot> newest;
};

/// From the call to every player's seat, with its events and its log line.
void changeWithAnOverride(benchmark::State& state) {
    std::vector<WaitingSubscriber> subscribers(state.range());
    net::Hub hub;
    for (Bucket index = 0; WaitingSubscriber & subscriber : subscribers)
        hub.join(subscriber, ++index % 10 == 0 ? 5 : 0);
    const net::Caller console = net::Caller::console();
    hub.call(console, {Verb::SetTime, {23.0, 0.0, 0.0, 5.0}});
    const Call call{Verb::SetWeather, {"rain", 20.0}};
    for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(hub.call(console, call));
    if (!subscribers[0].newest || subscribers[0].newest->weather != "rain")
        state.SkipWithError("the change did not arrive");
}
BENCHMARK(changeWithAnOverride)->Name("Authority/Change")->ArgName("players")->Arg(1000)->Unit(benchmark::kMicrosecond);

void anHourInTheLab(benchmark::State& state) {
    LabPlan plan{.rate = 0, .length = std::chrono::hours(1)};
    for (int index = 0; index < state.range(); ++index)
        plan.players.push_back({Milliseconds(20 + index),
                                Milliseconds(index),
                                Seconds(index % 60),
                                Seconds(index * 600),
                                {{Seconds(900 + index), 5}}});
    for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(runLab(plan));
}
BENCHMARK(anHourInTheLab)->Name("Lab/Hour")->ArgName("players")->Arg(100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin
