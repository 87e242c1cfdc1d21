#include "model/base/diagnostics/codes/EditCodes.h"
#include "model/base/diagnostics/codes/FileCodes.h"
#include "model/base/diagnostics/codes/PresetCodes.h"
#include "model/base/diagnostics/codes/SectionCodes.h"
#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/base/diagnostics/codes/TypeScriptCodes.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Differences.h"
#include "model/project/Conversion.h"
#include "tests/support/Documents.h"
#include "tests/support/Folder.h"

#include <QLocale>
#include <QProcess>
#include <QScopeGuard>

#include <gmock/gmock.h>

#include <clocale>
#include <random>

namespace welkin::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// A file of each kind, as version 1 of Welkin reads it. A later version adds its own, and leaves these.
struct Specimen {
    const char* name;
    const char* text;
    const char* key;
    const char* value;
};

constexpr auto plainConfig =
    "Open77WeatherConfig = {\n  -- pace\n  timeScale = 8,\n  presets = {\n"
    "    { name = 'sunny', preset = '24h_weather_sunny', weight = 1, minSeconds = 60, maxSeconds = 90, "
    "transitionSeconds = 5 },\n  },\n}\n";

constexpr std::array specimens{
    Specimen{"a.scn", "// sky\nweather\n  haze 300\n  clouds cumulus sct 1100\nendweather\n", "haze", "777"},
    Specimen{"a.welkin",
             "{\n  \"welkin\": 1,\n  \"site\": { \"latitude\": 64.1, \"date\": \"2027-06-21\" },\n  \"sky\": \"haze "
             "300\"\n}\n",
             "haze", "777"},
    Specimen{"a.ts",
             "// day\nexport const clock = new DayClock({\n  periodMs: 300,\n  keys: [{ at: 0, color: 0, alpha: 0.5 "
             "}],\n});\n",
             "clock.periodMs", "777"},
    Specimen{"a.lua", plainConfig, "timeScale", "77"},
    Specimen{"a.lua.welkin", "{\n  \"welkin\": 1,\n  \"site\": { \"latitude\": 30 }\n}\n", "site.latitude", "77"},
};

QByteArray withMixedEnds(QByteArray text) {
    return text.replace(text.indexOf('\n'), 1, "\r\n");
}

QByteArray asUtf16(const QByteArray& text, bool bigEndian) {
    QByteArray wide;
    for (const char byte : text) wide.append(bigEndian ? '\0' : byte).append(bigEndian ? byte : '\0');
    return wide;
}

class OddFiles : public testing::TestWithParam<Specimen> {
protected:
    /// In a folder whose name has spaces and Polish letters.
    static QString place() { return QStringLiteral("Zażółć gęślą/") + GetParam().name; }

    std::unique_ptr<Document> open(const QByteArray& bytes) const {
        folder.write(QStringLiteral("Zażółć gęślą/a.lua"), plainConfig);
        return folder.open(viewOf(bytes), place());
    }

    static std::string contentOf(const Document& document) {
        const auto converted = convert(document, *formatOf("a.welkin"));
        return converted ? converted->bytes.simplified().replace("\xEF\xBB\xBF", "").toStdString() : "unreadable";
    }

    Folder folder;
};

TEST_P(OddFiles, ReadAndSaveAsTheCleanOneDoes) {
    const QByteArray clean = GetParam().text;
    const auto edited = [&](const QByteArray& bytes) {
        const auto document = open(bytes);
        EXPECT_TRUE(document->set(GetParam().key, {GetParam().value}).and_then([&] { return document->saveAll(); }));
        return QByteArray::fromStdString(folder.read(place()));
    };
    const auto reference = open(clean);
    ASSERT_FALSE(firstError(reference->contents().diagnostics));
    ASSERT_NE(contentOf(*reference), "unreadable");
    const QByteArray cleanEdited = edited(clean);
    ASSERT_NE(cleanEdited, clean);
    const std::vector<std::function<QByteArray(QByteArray)>> habits{
        [](QByteArray text) { return text.replace("\n", "\r\n"); },
        withMixedEnds,
        [](const QByteArray& text) -> QByteArray { return "\xEF\xBB\xBF" + text; },
        [](const QByteArray& text) { return text.trimmed(); },
        [](QByteArray text) { return text.replace("  ", "\t"); },
        [](QByteArray text) { return text.replace("\n", " \n\n"); },
    };
    for (const auto& habit : habits) {
        const auto document = open(habit(clean));
        EXPECT_EQ(codesOf(*document), codesOf(*reference)) << habit(clean).toStdString();
        EXPECT_EQ(contentOf(*document), contentOf(*reference));
        EXPECT_EQ(edited(habit(clean)).toStdString(), habit(cleanEdited).toStdString());
    }
}

TEST_P(OddFiles, ThatAreNoTextSayWhyAndTakeNoEdit) {
    const QByteArray clean = GetParam().text;
    const Code wide = place().endsWith(".scn") ? FileCode::Utf16File : FileCode::Utf16Text;
    for (const auto& [bytes, cause] :
         std::vector<std::pair<QByteArray, Code>>{{"\xFF\xFE" + asUtf16(clean, false), wide},
                                                  {"\xFE\xFF" + asUtf16(clean, true), wide},
                                                  {asUtf16(clean, false), wide},
                                                  {asUtf16(clean, true), wide},
                                                  {clean + '\0', FileCode::BinaryFile}}) {
        const auto document = open(bytes);
        EXPECT_THAT(codesOf(*document), Contains(cause));
        EXPECT_FALSE(document->set(GetParam().key, {GetParam().value}));
        EXPECT_THAT(document->modifiedFiles(), IsEmpty());
    }
}

TEST_P(OddFiles, PastTheSizeLimitAreRefusedUnread) {
    open(GetParam().text);
    ASSERT_TRUE(QFile::resize(folder.path(place()), (maxFileMegabytes << 20) + 1));
    EXPECT_EQ(openDocument(folder.path(place())).error().code, FileCode::FileTooLarge);
}

INSTANTIATE_TEST_SUITE_P(Formats, OddFiles, testing::ValuesIn(specimens), [](const auto& each) {
    return QString(each.param.name).mid(2).replace(u'.', u'_').toStdString();
});

TEST(OddText, ANewerCompanionIsRefusedByNameAndLeftAlone) {
    const Folder folder;
    folder.write("a.lua.welkin", R"({"welkin": 2})");
    const auto document = folder.open(plainConfig, "a.lua");
    EXPECT_THAT(codesOf(*document), Contains(TreeCode::NewerVersion));
    EXPECT_FALSE(document->set("site.latitude", {"1"}));
    EXPECT_THAT(document->modifiedFiles(), IsEmpty());
}

TEST(OddText, ANameThatIsNotUtf8IsNotConvertedToJson) {
    const QByteArray config = QByteArray(plainConfig).replace("'sunny'", "'s\xB3o\xF1ny'");
    const std::string table =
        "const T = { slotMs: 9, fadeMs: 1, places: { 'p\xF3l': [{ kind: 'rain', weight: 1 }] } };";
    for (const auto& [text, name, culprit] :
         {std::tuple(config.toStdString(), "a.lua", "'s\xB3o\xF1ny'"), std::tuple(table, "a.ts", "'p\xF3l'")}) {
        const auto document = documentOf(text, name);
        const auto converted = convert(*document, *formatOf("a.welkin"));
        ASSERT_FALSE(converted) << name;
        EXPECT_EQ(converted.error().code, EditCode::CannotEncode);
        EXPECT_EQ(document->sources().bytes(converted.error().span), culprit);
    }
}

TEST(OddText, BytesThatDoNotDecodeSurviveASave) {
    const Folder folder;
    for (const Specimen& each : {specimens[0], specimens[2], specimens[3]}) {
        const std::string comment =
            (each.text == std::string_view(plainConfig) ? "--" : "//") + std::string(" \xBF\x81\xFF\n");
        const auto document = folder.open(comment + each.text, each.name);
        ASSERT_TRUE(document->set(each.key, {each.value}).and_then([&] { return document->saveAll(); }));
        EXPECT_THAT(folder.read(each.name), testing::StartsWith(comment));
    }
}

TEST(OddText, EveryFormatKeepsItsDecimalPointUnderAFrenchLocale) {
    const Folder folder;
    ASSERT_EQ(QProcess::execute("localedef", {"-i", "fr_FR", "-f", "UTF-8", folder.path("fr_FR.UTF-8")}), 0);
    const auto restore = qScopeGuard([locale = QLocale()] {
        std::setlocale(LC_NUMERIC, "C");
        QLocale::setDefault(locale);
        qunsetenv("LOCPATH");
    });
    qputenv("LOCPATH", QFile::encodeName(folder.path({})));
    ASSERT_TRUE(std::setlocale(LC_NUMERIC, "fr_FR.UTF-8"));
    QLocale::setDefault(QLocale(QLocale::French));
    for (const auto& [each, key] :
         {std::pair(specimens[0], "fognoise"), std::pair(specimens[1], "site.latitude"),
          std::pair(specimens[2], "clock.keys.0.alpha"), std::pair(specimens[3], "timeScale")}) {
        const auto document = documentOf(each.text, each.name);
        ASSERT_TRUE(document->set(key, {"0.25"})) << key;
        EXPECT_THAT(textOf(*document), testing::HasSubstr(" 0.25"));
        EXPECT_THAT(convert(*document, *formatOf("a.welkin")).value().bytes.toStdString(), testing::HasSubstr(" 0.25"));
    }
}

TEST(OddText, ANoBreakSpaceIsNamedAndFixed) {
    for (const auto& [name, text] :
         std::vector<std::pair<QString, std::string>>{{"a.scn", "weather visibility\xA0"
                                                                "3000 endweather"},
                                                      {"a.scn", "weather visibility\xC2\xA0"
                                                                "3000 endweather"},
                                                      {"a.scn", "weather metar \"27015KT 3000\xA0"
                                                                "BKN008\" endweather"},
                                                      {"a.welkin", "{\"welkin\": 1, \"sky\": \"visibility\xC2\xA0"
                                                                   "3000\"}"}}) {
        const auto document = documentOf(text, name);
        ASSERT_THAT(codesOf(*document), ElementsAre(SectionCode::NoBreakSpace)) << text;
        document->apply(document->contents().diagnostics[0].fix);
        EXPECT_THAT(codesOf(*document), IsEmpty());
        EXPECT_EQ(meant(*document).visibility, 3000);
    }
}

TEST(OddText, ASpaceAtTheEndOfAWrongNameShowsInTheMessage) {
    const auto document = documentOf(R"({"welkin": 1, "authority": {"initialWeather": "rain "}})", "a.welkin");
    EXPECT_THAT(messageOf(document->contents().diagnostics.at(0)).toStdString(), testing::HasSubstr("'rain '"));
}

TEST(OddText, AFloodInASceneryIsRefusedAndAnEndlessWordIsNeverPatched) {
    const QByteArray flood = "include a.inc " + QByteArray("1 ").repeated(500'001) + "end weather haze 100 endweather";
    const auto flooded = documentOf(viewOf(flood));
    EXPECT_THAT(codesOf(*flooded), Contains(TypeScriptCode::TooManyValues));
    EXPECT_EQ(flooded->contents().sectionCount, 0);

    const QByteArray report = "weather metar \"3100NDV " + QByteArray("RA ").repeated(30'000) + "\" endweather";
    const auto document = documentOf(viewOf(report));
    EXPECT_THAT(codesOf(*document), Contains(TypeScriptCode::TooManyValues));
    for (const Diagnostic& each : document->contents().diagnostics) EXPECT_THAT(each.fix, IsEmpty());
}

TEST(OddText, JavaScriptsHabitsInJsonAreNamed) {
    EXPECT_THAT(codesOf(*documentOf("// mine\n{\"welkin\": 1}", "a.welkin")), ElementsAre(TreeCode::JsonComment));
    EXPECT_THAT(codesOf(*documentOf("{\"welkin\": 1 /* a */}", "a.welkin")), ElementsAre(TreeCode::JsonComment));
    const auto document = documentOf("{\"welkin\": 1, \"mine\": [1,\n]}", "a.welkin");
    ASSERT_THAT(codesOf(*document), ElementsAre(TreeCode::JsonTrailingComma));
    document->apply(document->contents().diagnostics[0].fix);
    EXPECT_THAT(codesOf(*document), IsEmpty());
}

TEST(OddText, EndlessNestingIsRefused) {
    const std::string deep = std::string(100'000, '{') + std::string(100'000, '}');
    for (const auto& [name, text] :
         std::vector<std::pair<QString, std::string>>{{"a.welkin", std::string(100'000, '[')},
                                                      {"a.ts", "const a = " + deep},
                                                      {"a.lua", "Open77WeatherConfig = " + deep}})
        EXPECT_THAT(codesOf(*documentOf(text, name)), ElementsAre(TreeCode::NestedTooDeep)) << name.toStdString();
}

TEST(OddText, CodeThatRunsOnWithoutEndIsRefusedButABundleIsRead) {
    for (const char* piece : {"e=>", "class a extends ", "- ", "(b):c?"})
        EXPECT_THAT(codesOf(*documentOf(viewOf("x=" + QByteArray(piece).repeated(5000) + "1"), "a.ts")),
                    ElementsAre(TreeCode::NestedTooDeep))
            << piece;
    const QByteArray functions = QByteArray("function f(e) { return e + e; }\n").repeated(2000);
    const auto bundle = documentOf(
        viewOf("const e = 300;\n" + functions + QByteArray(specimens[2].text).replace("300", "e") + functions), "a.ts");
    EXPECT_EQ(valueNamed(*bundle, "clock.periodMs")->number, 300);
}

TEST(OddText, LuaThatMultipliesValuesIsRefused) {
    const auto codesAfter = [](const char* line) {
        const QByteArray text = "s = 'x'\n" + QByteArray(line).repeated(60) + plainConfig + "Open77WeatherConfig.s = s";
        return codesOf(*documentOf(viewOf(text), "a.lua"));
    };
    EXPECT_THAT(codesAfter("s = s .. s\n"), ElementsAre(PresetCode::LuaTooLong));
    EXPECT_THAT(codesAfter("s = { s, s }\n"), ElementsAre(TypeScriptCode::TooManyValues));
}

TEST(Saving, OfSeveralFilesSaysWhichWereWritten) {
    const Folder folder;
    const auto document = folder.open(plainConfig, "a.lua");
    ASSERT_TRUE(document->set("timeScale", {"9"}) && document->set("site.latitude", {"1"}));
    folder.write("a.lua.welkin", "theirs");
    EXPECT_EQ(refusalOf(document->saveAll()), FileCode::ChangedOnDisk);
    EXPECT_THAT(document->takeRemarks(), ElementsAre(Diagnostic{FileCode::FilesWritten, {}, {"a.lua"}},
                                                     Diagnostic{FileCode::FilesNotWritten, {}, {"a.lua.welkin"}}));
    EXPECT_EQ(folder.read("a.lua.welkin"), "theirs");
}

TEST(Saving, LeavesAFileThatItCannotCompare) {
    const Folder folder;
    const auto document = folder.open("weather haze 100 endweather");
    ASSERT_TRUE(document->set("haze", {"200"}));
    ASSERT_TRUE(QFile::resize(folder.path("route.scn"), (maxFileMegabytes << 20) + 1));
    EXPECT_EQ(refusalOf(document->saveAll()), FileCode::ChangedOnDisk);
}

TEST(Saving, AReloadFollowsAMarkThatComesOrGoes) {
    const auto document = documentOf("weather haze 100 endweather");
    document->reload(FileId::Root, "\xEF\xBB\xBFweather haze 200 endweather");
    EXPECT_EQ(document->sources()[FileId::Root].encoding, Encoding::Utf8);
    EXPECT_EQ(meant(*document).haze, 200);
    EXPECT_THAT(document->modifiedFiles(), IsEmpty());
}

TEST(Differences, LeadFromOneTextToTheOther) {
    std::mt19937 random(8);
    for (int round = 0; round < 40; ++round) {
        std::string before;
        // Half of the texts repeat themselves, which misleads the search for a common piece.
        while (before.size() < 60'000) before += std::to_string(round % 2 == 0 ? random() : random() % 2) + '\n';
        std::string after = before;
        for (int edit = 0; edit < round; ++edit)
            after.replace(random() % after.size(), random() % 900, random() % 900, 'x');
        std::string patched = before;
        for (const Difference& each : differencesBetween(before, after))
            patched.replace(each.begin + patched.size() - before.size(), each.removed.size(), each.inserted);
        ASSERT_TRUE(patched == after) << round;
    }
}

TEST(Limits, AFloodOfValuesIsRefusedBeforeItFillsTheMemory) {
    for (const char* name : {"a.ts", "a.lua"})
        EXPECT_EQ(codesOf(*documentOf(std::string(3'000'001, ';'), name)).at(0), TypeScriptCode::TooManyValues);
    const QByteArray list = R"({ "welkin": 1, "x": [)" + QByteArray("1,").repeated(1'000'000) + "1] }";
    EXPECT_EQ(codesOf(*documentOf(viewOf(list), "a.welkin")).at(0), TypeScriptCode::TooManyValues);
}

} // namespace
} // namespace welkin::test
