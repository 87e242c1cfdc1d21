#include "preview/pixel/Particles.h"

#include "preview/pixel/art/Village.h"
#include "tests/support/PixelMoments.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace village;
using namespace std::chrono_literals;

constexpr Box cameraView{40, 24, 320, 180};

Particles villageParticles() {
    Textures textures;
    paintWeatherArt(textures);
    return {villageScene().habitats, textures};
}

std::vector<Point> placesOf(const ParticleFrame& frame, std::string_view keyPrefix) {
    std::vector<Point> places;
    for (const Sprite& sprite : frame.world)
        if (sprite.key.starts_with(keyPrefix)) places.push_back(sprite.at);
    return places;
}

/// Those well inside the view that have nothing near them among `others`.
int strangersAmong(const std::vector<Point>& places, const std::vector<Point>& others) {
    return std::ranges::count_if(places, [&](Point place) {
        const auto near = [&](Point other) { return std::hypot(place.x - other.x, place.y - other.y) < 4; };
        return pointInView(place, cameraView, -4) && std::ranges::none_of(others, near);
    });
}

TEST(Particles, NothingAppearsOrVanishesInMidViewDuringPlayback) {
    // Each for longer than one of its legs.
    for (const auto& [kind, keys, length] : {std::tuple{"snow", "wx_", 70s},
                                             {"fog", "wx_", 300s},
                                             {"clear", "life_bird_", 400s},
                                             {"clear", "life_fly_", 90s}}) {
        Particles particles = villageParticles();
        PixelMoment moment = busyMoment(kind);
        moment.switches = {.drift = false, .fireflies = false, .smoke = false};
        std::vector<Point> before = placesOf(particles.at(moment, cameraView), keys);
        std::size_t seen = 0;
        int pops = 0;
        for (const Instant end = moment.time + length; moment.time < end; moment.time += Steps(1)) {
            const std::vector<Point> after = placesOf(particles.at(moment, cameraView), keys);
            pops += strangersAmong(after, before) + strangersAmong(before, after);
            seen += after.size();
            before = after;
        }
        EXPECT_EQ(pops, 0) << kind << keys;
        EXPECT_GT(seen, 1000) << kind << keys;
    }
}

TEST(Particles, TheWeatherIsAlreadyThereAfterAJump) {
    for (const auto& [kind, pool] : {std::pair{"rain", 170}, {"snow", 120}, {"fog", 12}}) {
        Particles particles = villageParticles();
        PixelMoment moment = busyMoment(kind);
        moment.switches = {.drift = false};
        constexpr int jumps = 20;
        double bodies = 0;
        for (int jump = 0; jump < jumps; ++jump, moment.time += 3'777'123ms) {
            const std::vector<Point> places = placesOf(particles.at(moment, cameraView), "wx_");
            EXPECT_GT(strangersAmong(places, {}), pool / 5) << kind;
            bodies += places.size();
        }
        EXPECT_NEAR(bodies / jumps, pool, 0.1 * pool) << kind;
    }
}

TEST(Particles, AThinnerShowerKeepsTheSameFlakes) {
    Particles particles = villageParticles();
    PixelMoment moment = busyMoment("snow");
    const std::vector<Point> all = placesOf(particles.at(moment, cameraView), "wx_");
    moment.switches.reducedEffects = true;
    const std::vector<Point> half = placesOf(particles.at(moment, cameraView), "");
    EXPECT_NEAR(half.size(), 60, 6);
    EXPECT_THAT(half, testing::IsSubsetOf(all));
}

TEST(Relay, AJumpIsBoundedAndAFrameTakesTwoSteps) {
    struct Counter {
        int* updates;

        void update(const Tick& /*tick*/, const LifeAir& /*air*/) const { ++*updates; }
        static Sprites sprites() { return {}; }
    };
    const RelayPlan plan{.longestLife = 5s};
    EffectReplay<Counter, int> relay;
    int updates = 0;
    const auto updatesFor = [&](Steps now) {
        relay.at(now, 0, plan, [&](int, const Random&) { return Counter{&updates}; });
        return std::exchange(updates, 0);
    };
    for (const Steps start : {Steps(100'000'000'599), Steps(-601)}) {
        EXPECT_LE(updatesFor(start), 3 * plan.leg().count());
        for (Steps now = start + Steps(1); now < start + 2 * plan.leg(); ++now) ASSERT_EQ(updatesFor(now), 2);
    }
}

} // namespace
} // namespace welkin::test
