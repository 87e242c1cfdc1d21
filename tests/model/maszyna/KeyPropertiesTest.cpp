#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/KeyCodes.h"
#include "model/maszyna/events/Traces.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/maszyna/keys/KeyEdit.h"
#include "model/weather/Summary.h"
#include "tests/support/Documents.h"
#include "tests/support/Properties.h"

// The oracle is the game's own reading of the edited text, in a document that is opened afresh.

namespace welkin::test {
namespace {

using scenery::KeyId;
using scenery::keysOf;
using scenery::WeatherKey;

std::string anyStoryScenery() {
    const char* twoEvents = "event first_onstart updatevalues 0 __simulation.metar haze,300 240 * endevent\n"
                            "\tevent gusts updatevalues -2000 __simulation.metar 30025KT_9999 * * endevent // \xB3\r\n";
    const char* launchedEvent = "event wet updatevalues 30 __simulation.metar precipitation,rain 120 * endevent\n"
                                "node -1 0 none eventlauncher 0 0 0 -1 none 1100 wet none end\n";
    return anyOf({"", "time 6:00 endtime\r\n", "time 23:30 endtime\n"}) +
           anyOf({"atmo 0 0 0 300 900 0 0 0 0.3 endatmo\r\n", "atmo 0 0 0 900 900 0 0 0 1.7 endatmo\n", "",
                  "weather clouds st ovc 200 groundfog 50 150 endweather\r\n",
                  "weather metar \"18010KT 9999 FEW008 SCT030 BKN100 FEW250\" endweather\n"}) +
           anyOf({"", "", "event Mist updatevalues -1000 __simulation.metar groundfog,20,transition,90 * * endevent\n",
                  twoEvents, launchedEvent, "event old updatevalues -3000 __simulation.weather * 0.7 * endevent\n"}) +
           anyOf({"", "FirstInit", "FirstInit\r\ntrainset a b 0 0 endtrainset\r\n"});
}

std::vector<CloudLayer> anyLayers() {
    std::vector<CloudLayer> layers(anyBelow(maxCloudLayers + 1));
    for (CloudLayer& layer : layers) {
        layer = typicalLayer(genera.at(anyBelow(genera.size())).genus, static_cast<Fraction>(1 + anyBelow(8)) / 8);
        // Few heights, so that layers often share one, or swap places.
        if (anyBelow(2) == 0) layer = withBase(layer, std::array{0.F, 900.F, 901.F, 15000.F}.at(anyBelow(4)));
    }
    return layers;
}

Conditions anyChangeOf(Conditions weather) {
    const auto figure = static_cast<float>(1 + anyBelow(9));
    switch (anyBelow(8)) {
    case 0: weather.visibility = figure * 2500; break;
    case 1: weather.groundFog = {(figure - 1) * 20, figure * 100}; break;
    case 2: weather.precipitation = {static_cast<PrecipitationKind>(1 + anyBelow(3)), figure / 10}; break;
    case 3:
        weather.cloudWind = {figure * 39, figure};
        weather.temperature = figure;
        break;
    default: weather.clouds = anyLayers();
    }
    return weather;
}

/// Mostly on a grid, so that keys often meet.
Seconds anyKeyTime() {
    return Seconds(anyBelow(14) * 300 + (anyBelow(4) == 0 ? anyBelow(20) : 0));
}

Seconds anyKeyLength() {
    return Seconds(std::array{0, 3, 11, 120, 300, 600, 5000}.at(anyBelow(7)));
}

/// What an edit was about, and what it has promised.
struct Promise {
    std::optional<KeyId> key;
    std::optional<Seconds> time;
    std::optional<Conditions> weather;
    bool isGone = false;
};

Result<Promise> editWeatherOf(Document& document, const WeatherKey& key) {
    const Conditions wanted = anyChangeOf(anyChangeOf(key.weather));
    const std::string report = anyOf({"24015G25KT 4000 TSRA BKN030CB OVC050 18/17", "CAVOK", "VRB01KT 0200 FG VV001",
                                      "9999 FEW009 SCT009 BKN/// BKN200", "4000 -SN"});
    const int kind = anyBelow(7);
    RC_LOG() << "weather " << kind << ": " << entriesOf(wanted) << " / " << report << '\n';
    Promise promise{key.id, key.time};
    const auto edit = [&](EditableSky& target) {
        if (kind == 0) return target.setReport(report);
        if (kind == 1) return target.resetField(allFields.at(anyBelow(allFields.size())));
        promise.weather = wanted;
        return kind == 2 ? target.replaceWeather(wanted) : target.setWeather(wanted);
    };
    return (kind == 3 ? scenery::resetKeyClouds(document, key.id) : scenery::editKey(document, key.id, edit)).map([&] {
        return promise;
    });
}

Result<Promise> editAnyKey(Document& document) {
    const std::vector<WeatherKey> keys = keysOf(document.contents());
    const Seconds time = anyKeyTime();
    const Seconds length = anyKeyLength();
    const int kind = keys.empty() ? 0 : anyBelow(13);
    const WeatherKey key = keys.empty() ? WeatherKey() : keys[anyBelow(static_cast<int>(keys.size()))];
    RC_LOG() << "edit " << kind << " of " << key.id.name.toStdString() << ", " << time.count() << ", " << length.count()
             << '\n';
    switch (kind) {
    case 0:
    case 1: return scenery::addKey(document, time, length).map([&](const KeyId& id) { return Promise{id, time}; });
    case 2:
        return scenery::copyKey(document, key.id, time).map([&](const KeyId& id) {
            return Promise{id, time,
                           key.isLegacy || !key.weather.temperature ? std::nullopt : std::optional(key.weather)};
        });
    case 3: return scenery::moveKey(document, key.id, time).map([&] { return Promise{key.id, time}; });
    case 4: return scenery::setKeyLength(document, key.id, length).map([&] { return Promise{key.id, key.time}; });
    case 5: return scenery::deleteKey(document, key.id).map([&] { return Promise{.key = key.id, .isGone = true}; });
    case 6:
        return changeWeather(document, [](Conditions& start) { start = anyChangeOf(start); }).map([] {
            return Promise();
        });
    default: return editWeatherOf(document, key);
    }
}

void checkOthersStateTheSame(const DocumentContents& before, const DocumentContents& after, const Promise& promise) {
    for (const WeatherKey& was : keysOf(before)) {
        if (was.id == promise.key) continue;
        const WeatherKey* key = scenery::findKey(after, was.id);
        RC_ASSERT(key != nullptr);
        RC_ASSERT(key->time == was.time);
        RC_ASSERT(key->length <= was.length + Seconds(2));
        RC_ASSERT(key->overcast == was.overcast);
        RC_ASSERT(key->report == was.report);
        RC_ASSERT(key->sources == was.sources);
        RC_ASSERT(key->statesClouds() == was.statesClouds());
        if (was.statesClouds()) RC_ASSERT(sameClouds(key->weather, was.weather));
        for (const Field field : allFields)
            if (was.states(field)) RC_ASSERT(sameValue(key->weather, was.weather, field));
    }
}

void checkPromise(const DocumentContents& after, const Promise& promise) {
    if (!promise.key) return;
    const WeatherKey* key = scenery::findKey(after, *promise.key);
    RC_ASSERT((key == nullptr) == promise.isGone);
    if (key) RC_ASSERT(key->time == promise.time);
    if (promise.weather) RC_ASSERT(sameConditions(key->weather, *promise.weather));
}

/// The game reaches each key at its hour, by the way that the preview shows, and through no emptier sky.
void checkAsGame(const DocumentContents& contents) {
    constexpr int samples = 12;
    constexpr Fraction halfAnOkta = 1.F / 16;
    scenery::EventPlayer game(contents, ReadingMode::AsGame);
    scenery::EventPlayer preview(contents, ReadingMode::Meant);
    Conditions from = contents.asGame.conditions;
    Seconds reached(0);
    for (const WeatherKey& key : keysOf(contents)) {
        RC_ASSERT(*key.begin() >= reached);
        const Fraction least = std::min(totalCoverOf(from), totalCoverOf(key.weather));
        for (int sample = 0; sample <= samples; ++sample) {
            const Seconds time = *key.begin() + key.length * sample / samples;
            game.playUntil(time);
            preview.playUntil(time);
            const Conditions& shown = game.cells().run().present();
            RC_ASSERT(sameConditions(shown, preview.cells().run().present()));
            RC_ASSERT(totalCoverOf(shown) > least - halfAnOkta);
        }
        RC_ASSERT(sameConditions(scenery::withoutTraces(game.cells().run().present()), key.weather));
        from = key.weather;
        reached = *key.time;
    }
}

void checkIsClean(const DocumentContents& contents) {
    for (const Diagnostic& each : contents.diagnostics) {
        RC_LOG() << nameOf(each.code) << '\n';
        RC_ASSERT(severityOf(each.code) == Severity::Note && each.code != EventCode::SkyEmptiesMidway);
    }
    std::optional<Span> last;
    for (const WeatherKey& key : keysOf(contents)) {
        if (!key.id.name.startsWith(u"weather_")) continue;
        RC_ASSERT(last < key.span);
        last = key.span;
    }
}

TEST(KeyProperties, AfterAnyEditsTheGamePlaysTheKeys) {
    const auto property = [] {
        const std::string original = anyStoryScenery();
        const auto document = documentOf(original);
        for (int count = 4 + anyBelow(10); count > 0; --count) {
            const DocumentContents before = document->contents();
            const std::string text = textOf(*document);
            const Result<Promise> promise = editAnyKey(*document);
            if (!promise) {
                RC_LOG() << nameOf(promise.error().code) << " in\n" << text << '\n';
                const std::vector<Code> fair{KeyCode::KeyHourTaken, KeyCode::KeyBeforeStart, KeyCode::KeyIsLegacy};
                RC_ASSERT(std::ranges::count(fair, promise.error().code) == 1);
                RC_ASSERT(textOf(*document) == text);
                continue;
            }
            RC_LOG() << textOf(*document) << "\n---\n";
            const auto reopened = documentOf(textOf(*document));
            RC_ASSERT(keysOf(reopened->contents()) == keysOf(document->contents()));
            checkPromise(reopened->contents(), *promise);
            checkOthersStateTheSame(before, reopened->contents(), *promise);
            checkAsGame(reopened->contents());
            checkIsClean(reopened->contents());
        }
        document->undo(document->takeReplacements());
        RC_ASSERT(textOf(*document) == original);
    };
    checkProperty(property, 150);
}

TEST(KeyProperties, TheGamePlaysAStoryThatIsWrittenAtOnce) {
    const auto property = [] {
        const auto document = documentOf(anyStoryScenery());
        std::vector<scenery::NewKey> story;
        Conditions weather;
        for (int index = 1; index <= 6; ++index) {
            weather.clouds = anyLayers();
            weather.visibility += 1000;
            weather.temperature = 3;
            weather = anyChangeOf(weather);
            weather.haze += 10;
            story.push_back({.time = Seconds(600 * index), .length = anyKeyLength(), .weather = weather});
        }
        RC_ASSERT(scenery::writeStory(*document, {}, story, scenery::TimedKeys::Replace).value_or(0) == story.size());
        RC_LOG() << textOf(*document);
        const auto reopened = documentOf(textOf(*document));
        for (std::size_t index = 0; index < story.size(); ++index) {
            const WeatherKey& key = keysOf(reopened->contents())[index];
            checkPromise(reopened->contents(), {key.id, story[index].time, story[index].weather});
        }
        checkAsGame(reopened->contents());
        checkIsClean(reopened->contents());
    };
    checkProperty(property, 100);
}

TEST(KeyProperties, ATextThatIsParsedOnceReadsAsItWouldAfresh) {
    checkProperty([] {
        std::vector<std::string> parts(1 + anyBelow(4));
        for (std::string& part : parts)
            part =
                anyOf({"noclouds", "clouds,cu,3", "clouds,ci,0.001", "visibility,900", "groundfog,30",
                       "groundfog_30_90", "precipitation,0.2", "precipitation,none", "precipitation", "cloudwind,400",
                       "temperature,3", "elevation,9", "transition,7", "metar,18010KT_4000_BR_11/10",
                       "metar,0300_FG_OVC002", "9999_RA", "humidity,80", "climate,fog", "haze,99999"});
        const std::string text = ascii::join(parts, ",");
        Conditions before = anyChangeOf(anyChangeOf({.dewPoint = 2}));
        tidy(before);
        const ReadingMode reading = anyBelow(2) == 0 ? ReadingMode::Meant : ReadingMode::AsGame;
        RC_LOG() << text;
        const scenery::CellReading once = scenery::ParsedCell(text).read(before, reading);
        const scenery::CellReading afresh = scenery::readCell(text, before, reading);
        RC_ASSERT(once.target == afresh.target);
        RC_ASSERT(once.transition == afresh.transition);
        RC_ASSERT(once.diagnostics == afresh.diagnostics);
    });
}

} // namespace
} // namespace welkin::test
