#include "model/maszyna/KnownStretches.h"

namespace welkin::scenery {
namespace {

constexpr std::size_t firstBytes = 128;

std::size_t hashOfFirst(std::size_t count, std::string_view text) {
    return std::hash<std::string_view>()(text.substr(0, count));
}

} // namespace

void KnownStretches::remember(std::string_view text, Stretch stretch) {
    if (stretch.length < firstBytes) return;
    const std::size_t hash = hashOfFirst(stretch.length + lookahead, text);
    m_byFirstBytes[hashOfFirst(firstBytes, text)] = {std::move(stretch), hash};
}

const KnownStretches::Stretch* KnownStretches::find(std::string_view text) const {
    if (m_byFirstBytes.empty()) return nullptr;
    const auto found = m_byFirstBytes.find(hashOfFirst(firstBytes, text));
    if (found == m_byFirstBytes.end()) return nullptr;
    const auto& [stretch, hash] = found->second;
    return hashOfFirst(stretch.length + lookahead, text) == hash ? &stretch : nullptr;
}

} // namespace welkin::scenery
