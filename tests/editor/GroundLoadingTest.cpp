#include "editor/core/GroundLoading.h"

#include "model/base/diagnostics/codes/LoadingCodes.h"
#include "model/base/diagnostics/codes/RouteCodes.h"
#include "tests/editor/Editing.h"
#include "tests/support/HeldGround.h"

#include <QCoreApplication>
#include <QThread>

namespace welkin {
namespace {

class LoadingGround : public test::Editing {
protected:
    using Status = GroundLoading::Status;

    static std::string trackAt(int height) {
        const std::string y = std::to_string(height);
        return "node -1 0 none track normal 100 1.435 0.15 25 20 0 flat vis rail 6 bed 0.2 0.5 1.1\n0 " + y +
               " 0 0  0 0 0  0 0 0  0 " + y + " 100 0 0 endtrack\n";
    }

    /// Not WaitForMoreEvents: on Windows that delivers what was posted, and then still waits.
    static void await(const std::function<bool()>& isThere) {
        while (!isThere()) {
            QThread::yieldCurrentThread();
            QCoreApplication::processEvents();
        }
    }
    void awaitEnd() {
        await([&] { return loading.status() != Status::Loading; });
    }
    double trackHeight() const { return loading.ground()->route()->tracks.at(0).paths.at(0).start.y; }

    const std::string weather = "weather visibility 9000 endweather\n";
    test::HeldGround held;
    GroundLoading loading{session, {}};
};

TEST_F(LoadingGround, FollowsTheDocumentInFront) {
    open(weather + trackAt(7));
    const DocumentId first = session.current().id;
    awaitEnd();
    const auto loaded = loading.ground();
    EXPECT_EQ(trackHeight(), 7);

    int changes = 0;
    QObject scope;
    QObject::connect(&loading, &GroundLoading::changed, &scope, [&] { ++changes; });
    open(weather, "bare.scn");
    EXPECT_EQ(loading.ground(), nullptr);
    session.bringForward(first);
    EXPECT_EQ(loading.ground(), loaded);
    EXPECT_EQ(loading.status(), Status::Done);
    EXPECT_EQ(changes, 2);
}

TEST_F(LoadingGround, TheFogIsCheckedOnceTheRouteIsReadWithoutAStepOfHistory) {
    open("weather elevation 0 groundfog 5 200 endweather\n" + trackAt(7));
    EXPECT_TRUE(session.contents().diagnostics.empty());
    awaitEnd();
    QCoreApplication::processEvents();
    ASSERT_EQ(session.contents().diagnostics.size(), 1);
    EXPECT_EQ(session.contents().diagnostics[0].code, RouteCode::FogTouchesNoTrack);
    EXPECT_FALSE(session.history().canUndo());
}

TEST_F(LoadingGround, LoadsAgainForGeometryButNotForWeather) {
    open(weather + trackAt(7));
    const auto first = loading.ground();
    ASSERT_TRUE(setVisibility(800));
    awaitEnd();
    ASSERT_TRUE(setVisibility(12000));
    EXPECT_EQ(loading.ground(), first);

    const std::size_t height = text().find("\n0 7") + 3;
    session.type({{FileId::Root, height, height + 1}, "9"});
    awaitEnd();
    EXPECT_EQ(trackHeight(), 9);
}

TEST_F(LoadingGround, TracksComeFirstAndStayAfterACancel) {
    session.add(held.document());
    await([&] { return loading.ground()->route() != nullptr; });
    loading.cancel();
    EXPECT_EQ(loading.status(), Status::Stopped);
    EXPECT_EQ(loading.ground()->route()->tracks.size(), 1);

    loading.resume();
    EXPECT_EQ(loading.status(), Status::Loading);
    held.letGo();
    awaitEnd();
    EXPECT_EQ(loading.status(), Status::Done);
    EXPECT_EQ(loading.ground()->reading()->triangles, 32);
}

TEST_F(LoadingGround, OtherTabsNeedNotWaitAndItsOwnMayClose) {
    session.add(held.document());
    const DocumentId slow = session.current().id;
    const std::weak_ptr<const ground::Ground> unfinished = loading.ground();
    open(weather + trackAt(7));
    awaitEnd();
    EXPECT_EQ(trackHeight(), 7);
    session.close(slow);
    while (!unfinished.expired()) QThread::yieldCurrentThread();
}

TEST_F(LoadingGround, TellsOfAFailureOnce) {
    std::vector<Code> told;
    QObject scope;
    QObject::connect(&session, &Session::remarked, &scope, [&](const Diagnostic& each) { told.push_back(each.code); });
    held.source->isWhole = false;
    held.letGo();
    session.add(held.document());
    awaitEnd();
    session.selectKey({});
    EXPECT_EQ(loading.status(), Status::Stopped);
    EXPECT_THAT(told, testing::ElementsAre(Code(LoadingCode::GroundChanged)));
}

} // namespace
} // namespace welkin
