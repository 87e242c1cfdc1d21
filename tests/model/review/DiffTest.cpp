#include "model/review/Diff.h"

#include "model/base/files/Disk.h"
#include "model/base/text/Numbers.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/TableEdit.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/open77/presets/PresetEdit.h"
#include "model/open77/presets/Presets.h"
#include "model/review/Markdown.h"
#include "model/review/TellingViews.h"
#include "model/review/versions/Version.h"
#include "model/tree/Dialect.h"
#include "model/tree/LiteralPath.h"
#include "model/viewing/moment/Bookmarks.h"
#include "tests/support/Documents.h"
#include "tests/support/Properties.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string reviewedWelkin = R"({ "welkin": 1, "site": { "latitude": 50, "longitude": 19, "date": "2027-06-21" },
  "sky": "clouds cumulus sct 1100 visibility 20000", "authority": { "timeScale": 8 },
  "presets": [ { "name": "rain", "weight": 12, "sky": "clouds ns ovc 500 precipitation rain 0.6" }, { "name": "sunny" },
               { "name": "fog" } ],
  "dayClock": { "periodMs": 7200000, "phases": [ { "id": "day", "from": 0.3 } ],
                "keys": [ { "at": 0, "color": "#0a1030", "alpha": 0.52 }, { "at": 0.5, "color": 16777215, "alpha": 0 } ] },
  "weatherTable": { "slotMs": 720000, "fadeMs": 40000,
                    "places": { "meadow": [ { "kind": "clear", "weight": 7 }, { "kind": "rain", "weight": 3 } ] } },
  "birds": { "flock": [ 2, 4 ] }, "village": { "lamps": [ { "x": 5, "y": 9, "glowSize": 30 } ] } })";

const std::vector<std::string> reviewedNames{"summer.scn", "ambient.ts", "config.lua", "all.welkin"};

std::string reviewedText(const std::string& name) {
    return name == "all.welkin" ? reviewedWelkin
                                : readFile(WELKIN_SOURCES "/resources/samples/" + fromUtf8(name))->toStdString();
}

std::vector<std::string> changeLines(const review::Changes& changes) {
    std::vector<std::string> lines;
    lines.reserve(changes.size());
    for (const review::Change& each : changes) lines.push_back(review::lineOf(each).toStdString());
    return lines;
}

review::Changes changesOfTexts(const std::string& before, const std::string& after, const std::string& name) {
    return review::changesBetween(*documentOf(before, fromUtf8(name)), *documentOf(after, fromUtf8(name)));
}

std::string respelt(const std::string& text, const char* from, const char* to) {
    EXPECT_THAT(text, HasSubstr(from));
    return fromUtf8(text).replace(from, to).toStdString();
}

std::vector<std::string> linesAfter(const std::string& name, const char* from, const char* to) {
    return changeLines(changesOfTexts(reviewedText(name), respelt(reviewedText(name), from, to), name));
}

/// Makes edits of every kind at random, each with a value that none of the reviewed files has.
class AnyEdit {
public:
    explicit AnyEdit(Document& document) : m_document(document) {}

    Outcome make() {
        const DocumentContents& contents = m_document.contents();
        std::vector<Outcome (AnyEdit::*)()> kinds{&AnyEdit::ofNotes};
        if (m_document.hasSky()) kinds.insert(kinds.end(), {&AnyEdit::ofSky, &AnyEdit::ofSky, &AnyEdit::ofStart});
        if (scenery::takesKeys(m_document)) kinds.insert(kinds.end(), 3, &AnyEdit::ofKey);
        if (presets::isAboutPresets(contents)) kinds.insert(kinds.end(), 2, &AnyEdit::ofPreset);
        if (!treesOf(contents).empty()) kinds.insert(kinds.end(), 3, &AnyEdit::ofNumber);
        if (!ambient::objectsOf(contents).empty())
            kinds.insert(kinds.end(), {&AnyEdit::ofClock, &AnyEdit::ofTable, &AnyEdit::ofTable});
        return (this->*kinds[anyBelow(std::ssize(kinds))])();
    }

private:
    static Outcome editAnySky(EditableSky& sky) {
        Conditions wanted = sky.conditions();
        const Field field = allFields.at(anyBelow(allFields.size()));
        switch (anyBelow(wanted.clouds.empty() ? 4 : 8)) {
        case 0: return sky.setReport("EPWA 01017KT 3100 -SN BKN013 M03/M04");
        case 1: wanted.clouds.push_back(typicalLayer(Genus::Cirrocumulus, 0.25)); break;
        case 2:
        case 3:
            setValue(wanted, field, field == Field::PrecipitationKind ? 3 : rangeOf(field).high == 1 ? 0.37F : 37);
            if (field == Field::PrecipitationIntensity) wanted.precipitation.kind = PrecipitationKind::Rain;
            break;
        case 4: wanted.clouds.pop_back(); break;
        case 5: wanted.clouds[0] = withBase(wanted.clouds[0], 731); break;
        case 6: wanted.clouds[0].density = 1.7F; break;
        default: wanted.clouds[0].coverage = 0.3F;
        }
        return sky.setWeather(wanted);
    }

    Outcome ofSky() { return m_document.editSky(editAnySky); }

    Outcome ofStart() {
        if (m_document.hasSite() && anyBelow(2) == 0)
            return m_document.set(fromUtf8("site." + anyOf({"latitude", "longitude", "utcOffset"})), {"7"});
        return m_document.setStart(*parseDate("2027-03-07") + Seconds(60 * anyBelow(1440)));
    }

    Outcome ofNotes() { return addBookmark(m_document, {"a note", "{}"}); }

    Outcome ofKey() {
        const auto& keys = scenery::keysOf(m_document.contents());
        const scenery::KeyId id = keys[anyBelow(std::ssize(keys))].id;
        const Seconds time(7 + 60 * anyBelow(200));
        const auto done = [](const scenery::KeyId& /*made*/) {};
        switch (anyBelow(8)) {
        case 0: return scenery::addKey(m_document, time).map(done);
        case 1: return scenery::addLegacyKey(m_document, time, 1.4F, std::nullopt).map(done);
        case 2: return scenery::copyKey(m_document, id, time).map(done);
        case 3: return scenery::deleteKey(m_document, id);
        case 4: return scenery::moveKey(m_document, id, time);
        case 5: return scenery::setKeyLength(m_document, id, Seconds(1 + anyBelow(200)));
        default: return scenery::editKey(m_document, id, editAnySky);
        }
    }

    Outcome ofPreset() {
        const std::size_t index = anyBelow(std::ssize(presets::configOf(m_document.contents()).presets));
        switch (anyBelow(8)) {
        case 0: return presets::addPreset(m_document, {"hail", "24h_hail", 3, Seconds(5), Seconds(9), Seconds(1)});
        case 1: return presets::copyPreset(m_document, index);
        case 2: return presets::renamePreset(m_document, index, "drizzle");
        case 3: return presets::removePreset(m_document, index);
        case 4: return presets::setShare(m_document, index, 0.137);
        case 5: return presets::setAliases(m_document, index, {"wet"});
        case 6: return presets::setHazeColour(m_document, index, 0x123456);
        default: return presets::replaceLook(m_document, index, {.visibility = 777});
        }
    }

    /// Any number of any tree, as `welkin set` changes it.
    Outcome ofNumber() {
        std::vector<std::pair<std::string, double>> numbers;
        for (const NamedTree& tree : treesOf(m_document.contents()))
            walk(*tree.value, [&](const Literal& each, const Way& way) {
                if (each.kind == Literal::Kind::Number)
                    numbers.emplace_back(tree.path().followedBy(way.steps()).text(), each.number);
                return each.key != "clock";
            });
        const auto& [path, number] = numbers[anyBelow(std::ssize(numbers))];
        const double other = number > 1 ? number + 1 : number / 2 + 0.013;
        if (anyBelow(2) == 0) m_document.setSharedValues(SharedValues::Change);
        return m_document.set(fromUtf8(path), {fromUtf8(javaScriptText(other))});
    }

    const ambient::Object& first(ambient::Object::Type type) const {
        return **ambient::pickObject(ambient::objectsOf(m_document.contents()), type);
    }

    Outcome ofClock() {
        const ambient::Object& object = first(ambient::Object::Type::DayClock);
        const ambient::NamedClock clock{object.name, *ambient::readClock(object.value)};
        const auto done = [](std::size_t /*index*/) {};
        const std::size_t phase = anyBelow(std::ssize(clock.options.phases));
        switch (anyBelow(6)) {
        case 0: return ambient::addDayKey(m_document, clock, 0.413).map(done);
        case 1: return ambient::addDayPhase(m_document, clock, {"noon", 0.49}).map(done);
        case 2: return ambient::removeDayKey(m_document, clock, anyBelow(std::ssize(clock.options.keys)));
        case 3: return ambient::renameDayPhase(m_document, clock, phase, "gloaming");
        case 4: return ambient::removeDayPhase(m_document, clock, phase);
        default: return ambient::setClockOffset(m_document, clock, Milliseconds(1 + anyBelow(5000)));
        }
    }

    Outcome ofTable() {
        const ambient::Object& object = first(ambient::Object::Type::WeatherTable);
        const ambient::NamedTable table{object.name, *ambient::readTable(object.value)};
        const std::string place = table.table.places[anyBelow(std::ssize(table.table.places))].name;
        const TreePath list = table.placePath(place);
        const auto done = [](const std::string& /*name*/) {};
        switch (anyBelow(10)) {
        case 0: return ambient::addPlace(m_document, table).map(done);
        case 1: return ambient::addSky(m_document, table, place).map(done);
        case 2: return ambient::renamePlace(m_document, table, place, "heath");
        case 3: return ambient::removePlace(m_document, table, place);
        case 4: return ambient::putUnderSky(m_document, table, place, std::nullopt);
        case 5: return ambient::addEntry(m_document, list, anyBelow(3), {"hail", 1. * anyBelow(3)});
        case 6: return ambient::removeEntry(m_document, list, anyBelow(2));
        case 7: return ambient::exchangeEntries(m_document, list, 0, 1);
        case 8: return ambient::setEntryKind(m_document, list, anyBelow(2), "hail");
        default: return ambient::setEntryIntensity(m_document, list, 1, {0.11, 0.77});
        }
    }

    Document& m_document;
};

TEST(DiffProperty, EveryEditShowsInBothDirectionsAndItsUndoingDoesNot) {
    int edits = 0;
    checkProperty(
        [&] {
            const std::string name = anyOf(reviewedNames);
            const auto before = documentOf(reviewedText(name), fromUtf8(name));
            const auto after = documentOf(reviewedText(name), fromUtf8(name));
            if (!AnyEdit(*after).make() || after->modifiedFiles().empty()) return;
            ++edits;
            RC_LOG() << textOf(*after);
            RC_ASSERT(!review::meanTheSame(review::changesBetween(*before, *after)));
            RC_ASSERT(!review::meanTheSame(review::changesBetween(*after, *before)));
            after->undo(after->takeReplacements());
            RC_ASSERT(review::changesBetween(*before, *after).empty());
        },
        200);
    EXPECT_GT(edits, 150);
}

std::string anyLayoutOfScenery(const std::string& text) {
    std::string written;
    const QString bare =
        fromUtf8(text).remove(QRegularExpression("//.*")).replace("weather_", fromUtf8(anyOf({"weather_", "pogoda"})));
    for (const QString& word : bare.split(QRegularExpression(R"(\s+)"), Qt::SkipEmptyParts)) {
        const bool isWhole = word.contains(QRegularExpression(R"(^\d{4,}$)"));
        written += word.toStdString() + (isWhole ? anyOf({"", ".0"}) : "") +
                   anyOf({" ", "\t", "\r\n", " // visibility 5\n", " /* endweather */ "});
    }
    return written;
}

/// With other spaces and comments, and with some numbers moved into constants.
std::string anyLayoutOfTree(const Document& document) {
    const Dialect& dialect = *document.dialectOf(FileId::Root);
    const std::string text = textOf(document);
    const std::string comment = dialect.isCode ? ' ' + std::string(dialect.blockCommentOpener) + " 5, " +
                                                     std::string(dialect.blockCommentCloser) + ' '
                                               : "\t";
    const std::string declaration = dialect.lineComment == "--" ? "local " : "const ";
    std::string constants;
    std::string written;
    std::size_t copied = 0;
    const typescript::Tokens tokens = *dialect.tokenize(text, FileId::Root);
    for (const typescript::Token& token : tokens) {
        const bool isNumber = token.kind == typescript::Token::Kind::Number;
        if ((!isNumber && !token.isAny({",", "{"})) || anyBelow(4) > 0) continue;
        const std::size_t at = token.text.data() - text.data();
        written += text.substr(copied, at - copied);
        copied = at + token.text.size();
        const std::string name = "MOVED_" + std::to_string(at);
        if (isNumber && dialect.isCode) constants += declaration + name + " = " + std::string(token.text) + ";\n";
        written += (isNumber && dialect.isCode ? name : std::string(token.text)) + anyOf({"", "  ", "\r\n", comment});
    }
    return anyOf({"", "\xEF\xBB\xBF"}) + constants + written + text.substr(copied);
}

TEST(DiffProperty, ARewriteThatKeepsTheMeaningDoesNotShow) {
    checkProperty(
        [] {
            const std::string name = anyOf(reviewedNames);
            const auto before = documentOf(reviewedText(name), fromUtf8(name));
            const std::string text =
                before->dialectOf(FileId::Root) ? anyLayoutOfTree(*before) : anyLayoutOfScenery(textOf(*before));
            const auto after = documentOf(text, fromUtf8(name));
            RC_LOG() << text;
            RC_ASSERT(after->isReadable() && text != textOf(*before));
            RC_ASSERT(changeLines(review::changesBetween(*before, *after)) == std::vector<std::string>());
        },
        60);
}

TEST(Diff, KnowsAKeyThatWasMovedAndRetunedAndAPlaceThatWasRenamed) {
    EXPECT_THAT(linesAfter("ambient.ts", "at: 0.77, color: 0xe8703c", "at: 0.77 + 45 / 1440, color: 0xff5500"),
                ElementsAre(testing::HasSubstr("45 min later"), testing::HasSubstr("#e8703c → #ff5500")));
    EXPECT_THAT(linesAfter("ambient.ts", "at: 0.34, color: 0xffe8c0", "at: 0.34 + 3 / 24, color: 0xff5500"),
                ElementsAre(testing::HasSubstr("3 h later"), testing::HasSubstr("#ffe8c0 → #ff5500")));
    EXPECT_THAT(linesAfter("ambient.ts", "crater: [", "volcano: ["),
                ElementsAre("volcano: name crater → volcano (the same shares, at other times)"));
}

TEST(Diff, SpeaksOfConsequences) {
    EXPECT_THAT(linesAfter("all.welkin", R"("weight": 7)", R"("weight": 12)"),
                ElementsAre("meadow: clear 70% → 80% of the time (rain 30% → 20%)"));
    EXPECT_THAT(linesAfter("ambient.ts", "from: 0.72", "from: 0.72 + 40 / 1440"),
                ElementsAre("Day clock: dusk starts 40 min later (17:16 → 17:56, game time)"));
    EXPECT_THAT(linesAfter("summer.scn", "-1260", "-1560"),
                ElementsAre("Rain: arrives at 20:55, not 20:50 (5 min later)"));
    EXPECT_THAT(linesAfter("summer.scn", "visibility 45000", "visibility 800"),
                ElementsAre("Starting weather: visibility 45000 m → 800 m (cloudy → fog)"));
    EXPECT_THAT(linesAfter("config.lua", "weight = 15", "weight = 5"),
                ElementsAre("Preset rain: weight 15 → 5 (12% → 5% of the time)"));
}

TEST(Diff, TellsWhatOnlyTheGameWouldShow) {
    EXPECT_THAT(linesAfter("summer.scn", "event weather_3_step", "// "),
                testing::Contains(HasSubstr("as the game reads it: ")));
}

TEST(Diff, AnEventWithoutATimeHasItsDelayAndWhatItLeavesAlone) {
    const std::string text = "weather endweather event gust updatevalues 600 __simulation.metar haze,90 60 * endevent";
    const auto linesWith = [&](const char* from, const char* to) {
        return changeLines(changesOfTexts(text, respelt(text, from, to), "a.scn"));
    };
    EXPECT_THAT(linesWith("600", "300"), ElementsAre("Event gust: delay 10 min → 5 min"));
    EXPECT_THAT(linesWith("haze,90", "haze,90,visibility,10000"),
                ElementsAre("Event gust: visibility left as it is → 10000 m"));
}

TEST(Diff, AnotherSpellingOfTheSameMeaningIsNoChange) {
    EXPECT_THAT(linesAfter("ambient.ts", "WEATHER", "TABLE"), IsEmpty());
    EXPECT_THAT(linesAfter("ambient.ts", "weight: 2 }, { kind: 'snow', weight: 5",
                           "weight: 20 }, { weight: 50, kind: \"snow\""),
                IsEmpty());
    EXPECT_THAT(linesAfter("all.welkin", "16777215", R"("#FFFFFF")"), IsEmpty());
    EXPECT_THAT(
        linesAfter("config.lua", R"(initialWeather = "lightclouds")", "initialWeather = '24h_weather_light_clouds'"),
        IsEmpty());
    EXPECT_THAT(linesAfter("summer.scn", "cumulus 3 1200 2900", "cu 3.0 1200 2900 1"), IsEmpty());
}

TEST(Diff, AnUnknownValueIsNeverSilentlyTheSame) {
    const std::string known = reviewedText("ambient.ts");
    const std::string unknown = "const LUCK = 2;\n" + respelt(known, "weight: 5,", "weight: Math.random() * LUCK,");
    const auto kindsOf = [&](const std::string& other) {
        std::vector<review::Change::Kind> kinds;
        for (const review::Change& each : changesOfTexts(unknown, other, "a.ts")) kinds.push_back(each.kind);
        return kinds;
    };
    using enum review::Change::Kind;
    EXPECT_THAT(kindsOf(known), ElementsAre(MayDiffer));
    EXPECT_THAT(kindsOf(respelt(unknown, "() * LUCK", "() + LUCK")), ElementsAre(MayDiffer));
    EXPECT_THAT(kindsOf(respelt(unknown, "LUCK = 2", "LUCK = 3")), ElementsAre(MayDiffer));
    EXPECT_THAT(kindsOf(respelt(unknown, "() * LUCK", "( )/* luck */*LUCK")), ElementsAre(NotCompared));
    EXPECT_THAT(kindsOf(respelt(unknown, "'ash', weight: 2", "'ash', weight: 3")), ElementsAre(Changed, NotCompared));

    const std::string lua = respelt(reviewedText("config.lua"), "weight = 15", "weight = GetConvarInt('rain', 15)");
    EXPECT_THAT(changeLines(changesOfTexts(lua, "-- a comment\n" + lua, "config.lua")),
                ElementsAre(HasSubstr("is not known")));
    EXPECT_THAT(changeLines(changesOfTexts(lua, respelt(lua, "', 15", "', 16"), "config.lua")),
                ElementsAre(HasSubstr("may differ")));
    EXPECT_THAT(changeLines(changesOfTexts("include a.inc end", "include a.inc end", "a.scn")),
                ElementsAre(HasSubstr("Unknown on both sides")));
    EXPECT_FALSE(review::meanTheSame(changesOfTexts("", "include a.inc end", "a.scn")));
}

TEST(Diff, AllThatGoesIntoAFunctionWhichIsNotReadCounts) {
    const std::string text = R"(const SCALE = 1000, PARTS = [10, 5], OTHER = 1;
        const scaled = (x: number) => x * SCALE;
        function total(xs: number[]) { let t = 0; for (const x of xs) t += scaled(x); return t; }
        export const T = { slotMs: 300000, fadeMs: total(PARTS), places: { a: [{ kind: "rain", weight: 1 }] } };)";
    for (const auto& [from, to] :
         {std::pair{"[10, 5]", "[10, 6]"}, {"t +=", "t -="}, {"x * S", "x / S"}, {"= 1000", "= 9"}})
        EXPECT_FALSE(review::meanTheSame(changesOfTexts(text, respelt(text, from, to), "a.ts"))) << to;
    for (const auto& [from, to] :
         {std::pair{"OTHER = 1", "OTHER = 2"}, {"t +=", "t /* sum */ +="}, {"= 1000", "= 1_000"}})
        EXPECT_TRUE(review::meanTheSame(changesOfTexts(text, respelt(text, from, to), "a.ts"))) << to;
}

TEST(Diff, FindsATimeAtWhichAChangedWeightShows) {
    const std::string text = reviewedText("ambient.ts");
    const auto before = documentOf(text, "a.ts");
    const auto after = documentOf(respelt(text, "'snow', weight: 5", "'snow', weight: 3"), "a.ts");
    const LocalTime start = *parseDate("2027-03-07") + Seconds(0);
    const auto old = WorldTimeline::of(before->contents(), {}, start);
    const auto now = WorldTimeline::of(after->contents(), {}, start);
    const review::TellingView view =
        review::tellingView(*review::changesBetween(*before, *after).at(0).sight, *old, *now);
    EXPECT_THAT(review::captionOf(view.before, *old).toStdString(), HasSubstr("snow"));
    EXPECT_EQ(review::captionOf(view.after, *now), "clear");
    EXPECT_TRUE(review::labelOf(view.after, *now).startsWith("pass, "));
}

TEST(Diff, MarkdownKeepsTheUsersTextAsText) {
    EXPECT_EQ(review::markdownText("<b>&lt; [a](b) *x* `y`|\\"), R"(&lt;b&gt;&amp;lt; \[a\](b) \*x\* \`y\`\|\\)");
    EXPECT_EQ(review::markdownText("@all #12 :tada: http://a www.b 09:20"),
              "@&#8203;all #&#8203;12 :&#8203;tada: http:&#8203;//a www&#8203;.b 09:20");
    EXPECT_FALSE(review::markdownText("a\n# b").contains(u'\n'));
    const QString many = review::markdownOf(review::Changes(9000, {.subject = "meadow", .text = "added"}), "a", "b");
    EXPECT_LT(many.size(), 65'536);
    EXPECT_TRUE(many.endsWith(" more\n"));
}

TEST(Diff, ADriveLetterIsNoRevision) {
    for (const char* path : {R"(C:\routes\a.scn)", "d:/a.scn", "/tmp/a:b.scn", R"(\\?\C:\a.scn)", "a.scn"})
        EXPECT_FALSE(review::revisionPathOf(path)) << path;
    EXPECT_TRUE(review::revisionPathOf("HEAD~1:maps/a:b.scn") == (review::RevisionPath{"HEAD~1", "maps/a:b.scn"}));
    EXPECT_TRUE(review::revisionPathOf("main@{10:30}:") == (review::RevisionPath{"main@{10:30}", ""}));
}

} // namespace
} // namespace welkin::test
