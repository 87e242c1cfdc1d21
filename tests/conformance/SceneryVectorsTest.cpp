#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/maszyna/Atmo.h"
#include "model/maszyna/events/CellText.h"
#include "model/weather/Ephemeris.h"
#include "model/weather/WeatherRun.h"
#include "model/weather/metar/ReportBounds.h"
#include "model/weather/metar/ReportRepair.h"
#include "model/weather/metar/ReportWeather.h"
#include "tests/conformance/Vectors.h"
#include "tests/support/Documents.h"

#include <QDateTime>

#include <glm/geometric.hpp>

#include <regex>

namespace welkin::test {
namespace {

WeatherRun runOf(const DocumentContents& contents) {
    return {contents.asGame.conditions, scenery::legacyOfAtmo(contents), ReadingMode::AsGame};
}

scenery::CellReading giveCell(WeatherRun& run, const Json& step) {
    scenery::CellReading cell = scenery::readCell(step["text"].get<std::string>(), run.target(), ReadingMode::AsGame);
    if (cell.target) run.changeTo(*cell.target, cell.duration(Seconds(step["seconds"].get<double>())));
    return cell;
}

Conditions conditionsOf(const metar::Report& report) {
    Conditions conditions;
    if (report.understood) metar::applyReport(report, conditions);
    return conditions;
}

void expectLayersAsObserved(const Json& layers, const Conditions& conditions) {
    for (const Json& layer : layers) {
        if (layer["convective"] == "CB") {
            EXPECT_GT(std::ranges::count(conditions.clouds, Genus::Cumulonimbus, &CloudLayer::genus), 0);
        }
        if (layers.size() > 3 || layer["amount"].is_null() || layer["amount"] == "VV" || layer["baseFeet"].is_null())
            continue;
        const double base = layer["baseFeet"].get<double>() * 0.3048;
        EXPECT_TRUE(std::ranges::any_of(conditions.clouds, [&](const CloudLayer& each) {
            return std::abs(each.base - base) < 0.5;
        })) << base;
    }
}

void expectAsObserved(const Json& observed, const Conditions& conditions) {
    EXPECT_EQ(conditions.precipitation.falls(), observed["precipitationAtStation"].get<bool>());
    if (!observed["temperature"].is_null()) {
        EXPECT_EQ(conditions.temperature, observed["temperature"].get<float>());
        EXPECT_FALSE(conditions.precipitation.kind == PrecipitationKind::Snow && observed["temperature"] >= 12);
    }
    if (!observed["visibility"].is_null()) {
        const Range judged{50, 10000};
        const GroundFog& fog = conditions.groundFog;
        const float seen = fog.thickness > 0 ? std::min(fog.visibility, conditions.visibility) : conditions.visibility;
        EXPECT_NEAR(judged.clamp(seen) / judged.clamp(observed["visibility"]), 1, 0.02);
    }
    if (!observed["windSpeed"].is_null()) {
        EXPECT_NEAR(conditions.cloudWind.speed, std::max(2., 1.5 * observed["windSpeed"].get<double>()), 0.02);
        if (!observed["windDirection"].is_null()) {
            EXPECT_EQ(conditions.cloudWind.direction, observed["windDirection"].get<int>() % 360);
        }
    }
    expectLayersAsObserved(observed["layers"], conditions);
}

/// The recorded observation takes such a forecast in.
bool hasForecastAfterColour(const std::string& report) {
    static const std::regex forecast(" (BLU|WHT|GRN|YLO|AMB|RED) [0-9]{5}KT");
    return std::regex_search(report, forecast);
}

TEST_F(Conformance, Sections) {
    forEachCase("scenery/sections.jsonl", [](const Json& each) {
        // These record how a version without the newer entries skips them.
        if (each["id"] == "newer-wind-skipped" || each["id"] == "newer-climate-kind-taken-as-entry") return;
        const auto document = documentOf(each["text"].get<std::string>());
        const WeatherRun run = runOf(document->contents());
        expectWeather(each["expect"], run.present(), run.legacy());
        EXPECT_EQ(metar::writeReport(run.present(), document->contents().air()), each["report"].get<std::string>());
    });
}

TEST_F(Conformance, CellText) {
    forEachCase("scenery/cell-text.jsonl", [](const Json& each) {
        const auto document = documentOf(each["scenery"].get<std::string>());
        WeatherRun run = runOf(document->contents());
        const scenery::CellReading cell = giveCell(run, each);
        const Seconds duration = cell.duration(Seconds(each["seconds"].get<double>()));
        EXPECT_EQ(cell.target.has_value(), each["accepted"]);
        EXPECT_EQ(duration.count(), each["duration"]);
        run.advance(duration);
        expectWeather(each["expect"], run.present(), run.legacy());
        EXPECT_EQ(metar::writeReport(run.present(), document->contents().air()), each["report"].get<std::string>());
    });
}

TEST_F(Conformance, Overcast) {
    forEachCase("scenery/overcast.jsonl", [](const Json& each) {
        const Legacy legacy{each["overcast"], each["fogRange"]};
        expectWeather(each["expect"], conditionsOf(legacy), legacy);
    });
}

TEST_F(Conformance, Transitions) {
    forEachCase("scenery/transitions.jsonl", [](const Json& each) {
        WeatherRun run = runOf(documentOf(each["scenery"].get<std::string>())->contents());
        for (const Json& step : each["steps"]) {
            if (step["do"] == "cell") giveCell(run, step);
            if (step["do"] == "overcast") run.setOvercast(step["value"]);
            if (step["do"] == "fogRange") run.setFogRange(step["value"]);
            if (step["do"] != "advance") continue;
            run.advance(Seconds(step["seconds"].get<double>()));
            expectWeather(step["expect"], run.present(), run.legacy());
        }
    });
}

TEST_F(Conformance, Files) {
    forEachCase("scenery/files/expected.jsonl", [](const Json& each) {
        const auto path = pathOf("scenery/files/" + each["file"].get<std::string>());
        const auto document = openDocument(QString::fromStdString(path.string()));
        ASSERT_TRUE(document);
        const DocumentContents& contents = (*document)->contents();
        expectWeather(each["expect"], contents.asGame.conditions, runOf(contents).legacy());
        EXPECT_EQ(contents.sectionCount, each["weatherSections"]);
        EXPECT_EQ(clockText(*contents.start.timeOfDay), each["time"].get<std::string>());
        EXPECT_EQ(contents.start.dayOfYear ? Json(*contents.start.dayOfYear) : Json(), each["dayOfYear"]);
        EXPECT_EQ((*document)->sources()[FileId::Root].encoding == Encoding::Utf8, each["encoding"] == "utf-8-bom");
    });
}

TEST_F(RealReports, ReportsAsTheGameReadsThem) {
    forEachCase(reports, [](const Json& each) {
        const Conditions conditions = conditionsOf(metar::readReport(each["text"].get<std::string>()));
        expectWeather(each["expect"], conditions, legacyOf(conditions));
    });
}

TEST_F(RealReports, ReportsAsMeantAgreeWithWhatWasObserved) {
    forEachCase(reports, [](const Json& each) {
        const metar::RepairedReport repaired = metar::repairReport(each["text"].get<std::string>());
        if (!hasForecastAfterColour(each["text"])) expectAsObserved(each["observed"], conditionsOf(repaired.report));
        EXPECT_TRUE(metar::readReport(repaired.text) == repaired.report) << repaired.text;
        EXPECT_EQ(metar::repairReport(repaired.text).text, repaired.text);
    });
}

TEST_F(RealReports, ReportsAreRepairedForTheKnownCausesAndNoOthers) {
    forEachCase(reports, [](const Json& each) {
        const std::string text = each["text"];
        if (hasForecastAfterColour(text)) return;
        std::string found;
        for (const metar::Repair& repair : metar::repairReport(text).repairs)
            if (repair.replacement && repair.cause != ReportCode::MisspeltGroup &&
                repair.cause != ReportCode::IdleGroup)
                found.append(nameOf(repair.cause)).append(",");
        const std::string causes = each.value("simulatorMisreads", "");
        // These misreadings are too slight for the recorded verdict to count them.
        static const std::regex uncounted("9999NDV| ///[0-9]{3}| -[A-Z]+ .*(BL|DR)SN");
        EXPECT_TRUE(found.empty() || !causes.empty() || std::regex_search(text, uncounted)) << found;
        for (const std::string_view cause : ascii::split(causes, [](char byte) { return byte == ','; }))
            EXPECT_NE(found.find(cause), std::string::npos) << cause << " is not among " << found;
    });
}

TEST_F(RealReports, FewRealReportsAreCalledMalformed) {
    int malformed = 0;
    forEachCase(reports, [&](const Json& each) {
        const auto isSlip = [](const metar::Repair& repair) {
            return repair.cause == ReportCode::MisspeltGroup || repair.cause == ReportCode::UnreadableGroup;
        };
        malformed += std::ranges::any_of(metar::repairReport(each["text"].get<std::string>()).repairs, isSlip) ? 1 : 0;
        EXPECT_EQ(metar::splitReports(each["text"].get<std::string>()).size(), 1);
    });
    // Each of these has a group outside the code's forms.
    EXPECT_EQ(malformed, 33);
}

TEST_F(Conformance, SunMoonAndSiderealTime) {
    forEachCase("sky/ephemeris.jsonl", [](const Json& each) {
        const auto utc = QDateTime::fromString(QString::fromStdString(each["utc"]), Qt::ISODate);
        const Ephemeris sky =
            ephemerisAt(Instant(Milliseconds(utc.toMSecsSinceEpoch())), {each["latitude"], each["longitude"]});
        const auto degreesOff = [](Bearing got, const Json& wanted) {
            return glm::distance(got.direction(), Bearing{wanted["azimuth"], wanted["altitude"]}.direction()) * 57.3;
        };
        const Json& expected = each["expect"];
        EXPECT_LT(degreesOff(sky.sun, expected["sun"]), 0.01);
        EXPECT_LT(degreesOff(sky.moon, expected["moon"]), 0.03);
        EXPECT_NEAR(sky.moonIlluminatedFraction, expected["moon"]["illuminatedFraction"].get<double>(), 0.01);
        EXPECT_NEAR(sky.localSiderealHours, expected["localSiderealHours"].get<double>(), 0.001);
    });
}

} // namespace
} // namespace welkin::test
