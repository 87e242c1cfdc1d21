#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/document/TreeEdit.h"
#include "model/engine1681/objects/AmbientEdit.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/engine1681/objects/VillageEdit.h"
#include "model/engine1681/objects/WeatherLooks.h"
#include "model/open77/presets/PresetEdit.h"
#include "tests/support/Documents.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

/// As dotted text, the place `bay.0` and the first entry of `bay` are the same.
std::string tableOfBays(const std::string& first, const std::string& second, const std::string& third) {
    const auto list = [](const std::string& weight) { return "[{ kind: 'rain', weight: " + weight + " }]"; };
    return "const T = { slotMs: 9, fadeMs: 0, places: { bay: " + list(first) + ", 'bay.0': " + list(second) +
           ", 7: " + list(third) + " } };";
}

ambient::NamedTable onlyTableOf(const Document& document) {
    const ambient::Object& object = ambient::objectsOf(document.contents()).at(0);
    return {object.name, ambient::readTable(object.value).value()};
}

TEST(TreePaths, TellAKeyWithADotOrOfDigitsFromAnIndex) {
    const auto document = documentOf(tableOfBays("1", "1", "1"), "a.ts");
    const ambient::NamedTable table = onlyTableOf(*document);
    ASSERT_TRUE(ambient::setEntryWeight(*document, table.placePath("bay"), 0, 2));
    ASSERT_TRUE(ambient::setEntryWeight(*document, table.placePath("bay.0"), 0, 3));
    ASSERT_TRUE(ambient::setEntryWeight(*document, table.placePath("7"), 0, 4));
    EXPECT_EQ(textOf(*document), tableOfBays("2", "3", "4"));
    EXPECT_FALSE(document->valueAt(table.path() / "places" / 7));
    EXPECT_FALSE(document->valueAt(table.placePath("bay") / "0"));
}

TEST(TreePaths, TypedOnesAreReadAgainstTheTree) {
    const auto document = documentOf(tableOfBays("1", "1", "1"), "a.ts");
    ASSERT_TRUE(document->set("T.places.bay.0.weight", {"2"}));
    ASSERT_TRUE(document->set("T.places.bay.0.0.weight", {"3"}));
    ASSERT_TRUE(document->set("weatherTable.places.7.0.weight", {"4"}));
    EXPECT_EQ(textOf(*document), tableOfBays("2", "3", "4"));
    for (const char* nothing : {"T", "T.", "T.fadeMs.", "T.places.bay.1.weight", "T.places.bay.-1.weight", "#.welkin",
                                "T.places.bay.18446744073709551616.weight", ""})
        EXPECT_EQ(refusalOf(document->set(nothing, {"1"})), EditCode::UnknownKey) << nothing;
    ASSERT_TRUE(document->set("T.places.bay.0.intensity", {"0.5", "1"}));
    EXPECT_EQ(onlyTableOf(*document).table.place("bay")->entries.at(0).intensity, (ambient::IntensityRange{0.5, 1}));
}

TEST(TreePaths, AConstantMayBeCalledDollar) {
    const auto document = documentOf("const $ = { color: 1, day: 0, night: 0 };", "a.ts");
    ASSERT_TRUE(document->set("$.day", {"0.1"}));
    EXPECT_EQ(textOf(*document), "const $ = { color: 1, day: 0.1, night: 0 };");
}

TEST(TreePaths, AMissingElementIsNotWrittenAsAKey) {
    const auto document = documentOf(R"({ "welkin": 1 })", "a.welkin");
    EXPECT_EQ(refusalOf(TreeEdit(*document).set(ambient::lampPath(3) / "x", Literal::ofNumber(1)).commit()),
              EditCode::UnknownKey);
    EXPECT_EQ(textOf(*document), R"({ "welkin": 1 })");
}

TEST(TreePaths, AKindOrATextureMayHoldDots) {
    const auto document = documentOf(R"({ "welkin": 1 })", "a.welkin");
    const TreePath look = ambient::writeOutLook(*document, "rain.light").value();
    EXPECT_EQ(document->valueAt(look), document->welkinJson().member("weatherLooks")->member("rain.light"));
    ASSERT_TRUE(ambient::setPicture(*document, ambient::texturePath("fx.drop.0"), "drop.png"));
    EXPECT_TRUE(document->welkinJson().member("textures")->member("fx.drop.0"));
    ASSERT_TRUE(ambient::removeLook(*document, "rain.light"));
    EXPECT_FALSE(document->valueAt(look));
}

TEST(TreePaths, APresetsNameMayHoldDots) {
    const auto document = documentOf(formatOf("a.lua")->blank.toStdString(), "a.lua");
    ASSERT_TRUE(presets::addPreset(*document, {"rain.v2", "24h_weather_drizzle"}));
    ASSERT_TRUE(document->set("presets.Rain.v2.weight", {"41"}));
    ASSERT_TRUE(document->set("presets.rain.weight", {"42"}));
    EXPECT_EQ(presets::configOf(document->contents()).find("rain.v2")->weight, 41);
    EXPECT_EQ(presets::configOf(document->contents()).find("rain")->weight, 42);
    EXPECT_EQ(refusalOf(document->set("presets.4294967296.weight", {"1"})), ViewCode::NoSuchPreset);
}

TEST(TreePaths, APreviewValueReachesAPlaceOfAnyName) {
    const auto document = documentOf(
        "const T = { slotMs: 9, fadeMs: 0, places: { 'a=b.c': [{ kind: 'rain', weight: Math.random() }] } };", "a.ts");
    ambient::Objects objects = ambient::objectsOf(document->contents());
    ASSERT_TRUE(ambient::assume(objects, objects.at(0).path() / "places" / "a=b.c" / 0 / "weight", "5"));
    EXPECT_EQ(ambient::readTable(objects[0].value).value().places.at(0).entries.at(0).weight, 5);
}

} // namespace
} // namespace welkin::test
