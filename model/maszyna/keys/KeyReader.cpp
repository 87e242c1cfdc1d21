#include "model/maszyna/keys/KeyReader.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/maszyna/events/EventSchedule.h"
#include "model/maszyna/events/EventWords.h"
#include "model/maszyna/events/Traces.h"
#include "model/maszyna/events/WeatherCells.h"

#include <QHash>

namespace welkin::scenery {
namespace {

constexpr std::string_view stepSuffix = "_step";

/// The name of the key that an event of this name would be a step of.
std::optional<std::string_view> keyNameIn(std::string_view name) {
    while (!name.empty() && ascii::isDigit(name.back())) name.remove_suffix(1);
    if (!name.ends_with(stepSuffix)) return std::nullopt;
    return name.substr(0, name.size() - stepSuffix.size());
}

/// Plays the events once, as far as the last one's first run, and notes the weather before and after each key.
class KeyReader {
public:
    KeyReader(const Scenery& scenery, const DocumentContents& contents)
        : m_scenery(scenery), m_contents(contents), m_events(eventsOf(contents)), m_runs(eventRunsOf(contents)),
          m_blocks(scenery.blocksOf(Block::Kind::Event)), m_facts(m_events.size()), m_leadIns(m_events.size()) {}

    std::pair<WeatherKeys, LeadIns> read() {
        findRepeats();
        makeKeys();
        play();
        for (WeatherKey& key : m_keys) {
            if (m_events[key.event].firstRun)
                measure(key);
            else
                playAlone(key);
        }
        sortKeys();
        Seconds reached(0);
        for (WeatherKey& key : m_keys) {
            if (!key.time) break;
            if (key.length > Seconds(0) && sameTime(*key.begin(), reached + keyGap)) {
                m_leadIns[key.event].followsAtOnce = true;
                key.length += keyGap;
            }
            reached = std::max(reached, *key.time);
        }
        return {WeatherKeys{std::move(m_keys)}, LeadIns{std::move(m_leadIns)}};
    }

private:
    /// Of one event.
    struct Facts {
        std::size_t key = 0; ///< That it is, or is a step of.
        std::optional<Seconds> period;
        Seconds duration{0};
    };

    std::string_view nameOfEvent(std::size_t event) const { return m_blocks[event]->words[event::nameWord].text; }
    Seconds runOf(std::size_t event) const { return m_runs[*m_events[event].firstRun].time; }

    void findRepeats() {
        for (std::size_t index = 0; index < m_runs.size(); ++index) {
            const std::size_t event = m_runs[index].event;
            if (index != m_events[event].firstRun && !m_facts[event].period)
                m_facts[event].period = m_runs[index].time - runOf(event);
        }
    }

    bool isTimedText(std::size_t event) const {
        const WeatherChange& change = m_events[event].change;
        return m_events[event].firstRun && change.cell == WeatherChange::Cell::Metar && !change.adds;
    }

    void makeKeys() {
        std::unordered_map<NameKey, std::size_t> leaders;
        leaders.reserve(m_events.size());
        for (std::size_t event = 0; event < m_events.size(); ++event)
            if (isTimedText(event) && !keyNameIn(nameOfEvent(event)))
                leaders.try_emplace(keyOf(nameOfEvent(event)), event);

        std::vector<std::pair<std::size_t, std::size_t>> steps;
        QHash<QString, int> namesakes;
        namesakes.reserve(std::ssize(m_events));
        m_keys.reserve(m_events.size());
        for (std::size_t event = 0; event < m_events.size(); ++event) {
            const auto keyName = keyNameIn(nameOfEvent(event));
            const auto leader = keyName ? leaders.find(keyOf(*keyName)) : leaders.end();
            const bool runsOnce =
                m_events[event].delay < Seconds(0) && !m_facts[event].period && !m_events[event].trigger;
            if (leader != leaders.end() && isTimedText(event) && runsOnce) {
                steps.emplace_back(event, leader->second);
            } else {
                m_facts[event].key = m_keys.size();
                m_keys.push_back(keyOfEvent(event, namesakes[m_events[event].name]++));
            }
        }
        std::ranges::sort(steps, {}, [this](const auto& each) { return m_events[each.first].firstRun; });
        for (const auto& [step, leader] : steps) {
            m_facts[step].key = m_facts[leader].key;
            m_keys[m_facts[leader].key].steps.push_back(step);
        }
    }

    WeatherKey keyOfEvent(std::size_t index, int namesake) const {
        const WeatherEvent& event = m_events[index];
        WeatherKey key{.id = {event.name, namesake},
                       .timing = timingOf(index, namesake),
                       .trigger = event.trigger,
                       .period = m_facts[index].period,
                       .isLegacy = event.change.cell == WeatherChange::Cell::Legacy,
                       .overcast = event.change.overcast,
                       .fogRange = event.change.fogRange,
                       .adds = event.change.adds,
                       .span = event.span,
                       .event = index};
        if (const ParsedCell* text = textOf(m_contents, index)) {
            key.sources = text->sources();
            key.cloudsSource = text->cloudsSource();
            key.report = text->report();
        }
        const auto workOut = [&](std::initializer_list<Field> fields) {
            for (const Field field : fields) key.sources.at(static_cast<std::size_t>(field)) = Source::Atmo;
        };
        if (key.fogRange) workOut({Field::Visibility, Field::Haze, Field::FogThickness});
        if (key.overcast) {
            workOut({Field::PrecipitationKind, Field::PrecipitationIntensity});
            key.cloudsSource = Source::Atmo;
        }
        return key;
    }

    KeyTiming timingOf(std::size_t index, int namesake) const {
        const WeatherEvent& event = m_events[index];
        if (!event.firstRun) return event.trigger ? KeyTiming::OnDemand : KeyTiming::Never;
        if (event.delay < Seconds(0) || event.name.contains(u"onstart", Qt::CaseInsensitive))
            return KeyTiming::ByItself;
        // A launcher reaches only the first of a name, and the others run with that.
        if (namesake > 0) return KeyTiming::Multiple;
        return launcherOf(m_scenery, nameOfEvent(index), runOf(index)) ? KeyTiming::Launcher : KeyTiming::Multiple;
    }

    std::size_t firstLineOf(const WeatherKey& key) const {
        const bool stepIsFirst = !key.steps.empty() && m_events[key.steps[0]].firstRun < m_events[key.event].firstRun;
        return stepIsFirst ? key.steps[0] : key.event;
    }

    Seconds durationOf(std::size_t event, const WeatherCells& cells) const {
        if (m_events[event].change.cell == WeatherChange::Cell::Legacy) return Seconds(0);
        const ParsedCell* text = textOf(m_contents, event);
        return std::max(text && text->transition() ? *text->transition() : cells.seconds(), Seconds(0));
    }

    void play() {
        std::size_t end = 0;
        for (const WeatherEvent& event : m_events)
            if (event.firstRun) end = std::max(end, *event.firstRun + 1);
        EventPlayer player(m_contents, ReadingMode::Meant);
        Conditions before;
        while (player.nextRun() < end) {
            const std::size_t first = player.nextRun();
            before = player.cells().run().target();
            const CellReading cell = player.playFrame();
            for (std::size_t run = first; run < player.nextRun(); ++run)
                if (const std::size_t event = m_runs[run].event; m_events[event].firstRun == run)
                    noteRun(event, before, cell, player.cells());
        }
    }

    void noteRun(std::size_t event, const Conditions& before, const CellReading& cell, const WeatherCells& cells) {
        WeatherKey& key = m_keys[m_facts[event].key];
        LeadIn& leadIn = m_leadIns[key.event];
        const Conditions& after = cells.run().target();
        m_facts[event].duration = durationOf(event, cells);
        leadIn.emptiesSky |= std::ranges::count(cell.diagnostics, EventCode::SkyEmptiesMidway, &Diagnostic::code) > 0;
        if (event == key.event) key.weather = withoutTraces(after);
        if (event != firstLineOf(key)) return;
        leadIn.before = before;
        if (event != key.event && m_facts[event].duration == Seconds(0))
            leadIn.isOutOfDate = !sameClouds(withoutTraces(before), withoutTraces(after));
    }

    /// A key's change begins with the earliest of the steps that lead up to it without a break.
    void measure(WeatherKey& key) {
        Seconds begin = runOf(key.event);
        Seconds next = begin;
        key.time = begin + m_facts[key.event].duration;
        for (auto step = key.steps.rbegin(); step != key.steps.rend(); ++step) {
            const Seconds run = runOf(*step);
            const Seconds end = run + m_facts[*step].duration;
            if (run >= next || (!sameTime(end, next) && !sameTime(end + stepGap, next))) {
                m_leadIns[key.event].isOutOfDate = true;
                break;
            }
            if (end > run) begin = run;
            next = run;
        }
        key.length = *key.time - begin;
        if (!key.steps.empty() && m_leadIns[key.event].emptiesSky) m_leadIns[key.event].isOutOfDate = true;
    }

    void playAlone(WeatherKey& key) {
        WeatherCells cells(m_contents, ReadingMode::Meant);
        m_leadIns[key.event].before = cells.run().target();
        cells.write(m_events[key.event].change, textOf(m_contents, key.event));
        cells.update();
        key.weather = withoutTraces(cells.run().target());
        key.length = durationOf(key.event, cells);
    }

    void sortKeys() {
        const auto placeOf = [this](const WeatherKey& key) {
            return std::pair(key.begin().value_or(Seconds::max()), m_events[key.event].firstRun.value_or(key.event));
        };
        if (!std::ranges::is_sorted(m_keys, {}, placeOf)) std::ranges::sort(m_keys, {}, placeOf);
    }

    const Scenery& m_scenery;
    const DocumentContents& m_contents;
    const std::vector<WeatherEvent>& m_events;
    const std::vector<EventRun>& m_runs;
    std::vector<const Block*> m_blocks;
    std::vector<Facts> m_facts;
    std::vector<LeadIn> m_leadIns;
    std::vector<WeatherKey> m_keys;
};

} // namespace

void readKeys(const Scenery& scenery, DocumentContents& contents) {
    if (eventsOf(contents).empty()) return;
    auto [keys, leadIns] = KeyReader(scenery, contents).read();
    contents.setPart(std::move(keys));
    contents.setPart(std::move(leadIns));
}

std::string stepName(std::string_view keyName, std::size_t step) {
    return std::string(keyName).append(stepSuffix).append(step > 0 ? std::to_string(step + 1) : "");
}

Seconds firstRunOf(const DocumentContents& contents, std::size_t event) {
    return eventRunsOf(contents).at(eventsOf(contents).at(event).firstRun.value()).time;
}

std::optional<std::size_t> launcherOf(const Scenery& scenery, std::string_view name, Seconds run) {
    const std::vector<MentionIndex::Found> links = scenery.links().find(keyOf(name));
    const auto definition = std::ranges::find_if(links, [](const auto& each) { return each.link->definesEvent(); });
    if (definition == links.end()) return std::nullopt;
    const Seconds setOffAt = run - Seconds(std::abs(definition->link->delay) + definition->link->randomDelay / 2);
    for (const MentionIndex::Found& each : links) {
        if (each.link->kind != Mention::Kind::Launcher) continue;
        const std::optional<Seconds> time = launchTime(scenery, each.block);
        if (time && sameTime(*time, setOffAt)) return each.block;
    }
    return std::nullopt;
}

bool sameTime(Seconds one, Seconds other) {
    // Delays are written in single precision.
    return std::chrono::abs(one - other) < Seconds(0.05);
}

QString hourTextOf(const DocumentContents& contents, Seconds sinceStart) {
    return fromUtf8(clockText(wrappedToDay(contents.start.timeOfDay.value_or(Seconds(0)) + sinceStart)));
}

} // namespace welkin::scenery
