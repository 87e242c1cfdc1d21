#include "model/maszyna/events/MentionIndex.h"

#include <bit>

namespace welkin::scenery {
namespace {

std::size_t bucketOf(NameKey name, std::size_t powerOfTwo) {
    return (name ^ (name >> 32)) & (powerOfTwo - 1);
}

} // namespace

void MentionIndex::setTables(std::vector<LinkTable> tables) {
    m_tables = std::move(tables);
    m_isUpToDate = false;
}

std::vector<MentionIndex::Found> MentionIndex::find(NameKey name) const {
    if (!m_isUpToDate) update();
    std::vector<Found> found;
    for (std::uint32_t at = m_buckets[bucketOf(name, m_buckets.size())]; at != none; at = m_nodes[at].next) {
        const Slot& slot = m_slots[m_nodes[at].slot];
        const Mention& link = (*slot.links)[m_nodes[at].link];
        if (slot.table && link.name == name)
            found.push_back({*slot.table, &link, m_tables[*slot.table].firstBlock + link.blocksBefore});
    }
    std::ranges::sort(found);
    return found;
}

bool MentionIndex::definesEvent(NameKey name) const {
    return std::ranges::any_of(find(name), [](const Found& each) { return each.link->definesEvent(); });
}

void MentionIndex::update() const {
    std::size_t all = 0;
    std::size_t fresh = 0;
    for (const LinkTable& table : m_tables) {
        all += table.links->size();
        if (!m_slotOf.contains(table.links.get())) fresh += table.links->size();
    }
    if (m_nodes.size() + fresh >= m_buckets.size()) {
        m_slots.clear();
        m_slotOf.clear();
        m_nodes.clear();
        m_buckets.assign(std::bit_ceil(all + all / 2 + 1024), none);
    }
    for (Slot& slot : m_slots) slot.table.reset();
    for (std::size_t table = 0; table < m_tables.size(); ++table) {
        const auto known = m_slotOf.find(m_tables[table].links.get());
        if (known == m_slotOf.end())
            add(table);
        else
            m_slots[known->second].table = table;
    }
    m_isUpToDate = true;
}

void MentionIndex::add(std::size_t table) const {
    const std::shared_ptr<const Links>& links = m_tables[table].links;
    const auto slot = static_cast<std::uint32_t>(m_slots.size());
    m_slots.push_back({links, table});
    m_slotOf[links.get()] = slot;
    for (std::uint32_t index = 0; index < links->size(); ++index) {
        std::uint32_t& head = m_buckets[bucketOf((*links)[index].name, m_buckets.size())];
        m_nodes.push_back({head, slot, index});
        head = static_cast<std::uint32_t>(m_nodes.size() - 1);
    }
}

} // namespace welkin::scenery
