#include "model/open77/authority/PresetLottery.h"

#include <cmath>
#include <numeric>

namespace welkin::authority {

const Preset& drawPreset(const std::vector<Preset>& presets, const Preset& current, const Random& random) {
    std::vector<double> chances(presets.size());
    std::ranges::transform(presets, chances.begin(), [&](const Preset& each) {
        return each.name == current.name ? 0 : std::max(each.weight, 0.0);
    });
    double left = random() * std::accumulate(chances.begin(), chances.end(), 0.0);
    const Preset* drawn = &current;
    for (std::size_t index = 0; index < presets.size(); ++index) {
        if (chances[index] == 0) continue;
        drawn = &presets[index];
        left -= chances[index];
        if (left < 0) break;
    }
    return *drawn;
}

Seconds drawDuration(const Preset& preset, const Random& random) {
    const double shortest = std::ceil(preset.shortest.count());
    const double choices = std::max(std::floor(preset.longest.count()) - shortest + 1, 1.0);
    return Seconds(shortest + std::floor(random() * choices));
}

} // namespace welkin::authority
