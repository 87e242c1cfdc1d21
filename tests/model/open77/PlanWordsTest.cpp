#include "model/open77/plan/CommandLines.h"
#include "model/open77/plan/Commands.h"
#include "model/open77/plan/NearestPreset.h"

#include <gmock/gmock.h>

namespace welkin::plan {
namespace {

using namespace std::chrono_literals;

class PlanWords : public testing::Test {
protected:
    /// The refusal, or else the text.
    std::string run(const std::string& line, ScopeId scope = {}) {
        const auto effect = runCommand(plan, line, scope, setting);
        if (effect && effect->plan) plan = *effect->plan;
        return effect ? effect->text : effect.error();
    }

    authority::Config config;
    PresetSkies looks;
    Setting setting{.config = config,
                    .looks = looks,
                    .scopes = {{.weather = "sunny"}},
                    .now = std::chrono::sys_days(2027y / 1 / 1),
                    .random = authority::seededRandom(1),
                    .author = "ops",
                    .denial = [](auto&&...) { return std::nullopt; }};
    Plan plan;
};

TEST_F(PlanWords, AMistakeIsNamedAndChangesNothing) {
    for (const auto& [line, refusal] : std::map<std::string, std::string>{
             {"weather.name 5 two words", "invalid_name"},
             {"weather.name 5 7up", "invalid_name"},
             {"weather.name 5 Default", "invalid_name"},
             {"weather.name -1 event", "invalid_bucket"},
             {"weather.scene.save a weather=hail", "unknown_weather: the known ones are sunny, "},
             {"weather.scene.save a rate=121", "rate_must_be"},
             {"weather.scene.save a time=24:00", "invalid_time"},
             {"weather.scene.save a frozen=1", "invalid_argument"},
             {"weather.scene.save a rate=1 rate=2", "usage: "},
             {"weather.scene.save a wether=fog", "usage: "},
             {"weather.scene.apply storm", "unknown_scene"},
             {"weather.rule.add rate=1 fry 20:00 UTC", "invalid_days"},
             {"weather.rule.add rate=1 2027-02-30 20:00 UTC", "invalid_days"},
             {"weather.rule.add rate=1 2026-12-31 20:00-23:00 UTC", "in_the_past"},
             {"weather.rule.add rate=1 fri 20:00- UTC", "invalid_time"},
             {"weather.rule.add rate=1 fri 20:00 Mars/Olympus", "unknown_zone"},
             {"weather.rule.add rate=1 fri 20:00 Warsaw", "unknown_zone"},
             {"weather.rule.add rate=1 fri 20:00", "usage: "},
             {"weather.rule.add rate=1 fri 20:00 UTC for=8d", "invalid_length"},
             {"weather.rule.remove 1", "unknown_rule"},
             {"weather.set fog for=0", "invalid_length"},
             {"weather.set fog for=1e9", "invalid_length"},
             {"weather.clear 5 for=60", "cannot_be_timed"},
             {"weather.forecast.roll 25", "invalid_length"},
             {"weather.forecast.set 1 fog", "no_forecast"}}) {
        EXPECT_THAT(run(line), testing::StartsWith(refusal)) << line;
        EXPECT_EQ(plan, Plan()) << line;
    }
}

TEST_F(PlanWords, ARuleIsWrittenAsItIsRead) {
    for (const std::string when :
         {"daily 00:00 Etc/UTC", "mon,sat,sun 22:00-01:30:15 America/New_York", "fri 20:00 Europe/Warsaw for=2d12h",
          "2027-03-28 01:00 Europe/Warsaw for=2h", "2027-06-01 23:00-01:00 Asia/Kolkata"}) {
        run("weather.rule.add rate=0.5 " + when, 5);
        const Rule rule = plan.rules.back();
        EXPECT_EQ(whenText(rule), when);
        run(addRuleCommand(rule));
        EXPECT_EQ(plan.rules.back().number, rule.number + 1);
        plan.rules.back().number = rule.number;
        EXPECT_EQ(plan.rules.back(), rule);
    }
    EXPECT_EQ(parseDays("Saturday-MON"), std::bitset<7>("1100001"));
    EXPECT_EQ(parseLength("1.5h"), 90min);
}

TEST_F(PlanWords, ARuleInAZoneThatIsUnknownHereIsNeverWorkedOut) {
    run("weather.rule.add rate=1 fri 20:00 UTC");
    plan.rules.at(0).zone = "Mars/Olympus";
    EXPECT_THAT(run("weather.plan.renew"), testing::StartsWith("unknown_zone"));
    EXPECT_EQ(run("weather.rule.remove 1"),
              "rule 1 is removed: rate=1 in the default scope, fri 20:00 Mars/Olympus, by ops");
}

TEST_F(PlanWords, AForecastIsDrawnByWeightAndIsBounded) {
    std::map<std::string, int> counts;
    for (int day = 0; day < 20; ++day) {
        run("weather.forecast.roll 24");
        const Forecast& forecast = plan.forecasts.at({});
        EXPECT_EQ(forecast.end() - forecast.start, 24h);
        for (const ForecastStep& step : forecast.steps) ++counts[step.weather];
    }
    EXPECT_GT(counts["sunny"], 1.5 * counts["rain"]);
    EXPECT_GT(counts["rain"], 3 * counts["sandstorm"]);
    EXPECT_GT(counts["sandstorm"], 0);
    for (authority::Preset& preset : config.presets) preset.shortest = preset.longest = 0s;
    EXPECT_THAT(run("weather.forecast.roll 24"), testing::StartsWith("plan_full"));
}

TEST_F(PlanWords, AReportFindsThePresetThatLooksLikeIt) {
    for (const auto& [report, name] : std::map<std::string, std::string>{
             {"METAR LEMD 011200Z 36005KT CAVOK 30/05 Q1020", "sunny"},
             {"2027/01/01 12:00\nKJFK 011151Z 31012KT 10SM SCT045 08/M02 A3011", "lightclouds"},
             {"EGLL 011220Z 24012KT 9999 BKN030 12/07 Q1009 TEMPO 4000 RA", "cloudy"},
             {"EHAM 011225Z 22015KT 8000 OVC009 09/08 Q1002", "heavyclouds"},
             {"ENBR 011220Z 18020KT 1200 +RA OVC004 09/08 Q0985", "rain"},
             {"EFHK 011220Z 05010KT 2000 -SN OVC006 M04/M05 Q1001", "rain"},
             {"EPKK 010500Z 00000KT 0800 FG OVC001 02/02 Q1030", "fog"},
             {"vidp 010600z 00000kt 2000 fu nsc 18/09 q1018", "pollution"},
             {"OKBK 011000Z 32030G45KT 0500 +SS VV005 38/05 Q1001", "sandstorm"}}) {
        const authority::Preset* nearest = presetNearestTo(report, config.presets, looks);
        EXPECT_EQ(nearest ? nearest->name : "none", name) << report;
    }
    config.presets.push_back({.name = "winter"});
    looks["winter"] = {
        .visibility = 1500, .clouds = {{.coverage = 1}}, .precipitation = {PrecipitationKind::Snow, 0.5F}};
    EXPECT_EQ(presetNearestTo("EFHK 011220Z 05010KT 2000 -SN OVC006 M04/M05", config.presets, looks)->name, "winter");
}

} // namespace
} // namespace welkin::plan
