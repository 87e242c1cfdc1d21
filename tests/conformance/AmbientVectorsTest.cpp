#include "model/base/Arithmetic.h"
#include "model/engine1681/ambient/DayClock.h"
#include "model/engine1681/ambient/Forecast.h"
#include "model/engine1681/objects/AmbientObject.h"
#include "model/project/Formats.h"
#include "tests/conformance/AmbientJson.h"

namespace welkin::test {
namespace {

using namespace ambient;

std::vector<WeatherEntry> entriesIn(const Json& list) {
    std::vector<WeatherEntry> entries;
    for (const Json& entry : list) {
        entries.push_back({entry["kind"], entry["weight"]});
        if (entry.contains("intensity")) entries.back().intensity = {entry["intensity"][0], entry["intensity"][1]};
    }
    return entries;
}

Json jsonOf(const Literal& value) {
    if (value.kind == Literal::Kind::Number) return value.number;
    if (value.kind == Literal::Kind::String) return value.text;
    Json json = value.kind == Literal::Kind::Array ? Json::array() : Json::object();
    for (const Literal& child : value.children)
        if (!child.reason) (json.is_array() ? json.emplace_back() : json[child.key]) = jsonOf(child);
    return json;
}

TEST_F(Conformance, WeatherAt) {
    forEachCase("ambient/weather-at.jsonl", [](const Json& each) {
        const Json& given = each["table"];
        WeatherTable table{Milliseconds(given["slotMs"].get<double>()), Milliseconds(given["fadeMs"].get<double>())};
        for (const auto& [name, list] : given["places"].items()) table.places.push_back({name, entriesIn(list)});
        const Json skies = given.value("skies", Json::object());
        for (const auto& [id, sky] : skies.items())
            table.skies.push_back({id, sky["places"], entriesIn(sky["entries"])});
        for (std::size_t index = 0; const Json& query : each["queries"]) {
            const Weather weather = Forecast(table, query["place"].get<std::string>()).at(instantOf(query["ms"]));
            EXPECT_EQ((Json{{"kind", weather.kind}, {"intensity", weather.intensity}}), each["expect"][index++])
                << query;
        }
    });
}

TEST_F(Conformance, DayClock) {
    forEachCase("ambient/day-clock.jsonl", [](const Json& each) {
        DayClock clock = dayClockIn(each["clock"]);
        if (each.value("hold", Json()).is_number()) clock.hold(each["hold"].get<double>());
        for (std::size_t index = 0; const Json& query : each["queries"]) {
            const DayState day = clock.at(instantOf(query));
            EXPECT_EQ((Json{{"phase", day.phase},
                            {"id", clock.idAt(day.phase)},
                            {"color", day.color},
                            {"alpha", day.alpha},
                            {"night", day.night}}),
                      each["expect"][index++])
                << query;
        }
    });
}

std::optional<Json> answerOfColourHelper(const std::string& name, const Json& args) {
    const auto given = [&](std::size_t index) { return index < args.size() && !args[index].is_null(); };
    if (name == "hash01") return hash01(args[0].get<std::string>());
    if (name == "round") return jsRound(args[0]);
    if (name == "mixRgb") return mixRgb(args[0], args[1], args[2]);
    if (name == "mixToWhite") return mixToWhite(args[0], args[1]);
    if (name == "clockText") return phaseText(args[0]);
    if (name == "tintNight")
        return tintNight({.color = args[0]["color"], .night = args[0]["night"]},
                         given(1) ? std::optional(args[1].get<Rgb>()) : std::nullopt,
                         given(2) ? args[2].get<double>() : 0.6);
    if (name != "gradeAt") return std::nullopt;
    const Tint tint = gradeAt({args[0]["color"], args[0]["day"], args[0]["night"]}, args[1],
                              given(2) ? args[2].get<double>() : Grade::cap);
    return Json{{"color", tint.color}, {"alpha", tint.alpha}};
}

TEST_F(Conformance, ColourAndHashHelpers) {
    int answered = 0;
    forEachCase("ambient/helpers.jsonl", [&](const Json& each) {
        const auto answer = answerOfColourHelper(each["fn"], each["args"]);
        if (!answer) return;
        ++answered;
        EXPECT_EQ(*answer, each["expect"]) << each["args"];
    });
    EXPECT_GT(answered, 100);
}

TEST_F(Conformance, TypeScriptImports) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(pathOf("ambient/import"))) {
        if (entry.path().extension() != ".ts") continue;
        SCOPED_TRACE(entry.path());
        ++files;
        const auto document = std::move(openDocument(QString::fromStdString(entry.path().string())).value());
        Json found{{"objects", Json::array()}, {"unresolved", Json::array()}};
        for (const Object& object : ambient::objectsOf(document->contents())) {
            found["objects"].push_back(
                {{"name", object.name}, {"type", traits(object.type).name}, {"value", jsonOf(object.value)}});
            for (const Literal& member : object.value.children)
                if (member.reason)
                    found["unresolved"].push_back({{"name", object.name},
                                                   {"field", member.key},
                                                   {"line", document->sources().positionOf(member.use).line}});
        }
        EXPECT_EQ(found, Json::parse(std::ifstream(std::filesystem::path(entry.path()).replace_extension(".json"))));
    }
    EXPECT_GT(files, 0);
}

} // namespace
} // namespace welkin::test
