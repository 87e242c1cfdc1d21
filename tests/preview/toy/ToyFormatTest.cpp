#include "tests/preview/toy/ToyFormat.h"

#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/project/Conversion.h"
#include "model/viewing/timeline/ViewState.h"
#include "preview/pictures/OffscreenRenderer.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

/// A new format needs its own folder and a row in the list, and no other change.
class ToyFormat : public testing::Test {
protected:
    ToyFormat() { list.push_back(toy::toyFormat()); }

    std::unique_ptr<Document> open(std::string_view text) const {
        return std::move(openDocument(folder.write("a.toy", text), {}, list).value());
    }

    static Shot noonOf(const Document& document) {
        const LocalTime noon = parseDate("2027-06-21").value() + std::chrono::hours(12);
        const Result<WorldTimeline> world = WorldTimeline::of(document.contents(), {}, noon);
        return makeShot(
            world.value(),
            {.view = world->usualView(), .time = world->start(), .weather = world->usualWeather(), .size = {64, 36}});
    }

    std::vector<Format> list{formats().begin(), formats().end()};
    Folder folder;
};

TEST_F(ToyFormat, OpensWithItsFindingsAndItsCompanion) {
    folder.write("a.toy.welkin",
                 R"({ "welkin": 1, "grades": { "wood": { "color": "#305020", "day": 0.1, "night": 0.1 } } })");
    const auto document = open("sight=800\nrain=much\n");
    EXPECT_EQ(meant(*document).visibility, 800);
    EXPECT_THAT(codesOf(*document), testing::ElementsAre(SectionCode::NotANumber));
    EXPECT_TRUE(valueNamed(*document, "grades.wood.day"));
}

TEST_F(ToyFormat, IsEditedSavedAndUndone) {
    const auto document = open("title=Moor\nsight=800\n");
    ASSERT_TRUE(changeWeather(*document, [](Conditions& wanted) {
        wanted.visibility = 250;
        wanted.precipitation.intensity = 0.5F;
    }));
    EXPECT_EQ(refusalOf(changeWeather(*document, [](Conditions& wanted) { wanted.haze = 100; })), EditCode::EditMissed);
    ASSERT_TRUE(document->saveAll());
    EXPECT_EQ(folder.read("a.toy"), "rain=0.5\ntitle=Moor\nsight=250\n");
    document->undo(document->takeReplacements());
    EXPECT_EQ(textOf(*document), "title=Moor\nsight=800\n");
}

TEST_F(ToyFormat, ConvertsBothWays) {
    const Conversion there = convert(*open("sight=800\n"), *formatOf("a.scn", list)).value();
    EXPECT_EQ(meant(*documentOf(viewOf(there.bytes))).visibility, 800);

    const auto source = documentOf("weather visibility 300 clouds cumulus sct 900 endweather\n"
                                   "event e updatevalues -60 __simulation.metar haze,200 60 * endevent\n");
    const Conversion back = convert(*source, *formatOf("a.toy", list)).value();
    EXPECT_EQ(viewOf(back.bytes), "sight=300\nrain=0\n");
    EXPECT_THAT(back.leftBehind, testing::ElementsAre("event e", "clouds"));
}

TEST_F(ToyFormat, RendersAsASceneryOfTheSameWeatherDoes) {
    OffscreenRenderer renderer;
    const QImage fog = renderer.render(noonOf(*open("sight=200\n"))).value();
    EXPECT_TRUE(fog == renderer.render(noonOf(*documentOf("weather visibility 200 endweather"))).value());
    EXPECT_FALSE(fog == renderer.render(noonOf(*open("sight=40000\n"))).value());
}

} // namespace

} // namespace welkin::test
