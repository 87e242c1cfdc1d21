#include "preview/view/RenderThread.h"

#include "preview/gl/GlError.h"
#include "preview/view/DragPacer.h"
#include "tests/preview/Skies.h"

#include <gmock/gmock.h>

#include <future>

namespace welkin {
namespace {

class ScriptedClient : public RenderClient {
public:
    ScriptedClient(RenderPriority priority, std::function<bool(const Interrupt&)> script)
        : m_priority(priority), m_script(std::move(script)) {}

    RenderPriority priority() const override { return m_priority; }
    bool work(RenderDevice& /*device*/, const Interrupt& interrupt) override { return m_script(interrupt); }
    void fail(const QString& reason) override { failure.set_value(reason); }

    std::promise<QString> failure;

private:
    RenderPriority m_priority;
    std::function<bool(const Interrupt&)> m_script;
};

TEST(RenderThread, ThePreviewInterruptsTheWarmUpWhichThenGoesOn) {
    std::vector<std::string> log;
    std::promise<void> done;
    RenderThread thread;
    const auto logging = [&](RenderPriority priority, const char* name) {
        return std::make_shared<ScriptedClient>(priority, [&log, name](const Interrupt&) {
            log.emplace_back(name);
            return false;
        });
    };
    thread.wake(std::make_shared<ScriptedClient>(RenderPriority::WarmUp, [&](const Interrupt& interrupt) {
        if (!log.empty()) {
            done.set_value();
            return false;
        }
        log.emplace_back(interrupt() ? "interrupted" : "warming up");
        const auto thumbnail = logging(RenderPriority::Thumbnail, "thumbnail");
        thread.wake(thumbnail);
        thread.wake(thumbnail);
        thread.wake(logging(RenderPriority::Preview, "preview"));
        log.emplace_back(interrupt() ? "interrupted" : "warming up");
        return true;
    }));
    done.get_future().wait();
    EXPECT_THAT(log, testing::ElementsAre("warming up", "interrupted", "preview", "thumbnail"));
}

TEST(RenderThread, TellsAClientWhyTheDriverRefused) {
    RenderThread thread;
    const auto client = std::make_shared<ScriptedClient>(RenderPriority::Preview,
                                                         [](const Interrupt&) -> bool { throw GlError("no memory"); });
    thread.wake(client);
    EXPECT_EQ(client->failure.get_future().get(), "no memory");
}

TEST(DragPacer, FollowsTheMeasuredFrameTime) {
    constexpr QSize size(960, 540);
    const Conditions conditions = noonWith({layerOf(Genus::Cumulus, 4)}).conditions;
    const auto planWhereAFullFrameTakes = [&](Milliseconds time) {
        DragPacer pacer(DragKind::Weather);
        for (int frame = 0; frame < 60; ++frame)
            pacer.record(time * std::pow(pacer.plan(size, conditions).cloudScale, 2));
        return pacer.plan(size, conditions);
    };
    EXPECT_EQ(planWhereAFullFrameTakes(Milliseconds(8)).cloudSize(), glm::ivec2(960, 540));
    FramePlan usual = FramePlan::weatherDrag(size, conditions);
    usual.waitsForGround = false;
    EXPECT_EQ(planWhereAFullFrameTakes(Milliseconds(800)), usual);
}

TEST(DragPacer, GivesUpFramesBeforeCloudsFallBelowAQuarterOfTheWidth) {
    for (const DragKind kind : {DragKind::Time, DragKind::Weather, DragKind::Camera})
        for (const Moment& moment : {noonWith({layerOf(Genus::Stratus, 8)}), foulWeather()}) {
            DragPacer pacer(kind);
            for (int frame = 0; frame < 60; ++frame) pacer.record(Milliseconds(5000));
            const FramePlan plan = pacer.plan({960, 540}, moment.conditions);
            EXPECT_GE(plan.cloudSize().x, 240);
            EXPECT_GE(plan.cloudSize().y, 100);
            EXPECT_TRUE(kind == DragKind::Camera ? plan.sceneSize().x >= 480 : plan.isGuided());
        }
}

TEST(DragPacer, TellsTheKindsOfDragApart) {
    const Moment before = foulWeather();
    Moment after = before;
    after.time += std::chrono::hours(1);
    after.conditions.groundFog.thickness = 80;
    EXPECT_EQ(dragBetween(before, after), DragKind::Time);
    after.cloudDrift.x += 1;
    EXPECT_EQ(dragBetween(before, after), DragKind::Weather);
    after.camera.azimuth += 1;
    EXPECT_EQ(dragBetween(before, after), DragKind::Camera);
}

} // namespace
} // namespace welkin
