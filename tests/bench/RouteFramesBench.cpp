#include "model/ground/FogReach.h"
#include "model/ground/Ground.h"
#include "model/viewing/moment/ShownGround.h"
#include "preview/sky/RenderDevice.h"
#include "preview/sky/SkyRenderer.h"
#include "tests/preview/Skies.h"
#include "tests/support/Folder.h"
#include "tests/support/LargeRoute.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace welkin {
namespace {

constexpr QSize frameSize(960, 540);
constexpr int framesEach = 30;

/// A route of the largest size, or else the scenery that WELKIN_ROUTE names.
const std::shared_ptr<const ground::Ground>& largestGround() {
    static const test::Folder folder;
    static const auto loaded = [] {
        QString path = qEnvironmentVariable("WELKIN_ROUTE");
        const QString cache = path.isEmpty() ? folder.path("cache") : ground::usualCacheFolder();
        if (path.isEmpty())
            path = QString::fromStdString(
                test::LargeRoute(test::LargeRoute::realMegabytes).writeTo(folder.path("route").toStdString()).string());
        return ground::loadGround(ground::sourceOf(openDocument(path).value()->contents()), cache).value();
    }();
    return loaded;
}

/// From the cab, or looking down on the route from a height.
Moment onRoute(Metres height) {
    Moment moment = noonWith({layerOf(Genus::Cumulus, 4)});
    moment.ground = largestGround()->fingerprint();
    moment.reference = Metres(ground::referenceHeight({}, *largestGround()->route()));
    moment.camera = startingCamera(*largestGround());
    moment.camera.position.y += height;
    moment.camera.altitude = height > 0 ? -10 : 0;
    return moment;
}

/// Draws drafts as the studio does during a drag, and adds up their CPU time over all threads.
class Drafter {
public:
    Drafter(RenderDevice& device, Moment first, FramePlan plan)
        : moment(std::move(first)), m_renderer(device.skyAssets()), m_plan(plan) {
        m_renderer.setGround(largestGround());
        m_renderer.render(moment, m_plan);
        m_plan.waitsForGround = false;
    }

    void draw() {
        const std::clock_t start = std::clock();
        benchmark::DoNotOptimize(m_renderer.render(moment, m_plan));
        const Seconds taken(double(std::clock() - start) / CLOCKS_PER_SEC);
        mean += taken / framesEach;
        slowest = std::max<Milliseconds>(slowest, taken);
    }

    Moment moment;
    Milliseconds mean{0};
    Milliseconds slowest{0};

private:
    SkyRenderer m_renderer;
    FramePlan m_plan;
};

/// The sample is seen from the same height and at the same angle, so that as much of it is sky.
void dragOnRoute(benchmark::State& state, Metres height, bool ofWeather) {
    RenderDevice device;
    const Moment own = onRoute(height);
    Moment sample = noonWith(own.conditions.clouds);
    sample.camera.position.y += height;
    sample.camera.altitude = own.camera.altitude;
    const FramePlan plan = (ofWeather ? FramePlan::weatherDrag : FramePlan::timeDrag)(frameSize, own.conditions);
    Drafter onOwn(device, own, plan);
    Drafter onSample(device, sample, plan);
    for ([[maybe_unused]] const auto frame : state) {
        for (Drafter* drafter : {&onOwn, &onSample}) {
            if (ofWeather)
                drafter->moment.conditions.clouds[0].base += 5;
            else
                drafter->moment.time += std::chrono::minutes(1);
            drafter->draw();
        }
    }
    state.counters["route_ms"] = onOwn.mean.count();
    state.counters["sample_ms"] = onSample.mean.count();
    state.counters["share_of_rate"] = onSample.mean / onOwn.mean;
    if (onSample.mean / onOwn.mean < 0.8) state.SkipWithError("under 80% of the sample's frame rate");
}

void flyOverRoute(benchmark::State& state, Metres height, double stride) {
    RenderDevice device;
    const Moment first = onRoute(height);
    Drafter drafter(device, first, FramePlan::cameraDrag(frameSize, first.conditions));
    Camera& camera = drafter.moment.camera;
    for ([[maybe_unused]] const auto frame : state) {
        camera.position += Bearing{camera.azimuth, 0}.direction() * stride;
        camera.azimuth += 0.3F;
        drafter.draw();
    }
    state.counters["frame_ms"] = drafter.mean.count();
    state.counters["slowest_ms"] = drafter.slowest.count();
    if (drafter.mean > Seconds(1. / 15)) state.SkipWithError("under 15 frames a second, were there only one core");
}

BENCHMARK_CAPTURE(dragOnRoute, TimeInCab, 0, false)->Iterations(framesEach);
BENCHMARK_CAPTURE(dragOnRoute, WeatherInCab, 0, true)->Iterations(framesEach);
BENCHMARK_CAPTURE(dragOnRoute, TimeAloft, 400, false)->Iterations(framesEach);
BENCHMARK_CAPTURE(dragOnRoute, WeatherAloft, 400, true)->Iterations(framesEach);
BENCHMARK_CAPTURE(flyOverRoute, Low, 10, 12)->Iterations(framesEach);
BENCHMARK_CAPTURE(flyOverRoute, Aloft, 400, 200)->Iterations(framesEach);

} // namespace
} // namespace welkin
