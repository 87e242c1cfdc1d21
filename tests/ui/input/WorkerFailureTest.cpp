#include "editor/core/Background.h"
#include "editor/shell/files/Waiting.h"
#include "preview/exports/ExportJob.h"

#include <QTest>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

TEST(WorkerFailure, AnExceptionInTheBackgroundIsARefusal) {
    QObject owner;
    std::optional<Result<int>> result;
    inBackground(
        &owner, []() -> int { throw std::bad_alloc(); }, [&](const Result<int>& done) { result = done; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return result.has_value(); }, 120'000));
    ASSERT_FALSE(*result);
    EXPECT_EQ(result->error().code, ViewCode::OutOfMemory);
}

TEST(WorkerFailure, ASaveThatThrowsHasFailed) {
    const Outcome outcome = waitFor(nullptr, "Saving", []() -> Outcome { throw std::out_of_range("past the end"); });
    ASSERT_FALSE(outcome);
    EXPECT_EQ(outcome.error(), (Diagnostic{ViewCode::WorkFailed, {}, {"past the end"}}));
}

TEST(WorkerFailure, AnExportThatThrowsSaysSoAndTheRenderThreadGoesOn) {
    RenderThread thread;
    const auto failureOf = [&](const std::function<Shot(int)>& shotOf) {
        std::optional<QString> failure;
        const ExportJob job(thread, {1, shotOf});
        QObject::connect(&job, &ExportJob::finished, [&](const QString& reason) { failure = reason; });
        EXPECT_TRUE(QTest::qWaitFor([&] { return failure.has_value(); }, 120'000));
        return failure.value_or("unfinished").toStdString();
    };
    EXPECT_EQ(failureOf([](int) -> Shot { throw std::bad_alloc(); }), "There is not enough memory for this.");
    EXPECT_EQ(failureOf([](int) { return Shot{ambient::PixelMoment(), {320, 180}}; }), "");
}

} // namespace
} // namespace welkin::test
