#pragma once

#include "model/maszyna/events/EventGraph.h"

namespace welkin::scenery {

/// When the game runs the events of a graph.
struct EventSchedule {
    struct Fate {
        std::optional<std::size_t> firstRun; ///< Of a weather event.
        Seconds spread{0};                   ///< The width of the range that the first run is drawn from.
        std::optional<Trigger> trigger;
    };

    std::vector<EventRun> runs;
    std::vector<Fate> fates;             ///< For each event of the graph.
    std::optional<Seconds> repeatsCutAt; ///< Set if there were too many to follow them all.
};

/// How long after the start the clock first shows the time of the launcher that is this block. Nothing if it never
/// does.
std::optional<Seconds> launchTime(const Scenery& scenery, std::size_t block);

EventSchedule scheduleOf(const EventGraph& graph, const Scenery& scenery);

} // namespace welkin::scenery
