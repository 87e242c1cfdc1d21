#include "model/maszyna/events/EventChecks.h"

#include "model/base/diagnostics/codes/EventCodes.h"
#include "model/base/text/Lines.h"
#include "model/base/text/Numbers.h"
#include "model/maszyna/SectionNames.h"
#include "model/maszyna/events/EventWords.h"
#include "model/section/Lexer.h"
#include "model/section/Placement.h"

namespace welkin::scenery {
namespace {

QString wholeNumberText(double value) {
    return QString::number(value, 'f', 0);
}

void checkLauncherTime(const Token& time, const DiagnosticSink& sink) {
    const std::optional<float> number = parseNumber(time.text);
    const std::optional<Seconds> meant = clockMeantBy(time.text);
    // `850.0` is a sound time, and `8.00` is a slip for `0800`.
    const bool isParted = meant && !ascii::allDigits(time.text);
    if (number && !isParted && *number < 2400 && std::fmod(*number, 100.F) < 60) return;
    Edit fix;
    // Midnight cannot be written: 0 stands for no time at all.
    if (isParted && wrappedToDay(*meant) > Seconds(0)) fix = {{time.span, clockText(*meant).erase(2, 1)}};
    sink.about(time, EventCode::BadLauncherTime, fix);
}

class ScheduleChecker {
public:
    ScheduleChecker(const Scenery& scenery, const EventGraph& graph, const DiagnosticSink& sink)
        : m_scenery(scenery), m_graph(graph), m_sink(sink) {
        const std::vector<const Block*> inits = scenery.blocksOf(Block::Kind::FirstInit);
        if (!inits.empty()) m_firstInit = &inits.front()->opener;
    }

    void check(std::size_t index, const EventSchedule& schedule, const WeatherEvent& read) const {
        const EventGraph::Event& event = m_graph.events[index];
        const EventGraph::Group& group = m_graph.groups[event.group];
        const Block& block = m_scenery.blocks()[event.definition.block];
        const Token& name = block.words[event::nameWord];
        // An include's parameter that is left out is the usual way to switch an event off.
        if (event.link().isIgnored && name.substituted) return;
        const bool isNameTaken =
            group.size > 1 && (!m_scenery.settings().joinsNamesakes || event.link().dropsNamesakes);

        if (event.isAfterFirstInit)
            m_sink.about(name, EventCode::EventAfterFirstInit, moveAboveFirstInit(block));
        else if (event.link().isIgnored)
            m_sink.about(name, EventCode::EventNameIgnored);
        else if (event.missingCell)
            reportMissingCell(block.words[event::cellsWord], *event.missingCell);
        else if (isNameTaken)
            m_sink.about(name, EventCode::EventNameTaken, renaming(name, index - *group.first));
        else if (!read.firstRun && !read.trigger)
            reportNeverSetOff(event, block);

        if (read.trigger) m_sink.about(name, noteOn(*read.trigger));
        if (const Seconds spread = schedule.fates[index].spread; spread > Seconds(0)) {
            const Seconds middle = schedule.runs[*read.firstRun].time;
            m_sink.add({EventCode::EventRandomDelay,
                        name.span,
                        {read.name, wholeNumberText((middle - spread / 2).count()),
                         wholeNumberText((middle + spread / 2).count())}});
        }
    }

private:
    void reportMissingCell(const Token& cells, const std::string& cell) const {
        m_sink.add({EventCode::EventCellMissing, cells.span, {m_sink.excerpt(cell, cells.span.file)}});
    }

    void reportNeverSetOff(const EventGraph::Event& event, const Block& block) const {
        const EventGraph::Group& group = m_graph.groups[event.group];
        const Token& name = block.words[event::nameWord];
        const Token& delay = block.words[event::delayWord];
        // Where something is meant to set it off, the fault lies there.
        Edit fix;
        if (!group.isMentioned && !delay.substituted)
            fix = {{delay.span, '-' + numberText(event.link().delay > 0 ? event.link().delay : 1)}};
        if (event.link().runsOnStart && event.link().isInstant)
            m_sink.about(name, EventCode::EventAddsTooEarly, fix);
        else if (group.isMentionedAfterFirstInit)
            m_sink.about(name, EventCode::TriggerAfterFirstInit);
        else
            m_sink.about(name, EventCode::EventNeverSetOff, fix);
    }

    /// The first of a name keeps it.
    Edit renaming(const Token& name, std::size_t namesakesBefore) const {
        const std::string renamed = name.text + '_' + std::to_string(namesakesBefore + 1);
        if (namesakesBefore == 0 || m_scenery.links().definesEvent(keyOf(renamed))) return {};
        return {{name.span, asWord(renamed)}};
    }

    Edit moveAboveFirstInit(const Block& block) const {
        const auto isInRoot = [](const Token& word) { return word.span.file == FileId::Root; };
        if (!block.closer || !isInRoot(*block.closer) || !isInRoot(block.opener) || !isInRoot(*m_firstInit)) return {};
        const Sources& sources = m_scenery.sources();
        const Token whole{.span = block.opener.span.through(block.closer->span)};
        Edit fix = removal(sources, std::span(&whole, 1));
        const std::string_view lineBreak = lines::breakAt(sources.bytes(FileId::Root), m_firstInit->span.begin);
        fix.push_back({m_firstInit->span.front(), std::string(sources.bytes(whole.span)).append(lineBreak)});
        return fix;
    }

    const Scenery& m_scenery;
    const EventGraph& m_graph;
    const DiagnosticSink& m_sink;
    const Token* m_firstInit = nullptr;
};

/// The game looks at a cell once a frame, so of two texts in one frame it sees the later.
void checkSharedFrames(const DocumentContents& contents, const DiagnosticSink& sink) {
    const WeatherEvent* written = nullptr;
    std::vector<bool> isReported(eventsOf(contents).size());
    for (const EventRun& run : eventRunsOf(contents)) {
        const WeatherEvent& event = eventsOf(contents)[run.event];
        if (!run.sharesFrame) written = nullptr;
        if (!event.change.text || event.change.adds) continue;
        if (written && written->change.text != event.change.text && !isReported[written - eventsOf(contents).data()]) {
            isReported[written - eventsOf(contents).data()] = true;
            sink.add({EventCode::EventOverwritten, written->span, {written->name, event.name}});
        }
        written = &event;
    }
}

} // namespace

void checkSchedule(const Scenery& scenery, const EventGraph& graph, const EventSchedule& schedule,
                   const DocumentContents& contents, const DiagnosticSink& sink) {
    const ScheduleChecker checker(scenery, graph, sink);
    for (std::size_t index = 0; index < graph.events.size(); ++index)
        if (const auto read = graph.events[index].weatherEvent)
            checker.check(index, schedule, eventsOf(contents)[*read]);
    for (const EventGraph::Group& group : graph.groups)
        for (const std::size_t block : group.launchers) checkLauncherTime(scenery.blocks()[block].words[0], sink);
    checkSharedFrames(contents, sink);
    if (schedule.repeatsCutAt && !eventRunsOf(contents).empty())
        sink.add({EventCode::EventRepeatsCut,
                  eventsOf(contents)[eventRunsOf(contents).back().event].span,
                  {wholeNumberText(*schedule.repeatsCutAt / std::chrono::minutes(1))}});
}

Code noteOn(Trigger trigger) {
    switch (trigger) {
    case Trigger::Train: return EventCode::EventSetOffByTrain;
    case Trigger::Player: return EventCode::EventSetOffByPlayer;
    case Trigger::Camera: return EventCode::EventSetOffNearCamera;
    case Trigger::Condition: return EventCode::EventSetOffByCondition;
    case Trigger::Script: return EventCode::EventSetOffByScript;
    case Trigger::MissingInclude: return EventCode::EventSetOffByMissingInclude;
    case Trigger::Includer: break;
    }
    return EventCode::EventSetOffByIncluder;
}

} // namespace welkin::scenery
