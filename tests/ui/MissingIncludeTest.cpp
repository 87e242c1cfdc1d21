#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

TEST_F(Studio, AMissingIncludeIsReadOnceItIsThereAndTheUserComesBack) {
    open("include sky.inc end");
    folder.write("sky.inc", "weather visibility 700 endweather");
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    EXPECT_TRUE(eventually([&] { return shown().visibility == 700; }));
    EXPECT_EQ(window->session().history().count(), 0);
}

} // namespace
} // namespace welkin::test
