#include "model/maszyna/events/EventGraph.h"

#include "model/maszyna/events/EventWords.h"

namespace welkin::scenery {
namespace {

class GraphBuilder {
public:
    GraphBuilder(const Scenery& scenery, EventGraph& graph)
        : m_scenery(scenery), m_graph(graph),
          m_firstInit(static_cast<std::size_t>(
              std::ranges::find(scenery.blocks(), Block::Kind::FirstInit, &Block::kind) - scenery.blocks().begin())) {}

    void build() {
        const std::vector<Block>& blocks = m_scenery.blocks();
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            if (blocks[block].kind != Block::Kind::Event) continue;
            m_weatherBlocks.push_back(block);
            want(keyOf(blocks[block].words[event::nameWord].text));
        }
        // Reading a group adds the names of its callers.
        for (std::size_t group = 0; group < m_names.size(); ++group) readGroup(group);
        for (EventGraph::Event& each : m_graph.events) {
            each.calls = std::move(m_callsOf[each.definition.link]);
            std::ranges::sort(each.calls);
        }
    }

private:
    void want(NameKey name) {
        if (m_graph.groupOf.try_emplace(name, m_names.size()).second) m_names.push_back(name);
    }

    void readGroup(std::size_t index) {
        EventGraph::Group group;
        for (const MentionIndex::Found& found : m_scenery.links().find(m_names[index])) {
            if (found.link->definesEvent())
                addEvent(found, group, index);
            else if (found.link->kind != Mention::Kind::Cell)
                addMention(found, group);
        }
        m_graph.groups.push_back(std::move(group));
    }

    void addMention(const MentionIndex::Found& found, EventGraph::Group& group) {
        const Mention& link = *found.link;
        group.isMentioned = true;
        if (found.block > m_firstInit) {
            group.isMentionedAfterFirstInit = true;
        } else if (link.kind == Mention::Kind::Launcher) {
            group.launchers.push_back(found.block);
        } else if (link.kind == Mention::Kind::Call) {
            const Mention* caller = found.link - link.callNumber;
            m_callsOf[caller].push_back(found);
            want(caller->name);
        } else if (!group.trigger) {
            group.trigger = link.trigger;
        }
    }

    void addEvent(const MentionIndex::Found& found, EventGraph::Group& group, std::size_t groupIndex) {
        const Mention& link = *found.link;
        std::vector<EventGraph::Event>& events = m_graph.events;
        EventGraph::Event added{
            .definition = found, .group = groupIndex, .isAfterFirstInit = found.block > m_firstInit};
        if (link.kind == Mention::Kind::WeatherEvent) {
            added.weatherEvent = std::ranges::lower_bound(m_weatherBlocks, found.block) - m_weatherBlocks.begin();
            added.missingCell = missingCellOf(m_scenery.blocks()[found.block]);
        }
        // At `FirstInit` the game enables every `multiple` again.
        added.isDisabled = added.missingCell || (link.isIgnored && link.kind != Mention::Kind::Multiple);
        ++group.size;
        if (!group.first) {
            group.first = events.size();
            if (link.trigger) group.trigger = link.trigger;
        } else if (link.dropsNamesakes) {
            added.isDisabled = true;
        } else {
            events.back().nextNamesake = events.size();
            EventGraph::Event& first = events[*group.first];
            const bool isEnabledAgain = first.link().kind == Mention::Kind::Multiple && !added.isAfterFirstInit;
            if (!m_scenery.settings().joinsNamesakes && !isEnabledAgain) first.isDisabled = true;
        }
        events.push_back(std::move(added));
    }

    std::optional<std::string> missingCellOf(const Block& block) {
        if (m_scenery.isPartOfScenery()) return std::nullopt;
        for (const std::string_view cell : event::cellsIn(block.words[event::cellsWord].text))
            if (!hasCell(keyOf(cell))) return std::string(cell);
        return std::nullopt;
    }

    bool hasCell(NameKey name) {
        const auto isCell = [this](const MentionIndex::Found& found) {
            return found.link->kind == Mention::Kind::Cell && found.block <= m_firstInit;
        };
        const auto [known, isNew] = m_cells.try_emplace(name);
        if (isNew) known->second = std::ranges::any_of(m_scenery.links().find(name), isCell);
        return known->second;
    }

    const Scenery& m_scenery;
    EventGraph& m_graph;
    std::size_t m_firstInit;
    std::vector<std::size_t> m_weatherBlocks;
    std::vector<NameKey> m_names;
    std::unordered_map<const Mention*, std::vector<MentionIndex::Found>> m_callsOf;
    std::unordered_map<NameKey, bool> m_cells{{keyOf(event::metarCell), true},
                                              {keyOf(event::legacyCell), true},
                                              {keyOf("__simulation.time"), true},
                                              {keyOf("__simulation.date"), true},
                                              {keyOf("none"), true}};
};

} // namespace

EventGraph::EventGraph(const Scenery& scenery) {
    GraphBuilder(scenery, *this).build();
}

} // namespace welkin::scenery
