#include "editor/widgets/Toast.h"
#include "tests/ui/Studio.h"

namespace welkin::test {
namespace {

std::string tableWithUnit(const std::string& unit, const std::string& slot) {
    return "const MINUTE = " + unit + ";\nexport const W = { slotMs: " + slot +
           ", fadeMs: 0, places: {} };\nexport const SAVE_EVERY = 5 * MINUTE;\n";
}

TEST_F(Studio, ASharedConstantIsChangedOnlyByTheButtonOnTheNote) {
    open(tableWithUnit("60", "MINUTE"), "a.ts");
    ASSERT_TRUE(window->session().edit({}, [](Document& edited) { return edited.set("W.slotMs", {"120"}); }));
    EXPECT_EQ(text(), tableWithUnit("60", "120"));
    EXPECT_THAT(Toast::of(*window).text().toStdString(), testing::HasSubstr("a.ts:2, a.ts:3"));
    click("Change Everywhere");
    EXPECT_EQ(text(), tableWithUnit("120", "MINUTE"));
    window->session().undo();
    EXPECT_EQ(text(), tableWithUnit("60", "120"));
}

TEST_F(Studio, TheOfferToChangeEverywhereEndsWhenTheTextMovesOn) {
    open(tableWithUnit("60", "MINUTE"), "a.ts");
    ASSERT_TRUE(window->session().edit({}, [](Document& edited) { return edited.set("W.slotMs", {"120"}); }));
    window->session().undo();
    EXPECT_FALSE(find<QAbstractButton>("Change Everywhere")->isEnabled());
}

} // namespace
} // namespace welkin::test
