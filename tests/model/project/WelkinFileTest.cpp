#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono;
using testing::ElementsAre;

std::unique_ptr<Document> welkinOf(std::string_view text) {
    return documentOf(text, "sky.welkin");
}

TEST(WelkinFile, GivesAnyPlaceDateAndSky) {
    const auto document = welkinOf("\xEF\xBB\xBF{ \"welkin\": 1,\r\n \"site\": {\"latitude\": -33.9, \"longitude\": "
                                   "151.2, \"date\": \"2027-06-21\"},"
                                   R"( "sky": "clouds cu sct\nvisibility 20000" })");
    const DocumentContents& contents = document->contents();
    EXPECT_EQ(contents.site, (Site{{-33.9, 151.2}, Zone(10h)}));
    EXPECT_EQ(contents.start.date, Date(2027y / June / 21));
    EXPECT_EQ(entriesOf(meant(*document)), "visibility 20000; clouds cumulus sct 1100");
    EXPECT_EQ(document->sources().bytes(contents.meant.originOf(Field::Visibility).span), "20000");
}

TEST(WelkinFile, EditsKeepEveryOtherByte) {
    const auto document =
        welkinOf("{\n\t\"welkin\": 1, \"mine\": [0.10, {}],\n\t\"sky\": \"/* \\u00e9\\ud83c\\udf27 */\\nhaze 100\"\n}");
    ASSERT_TRUE(document->set("haze", {"250"}));
    ASSERT_TRUE(document->set("sky.metar", {"3000", "FG"}));
    ASSERT_TRUE(document->set("site.latitude", {"64.13"}));
    ASSERT_TRUE(document->setStart(Date(2027y / March / 5) + 18h));
    EXPECT_EQ(textOf(*document),
              "{\n\t\"welkin\": 1, \"mine\": [0.10, {}],\n\t\"sky\": \"/* \\u00e9\\ud83c\\udf27 */\\nmetar \\\"3000 "
              "FG\\\" haze 250\",\n"
              "\t\"site\": { \"latitude\": 64.13, \"date\": \"2027-03-05\", \"time\": \"18:00\" }\n}");
}

TEST(WelkinFile, ASkyIsAddedOnFirstNeed) {
    const auto document = welkinOf(R"({"welkin": 1})");
    ASSERT_TRUE(document->set("clouds", {"cu", "3"}));
    ASSERT_TRUE(document->set("seed", {"2"}));
    EXPECT_EQ(textOf(*document), R"({"welkin": 1, "sky": "clouds cumulus 3 1100 seed 2"})");
}

TEST(WelkinFile, BadInputNamesItsCause) {
    const std::vector<std::pair<std::string, Code>> cases{
        {R"({"welkin": 1,})", TreeCode::JsonTrailingComma},
        {R"({"welkin": 1, "sky": "a)", TreeCode::BadJsonString},
        {R"({"sky": ""})", TreeCode::MissingVersion},
        {R"({"welkin": 2, "sky": ""})", TreeCode::NewerVersion},
        {R"({"welkin": 1, "sky": 5})", TreeCode::WrongValue},
        {R"({"welkin": 1, "site": {"date": "2027-02-30"}})", TreeCode::WrongValue},
        {R"({"welkin": 1, "site": {"latitude": 91}})", EditCode::ValueOutOfRange},
        {R"({"welkin": 1, "sky": "", "sky": ""})", TreeCode::DuplicateKey},
        {std::string(100000, '['), TreeCode::NestedTooDeep},
    };
    for (const auto& [text, code] : cases)
        EXPECT_THAT(codesOf(*welkinOf(text)), ElementsAre(code)) << text.substr(0, 80);
}

TEST(WelkinFile, BrokenTextKeepsTheLastGoodSkyAndTakesNoEdits) {
    const auto document = welkinOf(R"({"welkin": 1, "sky": "haze 100"})");
    EXPECT_EQ(refusalOf(document->set("site.latitude", {"100"})), EditCode::ValueOutOfRange);
    document->apply({{{FileId::Root, 0, 1}, ""}});
    EXPECT_EQ(meant(*document).haze, 100);
    EXPECT_EQ(refusalOf(document->set("haze", {"200"})), EditCode::TextIsBroken);
}

TEST(WelkinFile, AFixInsideTheSkyStringIsEscaped) {
    const auto document = welkinOf(R"({"welkin": 1, "sky": "metar \"3100NDV RA\""})");
    document->apply(document->contents().diagnostics.at(0).fix);
    EXPECT_EQ(textOf(*document), R"({"welkin": 1, "sky": "metar \"3100 RA\""})");
}

TEST(WelkinFile, ItsSkyCannotInclude) {
    const Folder folder;
    folder.write("w.inc", "haze 100");
    const auto document = folder.open(R"({"welkin": 1, "sky": "include w.inc end"})", "a.welkin");
    EXPECT_EQ(meant(*document), Conditions());
    EXPECT_THAT(codesOf(*document), ElementsAre(SectionCode::UnknownWord));
}

} // namespace
} // namespace welkin::test
