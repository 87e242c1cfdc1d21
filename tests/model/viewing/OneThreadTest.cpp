#include "model/viewing/timeline/WorldTimeline.h"

#include <gtest/gtest.h>

namespace welkin::test {
namespace {

TEST(WorldTimelineDeathTest, ASecondThreadIsStoppedBeforeItReachesTheTracks) {
    const WorldTimeline world = WorldTimeline::at({}, {});
    world.track({});
    EXPECT_DEATH(std::thread([&] { world.track({}); }).join(), "two threads");
}

} // namespace
} // namespace welkin::test
