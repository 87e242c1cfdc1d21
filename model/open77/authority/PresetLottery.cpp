#include "model/open77/authority/PresetLottery.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace welkin::authority {

PresetLottery::PresetLottery(const std::vector<Preset>& presets)
    : m_presets(presets), m_before(presets.size()), m_after(presets.size()) {
    const auto weightOf = [](const Preset& each) { return std::max(each.weight, 0.0); };
    std::transform_exclusive_scan(presets.begin(), presets.end(), m_before.begin(), 0.0, std::plus(), weightOf);
    std::transform_exclusive_scan(presets.rbegin(), presets.rend(), m_after.rbegin(), 0.0, std::plus(), weightOf);
}

const Preset& PresetLottery::draw(const Preset& current, const Random& random) const {
    const std::ptrdiff_t own = &current - m_presets.data();
    assert(own >= 0 && own < std::ssize(m_presets));
    const double total = m_before[own] + m_after[own];
    const double lot = std::min(std::nextafter(total, 0.0), random() * total);
    if (lot < m_before[own]) return m_presets[std::ranges::upper_bound(m_before, lot) - m_before.begin() - 1];
    if (m_after[own] == 0) return current;
    const double rest = total - lot;
    const auto isPassed = [rest](double after) { return after > 0 && after >= rest; };
    return m_presets[std::partition_point(m_after.begin() + own + 1, m_after.end(), isPassed) - m_after.begin()];
}

Seconds drawDuration(const Preset& preset, const Random& random) {
    const double shortest = std::ceil(preset.shortest.count());
    const double choices = std::max(std::floor(preset.longest.count()) - shortest + 1, 1.0);
    return Seconds(shortest + std::floor(random() * choices));
}

} // namespace welkin::authority
