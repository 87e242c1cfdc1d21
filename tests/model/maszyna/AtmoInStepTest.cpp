#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/document/Repairing.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

TEST(AtmoInStep, OnlyTheEditThatAddsTheSectionSaysWhatThatMeans) {
    const auto document = documentOf("atmo 0 0 0 3000 3000 0 0 0 0.3 endatmo\n");
    ASSERT_TRUE(document->set("overcast", {"0.4"}));
    EXPECT_THAT(document->takeRemarks(), IsEmpty());
    ASSERT_TRUE(document->set("visibility", {"800"}));
    EXPECT_THAT(codesOf(document->takeRemarks()), ElementsAre(SectionCode::SectionAdded));
    ASSERT_TRUE(document->set("visibility", {"900"}));
    EXPECT_THAT(document->takeRemarks(), IsEmpty());
    EXPECT_THAT(textOf(*document), StartsWith("atmo 0 0 0 3000 3000 0 0 0 0.4 endatmo\n"));
}

TEST(AtmoInStep, TheChoiceLastsInTheFileAndIsUndoneWithIt) {
    const std::string original = "atmo 1 2 3 900 3000 4 5 6 endatmo // fog\r\nweather visibility 800 endweather\r\n";
    const auto document = documentOf(original);
    ASSERT_TRUE(document->set("keepatmo", {"yes"}));
    EXPECT_THAT(codesOf(*document), IsEmpty());

    const auto reopened = documentOf(textOf(*document));
    ASSERT_TRUE(reopened->set("precipitation", {"rain", "0.5"}));
    EXPECT_THAT(textOf(*reopened),
                StartsWith("atmo 1 2 3 960 960 4 5 6 1.5 endatmo // fog // Welkin keeps this in step\r\n"));
    ASSERT_TRUE(reopened->set("keepatmo", {"no"}));
    ASSERT_TRUE(reopened->set("visibility", {"5000"}));
    EXPECT_THAT(textOf(*reopened), StartsWith("atmo 1 2 3 960 960 4 5 6 1.5 endatmo // fog\r\n"));

    document->undo(document->takeReplacements());
    EXPECT_EQ(textOf(*document), original);
}

TEST(AtmoInStep, TheNoteOffersItAndAChangeByHandIsRepaired) {
    const auto document = documentOf("atmo 0 0 0 900 900 0 0 0 1 endatmo weather visibility 1000 endweather");
    ASSERT_THAT(codesOf(*document), ElementsAre(SectionCode::AtmoCancelled));
    EXPECT_FALSE(repairAll(*document));
    document->apply(document->contents().diagnostics[0].fix);
    std::string text = textOf(*document);
    EXPECT_THAT(text, StartsWith("atmo 0 0 0 400 400 0 0 0 0 endatmo /* Welkin keeps this in step */ weather"));

    const auto typed = documentOf(text.replace(text.find("1000"), 4, "2000"));
    EXPECT_THAT(codesOf(*typed), ElementsAre(SectionCode::AtmoOutOfStep));
    EXPECT_TRUE(repairAll(*typed));
    EXPECT_THAT(textOf(*typed), StartsWith("atmo 0 0 0 800 800 "));
}

TEST(AtmoInStep, AnIncludesAtmoIsOverriddenInTheOpenedFile) {
    const Folder folder;
    folder.write("sky.inc", "atmo 0 0 0 900 900 0 0 0 1 endatmo");
    const auto document = folder.open("include sky.inc end\nweather visibility 1000 endweather\n");
    ASSERT_TRUE(document->set("keepatmo", {"yes"}));
    ASSERT_TRUE(document->set("visibility", {"2000"}));
    EXPECT_EQ(textOf(*document),
              "include sky.inc end\natmo 0 0 0 800 800 0 0 0 0 endatmo // Welkin keeps this in step\n"
              "weather visibility 2000 endweather\n");
    EXPECT_THAT(document->modifiedFiles(), ElementsAre(FileId::Root));
}

} // namespace
} // namespace welkin::test
