#include "model/base/diagnostics/codes/TreeCodes.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/engine1681/objects/DayEdit.h"
#include "model/engine1681/objects/TableEdit.h"
#include "tests/interpreters/Cases.h"
#include "tests/support/Documents.h"
#include "tests/support/GameProjects.h"

#include <gtest/gtest.h>

#include <random>

namespace welkin::test {
namespace {

using nlohmann::json;

json jsonOfLiteral(const Literal& value) {
    if (value.kind == Literal::Kind::Number) return value.number;
    if (value.kind == Literal::Kind::String) return value.text;
    json all = value.kind == Literal::Kind::Array ? json::array() : json::object();
    for (const Literal& each : value.children) {
        if (all.is_array())
            all.push_back(jsonOfLiteral(each));
        else
            all[each.key] = jsonOfLiteral(each);
    }
    return value.reason ? json("unknown") : all;
}

/// Edits a game at random as its panels do, and keeps what each edit should come to.
class GameEditor {
public:
    GameEditor(Document& document, unsigned seed) : m_document(document), m_random(seed) {}

    json reading() const {
        return {{"clock", jsonOfLiteral(object(ambient::Object::Type::DayClock).value)},
                {"table", jsonOfLiteral(object(ambient::Object::Type::WeatherTable).value)}};
    }

    /// Changes `expected` as the edit should.
    Outcome editOnce(json& expected) {
        switch (pick(4)) {
        case 0: return editClock(expected["clock"]);
        case 1: return editPlaces(expected["table"]);
        default: return editEntries(expected["table"]["places"]);
        }
    }

private:
    const ambient::Object& object(ambient::Object::Type type) const {
        return *ambient::pickObject(ambient::objectsOf(m_document.contents()), type).value();
    }

    ambient::NamedTable table() const {
        const ambient::Object& found = object(ambient::Object::Type::WeatherTable);
        return {found.name, ambient::readTable(found.value).value()};
    }

    std::size_t pick(std::size_t count) { return m_random() % count; }
    double hundredths() { return static_cast<double>(pick(100)) / 100; }

    std::string someName() {
        const std::array names{"rain",  "fog",          "snow",
                               "clear", "ash",          "acid rain",
                               "hail",  "widow's veil", "a-very-long-and-winding-name-that-fills-most-of-a-line"};
        return names.at(pick(names.size()));
    }

    Outcome editClock(json& expected) {
        const ambient::Object& found = object(ambient::Object::Type::DayClock);
        const ambient::NamedClock clock{found.name, ambient::readClock(found.value).value()};
        const std::size_t index = 1 + pick(clock.options.keys.size() - 2);
        const double time = ambient::roundedPhase(static_cast<double>(1 + pick(287)) / 288);
        ambient::DayKey key = clock.options.keys[index];
        switch (pick(7)) {
        case 0: expected["keys"][index]["at"] = key.at = time; break;
        case 1: expected["keys"][index]["color"] = key.color = static_cast<Rgb>(pick(0x1000000)); break;
        case 2: expected["keys"][index]["alpha"] = key.alpha = hundredths(); break;
        case 3: {
            const std::chrono::seconds period(30 * (1 + pick(200)));
            expected["periodMs"] = period.count() * 1000;
            return ambient::setClockPeriod(m_document, clock, period);
        }
        case 4:
            return ambient::addDayKey(m_document, clock, time).map([&](std::size_t added) {
                const ambient::DayState there = ambient::DayClock(clock.options).atPhase(time);
                const json row{{"at", time}, {"color", there.color}, {"alpha", std::round(there.alpha * 1000) / 1000}};
                expected["keys"].insert(expected["keys"].begin() + static_cast<std::ptrdiff_t>(added), row);
            });
        case 5: {
            const ambient::DayPhase phase{someName(), time};
            return ambient::addDayPhase(m_document, clock, phase).map([&](std::size_t added) {
                const json row{{"id", phase.id}, {"from", time}};
                expected["phases"].insert(expected["phases"].begin() + static_cast<std::ptrdiff_t>(added), row);
            });
        }
        default: expected["phases"][0]["from"] = time; return ambient::moveDayPhase(m_document, clock, 0, time);
        }
        return ambient::setDayKey(m_document, clock, index, key);
    }

    Outcome editPlaces(json& expected) {
        const ambient::NamedTable named = table();
        const std::string place = named.table.places[pick(named.table.places.size())].name;
        const std::string name = someName() + " hill";
        const std::size_t choice = pick(4);
        if (choice == 0 && !named.table.place(name)) {
            expected["places"][name] = json(expected["places"][place]);
            expected["places"].erase(place);
            return ambient::renamePlace(m_document, named, place, name);
        }
        if (choice == 1 && named.table.places.size() > 2) {
            expected["places"].erase(place);
            return ambient::removePlace(m_document, named, place);
        }
        if (choice == 2) {
            const std::chrono::seconds slot(10 * (6 + pick(100)));
            expected["slotMs"] = slot.count() * 1000;
            return ambient::setSlot(m_document, named, slot);
        }
        return ambient::addPlace(m_document, named).map([&](const std::string& added) {
            expected["places"][added] = json::array({json{{"kind", "clear"}, {"weight", 1}}});
        });
    }

    Outcome editEntries(json& places) {
        const ambient::NamedTable named = table();
        const ambient::WeatherPlace& place = named.table.places[pick(named.table.places.size())];
        const TreePath list = named.placePath(place.name);
        json& expected = places[place.name];
        const std::size_t index = pick(std::max<std::size_t>(place.entries.size(), 1));
        const std::string kind = someName();
        const ambient::IntensityRange range{hundredths(), 1};
        switch (place.entries.empty() ? 0 : pick(5)) {
        case 0:
            expected.push_back({{"kind", kind}, {"weight", 2}});
            return ambient::addEntry(m_document, list, place.entries.size(), {kind, 2});
        case 1: expected[index]["kind"] = kind; return ambient::setEntryKind(m_document, list, index, kind);
        case 2:
            expected[index]["weight"] = 1 + range.low;
            return ambient::setEntryWeight(m_document, list, index, 1 + range.low);
        case 3:
            expected[index]["intensity"] = {range.low, range.high};
            return ambient::setEntryIntensity(m_document, list, index, range);
        default: expected.erase(index); return ambient::removeEntry(m_document, list, index);
        }
    }

    Document& m_document;
    std::mt19937 m_random;
};

/// A time of day may be under a second off, so that it can be written in hours and minutes.
void expectSameValues(const json& got, const json& expected) {
    for (const json& difference : json::diff(expected, got)) {
        const std::string path = difference["path"];
        const bool isTime = path.ends_with("/at") || path.ends_with("/from");
        ASSERT_TRUE(difference["op"] == "replace" && difference["value"].is_number()) << difference;
        EXPECT_NEAR(difference["value"], expected.at(json::json_pointer(path)), isTime ? ambient::phaseSlack : 1e-12)
            << path;
    }
}

class GameEdits : public testing::TestWithParam<const char*> {};

TEST_P(GameEdits, GiveInNodeWhatWasAskedForAndNothingElse) {
    constexpr int editsInARow = 10;
    const Folder folder;
    const QString game = copyOfGame(gameNamed(GetParam()), folder);
    json versions = json::array();
    std::vector<std::pair<json, std::string>> readings;
    int tried = 0;
    for (int seed = 0; seed * editsInARow < casesWanted(40) && !HasFailure(); ++seed) {
        const std::unique_ptr<Document> document = std::move(openDocument(game).value());
        GameEditor editor(*document, seed);
        ASSERT_EQ(editor.reading().dump().find("unknown"), std::string::npos) << editor.reading();
        for (int step = 0; step < editsInARow; ++step, ++tried) {
            json expected = editor.reading();
            const Outcome outcome = editor.editOnce(expected);
            SCOPED_TRACE("seed " + std::to_string(seed) + ", step " + std::to_string(step) + '\n' + diffOf(*document));
            const bool isOfTwoPlaces =
                refusalOf(outcome) == TreeCode::ValueIsShared || refusalOf(outcome) == TreeCode::NotWrittenHere;
            ASSERT_TRUE(outcome || isOfTwoPlaces)
                << messageOf(outcome.error()).toStdString() << json::diff(editor.reading(), expected);
            if (!outcome) continue;
            expectSameValues(editor.reading(), expected);
            versions.push_back(unsavedTextsOf(*document));
            readings.emplace_back(editor.reading(), diffOf(*document));
        }
    }
    std::cout << readings.size() << " of " << tried << " edits accepted\n";
    EXPECT_GT(4 * std::ssize(readings), 3 * tried);
    json answers = runGameInNode(game, versions);
    for (std::size_t index = 0; index < readings.size() && !HasFailure(); ++index) {
        for (const json& each : answers[index]["untidy"])
            EXPECT_EQ(each["text"].get<std::string>(), each["tidy"].get<std::string>());
        answers[index].erase("untidy");
        EXPECT_EQ(answers[index], readings[index].first) << readings[index].second;
    }
}

INSTANTIATE_TEST_SUITE_P(Games, GameEdits, testing::Values("fernhollow", "lanternfall", "tidewatch"),
                         [](const auto& game) { return game.param; });

} // namespace
} // namespace welkin::test
