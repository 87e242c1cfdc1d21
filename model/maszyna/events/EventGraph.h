#pragma once

#include "model/maszyna/Scenery.h"

namespace welkin::scenery {

/// The events that can lead to a change of weather, tied together as the game ties them at `FirstInit`.
struct EventGraph {
    struct Event {
        MentionIndex::Found definition;
        std::size_t group = 0;
        std::optional<std::size_t> weatherEvent; ///< Among the document's.
        std::optional<std::size_t> nextNamesake;
        std::vector<MentionIndex::Found> calls;
        bool isAfterFirstInit = false;
        bool isDisabled = false;
        std::optional<std::string> missingCell;

        const Mention& link() const { return *definition.link; }
        /// Whether running it has any effect.
        bool acts() const { return !isDisabled && !isAfterFirstInit; }
    };

    /// The events of one name. Whatever sets them off reaches the first, and the others run with it.
    struct Group {
        std::optional<std::size_t> first;
        std::size_t size = 0;               ///< With the namesakes that the game throws away.
        std::vector<std::size_t> launchers; ///< Among the scenery's blocks.
        std::optional<Trigger> trigger;
        bool isMentioned = false; ///< By anything that is meant to set it off.
        bool isMentionedAfterFirstInit = false;
    };

    std::vector<Event> events; ///< Of one group, in their order in the scenery.
    std::vector<Group> groups;
    std::unordered_map<NameKey, std::size_t> groupOf;

    /// Follows the links backwards from the weather events, so the scenery's other events cost nothing.
    explicit EventGraph(const Scenery& scenery);
};

} // namespace welkin::scenery
