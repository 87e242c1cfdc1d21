#include "model/open77/authority/PresetLottery.h"

#include <cassert>
#include <cmath>

namespace welkin::authority {

const Preset& drawPreset(const std::vector<Preset>& presets, const Preset& current, const Random& random) {
    assert(&current >= presets.data() && &current < presets.data() + presets.size());
    const auto chance = [&](const Preset& each) { return &each == &current ? 0 : std::max(each.weight, 0.0); };
    double total = 0;
    for (const Preset& each : presets) total += chance(each);
    double left = random() * total;
    const Preset* drawn = &current;
    for (const Preset& each : presets) {
        if (chance(each) == 0) continue;
        drawn = &each;
        left -= chance(each);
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
