#include "preview/exports/ExportJob.h"
#include "preview/gl/Bands.h"
#include "preview/gl/Target.h"
#include "preview/pictures/OffscreenRenderer.h"
#include "preview/pictures/SystemCheck.h"
#include "preview/sky/SkyRenderer.h"
#include "preview/view/SkyViewClient.h"
#include "tests/preview/FaultyDriver.h"
#include "tests/preview/Skies.h"

#include <QSignalSpy>

#include <gmock/gmock.h>

#include <future>

namespace welkin {
namespace {

using testing::HasSubstr;

/// `render` and `sheet` draw through OffscreenRenderer, and print its reasons.
class FailingDriver : public testing::Test {
protected:
    static QImage pictureOf(const Shot& wanted) { return OffscreenRenderer().render(wanted).value(); }
    std::string failureOf(const Shot& wanted) {
        const auto picture = renderer.render(wanted);
        return picture ? "drawn" : picture.error().toStdString();
    }

    const Shot shot{noonWith({layerOf(Genus::Cumulus, 3)}), {48, 27}};
    FaultyDriver driver;
    OffscreenRenderer renderer;
};

TEST_F(FailingDriver, AResetInTheMiddleOfAPictureLeavesNoMark) {
    driver.isResetAt = [](int fill) { return fill == 20; };
    const auto picture = renderer.render(shot);
    EXPECT_EQ(driver.resets, 1);
    EXPECT_EQ(picture.value(), pictureOf(shot));
}

TEST_F(FailingDriver, ResetsThatKeepComingAreExplainedAndTheNextPictureIsTriedAfresh) {
    driver.isResetAt = [](int) { return true; };
    EXPECT_THAT(failureOf(shot), HasSubstr("driver was reset"));
    EXPECT_EQ(driver.resets, 1 + RenderDevice::mostRetries);
    driver.isResetAt = nullptr;
    EXPECT_EQ(failureOf(shot), "drawn");
}

TEST_F(FailingDriver, APictureThatDoesNotFitIsDrawnInTilesOrExplained) {
    Shot wide{shot.moment, {700, 24}, SkyQuality::DraftTimeDrag};
    // Away from the lake, whose mirror image differs a little in tiles.
    wide.sky()->camera.azimuth = 20;
    const QImage whole = pictureOf(wide);
    driver.widestTarget = 600;
    EXPECT_GT(psnr(renderer.render(wide).value(), whole), 50);
    driver.widestTarget = 100;
    EXPECT_THAT(failureOf({shot.moment, {800, 24}}), HasSubstr("run out of memory"));
}

/// A sky view's half on the render thread.
class ViewOnThread {
public:
    explicit ViewOnThread(RenderThread& thread) : m_thread(thread) {}
    ~ViewOnThread() {
        m_client->disconnect();
        m_thread.retire(std::move(m_client));
    }

    /// The settled picture, or the reason why there is none.
    tl::expected<QImage, QString> show(const Shot& shot) {
        m_ended = {};
        auto ended = m_ended.get_future();
        m_client->request(SkyViewClient::Request{*shot.sky(), shot.size});
        m_thread.wake(m_client);
        return ended.get();
    }

private:
    RenderThread& m_thread;
    std::promise<tl::expected<QImage, QString>> m_ended;
    std::shared_ptr<SkyViewClient> m_client = std::make_shared<SkyViewClient>([this](const auto& delivery) {
        if (!delivery.failure.isEmpty())
            m_ended.set_value(tl::unexpected(delivery.failure));
        else if (delivery.finish == SkyViewClient::Finish::Settled)
            m_ended.set_value(delivery.picture);
    });
};

TEST_F(FailingDriver, EveryViewOfTheStudioDrawsOnAfterAReset) {
    const Shot other{noonWith({layerOf(Genus::Cumulus, 6)}), shot.size};
    const QImage expected = pictureOf(shot);
    RenderThread thread;
    ViewOnThread bystander(thread);
    ViewOnThread view(thread);
    ASSERT_TRUE(bystander.show(other));
    driver.isResetAt = [fills = 0](int) mutable { return ++fills == 30; };
    EXPECT_EQ(view.show(shot).value(), expected);
    EXPECT_EQ(driver.resets, 1);
    EXPECT_EQ(bystander.show(shot).value(), expected);
}

TEST_F(FailingDriver, AViewWhoseRefiningAlwaysResetsTheDriverGivesUpAndSaysWhy) {
    RenderThread thread;
    ViewOnThread view(thread);
    // Its draft gets through each time, which must not count as a success.
    driver.isResetAt = [](int fill) { return fill % 30 == 29; };
    const auto picture = view.show(shot);
    ASSERT_FALSE(picture);
    EXPECT_THAT(picture.error().toStdString(), HasSubstr("driver was reset"));
    EXPECT_EQ(driver.resets, 1 + RenderDevice::mostRetries);
    driver.isResetAt = nullptr;
    EXPECT_TRUE(view.show(shot));
}

TEST_F(FailingDriver, AnExportGoesOnWithTheFrameAtWhichTheDriverWasReset) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    const QImage expected = pictureOf(shot);
    RenderThread thread;
    std::vector<QImage> kept;
    const auto keep = [&](int /*number*/, const Shot& /*shot*/, QImage picture) {
        if (kept.empty()) driver.isResetAt = [fills = 0](int) mutable { return ++fills == 20; };
        kept.push_back(std::move(picture));
        return Outcome();
    };
    const ExportJob job(thread, {2, [&](int) { return shot; }, keep});
    QSignalSpy finished(&job, &ExportJob::finished);
    ASSERT_TRUE(finished.wait(120'000));
    EXPECT_EQ(finished.front().front().toString(), QString());
    EXPECT_EQ(driver.resets, 1);
    EXPECT_THAT(kept, testing::ElementsAre(expected, expected));
}

TEST_F(FailingDriver, TheSelfTestNoticesADriverThatDrawsWrongly) {
    driver.skipsDraws = true;
    // Or the picture would be whatever a driver's memory held.
    driver.onDraw = [](bool /*isMesh*/) { glClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data()); };
    std::vector<std::string> failed;
    for (const SystemCheck::Test& test : SystemCheck().selfTest())
        if (!test.passed()) failed.emplace_back(test.key);
    EXPECT_THAT(failed, testing::ElementsAre("clearSky", "clouds", "night"));
}

TEST(Watchdog, NoDrawOfALargePictureCoversMoreThanItsShare) {
    FaultyDriver driver;
    driver.skipsDraws = true;
    int largestFill = 0;
    int largestMeshDraw = 0;
    driver.onDraw = [&](bool isMesh) {
        std::array<GLint, 4> box{};
        glGetIntegerv(glIsEnabled(GL_SCISSOR_TEST) ? GL_SCISSOR_BOX : GL_VIEWPORT, box.data());
        int& largest = isMesh ? largestMeshDraw : largestFill;
        largest = std::max(largest, box[2] * box[3]);
    };
    Moment overhead = foulWeather();
    overhead.camera.altitude = 80;
    OffscreenSky::create().value()->radiance(overhead, {2000, 1100});
    EXPECT_THAT(largestFill, testing::AllOf(testing::Gt(0), testing::Le(mostPixelsInAFill)));
    EXPECT_THAT(largestMeshDraw, testing::AllOf(testing::Gt(0), testing::Le(mostPixelsInAMeshDraw)));
}

TEST(Watchdog, TheBandsCoverTheWholeTarget) {
    const RenderDevice device;
    Target target({TexelFormat::Rgba8});
    target.bind({10, 31});
    Target::clear();
    int bands = 0;
    drawInBands(100, [&] {
        Target::clear(glm::vec4(1));
        ++bands;
    });
    EXPECT_EQ(bands, 4);
    EXPECT_EQ(std::ranges::count(target.readTexels(), glm::vec4(1)), 310);
}

} // namespace
} // namespace welkin
