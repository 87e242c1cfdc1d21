#pragma once

#include "model/open77/authority/Config.h"
#include "model/open77/authority/Time.h"

namespace welkin::authority {

/// Draws by weight. The presets have to outlive it.
class PresetLottery {
public:
    explicit PresetLottery(const std::vector<Preset>& presets);

    /// Among the presets other than `current`, which is one of them. That one again if no other has any weight.
    const Preset& draw(const Preset& current, const Random& random) const;

private:
    const std::vector<Preset>& m_presets;
    // The weights of those before each preset, and of those after it. Taking one from their total could cancel the
    // rest.
    std::vector<double> m_before;
    std::vector<double> m_after;
};

/// Whole seconds, evenly from the shortest to the longest.
Seconds drawDuration(const Preset& preset, const Random& random);

} // namespace welkin::authority
