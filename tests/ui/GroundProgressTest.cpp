#include "editor/shell/previewarea/GroundProgress.h"

#include "editor/core/GroundLoading.h"
#include "tests/support/HeldGround.h"
#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

using GroundProgressTest = Studio;

TEST_F(GroundProgressTest, ALongLoadCanBeCancelledAndTakenUpAgain) {
    HeldGround held;
    window->session().add(held.document());
    const auto* progress = peek<GroundProgress>();
    ASSERT_TRUE(eventually([&] { return progress->isVisible() && window->playback().shownGround(); }));

    click(find<QAbstractButton>("Cancel", progress));
    EXPECT_EQ(window->groundLoading().status(), GroundLoading::Status::Stopped);
    held.letGo();
    QApplication::processEvents();
    click(find<QAbstractButton>("Load the ground", progress));
    ASSERT_TRUE(eventually([&] { return progress->isHidden(); }));
    EXPECT_EQ(window->playback().shownGround()->state(), ground::Ground::State::Ready);
}

} // namespace
} // namespace welkin::test
