#include "model/maszyna/keys/KeyEdit.h"
#include "model/viewing/timeline/ViewState.h"
#include "tests/support/LargeScenery.h"

#include <benchmark/benchmark.h>

#include <random>

namespace welkin::test {
namespace {

using namespace std::chrono_literals;

/// Half-hourly reports, of which nearly each brings other clouds.
std::vector<scenery::NewKey> madeUpStory(int count) {
    std::mt19937 random(1);
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return std::string(choices.begin()[random() % choices.size()]);
    };
    std::vector<scenery::NewKey> story;
    for (int index = 1; index <= count; ++index) {
        const std::string report = "EPWA " + std::to_string(100 + index % 25 * 10) +
                                   std::to_string(10 + random() % 30) + "KT " + pick({"9999 ", "4000 -RA ", "6000 "}) +
                                   pick({"FEW0", "SCT0", "BKN0", "OVC0"}) + std::to_string(10 + random() % 50) +
                                   pick({"", " SCT090", " BKN220"}) + " 12/08 Q1013";
        story.push_back({.time = index * 30min, .report = report});
    }
    return story;
}

using DragStep = Outcome (*)(Document& document, const scenery::WeatherKey& key, int step);

/// One step as the studio makes it: the last is undone, the edit is made anew, and a Moment of the story's end is taken
/// from a new timeline.
void dragAmong500Keys(benchmark::State& state, DragStep drag) {
    const Folder folder;
    const auto document = std::move(openDocument(writeLargeScenery(folder, 40, SectionAt::Top)).value());
    scenery::writeStory(*document, {}, madeUpStory(500), scenery::TimedKeys::Refuse).value();
    document->takeReplacements();
    const scenery::WeatherKey key = scenery::keysOf(document->contents()).at(250);
    state.counters["events"] = static_cast<double>(scenery::eventsOf(document->contents()).size());
    int step = 0;
    for ([[maybe_unused]] auto each : state) {
        document->undo(document->takeReplacements());
        step = step % 50 + 1;
        if (!drag(*document, key, step)) state.SkipWithError("the edit was refused");
        const WorldTimeline worldTimeline =
            std::move(WorldTimeline::of(document->contents(), {}, Date(2027y / 6 / 21) + Seconds(12h)).value());
        const Instant end = worldTimeline.start() + scenery::storyLength(document->contents());
        benchmark::DoNotOptimize(makeShot(worldTimeline, {.time = end, .weather = worldTimeline.usualWeather()}));
    }
}

Outcome dragTime(Document& document, const scenery::WeatherKey& key, int step) {
    return scenery::moveKey(document, key.id, *key.time + step * 61s);
}

SkyEdit draggingCover(int step) {
    return [=](EditableSky& target) {
        Conditions wanted = target.conditions();
        wanted.clouds.at(0).coverage = static_cast<Fraction>(step) / 51;
        return target.setWeather(wanted);
    };
}

Outcome dragKeysCover(Document& document, const scenery::WeatherKey& key, int step) {
    return scenery::editKey(document, key.id, draggingCover(step));
}

Outcome dragStartsCover(Document& document, const scenery::WeatherKey& /*key*/, int step) {
    return document.editSky(draggingCover(step));
}

BENCHMARK_CAPTURE(dragAmong500Keys, , dragTime)->Name("Keys/Drag/Time")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragAmong500Keys, , dragKeysCover)->Name("Keys/Drag/Cover")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragAmong500Keys, , dragStartsCover)->Name("Keys/Drag/StartingCover")->Unit(benchmark::kMillisecond);

void write1500Keys(benchmark::State& state) {
    const Folder folder;
    const QString path = writeLargeScenery(folder, 40, SectionAt::Top);
    const std::vector<scenery::NewKey> story = madeUpStory(1500);
    for ([[maybe_unused]] auto each : state) {
        state.PauseTiming();
        const auto document = std::move(openDocument(path).value());
        if (state.range() > 0)
            scenery::writeStory(*document, {}, madeUpStory(1500), scenery::TimedKeys::Refuse).value();
        state.ResumeTiming();
        if (!scenery::writeStory(*document, {}, story, scenery::TimedKeys::Replace))
            state.SkipWithError("the story was refused");
    }
}
BENCHMARK(write1500Keys)
    ->Name("Keys/Write1500")
    ->ArgName("replacing")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace welkin::test
