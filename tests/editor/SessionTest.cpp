#include "tests/editor/Editing.h"

namespace welkin::test {
namespace {

constexpr std::string_view hazy = "weather visibility 900 endweather";

TEST_F(Editing, ADragIsOneStepAndNoneIfItEndsWhereItBegan) {
    open(hazy);
    for (const Metres last : {900, 500}) {
        session.beginDrag();
        for (const Metres metres : {800.F, 12000.F, last}) ASSERT_TRUE(setVisibility(metres));
        session.endDrag();
    }
    EXPECT_EQ(text(), "weather visibility 500 endweather");
    EXPECT_EQ(session.history().count(), 1);
    session.undo();
    EXPECT_EQ(text(), hazy);
}

TEST_F(Editing, ARefusalIsToldAndLeavesNoStep) {
    open(hazy);
    int remarks = 0;
    QObject::connect(&session, &Session::remarked, [&] { ++remarks; });
    EXPECT_FALSE(session.edit("Set", [](Document& document) { return document.set("visibility", {"far"}); }));
    EXPECT_EQ(remarks, 1);
    EXPECT_EQ(session.history().count(), 0);
    EXPECT_EQ(text(), hazy);
}

TEST_F(Editing, EachDocumentKeepsItsHistoryAndItsTime) {
    open(hazy, "a.scn");
    const DocumentId first = session.current().id;
    setVisibility(500);
    playback.scrubToHour(std::chrono::hours(21));
    open(hazy, "b.scn");
    session.undo();
    EXPECT_TRUE(playback.isAtStart());
    session.bringForward(first);
    EXPECT_EQ(shown().visibility, 500);
    EXPECT_EQ(timeOfDay(playback.localTime()), std::chrono::hours(21));
    session.undo();
    EXPECT_EQ(text(), hazy);
}

} // namespace
} // namespace welkin::test
