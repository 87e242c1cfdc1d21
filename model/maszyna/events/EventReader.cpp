#include "model/maszyna/events/EventReader.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/maszyna/MissingIncludes.h"
#include "model/maszyna/events/BrokenEvent.h"
#include "model/maszyna/events/EventChecks.h"
#include "model/maszyna/events/EventWords.h"
#include "model/maszyna/events/WeatherCells.h"

#include <cassert>

namespace welkin::scenery {
namespace {

WeatherEvent readEvent(const Block& block, bool mayHaveParameters, const DiagnosticSink& sink) {
    const Tokens& words = block.words;
    // An include that is opened by itself has nothing in place of its parameters.
    const auto isGiven = [=](const Token& word) {
        const bool isParameter = mayHaveParameters && word.text.find("(p") != std::string::npos;
        return word.text != "*" && !isParameter;
    };
    const auto value = [&](std::size_t place) {
        return isGiven(words[place]) ? std::optional(sink.numberIn(words[place])) : std::nullopt;
    };
    const std::string& cells = words[event::cellsWord].text;
    const std::optional<float> firstValue = value(event::textWord + 1);
    WeatherChange change{.cell = WeatherChange::Cell::Legacy, .adds = words[event::typeWord].is("addvalues")};
    if (event::listsCell(cells, event::legacyCell)) {
        change.overcast = firstValue;
        change.fogRange = value(event::textWord + 2);
    }
    if (event::listsCell(cells, event::metarCell)) {
        change.cell = WeatherChange::Cell::Metar;
        change.seconds = firstValue;
        if (isGiven(words[event::textWord])) change.text = words[event::textWord].text;
    }
    const Token& name = words[event::nameWord];
    return {sink.excerpt(name.text, name.span.file), Seconds(value(event::delayWord).value_or(0)), change,
            block.opener.span.through(words.back().span)};
}

EventTexts textsOf(const std::vector<WeatherEvent>& events, ParsedCellCache& cache) {
    EventTexts texts;
    texts.ofEvent.reserve(events.size());
    for (const WeatherEvent& event : events)
        texts.ofEvent.push_back(event.change.text ? cache.parsed(*event.change.text) : nullptr);
    cache.prune(events.size());
    return texts;
}

/// What may set off an event that nothing in the scenery's own text does.
std::optional<Trigger> unseenTrigger(const Scenery& scenery, const DocumentContents& contents) {
    if (scenery.isPartOfScenery()) return Trigger::Includer;
    if (scenery.lastOf(Block::Kind::Script)) return Trigger::Script;
    if (lacksIncludes(contents.diagnostics)) return Trigger::MissingInclude;
    return std::nullopt;
}

void scheduleEvents(const Scenery& scenery, std::vector<WeatherEvent> events, DocumentContents& contents,
                    const DiagnosticSink& sink) {
    const EventGraph graph(scenery);
    const EventSchedule schedule = scheduleOf(graph, scenery);
    const std::optional<Trigger> unseen = unseenTrigger(scenery, contents);

    for (std::size_t index = 0; index < graph.events.size(); ++index) {
        const EventGraph::Event& each = graph.events[index];
        if (!each.weatherEvent) continue;
        WeatherEvent& read = events[*each.weatherEvent];
        read.firstRun = schedule.fates[index].firstRun;
        read.trigger = schedule.fates[index].trigger;
        const bool hasOwnTrigger = each.link().runsOnStart || graph.groups[each.group].isMentionedAfterFirstInit;
        if (!read.firstRun && !read.trigger && each.acts() && !hasOwnTrigger) read.trigger = unseen;
    }
    assert(std::ranges::is_sorted(schedule.runs, {}, &EventRun::time));
    contents.setPart(WeatherEvents{std::move(events), schedule.runs});
    checkSchedule(scenery, graph, schedule, contents, sink);
}

/// Judges each text from the weather that the game has when it is written.
class TextChecker {
public:
    TextChecker(std::vector<const Block*> blocks, const DocumentContents& contents, const DiagnosticSink& sink)
        : m_blocks(std::move(blocks)), m_contents(contents), m_sink(sink), m_judged(m_blocks.size()) {}

    void run() {
        EventPlayer player(m_contents, ReadingMode::Meant);
        const std::size_t end = runsToJudge();
        while (player.nextRun() < end) {
            const std::size_t first = player.nextRun();
            const CellReading cell = player.playFrame();
            // The frame's last text is the one that was read.
            for (std::size_t run = player.nextRun(); run-- > first;) {
                const std::size_t index = eventRunsOf(m_contents)[run].event;
                if (!eventsOf(m_contents)[index].change.text) continue;
                report(index, cell);
                break;
            }
        }
        for (std::size_t index = 0; index < m_blocks.size(); ++index)
            if (m_judged[index] == Judged::No && eventsOf(m_contents)[index].change.text) judgeFromStart(index);
    }

private:
    enum class Judged { No, Yes, AndEmptiesSky };

    /// Each event's first run, and its second on the first day, which in a loop comes from another weather.
    std::size_t runsToJudge() const {
        std::vector<int> counts(m_blocks.size());
        std::size_t end = 0;
        for (std::size_t index = 0; index < eventRunsOf(m_contents).size(); ++index) {
            const EventRun& run = eventRunsOf(m_contents)[index];
            const int count = ++counts[run.event];
            if (count == 1 || (count == 2 && run.time < wholeDay)) end = index + 1;
        }
        return end;
    }

    void judgeFromStart(std::size_t index) {
        WeatherChange change = eventsOf(m_contents)[index].change;
        // Any earlier event may have left a duration.
        if (!change.seconds) change.seconds = 1;
        WeatherCells cells(m_contents, ReadingMode::Meant);
        cells.write(change, textOf(m_contents, index));
        report(index, cells.update());
    }

    void report(std::size_t index, const CellReading& cell) {
        const Token& word = m_blocks[index]->words[event::textWord];
        const Judged before = m_judged[index];
        if (before == Judged::AndEmptiesSky) return;
        m_judged[index] = Judged::Yes;
        if (before == Judged::No && word.cutByComment) m_sink.add({ReportCode::CutByComment, word.span});
        const bool canRepair =
            cell.repaired != word.text && !word.substituted && !eventsOf(m_contents)[index].change.adds;
        for (Diagnostic diagnostic : cell.diagnostics) {
            if (diagnostic.code == EventCode::SkyEmptiesMidway)
                m_judged[index] = Judged::AndEmptiesSky;
            else if (before != Judged::No)
                continue;
            diagnostic.span = word.span;
            if (canRepair && isRepair(diagnostic.code)) diagnostic.fix = {{word.span, cellWord(cell.repaired)}};
            m_sink.add(std::move(diagnostic));
        }
    }

    std::vector<const Block*> m_blocks;
    const DocumentContents& m_contents;
    const DiagnosticSink& m_sink;
    std::vector<Judged> m_judged;
};

} // namespace

void readEvents(const Scenery& scenery, DocumentContents& contents, const DiagnosticSink& sink) {
    for (const Block* block : scenery.blocksOf(Block::Kind::BrokenEvent)) reportBrokenEvent(*block, sink);
    std::vector<const Block*> blocks = scenery.blocksOf(Block::Kind::Event);
    if (blocks.empty()) return;
    const bool mayHaveParameters = scenery.isPartOfScenery();
    std::vector<WeatherEvent> events;
    events.reserve(blocks.size());
    for (const Block* block : blocks) events.push_back(readEvent(*block, mayHaveParameters, sink));
    contents.setPart(textsOf(events, scenery.parsedCells()));
    scheduleEvents(scenery, std::move(events), contents, sink);
    TextChecker(std::move(blocks), contents, sink).run();
}

} // namespace welkin::scenery
