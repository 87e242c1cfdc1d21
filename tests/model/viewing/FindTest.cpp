#include "model/viewing/find/Find.h"

#include "model/base/diagnostics/codes/ViewCodes.h"
#include "model/engine1681/objects/AmbientReader.h"
#include "model/open77/presets/DefaultPresetLooks.h"
#include "model/open77/presets/Presets.h"
#include "model/viewing/timeline/Landmarks.h"
#include "model/viewing/timeline/TimeText.h"
#include "tests/support/Documents.h"
#include "tests/support/Properties.h"

#include <gmock/gmock.h>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

constexpr Date midsummer(std::chrono::year(2027) / 6 / 21);

WorldTimeline worldTimelineOf(DocumentContents contents) {
    return std::move(WorldTimeline::of(std::move(contents), {}, midsummer + Seconds(12h)).value());
}

WorldTimeline worldTimelineOf(std::string_view text, const QString& name) {
    return worldTimelineOf(documentOf(text, name)->contents());
}

std::string anyWeatherList() {
    std::string entries;
    for (int count = 1 + anyBelow(4); count > 0; --count)
        entries += "{ kind: '" + anyOf({"clear", "rain", "rain", "fog"}) + "', weight: " + anyOf({"0", "1", "3"}) +
                   anyOf({"", ", intensity: [0.2, 0.9]", ", intensity: [0.5, 0.5]"}) + " },";
    return '[' + entries + ']';
}

std::string anyAmbientScript() {
    return "const clock = new DayClock({ periodMs: " + anyOf({"240", "333", "1000"}) +
           ", offsetMs: " + anyOf({"0", "77", "-5.5"}) +
           ", keys: [{ at: 0, color: 0, alpha: 0 }], phases: [{ id: 'dawn', from: 0.2 }, { id: 'day', from: 0.23 }, "
           "{ id: 'night', from: 0.8 }] });\nconst table = { slotMs: " +
           anyOf({"7", "50", "83.5", "120"}) + ", fadeMs: " + anyOf({"0", "10", "40", "300"}) +
           ", places: { meadow: " + anyWeatherList() + " }" +
           anyOf({"", ", skies: { low: { places: ['meadow'], entries: " + anyWeatherList() + " } }"}) + " };";
}

/// Asks the engine's own functions about every millisecond.
TimeRanges bruteForce(const DocumentContents& contents, const WeatherQuery& query, TimeRange range) {
    const ambient::DayClock clock(ambient::readClock(ambient::objectsOf(contents).at(0).value).value());
    const ambient::WeatherTable table = ambient::readTable(ambient::objectsOf(contents).at(1).value).value();
    const ambient::Forecast forecast(table, "meadow");
    TimeRanges found;
    for (WholeInstant time = range.begin; time < range.end; time += 1ms) {
        const ambient::Weather weather = forecast.at(time);
        const double phase = clock.at(time).phase;
        if (weather.kind != query.kind || (weather.kind != "clear" && weather.intensity <= query.above)) continue;
        if (!query.phase.empty() && clock.idAt(phase) != query.phase) continue;
        if (query.hours && !query.hours->holds(wholeDay * phase)) continue;
        if (found.empty() || found.back().end != time) found.push_back({time, time});
        found.back().end += 1ms;
    }
    return found;
}

TEST(Find, AgreesWithAScanOfEveryMillisecond) {
    checkProperty(
        [] {
            const WorldTimeline worldTimeline = worldTimelineOf(anyAmbientScript(), "ambient.ts");
            const WeatherQuery query{{WeatherSourceId::Kind::Place, "meadow"},
                                     anyOf({"rain", "rain", "fog", "clear"}),
                                     anyBelow(2) * anyBelow(11) / 10.,
                                     anyOf({"", "", "night", "dawn"}),
                                     parseHourRange(anyOf({"", "", "22:00..04:00", "05:00..06:00"}))};
            const WholeInstant now(std::chrono::milliseconds(anyBelow(2) * 1'798'761'600'000 + anyBelow(9000) - 4000));
            const TimeRange range{now - 4s, now + 4s};
            const TimeRanges scanned = bruteForce(worldTimeline.contents(), query, range);
            const Matches found = findWeather(worldTimeline, query, now, 4s).value();

            RC_ASSERT(!found.never || scanned.empty());
            std::optional<TimeRange> previous;
            std::optional<TimeRange> present;
            std::optional<TimeRange> next;
            Milliseconds ahead(0);
            for (const TimeRange& each : scanned) {
                if (each.end <= now) previous = each;
                if (each.holds(now)) present = each;
                if (each.begin > now && !next) next = each;
                if (each.end > now) ahead += each.end - std::max(each.begin, now);
            }
            RC_ASSERT(found.previous == previous);
            RC_ASSERT(found.present == present);
            RC_ASSERT(found.next == next);
            RC_ASSERT(found.share == ahead / 4s);
        },
        200);
}

constexpr std::string_view meadowScript = R"(
const clock = new DayClock({ periodMs: 7200000, keys: [{ at: 0, color: 0, alpha: 0.5 }, { at: 0.3, color: 0, alpha: 0 }],
  phases: [{ id: 'day', from: 0.25 }, { id: 'night', from: 0.75 }] });
const table = { slotMs: 720000, fadeMs: 40000, places: { meadow: [{ kind: 'clear', weight: 3 },
  { kind: 'rain', weight: 1, intensity: [0.2, 0.6] }, { kind: 'snow', weight: 0 }] } };)";

TEST(Find, TellsWhatCanNeverHappenFromWhatIsRare) {
    using enum Matches::Never;
    const WorldTimeline worldTimeline = worldTimelineOf(meadowScript, "ambient.ts");
    const auto find = [&](const char* kind, double above, const char* phase = "", const char* hours = "") {
        return findWeather(worldTimeline, {*worldTimeline.chosenPlace(), kind, above, phase, parseHourRange(hours)},
                           worldTimeline.start());
    };
    EXPECT_EQ(find("snow", 0)->never, KindDoesNotOccur);
    EXPECT_EQ(find("rain", 0.6)->never, NeverThatStrong);
    EXPECT_EQ(find("rain", 0, "night", "10:00..11:00")->never, NoSuchTimeOfDay);
    EXPECT_EQ(find("rain", 0.5999999999)->never, std::nullopt);
    EXPECT_EQ(find("rain", 0, "noon").error().code, ViewCode::NoSuchPhase);
    EXPECT_NEAR(find("rain", 0, "night")->share, 0.125, 0.01);
    EXPECT_EQ(find("rain", 0)->reach, std::chrono::days(365));
}

TEST(Find, ASceneryStartsItsFirstWeatherWhenItStartsItself) {
    const WorldTimeline worldTimeline =
        worldTimelineOf("time 06:00 endtime weather visibility 200 endweather\n"
                        "event lift updatevalues -3600 __simulation.metar visibility,30000 60 * endevent\n",
                        "route.scn");
    const Matches found =
        findWeather(worldTimeline, {{WeatherSourceId::Kind::Cells}, "fog"}, worldTimeline.start() + 10min).value();
    ASSERT_EQ(found.upcoming.size(), 1);
    EXPECT_EQ(found.upcoming[0].begin, wholeInstant(worldTimeline.start()));
    EXPECT_LT(found.upcoming[0].length(), 2h);
}

TEST(Find, KeepsToItsReachHoweverLongTheDayAndHoweverLateTheStart) {
    for (const char* period : {"9007199254740991", "1e300", "2e14"}) {
        const WorldTimeline worldTimeline =
            worldTimelineOf(std::string("const clock = new DayClock({ periodMs: ") + period +
                                ", keys: [{ at: 0, color: 0, alpha: 0 }], phases: [{ id: 'day', from: 0 }, "
                                "{ id: 'night', from: 0.8 }] });",
                            "clock.ts");
        for (const Instant from : {worldTimeline.start(), Instant(farthestTime), Instant(-farthestTime)}) {
            const Matches found = findWeather(worldTimeline, {.phase = "night"}, from).value();
            EXPECT_LE(found.reach, std::chrono::years(100)) << period;
            EXPECT_FALSE(found.never) << period;
        }
    }
}

TEST(Find, SaysWhenFirstAndLeadsPastTheFade) {
    const WorldTimeline worldTimeline = worldTimelineOf(meadowScript, "ambient.ts");
    const auto said = [&](const WeatherQuery& query, Instant from) {
        return matchesText(findWeather(worldTimeline, query, from).value(), worldTimeline, query, from).toStdString();
    };
    const WeatherQuery rain{*worldTimeline.chosenPlace(), "rain"};
    const Instant heart =
        heartOf(*findWeather(worldTimeline, rain, worldTimeline.start())->next, worldTimeline.track(rain.where));
    EXPECT_GE(worldTimeline.track(rain.where).at(heart).intensity, 0.2);
    EXPECT_THAT(said(rain, heart), testing::StartsWith("It holds now, for another "));
    EXPECT_THAT(said(rain, heart), testing::EndsWith("% of the next 365 d."));
    EXPECT_THAT(said({rain.where, "rain", 0.7}, heart), testing::HasSubstr("at most 60.0% strong"));
}

TEST(Find, GoesByTheSunWhereThereIsNoClock) {
    const WorldTimeline worldTimeline = worldTimelineOf("weather precipitation rain 0.5 endweather", "route.scn");
    const TimeRange night =
        findWeather(worldTimeline, {.kind = "rain", .phase = "night"}, worldTimeline.start())->next.value();
    for (const WholeInstant edge : {night.begin, night.end}) EXPECT_NEAR(ephemerisAt(edge, {}).sun.altitude, -6, 0.05);
    EXPECT_NEAR(night.length() / 1.0h, 5.6, 0.2);
}

TEST(Find, FollowsTheSchedulersSeededRun) {
    presets::Presets standard{.isSubject = true, .looks = builtInLooks(authority::standardPresets())};
    DocumentContents contents;
    contents.setPart(standard);
    const WorldTimeline worldTimeline = worldTimelineOf(contents);
    const WeatherSourceId scheduler{WeatherSourceId::Kind::Scheduler};
    const TimeRange rain = findWeather(worldTimeline, {scheduler, "rain"}, worldTimeline.start())->next.value();
    const authority::Preset& preset = *presets::configOf(contents).find("rain");
    EXPECT_GE(rain.begin, worldTimeline.start() + 180s * 8);
    EXPECT_GE(rain.length() + 1ms, preset.shortest * 8);
    EXPECT_LE(rain.length(), preset.longest * 8);
    EXPECT_EQ(worldTimeline.track(scheduler).conditionsAt(rain.end - 1ms), presets::looksOf(contents).at("rain"));
    EXPECT_NE(worldTimeline.track(scheduler).conditionsAt(rain.begin + 8s), presets::looksOf(contents).at("rain"));

    const WorldTimeline reseeded =
        std::move(WorldTimeline::of(contents, {.seed = 2}, midsummer + Seconds(12h)).value());
    EXPECT_NE(findWeather(reseeded, {scheduler, "rain"}, worldTimeline.start())->next, rain);
    EXPECT_EQ(findWeather(worldTimelineOf(contents), {scheduler, "rain"}, worldTimeline.start())->next, rain);
    standard.config.randomWeather = false;
    contents.setPart(standard);
    EXPECT_TRUE(findWeather(worldTimelineOf(contents), {scheduler, "rain"}, worldTimeline.start())->never);
}

TEST(WorldTimeline, PlaysCellChangesAfterTheirDelays) {
    const WorldTimeline worldTimeline =
        worldTimelineOf("weather haze 1000 endweather\n"
                        "event b updatevalues -150 __simulation.metar precipitation,rain,1 * * endevent\n"
                        "event a updatevalues -100 __simulation.metar haze,200 100 * endevent",
                        "route.scn");
    const WeatherSourceId cells{WeatherSourceId::Kind::Cells};
    const WeatherTrack& track = worldTimeline.track(cells);
    EXPECT_EQ(track.conditionsAt(worldTimeline.start() + 99s).haze, 1000);
    EXPECT_EQ(track.conditionsAt(worldTimeline.start() + 150s).haze, 600);
    EXPECT_EQ(track.conditionsAt(worldTimeline.start() + 200s).haze, 400);
    EXPECT_EQ(nearestLandmark(worldTimeline, cells, Landmark::Change, worldTimeline.start() + 100s, Direction::Forward),
              worldTimeline.start() + 150s);
    EXPECT_EQ(findWeather(worldTimeline, {cells, "rain", 0.5}, worldTimeline.start())->next->begin,
              worldTimeline.start() + 200001ms);
}

TEST(WorldTimeline, JumpsToEachLandmarkEitherWay) {
    const WorldTimeline game = worldTimelineOf(meadowScript, "ambient.ts");
    const auto jump = [](const WorldTimeline& worldTimeline, Landmark landmark, Instant from, Direction direction) {
        return nearestLandmark(worldTimeline, worldTimeline.chosenPlace().value_or(WeatherSourceId()), landmark, from,
                               direction);
    };
    const Instant midnight = jump(game, Landmark::Midnight, game.start(), Direction::Forward).value();
    EXPECT_EQ(midnight, game.start() + 1h);
    EXPECT_EQ(jump(game, Landmark::Midnight, midnight, Direction::Back), midnight - 2h);
    EXPECT_EQ(jump(game, Landmark::Key, midnight, Direction::Forward), midnight + 36min);
    const Instant change = jump(game, Landmark::Change, midnight, Direction::Forward).value();
    const WeatherTrack& meadow = game.track(*game.chosenPlace());
    EXPECT_NE(meadow.at(change).kind, meadow.at(change - 1ms).kind);
    EXPECT_EQ(jump(game, Landmark::Change, change + 1s, Direction::Back), change);

    const WorldTimeline route = worldTimelineOf("weather endweather", "route.scn");
    const Instant sunset = jump(route, Landmark::Sunset, route.start(), Direction::Forward).value();
    EXPECT_NEAR(ephemerisAt(sunset, {}).sun.altitude, -0.833, 0.05);
    EXPECT_NEAR((sunset - jump(route, Landmark::Sunset, sunset, Direction::Back).value()) / 1min, 1440, 1);
    EXPECT_NEAR((sunset - jump(route, Landmark::Sunrise, sunset, Direction::Back).value()) / 1min, 16 * 60 + 44, 3);
    EXPECT_EQ(jump(route, Landmark::Change, sunset, Direction::Forward), std::nullopt);
}

TEST(WorldTimeline, ItsQuickSunAndMoonKeepToTheEphemeris) {
    for (const Coordinates place : {Coordinates(), Coordinates{-34, 151}, Coordinates{78, 15}, Coordinates{0, -80}}) {
        const BodyPath sun(BodyPath::Body::Sun, place);
        const BodyPath moon(BodyPath::Body::Moon, place);
        for (int step = 0; step < 100; ++step) {
            const Instant time(midsummer.time_since_epoch() + step * 89h);
            EXPECT_NEAR(sun.altitudeAt(time), ephemerisAt(time, place).sun.altitude, 0.03);
            EXPECT_NEAR(moon.altitudeAt(time), ephemerisAt(time, place).moon.altitude, 3);
        }
    }
}

} // namespace
} // namespace welkin::test
