#include "model/open77/lua/language/Table.h"

namespace welkin::lua {

std::size_t Fields::indexOf(const Datum& key) const {
    if (m_index.empty()) {
        const auto found = std::ranges::find(m_fields, key, [](const Field& each) { return each.key.datum; });
        return static_cast<std::size_t>(found - m_fields.begin());
    }
    const auto found = m_index.find(key);
    return found == m_index.end() ? m_fields.size() : found->second;
}

const Value* Fields::find(const Datum& key) const {
    const std::size_t index = indexOf(key);
    return index < m_fields.size() ? &m_fields[index].value : nullptr;
}

void Fields::assign(const Value& key, const Value& value) {
    constexpr std::size_t mostWithoutIndex = 12;
    const std::size_t index = indexOf(key.datum);
    if (index == m_fields.size()) m_fields.push_back({key});
    Field& field = m_fields[index];
    count(field, -1);
    field.value = value;
    count(field, 1);
    if (m_fields.size() <= mostWithoutIndex) return;
    for (std::size_t next = m_index.size(); next < m_fields.size(); ++next)
        m_index.emplace(m_fields[next].key.datum, next);
}

void Fields::count(const Field& field, Integer sign) {
    // No list is that long, and the sum stays in range.
    constexpr Integer farthest = Integer(1) << 32;
    const auto index = field.key.as<Integer>();
    if (index < 1 || field.value.is<Nil>()) return;
    m_elements += sign;
    m_sumOfIndexes += sign * std::min(index, farthest);
    if (field.value.is<Unknown>()) m_unknownElements += sign;
}

std::optional<Integer> Fields::listSize() const {
    // Of all sets of n positive indexes, only 1 to n has so small a sum.
    if (m_sumOfIndexes != m_elements * (m_elements + 1) / 2) return std::nullopt;
    return m_elements;
}

} // namespace welkin::lua
