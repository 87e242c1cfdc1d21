#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/LookCodes.h"
#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/looks/BuiltInLooks.h"
#include "model/looks/WeatherText.h"
#include "model/open77/presets/Presets.h"
#include "model/project/LookEdit.h"
#include "model/weather/Air.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"
#include "tests/support/Patterns.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

Outcome useLook(Document& document, std::string_view name, const QString& key = "look") {
    return looks::setByPath(document, key, looks::builtInWeather(name));
}

std::string withLook(std::string_view text, std::string_view name, const QString& file = "route.scn") {
    const auto document = documentOf(text, file);
    EXPECT_EQ(refusalOf(useLook(*document, name)), std::nullopt);
    return textOf(*document);
}

std::vector<Code> faultsOf(const Document& document) {
    std::vector<Code> codes = codesOf(document);
    std::erase_if(codes, [](Code code) { return severityOf(code) == Severity::Note; });
    return codes;
}

TEST(BuiltInLooks, EachIsSoundAndHasAPicture) {
    const std::vector<Look> all = looks::builtIn();
    EXPECT_GE(all.size(), 24U);
    for (const Look& look : all) {
        SCOPED_TRACE(look.name.toStdString());
        const auto scenery =
            documentOf("weather " + std::string(looks::builtInSky(look.name.toStdString())) + " endweather");
        EXPECT_THAT(codesOf(*scenery), testing::IsEmpty());
        EXPECT_EQ(meant(*scenery), asGame(*scenery));
        EXPECT_TRUE(QFile::exists(WELKIN_SOURCES "/resources/" + looks::picturePathOf(look)));
        const Conditions& weather = look.weather();
        EXPECT_LE(weather.clouds.size(), maxCloudLayers / 2);
        if (!weather.precipitation.falls()) continue;
        ASSERT_TRUE(weather.temperature);
        EXPECT_EQ(*weather.temperature < 0, fallsAsSnow(weather, defaultAirTemperature));
    }
}

TEST(ReplacingWeather, AnyLookAfterAnyOtherIsThatLookAlone) {
    const std::vector<Look> all = looks::builtIn();
    for (const Look& first : all) {
        const auto document = documentOf("weather\r\n  elevation 120\r\nendweather\r\n");
        for (const Look& second : all) {
            ASSERT_TRUE(looks::setByPath(*document, "look", first.weather()));
            ASSERT_TRUE(looks::setByPath(*document, "look", second.weather()));
            const Conditions wanted = looks::inPlaceOf({.elevation = 120}, second.weather());
            ASSERT_EQ(entriesOf(asGame(*document)), entriesOf(wanted));
            const auto lines = std::ranges::count(textOf(*document), '\n');
            ASSERT_EQ(lines, std::ssize(section::entriesBetween({}, wanted)) + 2) << textOf(*document);
            ASSERT_THAT(codesOf(*document), testing::IsEmpty());
        }
    }
}

TEST(ReplacingWeather, KeepsCommentsAndThePlaceAndRewritesInPlace) {
    EXPECT_EQ(
        withLook("// a route\r\nWEATHER\r\n"
                 "\tmetar \"EPWA 27015KT 0300 FG -RA VV002 08/06\"\r\n"
                 "\tVisibility 900 // by eye\r\n\tvisibility 800 // later\r\n\televation 120\r\n\tgroundfog 60 200\r\n"
                 "\twind 90 5\r\n\thumidity 90\r\n\tsnowcover 0.2\r\n\ttemperature -4\r\n\tseed "
                 "7\r\nENDWEATHER\r\nFirstInit\r\n",
                 "Fair"),
        "// a route\r\nWEATHER\r\n\t// by eye\r\n\tvisibility 45000 // later\r\n\televation 120\r\n\tsnowcover "
        "0.2\r\n\tseed 7\r\n"
        "\tclouds cumulus 2.5 1400 2300\r\nENDWEATHER\r\nFirstInit\r\n");
}

TEST(ReplacingWeather, LeavesNothingOfAnyKindOfSceneryAndASecondTimeChangesNothing) {
    const Folder folder;
    const std::string shared = "weather metar EPWA_27015KT_0300_FG_SN_OVC002_M08/M09 endweather\n";
    folder.write("winter.inc", shared);
    for (const char* text : {"atmo 0.5 0.6 0.7 300 600 0.7 0.8 0.9 1.6 endatmo\nFirstInit\n", "FirstInit\n",
                             "include winter.inc end\nFirstInit\n",
                             "weather climate storm endweather\nweather;temperaturerange;2;9;dewpoint;1;endweather\n",
                             "weather clouds cu 3 noclouds clouds st ovc precipitation snow endweather\n",
                             "weather metar EPWA_27015KT_3000_RA_BKN008 endweather\nweather haze 300 endweather\n"}) {
        for (const char* name : {"Clear", "Thunderstorm"}) {
            const auto document = folder.open(text);
            ASSERT_TRUE(useLook(*document, name)) << text;
            const std::string once = textOf(*document);
            SCOPED_TRACE(once);
            EXPECT_TRUE(looks::isInUse(looks::builtInWeather(name), asGame(*document)));
            EXPECT_GT(asGame(*document).temperature.value_or(defaultAirTemperature), 10);
            EXPECT_THAT(once, testing::Not(HasPattern("metar|climate|range|dewpoint|snow")));
            EXPECT_THAT(faultsOf(*document), testing::IsEmpty());
            EXPECT_THAT(document->modifiedFiles(), testing::ElementsAre(FileId::Root));
            ASSERT_TRUE(useLook(*document, name));
            EXPECT_EQ(textOf(*document), once);
        }
    }
}

TEST(ReplacingWeather, TakesBrokenEntriesAwayWholeAndLeavesUnknownOnes) {
    EXPECT_EQ(
        withLook("weather\n rainbow 2\n visibility 800m\n clouds cumulos 3 900\n precipitation rain 0,5\nendweather",
                 "Fair"),
        "weather\n rainbow 2\n visibility 45000\n clouds cumulus 2.5 1400 2300\nendweather");
}

TEST(ReplacingWeather, TakesNoWordFromTheSceneryBehindAnUnclosedSection) {
    const std::string text = "weather\n visibility 800\nnode -1 0 haze sound 0 0 0 wind endsound\nFirstInit\n";
    const auto document = documentOf(text);
    EXPECT_EQ(refusalOf(useLook(*document, "Fair")), Code(EditCode::TextIsBroken));
    EXPECT_EQ(textOf(*document), text);
}

TEST(ReplacingWeather, WorksInAWelkinFileAndInAPresetWithItsHazeColour) {
    EXPECT_EQ(
        withLook(R"({"welkin": 1, "sky": "metar EPWA_0300_FG visibility 900 groundfog 5 seed 3"})", "Fair", "a.welkin"),
        R"({"welkin": 1, "sky": "visibility 45000 seed 3 clouds cumulus 2.5 1400 2300"})");

    const Format& format = *formatOf("config.lua");
    const auto config = makeDocument(format, {}, format.blank);
    const auto lookOf = [&](const char* preset) { return presets::looksOf(config->contents()).at(preset); };
    const Conditions fog = lookOf("fog");
    ASSERT_TRUE(useLook(*config, "Blizzard", "presets.sandstorm.look"));
    EXPECT_EQ(lookOf("sandstorm"), looks::builtInWeather("Blizzard"));
    ASSERT_TRUE(useLook(*config, "Sandstorm", "presets.rain.look"));
    EXPECT_EQ(lookOf("rain"), looks::builtInWeather("Sandstorm"));
    EXPECT_EQ(lookOf("fog"), fog);
    EXPECT_EQ(textOf(*config), format.blank.toStdString());
    EXPECT_EQ(refusalOf(useLook(*config, "Fog", "presets.hail.look")), Code(ViewCode::NoSuchPreset));
    EXPECT_EQ(refusalOf(useLook(*documentOf("", "ambient.ts"), "Fog")), Code(ViewCode::NoSky));

    const auto scenery = documentOf("weather endweather");
    ASSERT_TRUE(useLook(*scenery, "Sandstorm"));
    EXPECT_THAT(codesOf(scenery->takeRemarks()), testing::ElementsAre(LookCode::HazeColourLeftOut));
}

TEST(NewFile, HasTheLookInTheLightOfItsPicture) {
    for (const char* name : {"route.scn", "a.welkin"}) {
        for (const Look& look : looks::builtIn()) {
            const auto document = documentOf(looks::newFileText(*formatOf(name), look).value().toStdString(), name);
            const DocumentContents& contents = document->contents();
            EXPECT_EQ(entriesOf(meant(*document)), entriesOf(look.weather()));
            const LocalTime start = contents.start.at(Zone().toLocal(look.moment.time));
            EXPECT_EQ(contents.site.zone.toInstant(start), look.moment.time) << textOf(*document);
            EXPECT_THAT(codesOf(*document), testing::IsEmpty());
        }
    }
}

TEST(WeatherText, ACopyReadsBack) {
    for (const Look& look : looks::builtIn())
        EXPECT_EQ(looks::weatherIn(looks::textOf(look.weather())).value(), look.weather());

    const auto source = documentOf("weather precipitation auto 0.4 temperaturerange -2 6 dewpoint -3 endweather");
    const auto target = documentOf("weather temperature 20 humidity 40 endweather");
    ASSERT_TRUE(target->editSky(looks::replacementBy(looks::weatherIn(looks::textOf(meant(*source))).value())));
    EXPECT_EQ(meant(*target), meant(*source));
}

TEST(WeatherText, TakesWhatPeopleCopy) {
    for (const char* text :
         {"visibility 800", "\uFEFFVisibility\u00A0800\r\n",
          "// the weather of my route\r\ntime 6:00 endtime\r\nWEATHER\r\n visibility 800\r\nENDWEATHER\r\nFirstInit",
          "weather visibility 50 endweather weather visibility 800 endweather",
          R"({"welkin": 1, "sky": "visibility 800"})", "EPWA 011200Z 27015KT 0800 BKN008 08/06=",
          "METAR EPWA 011200Z 27015KT 0800 BKN008", "metar \"EPWA 27015KT 0800\" haze 300"}) {
        const Result<Conditions> weather = looks::weatherIn(text);
        EXPECT_EQ(weather ? weather->visibility : 0, 800) << text;
    }
}

TEST(WeatherText, RefusesAnythingElse) {
    for (const char* text : {"", " \n", "call me at 0800", "RA", "visibility far", "{ \"a\": 1 }", "weather",
                             "weather include /etc/hostname end endweather", "weather clouds fluffy 3 endweather",
                             "EPWA 011200Z 27015KT 0800=\nEPWA 011230Z 27015KT 9999="})
        EXPECT_FALSE(looks::weatherIn(text)) << text;
}

TEST(WeatherText, RoundsAChangeThatIsHalfDone) {
    const Conditions between{
        .visibility = 12345.678F,
        .clouds = {{Genus::Cumulus, 0.43217F, 1100.4F, 2300.6F}, {Genus::Cirrus, 0.001F, 8000, 8800}},
        .cloudWind = {-20.123F, 8}};
    EXPECT_EQ(entriesOf(looks::rounded(between)), "visibility 12346; clouds cumulus sct 1100 2301; cloudwind 339.88");
}

} // namespace
} // namespace welkin::test
