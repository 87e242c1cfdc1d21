#include "model/maszyna/events/Traces.h"
#include "model/maszyna/events/WeatherCells.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/WeatherChanges.h"
#include "model/viewing/timeline/KeyWording.h"

#include <set>

namespace welkin::review {
namespace {

bool runTheSameEvents(const DocumentContents& before, const DocumentContents& after) {
    return std::ranges::equal(scenery::eventRunsOf(before), scenery::eventRunsOf(after),
                              [&](const auto& one, const auto& other) {
                                  return one.time == other.time && scenery::eventsOf(before)[one.event].change ==
                                                                       scenery::eventsOf(after)[other.event].change;
                              });
}

/// The middle and the end of each change on either side.
std::set<Seconds> tellingTimes(const DocumentContents& before, const DocumentContents& after) {
    std::set<Seconds> times;
    for (const DocumentContents* side : {&before, &after}) {
        for (const auto& run : scenery::eventRunsOf(*side)) {
            const Seconds length(std::max(scenery::eventsOf(*side)[run.event].change.seconds.value_or(60), 1.F));
            times.insert({run.time + length / 2, run.time + length});
        }
    }
    return times;
}

/// Both sides' events, played in step.
class TwoStories {
public:
    TwoStories(const ChangeList& list, ReadingMode reading)
        : m_before(list.before().contents(), reading), m_after(list.after().contents(), reading),
          m_air(list.after().contents().air()) {}

    std::vector<WeatherValueChange> changesAt(Seconds time) {
        m_before.playUntil(time);
        m_after.playUntil(time);
        Conditions before = scenery::withoutTraces(m_before.cells().run().present());
        const Conditions after = scenery::withoutTraces(m_after.cells().run().present());
        // A layer that grows from a trace has that much more cover on its way.
        for (std::size_t layer = 0; layer < std::min(before.clouds.size(), after.clouds.size()); ++layer)
            if (std::abs(before.clouds[layer].coverage - after.clouds[layer].coverage) < 2 * scenery::traceCover)
                before.clouds[layer].coverage = after.clouds[layer].coverage;
        return weatherChanges(before, after, m_air);
    }

private:
    scenery::EventPlayer m_before;
    scenery::EventPlayer m_after;
    Celsius m_air;
};

} // namespace

/// Keys do not tell all: a step may be missing, or the game may misread an event's text. The first sign is enough.
void compareStory(ChangeList& list, Explained explained) {
    const DocumentContents& before = list.before().contents();
    const DocumentContents& after = list.after().contents();
    if (runTheSameEvents(before, after)) return;
    const Seconds start = after.start.timeOfDay.value_or(Seconds(0));
    TwoStories meant(list, ReadingMode::Meant);
    TwoStories asGame(list, ReadingMode::AsGame);
    for (const Seconds time : tellingTimes(before, after)) {
        std::vector changes = meant.changesAt(time);
        const bool isMeant = !changes.empty();
        if (isMeant ? explained.asMeant : explained.asGame) continue;
        if (!isMeant) changes = asGame.changesAt(time);
        if (changes.empty()) continue;
        const QString name = isMeant ? QCoreApplication::translate("Changes", "Weather at %1")
                                     : QCoreApplication::translate("Changes", "Weather at %1, as the game reads it");
        const Subject subject{
            name.arg(KeyWording::clock(LocalTime(start), time)),
            isMeant ? "story" : "story.asGame",
            {},
            Sight{.hour = start + time, .reading = isMeant ? ReadingMode::Meant : ReadingMode::AsGame}};
        for (const WeatherValueChange& each : changes) list.changed(subject, each);
        return;
    }
}

} // namespace welkin::review
