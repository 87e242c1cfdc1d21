#pragma once

#include "model/maszyna/events/Mention.h"

#include <unordered_map>

namespace welkin::scenery {

/// Finds the links of a scenery by name. Nothing is indexed until a name is first asked for, and after an edit only
/// the tables that are new: the entries of those that have gone stay, unused, until the index is full.
class MentionIndex {
public:
    struct Found {
        std::size_t table;
        const Mention* link;
        std::size_t block; ///< How many of the scenery's blocks stand before the link, which makes it its own block.

        /// By their order in the scenery.
        auto operator<=>(const Found&) const = default;
    };

    void setTables(std::vector<LinkTable> tables);
    /// In their order in the scenery.
    std::vector<Found> find(NameKey name) const;
    bool definesEvent(NameKey name) const;

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    /// A table that has been indexed.
    struct Slot {
        std::shared_ptr<const Links> links;
        std::optional<std::size_t> table; ///< Nothing once it has gone from the scenery.
    };

    /// An entry of a hash table with chaining.
    struct Node {
        std::uint32_t next;
        std::uint32_t slot;
        std::uint32_t link;
    };

    void update() const;
    void add(std::size_t table) const;

    std::vector<LinkTable> m_tables;
    mutable bool m_isUpToDate = false;
    mutable std::vector<Slot> m_slots;
    mutable std::unordered_map<const Links*, std::size_t> m_slotOf;
    mutable std::vector<std::uint32_t> m_buckets;
    mutable std::vector<Node> m_nodes;
};

} // namespace welkin::scenery
